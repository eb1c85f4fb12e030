package fleet

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const assisted = "agent-install.openshift.io"

// restOf returns nothing unless the hub is Whole.
func (g *generator) restOf(s site) []*unstructured.Unstructured {
	if !g.Whole {
		return nil
	}
	return append([]*unstructured.Unstructured{g.deployment(s), g.installer(s), g.infraEnv(s), g.agent(s), g.host(s)}, g.delivered(s)...)
}

func renderedFor(s site) dict {
	return dict{"name": s.name, "namespace": s.name, "labels": dict{
		"siteconfig.open-cluster-management.io/owned-by": s.name + "_" + s.name, "infraenvs." + assisted: s.name,
	}}
}

func (g *generator) deployment(s site) *unstructured.Unstructured {
	conditions := append(completed(installed, "ClusterInstallRequirementsMet", "ClusterInstallCompleted", "ClusterInstallStopped"),
		condition("ClusterInstallFailed", "False", "InstallationNotFailed", created))
	for _, idle := range []string{"AuthenticationFailure", "DNSNotReady", "InstallLaunchError", "DeprovisionLaunchError", "RelocationFailed", "SyncSetFailed", "Hibernating"} {
		conditions = append(conditions, condition(idle, "Unknown", "Initialized", created))
	}
	return g.object("hive.openshift.io/v1", "ClusterDeployment", renderedFor(s), dict{
		"clusterName": s.name, "baseDomain": "example.net", "installed": true, "clusterInstallRef": dict{"kind": "AgentClusterInstall", "name": s.name},
	}, dict{"conditions": conditions, "installedTimestamp": installed, "powerState": "Running"})
}

func (g *generator) installer(s site) *unstructured.Unstructured {
	return g.object("extensions.hive.openshift.io/v1beta1", "AgentClusterInstall", renderedFor(s), dict{
		"clusterDeploymentRef": dict{"name": s.name}, "sshPublicKey": "ssh-rsa " + g.incompressible(400), "provisionRequirements": dict{"controlPlaneAgents": int64(1)},
	}, dict{"debugInfo": dict{"state": "adding-hosts"}, "conditions": append(completed(installed, "SpecSynced", "Validated", "RequirementsMet", "Stopped"),
		condition("Completed", "True", "InstallationCompleted", installed), condition("Failed", "False", "InstallationNotFailed", created))})
}

func (g *generator) infraEnv(s site) *unstructured.Unstructured {
	return g.object(assisted+"/v1beta1", "InfraEnv", renderedFor(s),
		dict{"clusterRef": dict{"name": s.name, "namespace": s.name}, "ignitionConfigOverride": g.incompressible(1800)},
		dict{"createdTime": created, "conditions": completed(created, "ImageCreated")})
}

// hardware is the inventory that makes Agents and hosts large.
func (g *generator) hardware(devices int) dict {
	var flags, disks list
	for i := range devices {
		flags = append(flags, g.incompressible(6), g.incompressible(6), g.incompressible(6))
		disks = append(disks, dict{"name": fmt.Sprint("/dev/nvme", i), "serial": g.uid(), "sizeBytes": int64(2e12), "vendor": "Example", "path": g.incompressible(90)})
	}
	return dict{"cpu": dict{"count": int64(32), "flags": flags}, "storage": disks}
}

func (g *generator) agent(s site) *unstructured.Unstructured {
	metadata := dict{"name": g.uid(), "namespace": s.name, "labels": dict{"infraenvs." + assisted: s.name, assisted + "/bmh": s.name}}
	return g.object(assisted+"/v1beta1", "Agent", metadata, dict{"approved": true, "clusterDeploymentName": dict{"name": s.name, "namespace": s.name}}, dict{
		"inventory": g.hardware(36), "progress": dict{"currentStage": "Done", "stageStartTime": installed},
		"conditions": append(completed(created, "SpecSynced", "Connected", "Validated", "Bound"), condition("Installed", "True", "InstallationCompleted", installed)),
	})
}

func (g *generator) host(s site) *unstructured.Unstructured {
	return g.object("metal3.io/v1alpha1", "BareMetalHost", renderedFor(s),
		dict{"online": true, "customDeploy": dict{"method": "start_assisted_install"}, "bmc": dict{"address": "redfish://bmc." + s.name + ".example.net"}},
		dict{"operationalStatus": "OK", "poweredOn": true, "lastUpdated": installed, "provisioning": dict{"state": "provisioned"}, "hardware": g.hardware(7)})
}
