package evaluate

import (
	"cmp"
	"iter"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/report"
)

// grace is how many seconds a finding may be gone and keep its age, so that flapping cannot hide it.
const grace = 120

// history is what is remembered of one fault.
type history struct {
	// clusters had the finding when the fault was last reported. dates has an entry for each, in order.
	clusters check.ClusterSet
	dates    []report.Dates
	// goneAt is when a pass first found that none of them has it. It is zero until then.
	goneAt report.Stamp
	// absent are the clusters that had it earlier, in order of name.
	absent []trace
}

// trace is one remembered finding.
type trace struct {
	cluster string
	report.Dates
	// goneAt is zero while the finding stands or is unjudged.
	goneAt report.Stamp
}

func expired(goneAt, now report.Stamp) bool { return goneAt != 0 && now >= goneAt+grace }

// recall reads the traces of a history in order of name. Clusters come and go,
// so it cannot go by index.
type recall struct {
	history
	// at is the next member of clusters, and dates[0] is its entry.
	at  uint
	now report.Stamp
}

func (h history) recall(now report.Stamp) *recall {
	r := &recall{history: h, now: now}
	if len(h.dates) > 0 {
		r.at, _ = h.clusters.Members.NextSet(0)
	}
	return r
}

// upTo yields the traces that have not expired, up to and including that of a cluster.
func (r *recall) upTo(cluster string) iter.Seq[trace] {
	return func(yield func(trace) bool) {
		for {
			var next trace
			switch hasMember := len(r.dates) > 0 && r.clusters.Names[r.at] <= cluster; {
			case len(r.absent) > 0 && r.absent[0].cluster <= cluster && (!hasMember || r.absent[0].cluster < r.clusters.Names[r.at]):
				next, r.absent = r.absent[0], r.absent[1:]
				next.goneAt = cmp.Or(next.goneAt, r.goneAt)
			case hasMember:
				next, r.dates = trace{r.clusters.Names[r.at], r.dates[0], r.goneAt}, r.dates[1:]
				r.at, _ = r.clusters.Members.NextSet(r.at + 1)
			default:
				return
			}
			if !expired(next.goneAt, r.now) && !yield(next) {
				return
			}
		}
	}
}

// afterAll sorts after the name of every cluster, since that is valid UTF-8.
const afterAll = "\xff"
