package evaluate

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// judge runs a check, and dates, silences and counts its findings.
func (e *Evaluator) judge(c *check.Check, s *snapshot.Snapshot, silencer *silencer) *report.Result {
	outcome := c.Judge(s, silencer.excuses)
	result := &report.Result{Check: c, State: outcome.State, Detail: outcome.Detail(), Examined: len(outcome.Examined) + outcome.Judged, Doubts: outcome.Unjudged}
	if outcome.State == check.Blind {
		return result // The memory is left as it is, so that findings return with their ages.
	}

	dating := newDating(e.recall(c), &outcome, s.Now)
	for _, spread := range outcome.Spreads {
		audible := report.NewGroup(c, spread, dating.date(&spread), s.Now)
		if clusters, by := silencer.silenced(&spread); clusters != nil {
			var silenced *report.Group
			audible, silenced = audible.Split(clusters, by)
			result.Silenced = append(result.Silenced, silenced)
		}
		if audible.Count > 0 {
			result.Groups = append(result.Groups, audible)
		}
	}
	e.remember(c, dating)
	countSubjects(result, &outcome)
	return result
}

func (e *Evaluator) recall(c *check.Check) *memory {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.memories != nil && e.memories[c.ID] == nil {
		return new(memory)
	}
	return e.memories[c.ID]
}

func (e *Evaluator) remember(c *check.Check, d *dating) {
	if next := d.finish(); next != nil {
		e.mu.Lock()
		defer e.mu.Unlock()
		e.memories[c.ID] = next
	}
}

// countSubjects takes a subject that is known to fail as judged, whatever else is unknown about it.
func countSubjects(result *report.Result, outcome *check.Outcome) {
	failing, unjudged := report.FailingSubjects(result.Groups), map[*object.Object]bool{}
	for _, u := range outcome.Unjudged {
		if result.Check.IsSubject(u.Subject) && !failing[u.Subject] {
			unjudged[u.Subject] = true
		}
	}
	result.Failing, result.Unjudged = len(failing), len(unjudged)
	result.Judged = outcome.Judged + len(slices.DeleteFunc(outcome.Examined, func(subject *object.Object) bool { return unjudged[subject] }))
}
