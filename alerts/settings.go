package alerts

import (
	_ "embed"
	"errors"
	"fmt"
	"net/url"
	"regexp"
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
	Disabled       []string            `yaml:"disabled"`
	Labels         map[string]string   `yaml:"labels"`
	RunbookBaseURL string              `yaml:"runbookBaseURL"`
	Namespace      string              `yaml:"namespace"`
	Lookback       Duration            `yaml:"lookback"`
	For            Duration            `yaml:"for"`
	SLO            SLOSettings         `yaml:"slo"`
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
		RunbookBaseURL: "https://github.com/fleetdrift/fleetdrift/blob/main/alerts/runbooks",
		Namespace:      "fleetdrift",
		Lookback:       Duration(5 * time.Minute),
		For:            Duration(6 * time.Minute),
	}
	s.SLO.Window = Duration(30 * 24 * time.Hour)
	s.SLO.Consistency.Target, s.SLO.Consistency.MinObjects = 0.99, 100
	s.SLO.Provisioning.Target, s.SLO.Provisioning.Within = 0.95, Duration(90*time.Minute)
	return s
}

// ParseSettings refuses any key, alert or reason that does not exist.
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
	return documents[0], nil
}

func (s *Settings) validateNames(known []*Alert) error {
	for key := range s.Thresholds {
		name, reason, hasReason := strings.Cut(key, "/")
		switch alert := Find(known, name); {
		case alert == nil:
			return fmt.Errorf("thresholds: there is no alert %q", name)
		case alert.After == 0 && len(alert.Covers) == 0:
			return fmt.Errorf("thresholds: %s has none; it follows the SLO's target", name)
		case hasReason && !slices.ContainsFunc(alert.Covers, func(c Cover) bool { return c.Reason.Name == reason }):
			return fmt.Errorf("thresholds: %s has no reason %q", name, reason)
		}
	}
	for _, name := range s.Disabled {
		if Find(known, name) == nil {
			return fmt.Errorf("disabled: there is no alert %q", name)
		}
	}
	identity := []string{"severity", "alertname", "cluster", "check", "resource", labelWindow}
	for _, alert := range known {
		for _, cover := range alert.Covers {
			identity = append(identity, cover.Check.LabelNames()...)
		}
	}
	for name := range s.Labels {
		if !labelName.MatchString(name) || slices.Contains(identity, name) {
			return fmt.Errorf("labels: %q is not a label name, or is one that tells alerts apart", name)
		}
	}
	return nil
}

var labelName = regexp.MustCompile(`^[a-zA-Z]\w*$`)

func (s *Settings) validateValues() error {
	isRatio := func(target float64) bool { return target > 0 && target < 1 }
	base, err := url.Parse(s.RunbookBaseURL)
	switch {
	case err != nil || !base.IsAbs():
		return errors.New("runbookBaseURL is not an absolute URL")
	case s.Namespace == "":
		return errors.New("namespace is empty")
	case s.Lookback <= 0 || s.For <= s.Lookback:
		return errors.New("lookback must be positive, and for must exceed it")
	case !isRatio(s.SLO.Consistency.Target) || !isRatio(s.SLO.Provisioning.Target):
		return errors.New("an SLO target must be between 0 and 1, such as 0.99")
	case s.SLO.Window < Duration(time.Hour) || s.SLO.Provisioning.Within <= 0 || s.SLO.Consistency.MinObjects < 1:
		return errors.New("slo.window must be at least 1h, and within and minObjects must be positive")
	default:
		return nil
	}
}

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
