package evaluate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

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
	for _, s := range ss {
		i := slices.IndexFunc(checks, func(c *check.Check) bool { return c.ID == s.check })
		if i < 0 {
			return fmt.Errorf("there is no check %q", s.check)
		}
		if s.reason != "" && !slices.ContainsFunc(checks[i].Reasons, func(r *check.Reason) bool { return r.Name == s.reason }) {
			return fmt.Errorf("check %s has no reason %q", s.check, s.reason)
		}
	}
	return nil
}

func (ss Silences) cover(c *check.Check, f *check.Finding) bool {
	return slices.ContainsFunc(ss, func(s silence) bool {
		return s.check == c.ID && (s.reason == "" || s.reason == f.Reason.Name)
	})
}

// silencer applies the flag and the annotations during one pass.
type silencer struct {
	everywhere Silences
	targets    *snapshot.Table // may be nil
	parsed     map[string]Silences
}

func newSilencer(everywhere Silences, targets *snapshot.Table) *silencer {
	return &silencer{everywhere: everywhere, targets: targets, parsed: map[string]Silences{}}
}

func (s *silencer) silences(c *check.Check, f *check.Finding) bool {
	if s.everywhere.cover(c, f) || s.annotated(f.Subject).cover(c, f) {
		return true
	}
	name := c.Label(f, check.LabelTargetCluster)
	if name == "" || s.targets == nil {
		return false
	}
	// A silence must not lapse, and page, because its cluster is stale.
	target, found := s.targets.LastKnown(object.Key{Name: name})
	return found && s.annotated(target.Base()).cover(c, f)
}

func (s *silencer) annotated(o *object.Object) Silences {
	list := o.Annotations[snapshot.IgnoreAnnotation]
	silences, known := s.parsed[list]
	if !known {
		silences = ParseSilences(list)
		s.parsed[list] = silences
	}
	return silences
}
