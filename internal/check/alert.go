package check

import "slices"

// Alert declares the Prometheus alert on a check's findings of one severity.
// Several checks may share one. Subject and Command are alert templates over
// the labels of one finding, which for a grouped alert is its oldest.
type Alert struct {
	Name     string
	Severity Severity
	// Summary is one sentence that is true of every instance of the alert.
	Summary string
	// Per says which findings make one alert. By default each is its own.
	Per *Grouping
	// Reasons narrows it to some of the reasons of its checks, if it is set.
	Reasons []*Reason
	// Unless names a label. A finding in which it is set does not alert.
	Unless string
	// Total, if it is set, counts the findings of one alert, whatever the caps
	// on series. It has the label "check", those of Per, and Unless.
	Total *Gauge

	// Subject names what is wrong. By default it is the finding's subject and its labels.
	Subject string
	// Command shows why the finding stands. By default it prints the subject.
	Command string
}

// Covers reports whether the alert fires on a reason of one of its checks.
func (a *Alert) Covers(reason *Reason) bool {
	return reason.Severity == a.Severity && reason.AlertAfter > 0 && (a.Reasons == nil || slices.Contains(a.Reasons, reason))
}

// TellsSubjectsApart is false for an alert that stands for every subject on the hub.
func (a *Alert) TellsSubjectsApart() bool {
	return a.Per == nil || slices.Contains(a.Per.Labels, LabelName) || slices.Contains(a.Per.Labels, LabelNamespace)
}

// Grouping lists the labels that an alert keeps. Findings that differ only in
// others are one alert, so that an outage of 700 clusters does not make 700.
// A critical alert keeps target_cluster whatever its grouping.
type Grouping struct{ Labels []string }

// The usual groupings.
var (
	PerSubject   = &Grouping{[]string{LabelNamespace, LabelName, LabelReason}}
	PerNamespace = &Grouping{[]string{LabelNamespace}}
	PerReason    = &Grouping{[]string{LabelReason}}
	PerHub       = &Grouping{}
)

// SubjectPath is the template for NAMESPACE/NAME of an alert's subject.
const SubjectPath = "{{ $labels.object_namespace }}/{{ $labels.name }}"
