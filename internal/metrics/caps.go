package metrics

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

// A scrape over an admin's sample limit fails whole, so without caps a
// fleet-wide outage would blind the exporter.
const (
	// MaxPerSubject applies to each reason, where findings differ by target_cluster.
	MaxPerSubject = 10
	// MaxPerReason applies to each reason of each check.
	MaxPerReason = 500
)

// digest is what a scrape needs of a result, worked out once.
type digest struct {
	exported        []*report.Finding
	counts          map[grade]int
	subjectsDropped int
}

type grade struct {
	reason   *check.Reason
	severity check.Severity
}

func digestOf(result *report.Result) *digest {
	d := &digest{counts: map[grade]int{}}
	for i := range result.Findings {
		d.counts[grade{result.Findings[i].Reason, result.Findings[i].Severity}]++
	}
	for _, reason := range result.Check.Reasons {
		d.export(queuesOf(result, reason))
	}
	return d
}

// queuesOf returns the findings of each subject, oldest first. The subjects
// that can alert lead, and among them the one that has waited longest.
func queuesOf(result *report.Result, reason *check.Reason) (queues [][]*report.Finding) {
	index := map[*object.Object]int{}
	for i := range result.Findings {
		f := &result.Findings[i]
		if f.Reason != reason {
			continue
		}
		at, known := index[f.Subject]
		if !known {
			at, index[f.Subject], queues = len(queues), len(queues), append(queues, nil)
		}
		queues[at] = append(queues[at], f)
	}
	for i, queue := range queues {
		slices.SortStableFunc(queue, report.CompareAge)
		if slices.Contains(result.Check.Labels, check.LabelTargetCluster) {
			queues[i] = queue[:min(len(queue), MaxPerSubject)]
		}
	}
	slices.SortStableFunc(queues, func(a, b []*report.Finding) int {
		if a[0].Severity != b[0].Severity {
			return int(b[0].Severity) - int(a[0].Severity)
		}
		return report.CompareAge(a[0], b[0])
	})
	return queues
}

// export takes from the queues in turn, so that every subject's oldest finding comes first.
func (d *digest) export(queues [][]*report.Finding) {
	for _, queue := range queues[min(len(queues), MaxPerReason):] {
		if queue[0].Alerts && !queue[0].Pending {
			d.subjectsDropped++
		}
	}
	for room, round := MaxPerReason, 0; room > 0 && len(queues) > 0; round++ {
		for _, queue := range queues[:min(len(queues), room)] {
			d.exported = append(d.exported, queue[round])
			room--
		}
		queues = slices.DeleteFunc(queues, func(queue []*report.Finding) bool { return len(queue) == round+1 })
	}
}
