package fleet

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

const teams = 8

func (g *generator) scheduling() []*unstructured.Unstructured {
	everyCluster := dict{"clusterSelector": dict{"selectorType": "LabelSelector", "labelSelector": dict{}}}
	objects := []*unstructured.Unstructured{g.object(ocm+"/v1beta2", "ManagedClusterSet", dict{"name": "global"}, everyCluster, dict{})}
	for team := range teams {
		metadata := dict{"name": "global", "namespace": fmt.Sprint("team-", team)}
		objects = append(objects, g.object(ocm+"/v1beta2", "ManagedClusterSetBinding", metadata, dict{"clusterSet": "global"}, dict{}))
	}
	for i := range g.Placements {
		objects = append(objects, g.placement(i)...)
	}
	return objects
}

func (g *generator) placement(i int) []*unstructured.Unstructured {
	label, value := "zone", fmt.Sprint("z", i%40)
	switch {
	case g.Outage || i%20 == 1:
		label, value = "managed", "true"
	case i%8 == 2:
		label, value = "wave", fmt.Sprint("w", i/8%4)
	}
	return g.placed(fmt.Sprint("team-", i%teams), fmt.Sprintf("app-%03d", i), label, value, !g.Outage && i%2 == 0)
}

// placed returns a placement on one label, and the decisions that a working scheduler would have made.
func (g *generator) placed(namespace, name, label, value string, tolerant bool) []*unstructured.Unstructured {
	selector := dict{"labelSelector": dict{"matchLabels": dict{label: value}}}
	if g.CEL {
		selector = dict{"celSelector": dict{"celExpressions": list{fmt.Sprintf("managedCluster.metadata.labels[%q] == %q", label, value)}}}
	}
	spec := dict{"predicates": list{dict{"requiredClusterSelector": selector}}}
	if tolerant {
		spec["tolerations"] = list{dict{"key": ocm + "/unreachable", "operator": "Exists"}}
	}

	var chosen list
	for _, s := range g.sites {
		if s.labels[label] == value && (tolerant || !s.unreachable) {
			chosen = append(chosen, dict{"clusterName": s.name, "reason": ""})
		}
	}
	objects := []*unstructured.Unstructured{g.object(ocm+"/v1beta1", "Placement", dict{"name": name, "namespace": namespace}, spec, dict{
		"numberOfSelectedClusters": int64(len(chosen)), "conditions": list{condition("PlacementSatisfied", "True", "AllDecisionsScheduled", installed)},
	})}
	const perDecision = 100
	for from := 0; from == 0 || from < len(chosen); from += perDecision { // an empty placement has one, too
		page := chosen[from:min(from+perDecision, len(chosen))]
		metadata := dict{"name": fmt.Sprint(name, "-decision-", len(objects)), "namespace": namespace, "labels": dict{ocm + "/placement": name}}
		objects = append(objects, g.object(ocm+"/v1beta1", "PlacementDecision", metadata, dict{}, dict{"decisions": page}))
	}
	return objects
}
