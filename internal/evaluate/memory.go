package evaluate

import (
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

// memory has the earliest dates of the standing findings of one check. Some
// controllers rewrite their timestamps on every pass, and without it their
// findings would never come of age. It is never changed, and shares its
// clusters and dates with the report.
type memory map[faultID][]cohort

type faultID struct {
	subject        subjectID
	reason, labels string
}

// subjectID has the UID, so that an object that is made again starts afresh.
type subjectID struct {
	key object.Key
	uid string
}

func idOf(subject *object.Object) subjectID { return subjectID{subject.Key, subject.UID} }

// dating dates the findings of one pass, and builds the memory for the next.
type dating struct {
	// before is nil for a single run.
	before, next memory
	unjudged     map[subjectID][]check.Unjudged
	now          report.Stamp

	scratch []report.Dates
	// columns lets faults with the same dates share them, as the placements in an outage do.
	columns map[uint64][]report.Dates
}

func newDating(before memory, unjudged []check.Unjudged, now time.Time) *dating {
	d := &dating{before: before, next: memory{}, unjudged: map[subjectID][]check.Unjudged{}, now: report.StampOf(now), columns: map[uint64][]report.Dates{}}
	for _, u := range unjudged {
		d.unjudged[idOf(u.Subject)] = append(d.unjudged[idOf(u.Subject)], u)
	}
	return d
}

// date returns the dates of a spread's findings, in the order of its clusters.
func (d *dating) date(s *check.Spread) []report.Dates {
	id := faultID{idOf(s.Subject), s.Reason.Name, strings.Join(s.Labels, "\xff")}
	earlier := newRecall(d.before[id], d.mayStillStand(id))
	d.scratch = d.scratch[:0]
	for cluster := range s.Clusters.Members.EachSet() {
		dates, known := earlier.take(s.Clusters.Names[cluster])
		if !known && d.before != nil {
			dates.FirstSeen = d.now
		}
		if s.Since != nil {
			dates.Since = dates.Since.Earlier(report.StampOf(s.Since(cluster).Time))
		}
		d.scratch = append(d.scratch, dates)
	}
	current := cohort{s.Clusters, d.share(d.scratch)}
	if d.before != nil {
		d.next[id] = append([]cohort{current}, earlier.untaken()...)
	}
	return current.dates
}

// mayStillStand reports whether a finding that was not reported is unjudged, rather than gone.
func (d *dating) mayStillStand(id faultID) bool {
	return slices.ContainsFunc(d.unjudged[id.subject], func(u check.Unjudged) bool {
		return len(u.Reasons) == 0 || slices.ContainsFunc(u.Reasons, func(r *check.Reason) bool { return r.Name == id.reason })
	})
}

func (d *dating) share(dates []report.Dates) []report.Dates {
	const prime = 1099511628211
	var hash uint64
	for _, each := range dates {
		hash = (hash ^ (uint64(each.Since)<<32 | uint64(each.FirstSeen)) + 1) * prime
	}
	if !slices.Equal(d.columns[hash], dates) {
		d.columns[hash] = slices.Clone(dates)
	}
	return d.columns[hash]
}

// finish returns the memory for the next pass, or nil for a single run.
func (d *dating) finish() memory {
	if d.before == nil {
		return nil
	}
	for id, cohorts := range d.before {
		if d.next[id] == nil && d.mayStillStand(id) {
			d.next[id] = cohorts
		}
	}
	return d.next
}
