package progress

import (
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// These rows follow openshift/assisted-service.

var looksUpDeployment = []*snapshot.Input{kinds.ClusterDeployments.Input}

// partOfAnInstall leaves an object to the checks that judge an install as a whole, and that know about holds and queues.
func partOfAnInstall[T any]() test[T] {
	return itsDeployment[T]("has spec.clusterInstallRef and is not installed", func(d *kinds.ClusterDeployment) bool {
		return d.Spec.Installer != nil && !d.Spec.Installed
	})
}

var assistedRemedy = Remedy{
	Command: "oc -n $NAMESPACE get clusterdeployment,agentclusterinstall,infraenv,agent.agent-install.openshift.io",
	Then:    "Follow the message, and look at the host's console.",
	Never:   "delete the Agent of a running node",
}

var agentClusterInstalls = row[kinds.AgentClusterInstall]{
	input: kinds.AgentClusterInstalls, looksUp: looksUpDeployment,
	cluster: func(i *kinds.AgentClusterInstall, _ *hub) object.Key {
		return object.Key{Namespace: i.Namespace, Name: i.Spec.Deployment.Name}
	},
	atRest: []test[kinds.AgentClusterInstall]{
		itsDeployment[kinds.AgentClusterInstall]("is in the input", func(*kinds.ClusterDeployment) bool { return true }),
		own("it is held, or was restored from a backup", func(i *kinds.AgentClusterInstall) bool { return i.Spec.Held || i.Restored }),
		has[kinds.AgentClusterInstall](isTrue("Completed")),
	},
	blank: noConditions[kinds.AgentClusterInstall](),
	rules: []rule[kinds.AgentClusterInstall]{
		{reason: failed, limit: 15 * time.Minute, on: isTrue("Failed")},
		{reason: invalid, limit: 30 * time.Minute, on: either(isFalse("SpecSynced"), isTrue("LastInstallationPreparationFailed"))},
		{reason: installing, limit: 3 * time.Hour, on: because("Completed", "InstallationInProgress"), since: timeOf[kinds.AgentClusterInstall]("RequirementsMet")},
		{
			reason: notStarted, limit: 2 * time.Hour, on: because("Completed", "InstallationNotStarted"),
			since: creation[kinds.AgentClusterInstall](), quote: []string{"Validated", "RequirementsMet"},
		},
	},
	remedy: assistedRemedy,
}

var infraEnvs = row[kinds.InfraEnv]{
	input: kinds.InfraEnvs, looksUp: looksUpDeployment, cluster: func(e *kinds.InfraEnv, _ *hub) object.Key { return e.Deployment() },
	atRest: []test[kinds.InfraEnv]{partOfAnInstall[kinds.InfraEnv]()},
	blank:  noConditions[kinds.InfraEnv](), blankLimit: time.Hour,
	rules:  []rule[kinds.InfraEnv]{{reason: failed, limit: time.Hour, on: either(isFalse("ImageCreated"), isUnknown("ImageCreated"))}},
	remedy: assistedRemedy,
}

// An agent's Installed is False from its discovery until the end, so its time dates neither the install nor a failure.
var agents = row[kinds.Agent]{
	input: kinds.Agents, looksUp: looksUpDeployment, cluster: func(a *kinds.Agent, _ *hub) object.Key { return a.Deployment() },
	atRest: []test[kinds.Agent]{has[kinds.Agent](isTrue("Installed")), partOfAnInstall[kinds.Agent]()},
	blank:  noConditions[kinds.Agent](),
	rules: []rule[kinds.Agent]{
		{reason: failed, limit: 15 * time.Minute, on: because("Installed", "InstallationFailed"), since: undated[kinds.Agent]()},
		{reason: invalid, limit: 30 * time.Minute, on: isFalse("SpecSynced")},
		{
			reason: installing, limit: 2 * time.Hour, on: because("Installed", "InstallationInProgress"),
			since: own("status.progress.stageStartTime", func(a *kinds.Agent) object.Time { return a.Status.Progress.StageStarted }),
		},
		{
			reason: notReady, limit: time.Hour, on: isFalse("Connected", "Validated"),
			when: both(
				own("it is approved for a cluster", func(a *kinds.Agent) bool { return a.Spec.Approved && a.Spec.Deployment.Name != "" }),
				has[kinds.Agent](because("Installed", "InstallationNotStarted"))),
		},
		{reason: unbinding, limit: 2 * time.Hour, on: falseBecause("Bound", "Unbinding")},
		{
			reason: unbinding, limit: 2 * time.Hour, on: falseBecause("Bound", "UnbindingPendingUserAction"),
			when: own("a BareMetalHost is to reboot it", func(a *kinds.Agent) bool { return a.Host != "" }),
		},
	},
	remedy: assistedRemedy,
}
