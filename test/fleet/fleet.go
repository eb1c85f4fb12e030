// Package fleet generates a hub of any size, for benchmarks and tests.
package fleet

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// Now is a time at which the hub's faults are old and nothing else is.
var Now = time.Date(2026, 6, 1, 0, 0, 0, 0, time.UTC)

const (
	ocm = "cluster.open-cluster-management.io"

	created   = "2026-01-12T06:00:00Z"
	installed = "2026-01-12T06:55:00Z"
	lost      = "2026-05-30T22:00:00Z"
)

// Hub describes what to generate. Every cluster has a ManagedCluster, a
// ProvisioningRequest and a ClusterInstance, of some 7 kB each.
type Hub struct {
	Clusters, Placements int
	// Unreachable clusters are tainted. Stuck ones have a request that misses their install.
	Unreachable, Stuck int
	// Outage has every placement want every cluster and tolerate nothing.
	// Otherwise most want a zone, and every other one is tolerant.
	Outage bool
	// CEL has placements select by an expression instead of by a label.
	CEL bool
	// Whole adds the rest of a hub: for each cluster, five objects of its install, five add-ons and five policies.
	Whole bool
	Seed  uint64
}

// Typical is a hub on which 1% of the clusters have each fault.
func Typical(clusters int) Hub {
	return Hub{Clusters: clusters, Placements: 200, Unreachable: clusters / 100, Stuck: clusters / 100, Seed: 1}
}

type (
	dict = map[string]any
	list = []any
)

type site struct {
	name               string
	labels             dict
	unreachable, stuck bool
}

type generator struct {
	Hub
	random *rand.Rand
	sites  []site
}

// Objects yields the same objects for the same Hub.
func (h Hub) Objects() iter.Seq[*unstructured.Unstructured] {
	return func(yield func(*unstructured.Unstructured) bool) {
		g := &generator{Hub: h, random: rand.New(rand.NewPCG(h.Seed, 0))}
		for i, rank := range g.random.Perm(h.Clusters) {
			s := g.site(i)
			s.unreachable, s.stuck = rank < h.Unreachable, rank >= h.Clusters-h.Stuck
			g.sites = append(g.sites, s)
			request := g.uid()
			if !yield(g.managedCluster(s)) || !yield(g.request(s, request)) || !yield(g.instance(s, request)) {
				return
			}
			for _, o := range g.restOf(s) {
				if !yield(o) {
					return
				}
			}
		}
		slices.Values(append(g.scheduling(), g.deliveryRoots()...))(yield)
	}
}

// JSON returns one object to a line.
func (h Hub) JSON() []byte {
	var lines bytes.Buffer
	for o := range h.Objects() {
		if err := json.NewEncoder(&lines).Encode(o.Object); err != nil {
			panic(err)
		}
	}
	return lines.Bytes()
}

func (g *generator) site(i int) site {
	s := site{name: fmt.Sprintf("edge-%05d", i)}
	s.labels = dict{
		"name": s.name, "managed": "true", "zone": fmt.Sprint("z", i%40), "wave": fmt.Sprint("w", g.random.IntN(4)),
		"vendor": "OpenShift", "cloud": "BareMetal", "clusterID": g.uid(), ocm + "/clusterset": "edge",
		"openshiftVersion": "4.20.6", "openshiftVersion-major": "4", "openshiftVersion-major-minor": "4.20",
	}
	for _, addon := range []string{"application-manager", "cluster-proxy", "config-policy-controller", "work-manager"} {
		s.labels["feature.open-cluster-management.io/addon-"+addon] = "available"
	}
	return s
}

func (g *generator) uid() string {
	return fmt.Sprintf("%08x-%04x-4%03x-a%03x-%012x", g.random.Uint32(), g.random.IntN(1<<16), g.random.IntN(1<<12), g.random.IntN(1<<12), g.random.Uint64()>>16)
}

// incompressible stands for a certificate or a key.
func (g *generator) incompressible(size int) string {
	data := make([]byte, size)
	for i := range data {
		data[i] = byte(g.random.UintN(256))
	}
	return base64.StdEncoding.EncodeToString(data)
}

// object adds what the API server adds, managedFields included.
func (g *generator) object(apiVersion, kind string, metadata, spec, status dict) *unstructured.Unstructured {
	manager := func(name string, owned dict) dict {
		return dict{"manager": name, "operation": "Update", "apiVersion": apiVersion, "time": created, "fieldsType": "FieldsV1", "fieldsV1": fieldSet(owned)}
	}
	metadata["managedFields"] = list{manager("gitops", dict{"metadata": metadata, "spec": spec}), manager("operator", dict{"status": status})}
	metadata["uid"], metadata["generation"], metadata["creationTimestamp"] = g.uid(), int64(1), created
	return &unstructured.Unstructured{Object: dict{"apiVersion": apiVersion, "kind": kind, "metadata": metadata, "spec": spec, "status": status}}
}

func fieldSet(value any) dict {
	set := dict{}
	members, _ := value.(dict)
	for name, member := range members {
		set["."], set["f:"+name] = dict{}, fieldSet(member)
	}
	return set
}

func condition(conditionType, status, reason, at string) dict {
	return dict{"type": conditionType, "status": status, "reason": reason, "lastTransitionTime": at, "message": "The state of " + conditionType + " is " + reason}
}

func completed(at string, types ...string) (conditions list) {
	for _, conditionType := range types {
		conditions = append(conditions, condition(conditionType, "True", "Completed", at))
	}
	return conditions
}
