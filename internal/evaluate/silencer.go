package evaluate

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// silencesIn returns the annotations of the clusters. It reads even a stale
// table, because a silence must not lapse, and page, for that.
func silencesIn(clusters *snapshot.Table) map[string]annotation {
	silences := map[string]annotation{}
	if clusters != nil {
		for cluster := range clusters.Annotated() {
			silences[cluster.Base().Name] = annotationOf(cluster.Base())
		}
	}
	return silences
}

// silencer applies the flag and the annotations during one pass of one check.
type silencer struct {
	check      *check.Check
	everywhere Silences
	byCluster  map[string]annotation
	now        time.Time
	// verdicts spares parsing an annotation again for each finding.
	verdicts map[question]bool
}

type question struct {
	annotation
	reason *check.Reason
}

func (s *silencer) covers(a annotation, reason *check.Reason) bool {
	if a.list == "" {
		return false
	}
	verdict, known := s.verdicts[question{a, reason}]
	if !known {
		verdict = a.covers(s.check, reason, s.now)
		s.verdicts[question{a, reason}] = verdict
	}
	return verdict
}

// excuses reports whether an object silences the whole check for itself.
func (s *silencer) excuses(o *object.Object) bool { return s.covers(annotationOf(o), nil) }

// silenced returns the clusters of a spread whose findings are silenced, or nil, and by what.
func (s *silencer) silenced(spread *check.Spread) (clusters *bitset.BitSet, by func(cluster string) report.Silence) {
	if own := annotationOf(spread.Subject); s.covers(own, spread.Reason) {
		return spread.Clusters.Members, func(string) report.Silence { return own.Silence }
	}
	if s.everywhere.cover(s.check, spread.Reason) {
		return spread.Clusters.Members, func(string) report.Silence { return report.Silence{} }
	}
	byCluster := s.byCluster
	if len(byCluster) == 0 {
		return nil, nil
	}
	for cluster := range spread.Clusters.Members.EachSet() {
		if s.covers(byCluster[spread.Clusters.Names[cluster]], spread.Reason) {
			if clusters == nil {
				clusters = new(bitset.BitSet)
			}
			clusters.Set(cluster)
		}
	}
	return clusters, func(cluster string) report.Silence { return byCluster[cluster].Silence }
}

// faultyAnnotations says, by the title of each object, what is wrong with its annotations.
func faultyAnnotations(tables []*snapshot.Table, known []*check.Check) map[string]error {
	faulty, verdicts := map[string]error{}, map[annotation]error{}
	for _, table := range tables {
		for entry := range table.Annotated() {
			a := annotationOf(entry.Base())
			if _, judged := verdicts[a]; !judged {
				verdicts[a] = a.validate(known)
			}
			if verdicts[a] != nil {
				faulty[entry.Base().Title()] = verdicts[a]
			}
		}
	}
	return faulty
}

func notesOn(faulty map[string]error) (notes []string) {
	const named = 20
	for i, title := range slices.Sorted(maps.Keys(faulty)) {
		if i == named {
			return append(notes, fmt.Sprintf("%d more objects have such annotations", len(faulty)-named))
		}
		notes = append(notes, quote.Redact(fmt.Sprintf("%s: %v", title, faulty[title])))
	}
	return notes
}
