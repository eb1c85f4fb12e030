package alerts

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/prometheus/common/model"
	"go.yaml.in/yaml/v3"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
)

// BuiltSettings is settings.yaml as it was when the binary was built.
//
//go:embed settings.yaml
var BuiltSettings []byte

// Settings are what users may change about the rules. settings.yaml explains each.
type Settings struct {
	Thresholds     map[string]Duration `yaml:"thresholds"`
	Severities     map[string]severity `yaml:"severities"`
	Disabled       []string            `yaml:"disabled"`
	Labels         map[string]string   `yaml:"labels"`
	RuleLabels     map[string]string   `yaml:"ruleLabels"`
	ExporterURL    string              `yaml:"exporterURL"`
	RunbookBaseURL string              `yaml:"runbookBaseURL"`
	Namespace      string              `yaml:"namespace"`
	Lookback       Duration            `yaml:"lookback"`
	For            Duration            `yaml:"for"`
	KeepFiringFor  Duration            `yaml:"keepFiringFor"`
	OutageShare    float64             `yaml:"outageShare"`
	SLO            SLOSettings         `yaml:"slo"`

	// blank leaves blanks in the rules where the Helm chart has values; see Form.
	blank bool
}

// SLOSettings are the two objectives.
type SLOSettings struct {
	Window      Duration `yaml:"window"`
	Consistency struct {
		Target     float64 `yaml:"target"`
		MinObjects int     `yaml:"minObjects"`
	} `yaml:"consistency"`
	Provisioning struct {
		Target float64  `yaml:"target"`
		Within Duration `yaml:"within"`
	} `yaml:"provisioning"`
}

// DefaultSettings are those of a file that sets nothing.
func DefaultSettings() *Settings {
	s := &Settings{
		RuleLabels:    map[string]string{"release": "kube-prometheus-stack"},
		Namespace:     "fleetdrift",
		Lookback:      Duration(150 * time.Second),
		For:           minutes(8),
		KeepFiringFor: minutes(5),
		OutageShare:   0.05,
	}
	s.SLO.Window = Duration(30 * 24 * time.Hour)
	s.SLO.Consistency.Target, s.SLO.Consistency.MinObjects = 0.99, 100
	s.SLO.Provisioning.Target, s.SLO.Provisioning.Within = 0.95, Duration(90*time.Minute)
	return s
}

// ParseSettings refuses any key or reason that does not exist. It accepts the
// name of an unknown alert if that may be a user's own; see Settings.Unknown.
func ParseSettings(file string, data []byte, known []*Alert) (*Settings, error) {
	documents, err := strictyaml.Decode(file, data, DefaultSettings)
	switch {
	case err != nil:
		return nil, err
	case len(documents) == 0:
		return DefaultSettings(), nil
	case len(documents) > 1:
		err = errors.New("it has more than one document")
	default:
		err = errors.Join(documents[0].validateNames(known), documents[0].validateValues())
	}
	if err != nil {
		return nil, &strictyaml.Error{File: file, Cause: err}
	}
	if documents[0].RunbookBaseURL == deadRunbookURL {
		documents[0].RunbookBaseURL = ""
	}
	return documents[0], nil
}

// deadRunbookURL leads nowhere. Copies of the first release's settings file have it, and it is read as unset.
const deadRunbookURL = "https://github.com/fleetdrift/fleetdrift/blob/main/alerts/runbooks"

// severity is that of an alert, which the settings may have changed.
func (s *Settings) severity(alert *Alert) check.Severity {
	if set, ok := s.Severities[alert.Name]; ok {
		return set.Severity
	}
	return alert.Severity
}

// labelNames continues a list with the names of the labels that are added to every alert.
func (s *Settings) labelNames() string {
	names := strings.Join(append([]string{""}, slices.Sorted(maps.Keys(s.Labels))...), ", ")
	if s.blank {
		return names + blankLabels
	}
	return names
}

// patience is how long the alerts on fleetdrift itself read through failed scrapes.
func (s *Settings) patience() Duration { return 2 * s.Lookback }

// threshold prefers the most specific setting. The reason may be nil.
func (s *Settings) threshold(alert *Alert, reason *check.Reason) Duration {
	fallback := alert.After
	if reason != nil {
		if set, ok := s.Thresholds[alert.Name+"/"+reason.Name]; ok {
			return set
		}
		fallback = reason.AlertAfter
	}
	if set, ok := s.Thresholds[alert.Name]; ok {
		return set
	}
	return Duration(fallback)
}

// Duration is spelt as in Prometheus, such as "1h30m" or "30d".
type Duration time.Duration

func (d Duration) String() string { return model.Duration(d).String() }

func (d Duration) seconds() string { return number(time.Duration(d).Seconds()) }

// MarshalYAML implements yaml.Marshaler.
func (d Duration) MarshalYAML() (any, error) { return d.String(), nil }

// UnmarshalYAML implements yaml.Unmarshaler.
func (d *Duration) UnmarshalYAML(node *yaml.Node) error {
	parsed, err := model.ParseDuration(node.Value)
	if err != nil {
		return fmt.Errorf("line %d: %q is not a duration such as 15m or 2h", node.Line, node.Value)
	}
	*d = Duration(parsed)
	return nil
}

type severity struct{ check.Severity }

// UnmarshalYAML implements yaml.Unmarshaler.
func (s *severity) UnmarshalYAML(node *yaml.Node) error {
	if err := s.Set(node.Value); err != nil {
		return fmt.Errorf("line %d: %w", node.Line, err)
	}
	return nil
}
