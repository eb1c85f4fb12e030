package fleet

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const (
	addOnVersion = "addon.open-cluster-management.io/v1alpha1"
	policyGroup  = "policy.open-cluster-management.io"
	// Add-ons and policies follow a placement that wants every cluster and tolerates an outage.
	deliveryNamespace, deliveryPlacement = "team-0", "everywhere"
)

var (
	addOns   = []string{"application-manager", "cluster-proxy", "config-policy-controller", "search-collector", "work-manager"}
	policies = []string{"logging", "network", "storage", "time", "tuning"}
)

func policySpec(name string) dict {
	var objects list
	for i := range 8 {
		objects = append(objects, dict{"complianceType": "musthave", "objectDefinition": dict{
			"apiVersion": "v1", "kind": "ConfigMap", "metadata": dict{"name": fmt.Sprint(name, "-", i), "namespace": "site-config"},
			"data": dict{"settings": fmt.Sprintf("%0150d", i)},
		}})
	}
	return dict{"disabled": false, "remediationAction": "inform", "policy-templates": list{dict{"objectDefinition": dict{
		"apiVersion": policyGroup + "/v1", "kind": "ConfigurationPolicy", "metadata": dict{"name": name}, "spec": dict{"object-templates": objects},
	}}}}
}

// delivered returns a cluster's add-ons, and its replicas of the policies.
func (g *generator) delivered(s site) (objects []*unstructured.Unstructured) {
	available := condition("Available", "True", "ManagedClusterAddOnLeaseUpdated", installed)
	if s.unreachable {
		available = condition("Available", "Unknown", "ManagedClusterLeaseUpdateStopped", lost)
	}
	for _, name := range addOns {
		objects = append(objects, g.object(addOnVersion, "ManagedClusterAddOn", dict{"name": name, "namespace": s.name}, dict{},
			dict{"conditions": append(completed(installed, "Configured", "ManifestApplied", "RegistrationApplied"), available)}))
	}
	for _, name := range policies {
		var history list
		for range 6 {
			history = append(history, dict{"eventName": g.uid(), "lastTimestamp": installed, "message": "Compliant; " + g.incompressible(150)})
		}
		root := deliveryNamespace + "." + name
		metadata := dict{"name": root, "namespace": s.name, "labels": dict{policyGroup + "/root-policy": root, policyGroup + "/cluster-name": s.name}}
		objects = append(objects, g.object(policyGroup+"/v1", "Policy", metadata, policySpec(name),
			dict{"compliant": "Compliant", "details": list{dict{"compliant": "Compliant", "templateMeta": dict{"name": name}, "history": history}}}))
	}
	return objects
}

// deliveryRoots returns nothing unless the hub is Whole.
func (g *generator) deliveryRoots() []*unstructured.Unstructured {
	if !g.Whole {
		return nil
	}
	objects := g.placed(deliveryNamespace, deliveryPlacement, "managed", "true", true)
	for _, name := range addOns {
		strategy := dict{"type": "Placements", "placements": list{dict{"namespace": deliveryNamespace, "name": deliveryPlacement}}}
		objects = append(objects, g.object(addOnVersion, "ClusterManagementAddOn", dict{"name": name}, dict{"installStrategy": strategy}, dict{}))
	}
	var verdicts, subjects list
	for _, s := range g.sites {
		verdicts = append(verdicts, dict{"clustername": s.name, "clusternamespace": s.name, "compliant": "Compliant"})
	}
	for _, name := range policies {
		subjects = append(subjects, dict{"apiGroup": policyGroup, "kind": "Policy", "name": name})
		objects = append(objects, g.object(policyGroup+"/v1", "Policy", dict{"name": name, "namespace": deliveryNamespace}, policySpec(name),
			dict{"compliant": "Compliant", "status": verdicts}))
	}
	binding := g.object(policyGroup+"/v1", "PlacementBinding", dict{"name": "all", "namespace": deliveryNamespace}, dict{}, dict{})
	binding.Object["subjects"], binding.Object["placementRef"] = subjects, dict{"apiGroup": ocm, "kind": "Placement", "name": deliveryPlacement}
	return append(objects, binding)
}
