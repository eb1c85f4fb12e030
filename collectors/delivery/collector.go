// Package delivery holds what a hub has decided against what has arrived: the
// taints of its clusters, and their add-ons, policies and works.
//
// What the hub owes is judged on every cluster that it has accepted. What an
// agent owes is judged only while its cluster is available, so an outage alone never alerts.
//
// It follows ocm, governance-policy-propagator and governance-policy-framework-addon of open-cluster-management-io.
package delivery

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// New returns the collector.
func New(scheduler snapshot.Loan[kinds.Scheduler]) *check.Collector {
	hubOf := snapshot.Derive(func(s *snapshot.Snapshot) *hub { return newHub(s, scheduler.In(s)) })
	declare := func(c check.Check, judge func(*check.Pass, *hub), optional ...*snapshot.Input) *check.Check {
		c.Optional, c.Borrowed = slices.Concat(c.Optional, optional), slices.Concat(everyInput, scheduler.Inputs)
		c.Run = func(pass *check.Pass) { judge(pass, hubOf(pass.Snapshot)) }
		return &c
	}
	return &check.Collector{
		Name:    "delivery",
		Help:    "add-ons, policies and ManifestWorks against what the hub has decided",
		HubOnly: true,
		Checks: []*check.Check{
			declare(clusterInconsistent, judgeClusters),
			declare(addOnUndelivered, judgeAddOns, scheduler.Needs...),
			declare(bindingDangling, judgeBindings, scheduler.Needs...),
			declare(replicaMismatch, judgeReplicas, scheduler.Needs...),
			declare(statusUnreliable, judgeVerdicts, scheduler.Needs...),
			declare(workStalled, judgeWorks),
		},
		Gauges:  []*check.Gauge{addOnClusters, policyClusters},
		Measure: func(s *snapshot.Snapshot, into *check.Samples) { hubOf(s).measure(into) },
		Tell:    tell,
	}
}

// everyInput is what a hub reads. Each check also declares those whose state matters to it.
var everyInput = []*snapshot.Input{
	kinds.ManagedClusters.Input, addOnManagements.Input, kinds.AddOns.Input,
	kinds.Policies.Input, bindings.Input, policySets.Input, placementRules.Input,
}
