package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Judge runs the check if its inputs allow. A panic blinds this check alone.
// An excused object is one whose findings nobody wants, so it is no loss if it cannot be judged.
func (c *Check) Judge(s *snapshot.Snapshot, excused func(*object.Object) bool) Outcome {
	pass := &Pass{Snapshot: s.For(append(c.Inputs(), c.Borrowed...)), excused: excused, outcome: Outcome{State: OK}}
	if c.Generic || c.admit(pass) {
		c.run(pass)
	}
	if pass.outcome.State == Blind {
		pass.outcome.Examined, pass.outcome.Judged, pass.outcome.Spreads, pass.outcome.Unjudged = nil, 0, nil, nil
	}
	return pass.outcome
}

func (c *Check) run(pass *Pass) {
	defer func() {
		if cause := recover(); cause != nil {
			pass.Blind(fmt.Sprintf("the check crashed, which is a bug in fleetdrift: %v", cause))
		}
	}()
	c.Run(pass)
	pass.outcome.Spreads = append(pass.outcome.Spreads, spreadsOf(pass.findings)...)
	slices.SortFunc(pass.outcome.Spreads, func(a, b Spread) int { return a.Compare(&b.Fault) })
	for _, f := range pass.outcome.Spreads {
		if len(f.Labels) != len(c.Labels) || !slices.Contains(c.Reasons, f.Reason) {
			panic(fmt.Sprintf("a finding on %s has a reason or labels that are not declared", f.Subject.Title()))
		}
	}
}

// admit settles the state as far as the inputs do, and says whether to run.
func (c *Check) admit(pass *Pass) bool {
	if why, absent := c.subjectsAbsent(pass.Snapshot); absent {
		pass.NotApplicable(why)
		return false
	}
	for _, in := range slices.Concat(c.Subjects, c.Required) {
		table := pass.Table(in)
		switch {
		case table.Status == snapshot.NotCollected && slices.Contains(c.Subjects, in):
			// A dump may hold some of the subject kinds only.
		case !table.Status.Readable():
			pass.Blind(table.Detail)
		case table.Status == snapshot.Damaged:
			pass.Partial(table.Detail)
		}
		for _, entry := range table.Malformed() {
			pass.Unjudged(entry.Base(), entry.Problem())
		}
	}
	// Judging before an optional kind has answered would give findings that
	// come and go with every restart.
	for _, in := range c.Optional {
		switch table := pass.Table(in); {
		case table.Status == snapshot.Syncing && in.Demand == nil:
			pass.Blind(table.Detail)
		case table.Status == snapshot.Damaged:
			pass.Partial(table.Detail)
		}
	}
	return pass.outcome.State != Blind
}

func (c *Check) subjectsAbsent(s *snapshot.Snapshot) (why string, absent bool) {
	var kinds []string
	where := "the input holds no "
	for _, in := range c.Subjects {
		switch table := s.Table(in); {
		case table.Status == snapshot.NotServed:
			where = "the cluster does not serve "
		case table.Status == snapshot.NotCollected, table.FromDump && table.Status == snapshot.Listed && table.Len() == 0:
		default:
			return "", false
		}
		kinds = append(kinds, in.Kind.Name)
	}
	return where + strings.Join(slices.Compact(kinds), " or "), len(kinds) > 0
}
