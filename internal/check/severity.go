package check

import (
	"fmt"
	"slices"
)

// Severity orders findings from least to most urgent.
type Severity uint8

// The severities, as in alerts.
const (
	Info Severity = iota
	Warning
	Critical
)

var severityNames = []string{"info", "warning", "critical"}

func (s Severity) String() string { return severityNames[s] }

// Set parses a severity's name, and makes Severity a command-line value.
func (s *Severity) Set(name string) error {
	i := slices.Index(severityNames, name)
	if i < 0 {
		return fmt.Errorf("severity %q is not info, warning or critical", name)
	}
	*s = Severity(i) //nolint:gosec // an index of three names
	return nil
}
