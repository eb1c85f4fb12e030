package report

import (
	"cmp"
	"fmt"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// Finding is one finding of a Group.
type Finding struct {
	*Group
	cluster uint
	dates   Dates
}

// Cluster is the managed cluster that the finding concerns, or "".
func (f Finding) Cluster() string { return f.clusters.Names[f.cluster] }

// Message gives the values that disagree, without any credential that an object holds.
func (f Finding) Message() string { return quote.Redact(f.message(f.cluster)) }

// Title names the subject, and the cluster unless the subject's own name or namespace gives it.
func (f Finding) Title() string {
	if cluster := f.Cluster(); cluster != "" && cluster != f.Subject.Name && cluster != f.Subject.Namespace {
		return f.Subject.Title() + " (cluster " + cluster + ")"
	}
	return f.Subject.Title()
}

// Silence is nil unless the finding is silenced.
func (f Finding) Silence() *Silence {
	if f.silencedBy == nil {
		return nil
	}
	silence := f.silencedBy(f.Cluster())
	silence.Reason = quote.Redact(silence.Reason)
	return &silence
}

// LabelValues follow the check's LabelNames.
func (f Finding) LabelValues() []string { return f.Check.LabelValues(&f.Fault, f.Cluster()) }

// ID is a hash of the check and the labels, so it is the same in every run and on every replica.
func (f Finding) ID() string { return fmt.Sprintf("%016x", f.hash()) }

func (f Finding) hash() uint64 {
	var hash xxhash.Digest
	hash.Reset()
	_, _ = hash.WriteString(f.Check.ID)
	for _, value := range f.LabelValues() {
		_, _ = hash.WriteString("\x00")
		_, _ = hash.WriteString(value)
	}
	return hash.Sum64()
}

// Since is when the finding began by the objects' own timestamps, or zero.
func (f Finding) Since() time.Time { return f.dates.Since.Time() }

// FirstSeen is when the exporter first found it, if that says more than Since does. Otherwise it is zero.
func (f Finding) FirstSeen() time.Time {
	if f.start() == f.dates.Since {
		return time.Time{}
	}
	return f.dates.FirstSeen.Time()
}

// start is the earliest time at which the finding is known to have stood.
func (f Finding) start() Stamp { return f.dates.Since.Earlier(f.dates.FirstSeen) }

// provenStart is unknown for an undated finding in a dump. A dump never heals,
// so the time since it was loaded is no evidence.
func (f Finding) provenStart() Stamp {
	if f.dates.Since == 0 && f.Subject.Origin != nil {
		return 0
	}
	return f.start()
}

// Age is how long the finding has stood, or 0 if that is unknown. Clocks differ, so it is never negative.
func (f Finding) Age(at time.Time) time.Duration {
	if f.start() == 0 {
		return 0
	}
	return max(0, at.Sub(f.start().Time()))
}

// Pending marks a finding so young that a healthy controller may be passing through it.
func (f Finding) Pending() bool {
	start := f.provenStart()
	return start != 0 && time.Duration(f.judgedAt-min(start, f.judgedAt))*time.Second < f.AlertAfter
}

// CompareUrgency orders findings worst first: by severity, then standing before pending, then oldest first.
func CompareUrgency(a, b Finding) int {
	if a.Severity == b.Severity && a.Pending() != b.Pending() {
		return lastIf(a.Pending())
	}
	return cmp.Or(cmp.Compare(b.Severity, a.Severity), CompareAge(a, b))
}

// compareWithinGroup spares the common case of findings that began together.
func compareWithinGroup(a, b Finding) int {
	if a.dates == b.dates {
		return 0
	}
	return CompareUrgency(a, b)
}

// CompareAge orders findings oldest first, and those of unknown age last.
func CompareAge(a, b Finding) int {
	return cmp.Compare(a.start()-1, b.start()-1) // An unknown start wraps round to the latest.
}

func lastIf(last bool) int {
	if last {
		return 1
	}
	return -1
}
