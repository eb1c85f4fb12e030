package check

import (
	"fmt"
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Finding is one contradiction.
type Finding struct {
	Subject *object.Object
	Reason  *Reason
	// Labels are the values of the check's Labels. They hold no free text.
	Labels []string
	// Since is set only where the objects' own timestamps support it.
	Since object.Time
	// Message gives the values that disagree. It is a function because an
	// outage makes findings by the hundred thousand, and few are ever read.
	Message func() string
}

// Messagef returns a Finding.Message that formats when it is read.
func Messagef(format string, args ...any) func() string {
	return func() string { return fmt.Sprintf(format, args...) }
}

// Pass is one run of a check: what it reads, and what it has to say.
type Pass struct {
	*snapshot.Snapshot

	outcome Outcome
}

// Examined counts one subject as looked at. Every finding's subject must be.
func (p *Pass) Examined(subject *object.Object) {
	p.outcome.Examined = append(p.outcome.Examined, subject)
}

// Report records a finding.
func (p *Pass) Report(f Finding) { p.outcome.Findings = append(p.outcome.Findings, f) }

// Partial says that something is missing from the check's judgement.
func (p *Pass) Partial(why string) { p.outcome.lower(Partial, why) }

// Unjudged is Partial for one subject whose findings of these reasons, or of
// any if none is given, cannot be told now. They keep their age if they return.
func (p *Pass) Unjudged(subject *object.Object, why string, reasons ...*Reason) {
	p.Partial(why)
	p.outcome.Unjudged = append(p.outcome.Unjudged, Unjudged{Subject: subject, Reasons: slices.Clone(reasons)})
}

// Blind says that subjects may exist but cannot be judged. It voids all findings.
func (p *Pass) Blind(why string) { p.outcome.lower(Blind, why) }

// NotApplicable says that there is nothing of the sort to judge here.
func (p *Pass) NotApplicable(why string) { p.outcome.lower(NotApplicable, why) }
