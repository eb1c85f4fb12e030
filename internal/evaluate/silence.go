package evaluate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/spelling"
)

// everyCheck stands for all checks in a list of silences.
const everyCheck = "*"

// Silences is a list of CHECK[/Reason], from a flag or an annotation.
type Silences []silence

type silence struct{ check, reason string }

// ParseSilences reads comma-separated lists.
func ParseSilences(lists ...string) Silences {
	var silences Silences
	for entry := range strings.SplitSeq(strings.Join(lists, ","), ",") {
		if id, reason, _ := strings.Cut(strings.TrimSpace(entry), "/"); id != "" {
			silences = append(silences, silence{id, reason})
		}
	}
	return silences
}

// Validate refuses a name that none of the checks has, which would silence nothing.
func (ss Silences) Validate(checks []*check.Check) error {
	const longest = 80
	for _, s := range ss {
		switch i := slices.IndexFunc(checks, func(c *check.Check) bool { return c.ID == s.check }); {
		case s == silence{check: everyCheck}:
		case s.check == everyCheck:
			return fmt.Errorf("%s takes no reason", everyCheck)
		case i < 0:
			return fmt.Errorf("there is no check %q%s", quote.Clip(s.check, longest), suggest(s.check, checks))
		case s.reason != "" && !slices.Contains(reasonNames(checks[i].Reasons), s.reason):
			return fmt.Errorf("check %s has no reason %q; it has %s", s.check, quote.Clip(s.reason, longest), strings.Join(reasonNames(checks[i].Reasons), ", "))
		}
	}
	return nil
}

// suggest says what to write in place of a name that is no check's. People often give an alert's.
func suggest(wrong string, checks []*check.Check) string {
	var ids, covered []string
	for _, c := range checks {
		ids = append(ids, c.ID)
		for _, alert := range c.Alerts {
			for _, reason := range c.Reasons {
				if alert.Name == wrong && alert.Covers(reason) {
					covered = append(covered, c.ID+"/"+reason.Name)
				}
			}
		}
	}
	if len(covered) > 0 {
		return "; that is an alert, whose findings are " + strings.Join(covered, ",")
	}
	if meant := spelling.Nearest(wrong, ids); meant != "" {
		return "; did you mean " + meant + "?"
	}
	return "; the checks are " + strings.Join(ids, ", ")
}

func reasonNames(reasons []*check.Reason) []string {
	names := make([]string, len(reasons))
	for i, reason := range reasons {
		names[i] = reason.Name
	}
	return names
}

// cover takes a nil reason as all of the check's reasons.
func (ss Silences) cover(c *check.Check, reason *check.Reason) bool {
	return slices.ContainsFunc(ss, func(s silence) bool {
		return s == silence{check: everyCheck} || s.check == c.ID && (s.reason == "" || reason != nil && s.reason == reason.Name)
	})
}
