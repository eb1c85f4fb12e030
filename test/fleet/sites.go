package fleet

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func (g *generator) managedCluster(s site) *unstructured.Unstructured {
	spec := dict{"hubAcceptsClient": true, "leaseDurationSeconds": int64(60), "managedClusterClientConfigs": list{
		dict{"url": "https://api." + s.name + ".example.net:6443", "caBundle": g.incompressible(3600)},
	}}
	available := condition("ManagedClusterConditionAvailable", "True", "ManagedClusterAvailable", installed)
	if s.unreachable {
		spec["taints"] = list{dict{"key": ocm + "/unreachable", "effect": "NoSelect", "timeAdded": lost}}
		available = condition("ManagedClusterConditionAvailable", "Unknown", "ManagedClusterLeaseUpdateStopped", lost)
	}
	var claims list
	for _, name := range []string{"id.k8s.io", "id.openshift.io", "infrastructure.openshift.io", "consoleurl.openshift.io", "oauthredirecturis.openshift.io"} {
		claims = append(claims, dict{"name": name, "value": g.uid() + "." + s.name})
	}
	for _, name := range []string{"kubeversion", "platform", "product", "schedulable", "version", "topology"} {
		claims = append(claims, dict{"name": name + ".open-cluster-management.io", "value": "same-everywhere"})
	}
	resources := func() dict {
		return dict{"cpu": "32", "memory": "96Gi", "pods": "250", "ephemeral-storage": "900Gi", "hugepages-1Gi": "16Gi", "hugepages-2Mi": "0"}
	}
	return g.object(ocm+"/v1", "ManagedCluster", dict{"name": s.name, "labels": s.labels, "finalizers": list{ocm + "/api-resource-cleanup"}}, spec, dict{
		"allocatable": resources(), "capacity": resources(), "clusterClaims": claims, "version": dict{"kubernetes": "v1.33.5"},
		"conditions": append(completed(installed, "HubAcceptedManagedCluster", "ManagedClusterImportSucceeded", "ManagedClusterJoined", "ManagedClusterConditionClockSynced"), available),
	})
}

func (g *generator) installParameters(s site) dict {
	var interfaces list
	for port := range 4 {
		interfaces = append(interfaces, dict{
			"name": fmt.Sprint("eno", port), "type": "ethernet", "state": "up", "macAddress": fmt.Sprintf("00:00:5e:00:53:%02x", g.random.IntN(256)),
			"ipv6": dict{"enabled": true, "dhcp": false, "address": list{dict{"ip": fmt.Sprintf("2001:db8::%x", g.random.IntN(1<<16)), "prefix-length": int64(64)}}},
		})
	}
	return dict{
		"clusterName": s.name, "baseDomain": "example.net", "sshPublicKey": "ssh-rsa " + g.incompressible(400),
		"nodes": list{dict{"hostName": "sno." + s.name + ".example.net", "nodeNetwork": dict{"config": dict{"interfaces": interfaces}}}},
	}
}

func (g *generator) request(s site, name string) *unstructured.Unstructured {
	conditions := completed(created, "ProvisioningRequestValidated", "ClusterInstanceRendered", "ClusterResourcesCreated",
		"HardwareProvisioned", "HardwareNodeConfigApplied", "ClusterInstanceProcessed")
	phase := dict{"provisioningPhase": "progressing", "provisioningDetails": "Cluster installation is in progress", "updateTime": created}
	var policies list
	if s.stuck {
		conditions = append(conditions, condition("ClusterProvisioned", "Unknown", "Unknown", created))
	} else {
		conditions = append(conditions, completed(installed, "ClusterProvisioned", "ConfigurationApplied")...)
		phase = dict{"provisioningPhase": "fulfilled", "provisioningDetails": "Provisioning request has completed successfully", "updateTime": installed}
		for i := range 5 {
			policies = append(policies, dict{"policyName": fmt.Sprint("day2-", i), "policyNamespace": "edge-policies", "compliant": "Compliant", "remediationAction": "enforce"})
		}
	}
	return g.object("clcm.openshift.io/v1alpha1", "ProvisioningRequest", dict{"name": name}, dict{
		"name": s.name, "templateName": fmt.Sprint("edge-", g.random.IntN(3)), "templateVersion": "v1",
		"templateParameters": dict{"nodeClusterName": s.name, "clusterInstanceParameters": g.installParameters(s)},
	}, dict{
		"observedGeneration": int64(1), "conditions": conditions, "provisioningStatus": phase,
		"extensions": dict{"policies": policies, "clusterDetails": dict{"name": s.name, "clusterProvisionStartedAt": created}},
	})
}

func (g *generator) instance(s site, request string) *unstructured.Unstructured {
	provisioned := condition("Provisioned", "True", "Completed", installed)
	if s.stuck {
		provisioned = condition("Provisioned", "False", "InProgress", created)
	}
	var rendered list
	for _, kind := range []string{"ClusterDeployment", "AgentClusterInstall", "InfraEnv", "BareMetalHost", "NMStateConfig", "ManagedCluster", "KlusterletAddonConfig"} {
		rendered = append(rendered, dict{"apiGroup": "example.net/v1", "kind": kind, "name": s.name, "namespace": s.name, "status": "rendered", "lastAppliedTime": created})
	}
	metadata := dict{"name": s.name, "namespace": s.name, "labels": dict{"provisioningrequest.clcm.openshift.io/name": request}}
	return g.object("siteconfig.open-cluster-management.io/v1alpha1", "ClusterInstance", metadata, g.installParameters(s), dict{
		"observedGeneration": int64(1), "manifestsRendered": rendered,
		"conditions": append(completed(created, "ClusterInstanceValidated", "RenderedTemplates", "RenderedTemplatesValidated", "RenderedTemplatesApplied"), provisioned),
	})
}
