// Package check is the model that collectors are written in. A check is
// declared once; watches, RBAC, metrics, rules and docs derive from that.
package check

import (
	"cmp"
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// The labels that every finding has, and the one that shows its cluster.
const (
	LabelNamespace     = "object_namespace"
	LabelName          = "name"
	LabelReason        = "reason"
	LabelTargetCluster = "target_cluster"
)

// Labels that some checks have.
const (
	// LabelKind is for a check whose subjects are of several kinds.
	LabelKind = "kind"
	// LabelCoveredBy names what alerts in place of a finding.
	LabelCoveredBy = "covered_by"
)

// Check looks for one family of faults.
type Check struct {
	ID   string
	Help string
	// RunbookURL is for a user's check. The built-in ones have theirs in the binary.
	RunbookURL string

	// Subjects are the kinds that findings are about. Without any object of
	// them the check does not apply; with one of them unreadable it is blind.
	Subjects []*snapshot.Input
	// Required kinds blind the check when unreadable or absent from a dump.
	Required []*snapshot.Input
	// Optional kinds matter only to some subjects: Run calls Pass.Unjudged
	// for those when it cannot read what they need.
	Optional []*snapshot.Input
	// Borrowed kinds can be read only while another collector reads them, and never change the check's state.
	Borrowed []*snapshot.Input

	// Generic marks a check that judges single objects of many kinds, none of
	// which it requires. Run itself says what it could not read, with Pass.Skipped.
	// The caps on series apply to each kind, and the consistency SLO leaves it out.
	Generic bool

	// OptIn is for a check whose subjects hold credentials. The exporter reads them
	// from a cluster only if it is given the flag of this name, and a role of their own.
	OptIn string

	// ByCluster shows the cluster of each finding in the label target_cluster.
	ByCluster bool
	// Labels are those beyond object_namespace, name, reason and target_cluster.
	Labels  []string
	Reasons []*Reason
	// Alerts has exactly one that covers each reason that alerts.
	Alerts []*Alert

	// Run is a pure function of the pass's snapshot.
	Run func(*Pass)
	// Next, if it is set, takes the place of the reasons' own.
	Next func(*Fault) string
	// Tally, if it is set, counts a reported finding in gauges of the collector. Its since may be zero.
	Tally func(f *Fault, since, now time.Time, into *Samples)
}

// Reason is one way to fail a check.
type Reason struct {
	Name    string
	Meaning string
	// State, if it is set, completes the sentence "The subject is ...", and titles the incident.
	State string
	// Next is the first thing for on-call to do, in a sentence or two.
	Next string

	Severity Severity
	// AlertAfter is the age at which a finding stops being pending, and the
	// default threshold of its alert. Zero means dashboard-only.
	AlertAfter time.Duration
	// InfoWhen makes the findings with this label value info and dashboard-only.
	InfoWhen *Label
	// PerItem means that a subject has a finding for each of its parts that is wrong.
	PerItem bool
}

// Warn declares the commonest sort of reason.
func Warn(name string, alertAfter time.Duration, meaning, next string) *Reason {
	return &Reason{Name: name, Meaning: meaning, Next: next, Severity: Warning, AlertAfter: alertAfter}
}

// Label is a label's name and value.
type Label struct{ Name, Value string }

// Inputs returns every input that has to be read for the check.
func (c *Check) Inputs() []*snapshot.Input {
	return slices.Concat(c.Subjects, c.Required, c.Optional)
}

// OptOut makes the check read nothing. It stays in the report, as not applicable.
func (c *Check) OptOut() {
	c.Subjects, c.Required, c.Optional, c.Borrowed = nil, nil, nil, nil
	c.Run = func(pass *Pass) { pass.NotApplicable("--" + c.OptIn + " is off") }
}

// IsSubject reports whether an object is of a kind that the check's findings are about.
func (c *Check) IsSubject(o *object.Object) bool {
	return slices.ContainsFunc(c.Subjects, func(in *snapshot.Input) bool { return in.Kind == *o.Kind })
}

// Metric is the name of the gauge of the ages of the check's findings.
func (c *Check) Metric() string { return "fleetdrift_" + c.ID + "_seconds" }

// LabelNames returns all labels of the check's findings, in the order of LabelValues.
func (c *Check) LabelNames() []string {
	return append([]string{LabelNamespace, LabelName, LabelReason}, c.OwnLabelNames()...)
}

// OwnLabelNames returns the labels beyond those that every finding has.
func (c *Check) OwnLabelNames() []string {
	if c.ByCluster {
		return append([]string{LabelTargetCluster}, c.Labels...)
	}
	return c.Labels
}

// LabelValues returns the labels of the finding of a fault on one cluster.
func (c *Check) LabelValues(f *Fault, cluster string) []string {
	values := append(make([]string, 0, 4+len(f.Labels)), f.Subject.Namespace, f.Subject.Name, f.Reason.Name)
	if c.ByCluster {
		values = append(values, cluster)
	}
	return append(values, f.Labels...)
}

// Label returns the value of one of the check's Labels in a fault, or "".
func (c *Check) Label(f *Fault, name string) string {
	if i := slices.Index(c.Labels, name); i >= 0 {
		return f.Labels[i]
	}
	return ""
}

// KindOf names the kind of a fault's subject. For a generic check, it tells a user's kind from a built-in one of the same name.
func (c *Check) KindOf(f *Fault) string {
	if c.Generic {
		return cmp.Or(c.Label(f, LabelKind), f.Subject.Kind.Name)
	}
	return f.Subject.Kind.Name
}

// Grade returns the severity of a fault and the age at which it alerts.
func (c *Check) Grade(f *Fault) (Severity, time.Duration) {
	if when := f.Reason.InfoWhen; when != nil && c.Label(f, when.Name) == when.Value {
		return Info, 0
	}
	return f.Reason.Severity, f.Reason.AlertAfter
}

// Remedy is the first thing for on-call to do about a fault.
func (c *Check) Remedy(f *Fault) string {
	if c.Next != nil {
		return c.Next(f)
	}
	return f.Reason.Next
}

// Severities returns the severities that findings of this reason can have.
func (r *Reason) Severities() []Severity {
	if r.InfoWhen != nil && r.Severity != Info {
		return []Severity{r.Severity, Info}
	}
	return []Severity{r.Severity}
}
