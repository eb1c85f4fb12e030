// Package provisioning checks the ProvisioningRequests of the O-Cloud Manager
// (openshift-kni/oran-o2ims). Their phase is not derived from their conditions:
// each step of the controller overwrites it, so the two can part. No
// finding is critical: a wrong status misleads the orchestrator, but stops no workload.
package provisioning

import (
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// New returns the collector.
func New() *check.Collector {
	limits := defaultLimits
	return &check.Collector{
		Name:     "provisioning",
		Help:     "ProvisioningRequests against their own conditions and their ClusterInstances",
		HubOnly:  true,
		Checks:   []*check.Check{disagreement, failed, stalled(&limits)},
		Settings: limits.settings(),
		Gauges:   gauges,
		Measure:  measure,
		Tell:     tell,
	}
}

// What an alert's command prints of a request.
const (
	showError      = "{.status.provisioningStatus.provisioningDetails}"
	showConditions = "{.status.provisioningStatus}{.status.conditions}"
)

func perRequestAlert(name, summary, fields string) []*check.Alert {
	return []*check.Alert{{
		Name: name, Severity: check.Warning, Summary: summary,
		Subject: "ProvisioningRequest {{ $labels.name }}{{ with $labels.target_cluster }} (cluster {{ . }}){{ end }}",
		Command: "oc get provisioningrequests.clcm.openshift.io {{ $labels.name }} -o jsonpath='" + fields + "'",
	}}
}

func requestInputs() []*snapshot.Input {
	inputs := make([]*snapshot.Input, len(requests))
	for i, group := range requests {
		inputs[i] = group.Input
	}
	return inputs
}

func eachRequest(judge func(*check.Pass, *request)) func(*check.Pass) {
	return func(pass *check.Pass) {
		for _, r := range allRequests(pass.Snapshot) {
			if !r.predatesPhases() {
				pass.Examined(&r.Object)
				judge(pass, r)
			}
		}
	}
}

func (r *request) finding(reason *check.Reason, since object.Time, message func() string) check.Finding {
	return check.Finding{Subject: &r.Object, Reason: reason, Cluster: r.cluster, Since: since, Message: message}
}

func tell(s *snapshot.Snapshot, cluster string, into *check.Story) {
	for _, r := range allRequests(s) {
		if r.cluster == cluster {
			into.Add(check.Install, &r.Object, "phase "+r.phaseLabel(), r.progress.front)
		}
	}
}
