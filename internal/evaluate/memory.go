package evaluate

import (
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

// memory is the earliest start of each standing finding of one check. Some
// controllers rewrite their timestamps on every pass, and without it their
// findings would never come of age.
type memory map[subjectID]map[findingID]start

type subjectID struct {
	key object.Key
	uid string
}

type findingID struct{ reason, labels string }

type start struct {
	since     object.Time
	firstSeen time.Time
}

func idOf(subject *object.Object) subjectID { return subjectID{subject.Key, subject.UID} }

// date gives findings their earliest known start, and returns the memory for
// the next pass: these findings, and the earlier ones that could not be judged.
func (m memory) date(findings []report.Finding, unjudged []check.Unjudged, now time.Time) memory {
	next := memory{}
	remember := func(subject subjectID, finding findingID, began start) {
		if next[subject] == nil {
			next[subject] = make(map[findingID]start, len(m[subject]))
		}
		next[subject][finding] = began
	}

	for _, u := range unjudged {
		subject := idOf(u.Subject)
		for finding, began := range m[subject] {
			if len(u.Reasons) == 0 || slices.ContainsFunc(u.Reasons, func(r *check.Reason) bool { return r.Name == finding.reason }) {
				remember(subject, finding, began)
			}
		}
	}
	for i := range findings {
		f := &findings[i]
		subject, finding := idOf(f.Subject), findingID{f.Reason.Name, strings.Join(f.Labels, "\xff")}
		began, known := m[subject][finding]
		if !known {
			began.firstSeen = now
		}
		if !f.Since.IsZero() && (began.since.IsZero() || f.Since.Before(began.since.Time)) {
			began.since = f.Since
		}
		remember(subject, finding, began)

		f.Since = began.since
		if began.since.IsZero() || began.firstSeen.Before(began.since.Time) {
			f.FirstSeen = began.firstSeen
		}
	}
	return next
}
