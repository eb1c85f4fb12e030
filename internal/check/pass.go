package check

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Pass is one run of a check: what it reads, and what it has to say.
type Pass struct {
	*snapshot.Snapshot

	excused  func(*object.Object) bool
	outcome  Outcome
	findings []Finding
}

// Examined counts one subject as looked at. Every finding's subject must be.
func (p *Pass) Examined(subject *object.Object) {
	p.outcome.Examined = append(p.outcome.Examined, subject)
}

// Judged is Examined for a number of subjects that all got a verdict.
func (p *Pass) Judged(subjects int) { p.outcome.Judged += subjects }

// Skipped is Unjudged for all subjects of a kind.
func (p *Pass) Skipped(kind, why string) {
	p.Partial(why)
	p.outcome.Skipped = append(p.outcome.Skipped, kind)
}

// Report records a finding.
func (p *Pass) Report(f Finding) { p.findings = append(p.findings, f) }

// ReportSpread records the same finding for many clusters. A check reports each
// fault either once in this way, or with Report.
func (p *Pass) ReportSpread(s Spread) {
	if s.Clusters.Members.Any() {
		p.outcome.Spreads = append(p.outcome.Spreads, s)
	}
}

// Partial says that something is missing from the check's judgement.
func (p *Pass) Partial(why string) { p.outcome.lower(Partial, why) }

// Unjudged is Partial for one subject whose findings of these reasons, or of
// any if none is given, cannot be told now. They keep their age if they return.
func (p *Pass) Unjudged(subject *object.Object, why string, reasons ...*Reason) {
	if !p.excused(subject) {
		p.Partial(why)
	}
	p.outcome.Unjudged = append(p.outcome.Unjudged, Unjudged{Subject: subject, Reasons: slices.Clone(reasons)})
}

// Blind says that subjects may exist but cannot be judged. It voids all findings.
func (p *Pass) Blind(why string) { p.outcome.lower(Blind, why) }

// NotApplicable says that there is nothing of the sort to judge here.
func (p *Pass) NotApplicable(why string) { p.outcome.lower(NotApplicable, why) }
