package evaluate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/internal/check"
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

func (ss Silences) cover(c *check.Check, reason *check.Reason) bool {
	return slices.ContainsFunc(ss, func(s silence) bool {
		return s.check == c.ID && (s.reason == "" || s.reason == reason.Name)
	})
}

// silencesIn returns the ignore annotations of the clusters. It reads even a
// stale table, because a silence must not lapse, and page, for that.
func silencesIn(clusters *snapshot.Table) map[string]string {
	silences := map[string]string{}
	if clusters == nil {
		return silences
	}
	for cluster := range clusters.AllLastKnown() {
		if list := cluster.Base().Annotations[snapshot.IgnoreAnnotation]; list != "" {
			silences[cluster.Base().Name] = list
		}
	}
	return silences
}

// silencer applies the flag and the annotations during one pass.
type silencer struct {
	everywhere Silences
	byCluster  map[string]string
	parsed     map[string]Silences
}

func newSilencer(everywhere Silences, byCluster map[string]string) *silencer {
	return &silencer{everywhere: everywhere, byCluster: byCluster, parsed: map[string]Silences{}}
}

// audible returns the clusters of a spread whose findings are not silenced.
func (s *silencer) audible(c *check.Check, spread *check.Spread) *bitset.BitSet {
	if s.everywhere.cover(c, spread.Reason) || s.parse(spread.Subject.Annotations[snapshot.IgnoreAnnotation]).cover(c, spread.Reason) {
		return new(bitset.BitSet)
	}
	if len(s.byCluster) == 0 {
		return spread.Clusters.Members
	}
	audible := spread.Clusters.Members.Clone()
	for cluster := range spread.Clusters.Members.EachSet() {
		if list, annotated := s.byCluster[spread.Clusters.Names[cluster]]; annotated && s.parse(list).cover(c, spread.Reason) {
			audible.Clear(cluster)
		}
	}
	return audible
}

func (s *silencer) parse(list string) Silences {
	silences, known := s.parsed[list]
	if !known {
		silences = ParseSilences(list)
		s.parsed[list] = silences
	}
	return silences
}
