package evaluate

import (
	"cmp"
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
type memory struct {
	faults map[faultID]history
	// judgedAt is the time of the last pass that was not blind.
	judgedAt report.Stamp
	// lastJudged takes its place for the subjects that were unjudged in that pass.
	// A kind that was skipped has one entry for all of its subjects.
	lastJudged map[subjectID]report.Stamp
}

// lackedAt returns the last time at which a subject is known to have had no findings but those remembered.
func (m *memory) lackedAt(subject subjectID) report.Stamp {
	for _, id := range []subjectID{subject, subject.wholeKind()} {
		if at, unjudged := m.lastJudged[id]; unjudged {
			return at
		}
	}
	return m.judgedAt
}

// maxAbsent bounds the memory that a fleet takes while it recovers. A finding beyond it starts afresh if it returns.
const maxAbsent = 100_000

type faultID struct {
	subject        subjectID
	reason, labels string
}

// subjectID has the UID, so that an object that is made again starts afresh.
type subjectID struct {
	kind string
	key  object.Key
	uid  object.UID
}

func idOf(subject *object.Object) subjectID {
	return subjectID{subject.Kind.Name, subject.Key, subject.UID}
}

func (id subjectID) wholeKind() subjectID { return subjectID{kind: id.kind} }

// dating dates the findings of one pass, and builds the memory for the next.
type dating struct {
	// before is nil for a single run.
	before, next *memory
	unjudged     map[subjectID][]check.Unjudged
	now          report.Stamp

	// absent counts the traces that next holds.
	absent  int
	scratch []report.Dates
	// columns lets faults with the same dates share them, as the placements in an outage do.
	columns map[uint64][]report.Dates
}

func newDating(before *memory, outcome *check.Outcome, now time.Time) *dating {
	d := &dating{before: before, unjudged: map[subjectID][]check.Unjudged{}, now: report.StampOf(now), columns: map[uint64][]report.Dates{}}
	d.next = &memory{faults: map[faultID]history{}, judgedAt: d.now, lastJudged: map[subjectID]report.Stamp{}}
	for _, kind := range outcome.Skipped {
		d.unjudged[subjectID{kind: kind}] = nil
	}
	for _, u := range outcome.Unjudged {
		d.unjudged[idOf(u.Subject)] = append(d.unjudged[idOf(u.Subject)], u)
	}
	return d
}

// date returns the dates of a spread's findings, in the order of its clusters.
func (d *dating) date(s *check.Spread) []report.Dates {
	id := faultID{idOf(s.Subject), s.Reason.Name, strings.Join(s.Labels, "\xff")}
	var (
		before history
		fresh  report.Dates
	)
	if d.before != nil {
		before, fresh.FirstSeen = d.before.faults[id], d.now
		// An edit can make a finding out of timestamps that are a month old. A dump is never edited.
		if s.Subject.Origin == nil {
			fresh.NotBefore = d.before.lackedAt(id.subject)
		}
	}
	earlier, next, goneAt := before.recall(d.now), history{clusters: s.Clusters}, d.goneAt(id)
	d.scratch = d.scratch[:0]
	for cluster := range s.Clusters.Members.EachSet() {
		name, dates := s.Clusters.Names[cluster], fresh
		for t := range earlier.upTo(name) {
			if t.cluster == name {
				dates = t.Dates
			} else {
				d.keep(&next, t, goneAt)
			}
		}
		if s.Since != nil {
			if since := report.StampOf(s.Since(cluster).Time); since != 0 {
				dates.Since = dates.Since.Earlier(max(since, dates.NotBefore))
			}
		}
		d.scratch = append(d.scratch, dates)
	}
	for t := range earlier.upTo(afterAll) {
		d.keep(&next, t, goneAt)
	}
	next.dates = d.share(d.scratch)
	d.next.faults[id] = next
	return next.dates
}

// keep remembers a finding that this pass did not report.
func (d *dating) keep(in *history, t trace, goneAt report.Stamp) {
	if d.absent < maxAbsent {
		t.goneAt = cmp.Or(t.goneAt, goneAt)
		in.absent, d.absent = append(in.absent, t), d.absent+1
	}
}

// goneAt is now for a finding that was not reported, or zero if it is unjudged rather than gone.
func (d *dating) goneAt(id faultID) report.Stamp {
	if d.mayStillStand(id) {
		return 0
	}
	return d.now
}

func (d *dating) mayStillStand(id faultID) bool {
	_, skipped := d.unjudged[id.subject.wholeKind()]
	return skipped || slices.ContainsFunc(d.unjudged[id.subject], func(u check.Unjudged) bool {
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
func (d *dating) finish() *memory {
	if d.before == nil {
		return nil
	}
	for id, h := range d.before.faults {
		if _, reported := d.next.faults[id]; !reported && !expired(h.goneAt, d.now) {
			h.goneAt = cmp.Or(h.goneAt, d.goneAt(id))
			d.next.faults[id] = h
		}
	}
	for subject := range d.unjudged {
		d.next.lastJudged[subject] = d.before.lackedAt(subject)
	}
	return d.next
}
