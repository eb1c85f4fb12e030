package fleet

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Cluster is an ordinary, healthy OpenShift cluster. Its operators serve all namespaces, so each has a copy of its CSV in every one.
type Cluster struct{ Nodes, Operators, Namespaces int }

const (
	machineConfig = "machineconfiguration.openshift.io/"
	olm           = "operators.coreos.com/"
	// The description is most of a CSV's size. OLM leaves much out of a copy.
	csvSize, copySize = 1 << 20, 8 << 10
)

// Objects yields the same objects for the same Cluster.
func (c Cluster) Objects() iter.Seq[*unstructured.Unstructured] {
	return func(yield func(*unstructured.Unstructured) bool) {
		g := &generator{random: rand.New(rand.NewPCG(1, 0))}
		objects := []*unstructured.Unstructured{
			g.pool("master", 0), g.pool("worker", c.Nodes),
			g.object(olm+"v1", "OperatorGroup", dict{"name": "global", "namespace": "operators"}, dict{}, dict{}),
		}
		for i := range c.Nodes {
			objects = append(objects, g.node(i), g.object("machine.openshift.io/v1beta1", "Machine",
				dict{"name": nodeName(i), "namespace": "openshift-machine-api"}, dict{}, dict{"phase": "Running", "nodeRef": dict{"name": nodeName(i)}}))
		}
		for i := range c.Operators {
			name := fmt.Sprint("operator-", i)
			objects = append(objects, g.csv(name, "operators", csvSize), g.object(olm+"v1alpha1", "Subscription", dict{"name": name, "namespace": "operators"},
				dict{"name": name}, dict{"state": "AtLatestKnown", "currentCSV": name, "installedCSV": name}))
		}
		for _, o := range objects {
			if !yield(o) {
				return
			}
		}
		for i := range c.Operators * c.Namespaces {
			copied := g.csv(fmt.Sprint("operator-", i%c.Operators), fmt.Sprint("team-", i/c.Operators), copySize)
			if copied.SetLabels(map[string]string{"olm.copiedFrom": "operators"}); !yield(copied) {
				return
			}
		}
	}
}

func nodeName(i int) string { return fmt.Sprintf("worker-%04d", i) }

func (g *generator) pool(role string, nodes int) *unstructured.Unstructured {
	return g.object(machineConfig+"v1", "MachineConfigPool", dict{"name": role},
		dict{"nodeSelector": dict{"matchLabels": dict{"node-role.kubernetes.io/" + role: ""}}, "configuration": dict{"name": "rendered-" + role}},
		dict{"machineCount": int64(nodes), "updatedMachineCount": int64(nodes), "conditions": completed(installed, "Updated")})
}

func (g *generator) node(i int) *unstructured.Unstructured {
	var images list
	for range 50 {
		images = append(images, dict{"names": list{"registry.example.net/release@sha256:" + g.incompressible(48)}, "sizeBytes": int64(1 << 29)})
	}
	conditions := completed(installed, "Ready")
	for _, pressure := range []string{"MemoryPressure", "DiskPressure", "PIDPressure"} {
		conditions = append(conditions, condition(pressure, "False", "NoPressure", installed))
	}
	return g.object("v1", "Node", dict{
		"name":   nodeName(i),
		"labels": dict{"node-role.kubernetes.io/worker": "", "kubernetes.io/hostname": nodeName(i), "kubernetes.io/os": "linux", "topology.kubernetes.io/zone": fmt.Sprint("z", i%3)},
		"annotations": dict{
			machineConfig + "state": "Done", machineConfig + "currentConfig": "rendered-worker", machineConfig + "desiredConfig": "rendered-worker",
			"machine.openshift.io/machine": "openshift-machine-api/" + nodeName(i), "k8s.ovn.org/l3-gateway-config": g.incompressible(900),
		},
	}, dict{}, dict{"conditions": conditions, "images": images})
}

func (g *generator) csv(name, namespace string, size int) *unstructured.Unstructured {
	return g.object(olm+"v1alpha1", "ClusterServiceVersion", dict{"name": name, "namespace": namespace},
		dict{"description": g.incompressible(size * 3 / 4)}, dict{"phase": "Succeeded"})
}

// Heartbeat returns a node as its kubelet reports it again at a later time, with nothing else changed.
func Heartbeat(node *unstructured.Unstructured, at time.Time) *unstructured.Unstructured {
	node = node.DeepCopy()
	conditions, _, _ := unstructured.NestedFieldNoCopy(node.Object, "status", "conditions")
	for _, c := range conditions.(list) { //nolint:forcetypeassert // It is a node of this package.
		c.(dict)["lastHeartbeatTime"] = at.UTC().Format(time.RFC3339) //nolint:forcetypeassert // As above.
	}
	return node
}
