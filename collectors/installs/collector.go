// Package installs follows a cluster from its ClusterInstance or
// ClusterDeployment until it has joined its hub, and later while it hibernates
// or is deleted. It also counts the installs that finish on time.
//
// It follows openshift/hive, assisted-service and image-based-install-operator,
// stolostron/siteconfig and metal3-io/baremetal-operator.
package installs

import (
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// limits are how long each part of a cluster's life may take.
type limits struct{ start, install, joining, power, deletion time.Duration }

type collector struct {
	limits    limits
	objective objective
	requests  snapshot.Loan[kinds.Requests]
	hubOf     func(*snapshot.Snapshot) *hub
}

// New returns the collector. It knows of requests only while their own collector runs.
func New(requests snapshot.Loan[kinds.Requests]) *check.Collector {
	c := &collector{
		limits:    limits{start: time.Hour, install: 90 * time.Minute, joining: 30 * time.Minute, power: time.Hour, deletion: time.Hour},
		objective: defaultObjective,
		requests:  requests,
	}
	c.hubOf = snapshot.Derive(c.newHub)
	return &check.Collector{
		Name:    "installs",
		Help:    "ClusterDeployments against their installers, agents, hosts and ClusterInstances",
		HubOnly: true,
		Checks: []*check.Check{
			c.declare(disagreement, judgeDisagreements), c.declare(installStalled, judgeStalls), c.declare(importStalled, judgeImports),
			c.declare(powerStateStuck, judgePowerStates), c.declare(deletionStuck, judgeDeletions),
		},
		Settings: []check.Setting{
			check.DurationSetting("installs.limit.start", "How long an install may take to begin, from its last sign of progress.", &c.limits.start),
			check.DurationSetting("installs.limit.install", "How long an install may run, or an agent stay in one stage of it.", &c.limits.install),
			check.DurationSetting("installs.limit.import", "How long an installed cluster may take to join the hub.", &c.limits.joining),
			check.DurationSetting("installs.limit.power", "How long a cluster may take to hibernate or to resume.", &c.limits.power),
			check.DurationSetting("installs.limit.deletion", "How long the deletion of an instance, a deployment or a host may take.", &c.limits.deletion),
			check.DurationSetting("installs.slo.within", "An install that takes longer than this is a miss.", &c.objective.within),
			check.DurationSetting("installs.slo.window", "How far back installs are counted.", &c.objective.window),
		},
		Gauges:     gauges,
		NewMeasure: c.newMeasure,
		Tell:       func(s *snapshot.Snapshot, cluster string, into *check.Story) { c.hubOf(s).tell(cluster, into) },
	}
}

// everyInput is what a hub reads. Each check also declares those whose state matters to it.
var everyInput = []*snapshot.Input{
	kinds.ClusterDeployments.Input, kinds.ClusterInstances.Input, kinds.AgentClusterInstalls.Input, imageInstalls.Input,
	kinds.InfraEnvs.Input, kinds.Agents.Input, kinds.Hosts.Input, kinds.ManagedClusters.Input,
}

// declare completes a check with what all of them share.
func (c *collector) declare(declared check.Check, judge func(*check.Pass, *hub)) *check.Check {
	declared.ByCluster, declared.Labels = true, append(declared.Labels, check.LabelCoveredBy)
	declared.Borrowed = slices.Concat(everyInput, c.requests.Inputs)
	declared.Run = func(pass *check.Pass) { judge(pass, c.hubOf(pass.Snapshot)) }
	return &declared
}

// coveredByRequest marks a cause whose symptom alerts on a ProvisioningRequest.
// The request's template sets the timeouts, and it often fires first, so an inhibition would still notify twice.
var coveredByRequest = &check.Label{Name: check.LabelCoveredBy, Value: "ProvisioningRequest"}

func newReason(name string, alertAfter time.Duration, meaning, next string) *check.Reason {
	reason := check.Warn(name, alertAfter, meaning, next)
	reason.InfoWhen = coveredByRequest
	return reason
}

// The usual ages at which a finding alerts.
const (
	soon  = 15 * time.Minute
	usual = 30 * time.Minute
)

// perReason makes one alert for the whole hub, since a dead operator stalls hundreds of clusters.
func perReason(name, summary, command string) []*check.Alert {
	return []*check.Alert{{
		Name: name, Severity: check.Warning, Summary: summary, Per: check.PerReason,
		Subject: "Cluster {{ or $labels.target_cluster $labels.name }}", Command: command,
	}}
}
