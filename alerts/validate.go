package alerts

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/fleetdrift/fleetdrift/internal/spelling"
)

var (
	labelName  = regexp.MustCompile(`^[a-zA-Z]\w*$`)
	alertNames = regexp.MustCompile(`^FleetDrift[A-Z]\w*$`)
)

// Unknown returns the alerts that the settings name and that are not among those given.
func (s *Settings) Unknown(known []*Alert) []string {
	named := slices.AppendSeq(slices.Clone(s.Disabled), maps.Keys(s.Severities))
	for key := range s.Thresholds {
		name, _, _ := strings.Cut(key, "/")
		named = append(named, name)
	}
	slices.Sort(named)
	return slices.DeleteFunc(slices.Compact(named), func(name string) bool { return Find(known, name) != nil })
}

// Caution says what is unwise about settings that are valid, or returns "".
func (s *Settings) Caution() string {
	if s.For > 2*s.Lookback {
		return ""
	}
	return fmt.Sprintf("with lookback %s and for %s, a finding that is seen for only %s fires after it has been cured; delete both to get the defaults",
		s.Lookback, s.For, s.For-s.Lookback)
}

func (s *Settings) validateNames(known []*Alert) error {
	names := make([]string, len(known))
	for i, alert := range known {
		names[i] = alert.Name
	}
	for _, name := range s.Unknown(known) {
		if strings.Contains(name, "/") {
			return fmt.Errorf("there is no alert %q; only thresholds take a reason", name)
		}
		if meant := spelling.Nearest(name, names); meant != "" {
			return fmt.Errorf("there is no alert %q; did you mean %s?", name, meant)
		}
		if !alertNames.MatchString(name) {
			return fmt.Errorf("there is no alert %q", name)
		}
	}
	for key := range s.Thresholds {
		name, reason, hasReason := strings.Cut(key, "/")
		switch alert := Find(known, name); {
		case alert == nil:
		case alert.After == 0 && len(alert.Covers) == 0:
			return fmt.Errorf("thresholds: %s has none; it follows the SLO's target", name)
		case hasReason && !slices.ContainsFunc(alert.Covers, func(c Cover) bool { return c.Reason.Name == reason }):
			return fmt.Errorf("thresholds: %s has no reason %q", name, reason)
		}
	}
	return s.validateLabels(known)
}

// identityLabels returns the labels that tell alerts apart, which no setting may add.
func identityLabels(known []*Alert) []string {
	identity := []string{labelSeverity, "alertname", "cluster", "check", "resource", labelWindow}
	for _, alert := range known {
		identity = append(identity, alert.findingLabels()...)
	}
	return slices.Compact(slices.Sorted(slices.Values(identity)))
}

func (s *Settings) validateLabels(known []*Alert) error {
	identity := identityLabels(known)
	for name := range s.Labels {
		if !labelName.MatchString(name) || slices.Contains(identity, name) {
			return fmt.Errorf("labels: %q is not a label name, or is one that tells alerts apart", name)
		}
	}
	if _, err := labels.ValidatedSelectorFromSet(s.RuleLabels); err != nil {
		return fmt.Errorf("ruleLabels: %w", err)
	}
	return nil
}

func (s *Settings) validateValues() error {
	isRatio := func(target float64) bool { return target > 0 && target < 1 }
	switch {
	case !absoluteOrEmpty(s.RunbookBaseURL):
		return errors.New("runbookBaseURL is not an absolute URL")
	case !absoluteOrEmpty(s.ExporterURL):
		return errors.New("exporterURL is not an absolute URL")
	case s.Namespace == "":
		return errors.New("namespace is empty")
	case s.Lookback <= 0 || s.For <= s.Lookback:
		return errors.New("lookback must be positive, and for must exceed it")
	case !isRatio(s.OutageShare):
		return errors.New("outageShare must be between 0 and 1, such as 0.05")
	case !isRatio(s.SLO.Consistency.Target) || !isRatio(s.SLO.Provisioning.Target):
		return errors.New("an SLO target must be between 0 and 1, such as 0.99")
	case s.SLO.Window < Duration(time.Hour) || s.SLO.Provisioning.Within <= 0 || s.SLO.Consistency.MinObjects < 1:
		return errors.New("slo.window must be at least 1h, and within and minObjects must be positive")
	default:
		return nil
	}
}

func absoluteOrEmpty(address string) bool {
	parsed, err := url.Parse(address)
	return address == "" || err == nil && parsed.IsAbs() && parsed.Opaque == ""
}
