package nodes

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const freeThePool = " Whatever frees the pool starts drains and reboots, so pick the time."

var (
	heldByCordon = check.Warn("HeldByCordon", time.Hour, "A cordoned node uses up the pool's budget, so no other node is updated.",
		"Ask who cordoned the node, and then uncordon or remove it."+freeThePool)
	heldByUnready = check.Warn("HeldByUnready", time.Hour, "A node that is not well uses up the pool's budget, so no other node is updated.",
		"Repair or remove the node."+freeThePool)
	nodeNotReturned = check.Warn("NodeNotReturned", 15*time.Minute, "A node went down during its update, and has not come back.",
		"Look at its console, and for a pending request in `oc get csr`.")
	nodeNotFinished = check.Warn("NodeNotFinished", 15*time.Minute, "A node is drained and ready, but does not finish its update.",
		"Read the logs of its machine-config-daemon and of machine-config-controller. Do not uncordon it.")
	pausedTooLong = check.Warn("PausedTooLong", 15*time.Minute, "A pool has been paused for a long time with a config outstanding.",
		"Unpause it, or silence this. The SR-IOV operator pauses pools too, and marks them with sriovnetwork.openshift.io/state."+freeThePool)
)

const (
	poolAndNode  = "MachineConfigPool {{ $labels.name }}{{ with $labels.target_node }}, node {{ . }}{{ end }}"
	describeNode = "oc describe {{ with $labels.target_node }}node {{ . }}{{ else }}machineconfigpool {{ $labels.name }}{{ end }}"
)

func rolloutStalled(l *limits) *check.Check {
	return &check.Check{
		ID:       "pool_rollout_stalled",
		Help:     "A config pool's rollout has stopped, although the pool is not Degraded.",
		Subjects: []*snapshot.Input{kinds.Pools.Input},
		Required: []*snapshot.Input{nodes.Input},
		Labels:   []string{"target_node"},
		Reasons:  []*check.Reason{selectorInvalid, heldByCordon, heldByUnready, nodeNotReturned, nodeNotFinished, pausedTooLong},
		Alerts: []*check.Alert{outsidePoolsAlert, {
			Name: "FleetDriftPoolRolloutHeld", Severity: check.Warning, Summary: "Nodes that are cordoned or not well hold up the rollout of a config pool.",
			Reasons: []*check.Reason{heldByCordon, heldByUnready}, Per: &check.Grouping{Labels: []string{check.LabelName}}, Subject: poolAndNode, Command: describeNode,
		}, {
			Name: "FleetDriftPoolUpdateStalled", Severity: check.Warning, Summary: "The update of a config pool does not finish.",
			Reasons: []*check.Reason{nodeNotReturned, nodeNotFinished, pausedTooLong}, Per: check.PerSubject, Subject: poolAndNode, Command: describeNode,
		}},
		Run: func(pass *check.Pass) {
			all := layoutOf(pass.Snapshot)
			for _, p := range all.pools {
				switch pass.Examined(&p.Object); {
				case p.Deleting():
				case p.invalid != nil:
					pass.Report(p.finding(selectorInvalid, "", object.Time{}, check.Messagef("Its spec.nodeSelector is not valid: %v.", p.invalid)))
				case !all.broken && p.Spec.Target.Name != "":
					judgeRollout(pass, p, l)
				}
			}
		},
	}
}

func (p *pool) finding(reason *check.Reason, node string, since object.Time, message func() string) check.Finding {
	return check.Finding{Subject: &p.Object, Reason: reason, Labels: []string{node}, Since: since, Message: message}
}

// since is when a condition of the pool took a status, or unknown if it has another.
func (p *pool) since(conditionType, status string) object.Time {
	if c := p.Conditions().Get(conditionType); c.Status == status {
		return c.Changed
	}
	return object.Time{}
}

func judgeRollout(pass *check.Pass, p *pool, l *limits) {
	// The nodes of a pool that cannot be read would be taken for workers.
	if malformed := kinds.Pools.In(pass.Snapshot).Malformed(); malformed != nil {
		pass.Unjudged(&p.Object, malformed[0].Problem())
		return
	}
	now := pass.SeenAt()
	after := func(start object.Time, limit time.Duration, f check.Finding) {
		var passed bool
		if f.Since, passed = start.Due(limit, now); passed {
			pass.Report(f)
		}
	}
	for _, n := range p.members {
		switch up := n.Conditions().Get(ready); {
		case n.done || n.degraded():
		case up.Status != object.True:
			after(up.Changed, l.reboot, p.finding(nodeNotReturned, n.Name, object.Time{}, check.Messagef(
				"Node %s is being updated, and for more than %s has had %s", n.Name, check.FormatDuration(l.reboot), up.Quoted())))
		case n.Spec.Cordoned && n.state == "Working" && !n.draining:
			after(object.Latest(n.cordonedAt, up.Changed), l.update, p.finding(nodeNotFinished, n.Name, object.Time{}, check.Messagef(
				"Node %s is ready and is not draining, but has been cordoned and Working for more than %s.", n.Name, check.FormatDuration(l.update))))
		}
	}
	if !p.Spec.Paused {
		judgeHolders(pass, p)
	} else if behind := p.count(func(n *node) bool { return n.behind(p) }); behind > 0 {
		after(object.Latest(p.since("Updated", object.False), p.Conditions().Get("Updating").Changed), l.pause, p.finding(pausedTooLong, "", object.Time{}, check.Messagef(
			"The pool has been paused for more than %s, and %d of its %d nodes lack %s.", check.FormatDuration(l.pause), behind, len(p.members), p.Spec.Target.Name)))
	}
}

func (p *pool) count(counts func(*node) bool) int {
	return len(p.members) - len(slices.DeleteFunc(slices.Clone(p.members), counts))
}

// judgeHolders finds the nodes that use up the pool's budget although they are not being updated. Nothing times out for them.
func judgeHolders(pass *check.Pass, p *pool) {
	budget, err := intstr.GetScaledValueFromIntOrPercent(cmp.Or(p.Spec.MaxUnavailable, new(intstr.FromInt32(1))), int(p.Status.Machines), false)
	holders := slices.DeleteFunc(slices.Clone(p.members), func(n *node) bool { return !n.done || n.usable() })
	waiting := p.count(func(n *node) bool { return n.usable() && n.behind(p) })
	if budget = max(budget, 1); err != nil || len(holders) < budget || waiting == 0 {
		return
	}

	// One more holder does not make the hold any younger. It began when the budget was used up.
	var starts []object.Time
	for _, n := range holders {
		if start := n.unavailableSince(); !start.IsZero() {
			starts = append(starts, start)
		}
	}
	var usedUp object.Time
	if slices.SortFunc(starts, func(a, b object.Time) int { return a.Compare(b.Time) }); len(starts) >= budget {
		usedUp = starts[budget-1]
	}
	for _, n := range holders {
		reason, state := heldByCordon, "is cordoned"
		if !n.Spec.Cordoned {
			reason, state = heldByUnready, "has "+n.faults()[0].String()
		}
		pass.Report(p.finding(reason, n.Name, object.Latest(p.since("Updating", object.True), usedUp, n.unavailableSince()), func() string {
			return fmt.Sprintf("Node %s %s, so the pool updates no other node. Unavailable nodes: %d, of at most %d. Nodes that wait: %d.", n.Name, state, len(holders), budget, waiting)
		}))
	}
}

// unavailableSince is for a node that is cordoned or has a fault.
func (n *node) unavailableSince() object.Time {
	if n.Spec.Cordoned {
		return n.cordonedAt
	}
	var times []object.Time
	for _, fault := range n.faults() {
		times = append(times, fault.Changed)
	}
	return object.Latest(times...)
}
