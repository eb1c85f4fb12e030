package kinds

import (
	"cmp"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// The API groups of the assisted installer.
const (
	InstallerGroup = "extensions.hive.openshift.io"
	agentGroup     = "agent-install.openshift.io"
)

// The kinds of the assisted installer. Their specs and URLs hold pull secrets and tokens, so few fields are kept.
var (
	AgentClusterInstalls = snapshot.Declare[AgentClusterInstall](snapshot.Input{
		Kind: object.Kind{Group: InstallerGroup, Version: "v1beta1", Name: "AgentClusterInstall", Resource: "agentclusterinstalls"},
		KeepConditions: object.Wanted{
			"Completed": object.True, "Failed": object.False, "SpecSynced": object.True, "Validated": object.True,
			"RequirementsMet": object.True, "LastInstallationPreparationFailed": object.False,
		},
	})
	InfraEnvs = snapshot.Declare[InfraEnv](snapshot.Input{
		Kind:           object.Kind{Group: agentGroup, Version: "v1beta1", Name: "InfraEnv", Resource: "infraenvs"},
		KeepConditions: object.Wanted{"ImageCreated": object.True},
	})
	Agents = snapshot.Declare[Agent](snapshot.Input{
		Kind: object.Kind{Group: agentGroup, Version: "v1beta1", Name: "Agent", Resource: "agents"},
		KeepConditions: object.Wanted{
			"Installed": object.True, "SpecSynced": object.True, "Connected": object.True, "Validated": object.True, "Bound": object.True,
		},
	})
)

// AgentClusterInstall is the install of one cluster.
type AgentClusterInstall struct {
	Plain
	Spec struct {
		Deployment struct {
			Name string `json:"name"`
		} `json:"clusterDeploymentRef"`
		Held  bool `json:"holdInstallation"`
		Needs struct {
			ControlPlane int `json:"controlPlaneAgents"`
			Arbiters     int `json:"arbiterAgents"`
			Workers      int `json:"workerAgents"`
		} `json:"provisionRequirements"`
	} `json:"spec"`
}

// InfraEnv is a discovery image, for one cluster or for an inventory of hosts.
type InfraEnv struct {
	Plain
	Spec struct {
		Deployment object.Key `json:"clusterRef"`
	} `json:"spec"`
}

// Deployment returns the key of its ClusterDeployment, whose name is empty if there is none.
func (e *InfraEnv) Deployment() object.Key { return from(&e.Object, e.Spec.Deployment) }

// Agent is a host that has booted a discovery image.
type Agent struct {
	object.Object
	Spec struct {
		Approved   bool       `json:"approved"`
		Deployment object.Key `json:"clusterDeploymentName"`
	} `json:"spec"`
	Status struct {
		Conditions object.KeptConditions `json:"conditions"`
		Progress   struct {
			StageStarted object.Time `json:"stageStartTime"`
		} `json:"progress"`
	} `json:"status"`

	// Host is the BareMetalHost in its namespace that booted it, if one did.
	Host string `json:"-"`
}

// Conditions implements snapshot.Conditioned.
func (a *Agent) Conditions() *object.KeptConditions { return &a.Status.Conditions }

// Prepare implements snapshot.Preparer.
func (a *Agent) Prepare([]byte) error {
	a.Host = a.Labels[agentGroup+"/bmh"]
	return nil
}

// Deployment returns the key of its ClusterDeployment, whose name is empty if there is none.
func (a *Agent) Deployment() object.Key { return from(&a.Object, a.Spec.Deployment) }

// from completes a reference that leaves out the namespace.
func from(o *object.Object, reference object.Key) object.Key {
	return object.Key{Namespace: cmp.Or(reference.Namespace, o.Namespace), Name: reference.Name}
}
