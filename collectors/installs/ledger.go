package installs

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const notACounter = " It is a gauge over the window, so never take its rate."

var (
	installCount = &check.Gauge{
		Name: "fleetdrift_installs", Help: "Installs that began within the SLO's window. Its sum is always exact." + notACounter,
		Labels: []string{"method", "release", "template", "template_version", "outcome"}, Fixed: 1,
	}
	finishedWithin = &check.Gauge{
		Name: "fleetdrift_installs_finished", Help: "Those of them that finished within a number of seconds, cumulatively." + notACounter,
		Labels: []string{"method", "template", "within"}, Fixed: 1, Histogram: "Install times",
	}
	timeSpent = &check.Gauge{
		Name: "fleetdrift_installs_finished_seconds", Help: "The time that the finished ones took in all." + notACounter,
		Labels: []string{"method", "template"},
	}
	missedAt = &check.Gauge{
		Name: "fleetdrift_install_missed_start_timestamp_seconds", Help: "When an install that missed began, for the newest 500.",
		Labels: []string{check.LabelNamespace, check.LabelName, "method", "release", "template", "outcome", "cause"},
	}
	failedEarly = &check.Gauge{
		Name: "fleetdrift_requests_failed_before_install", Help: "ProvisioningRequests of the window that failed before they had a ClusterDeployment.",
		Labels: []string{"template", "template_version"},
	}
	objectiveSeconds = &check.Gauge{
		Name: "fleetdrift_install_objective_seconds", Help: "The time within which an install is to finish, and the window over which installs are counted.",
		Labels: []string{"setting"}, Fixed: 1,
	}

	gauges = []*check.Gauge{installCount, finishedWithin, timeSpent, missedAt, failedEarly, objectiveSeconds}
)

var bucketMinutes = []int{15, 30, 45, 60, 75, 90, 120, 180, 240, 480}

// ledger remembers the installs that were decided, so that cleaning up after a failure does not flatter the objective.
type ledger struct {
	attempts map[entryID]attempt
	// earlyFailures have only a start and a template.
	earlyFailures map[entryID]attempt
}

// entryID tells apart the objects that have had one name.
type entryID struct {
	object.Key
	created int64
}

func idOf(o *object.Object) entryID { return entryID{o.Key, o.Created.Unix()} }

func (c *collector) newMeasure() check.Measurer {
	l := &ledger{map[entryID]attempt{}, map[entryID]attempt{}}
	return func(s *snapshot.Snapshot, into *check.Samples) {
		// Without deployments, what is remembered is only a part. Without installers, a hold would be taken for a miss.
		if h := c.hubOf(s); h.deployments.Status.Readable() && (h.agentInstalls.Status.Readable() || h.agentInstalls.FromDump) {
			l.update(h, c.objective)
			l.write(into, c.objective)
		}
	}
}

func (l *ledger) update(h *hub, goal objective) {
	expired := func(_ entryID, a attempt) bool { return h.now.Sub(a.start) > goal.window }
	maps.DeleteFunc(l.earlyFailures, expired)
	earlier := l.attempts
	l.attempts = make(map[entryID]attempt, len(earlier))
	for id, a := range earlier {
		if a.outcome.decided() && !expired(id, a) {
			l.attempts[id] = a
		}
	}
	for i := range h.installs {
		if a, counts := h.attemptOf(&h.installs[i], goal); counts {
			id := idOf(&h.installs[i].Object)
			l.attempts[id] = a.following(earlier[id])
		}
	}
	for r := range h.requests.FailedEarly() {
		a := attempt{start: r.Created.Time, template: r.Template, templateVersion: r.TemplateVersion}
		if !r.Restored && !expired(entryID{}, a) && !l.hadDeployment(r, h) {
			l.earlyFailures[idOf(r.Object)] = a
		}
	}
}

func (l *ledger) hadDeployment(r kinds.Request, h *hub) bool {
	key := object.Key{Namespace: r.Cluster, Name: r.Cluster}
	if _, exists := h.deployments.LastKnown(key); exists {
		return true
	}
	for id, a := range l.attempts {
		if id.Key == key && !a.start.Before(r.Created.Time) {
			return true
		}
	}
	return false
}

func newestFirst(attempts map[entryID]attempt) []attempt {
	return slices.SortedFunc(maps.Values(attempts), func(a, b attempt) int { return cmp.Or(b.start.Compare(a.start), a.Compare(b.Key)) })
}

func (l *ledger) write(into *check.Samples, goal objective) {
	if len(l.attempts)+len(l.earlyFailures) == 0 {
		return
	}
	into.Set(objectiveSeconds, goal.within.Seconds(), "within")
	into.Set(objectiveSeconds, goal.window.Seconds(), "window")
	for _, a := range newestFirst(l.earlyFailures) {
		into.Add(failedEarly, 1, a.template, a.templateVersion)
	}

	var durations []*distribution
	for _, a := range newestFirst(l.attempts) {
		into.Add(installCount, 1, a.method, a.release, a.template, a.templateVersion, string(a.outcome))
		if a.outcome.missed() {
			into.Set(missedAt, float64(a.start.Unix()), a.Namespace, a.Name, a.method, a.release, a.template, string(a.outcome), a.whyMissed())
		}
		if a.finished {
			d := first(durations, func(d *distribution) bool { return d.method == a.method && d.template == a.template })
			if d == nil {
				d = &distribution{method: a.method, template: a.template}
				durations = append(durations, d)
			}
			d.took = append(d.took, a.end.Sub(a.start))
		}
	}
	for _, d := range durations {
		d.write(into)
	}
}

// distribution has the times of the installs that finished.
type distribution struct {
	method, template string
	took             []time.Duration
}

func (d *distribution) write(into *check.Samples) {
	slices.Sort(d.took)
	for _, minutes := range bucketMinutes {
		within, _ := slices.BinarySearch(d.took, time.Duration(minutes)*time.Minute+1)
		into.Add(finishedWithin, float64(within), d.method, d.template, strconv.Itoa(60*minutes))
	}
	into.Add(finishedWithin, float64(len(d.took)), d.method, d.template, "+Inf")
	var total float64
	for _, took := range d.took {
		total += took.Seconds()
	}
	into.Add(timeSpent, total, d.method, d.template)
}
