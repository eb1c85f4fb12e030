package machines

import (
	"cmp"
	"iter"
	"slices"
	"strconv"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

var (
	setCount     = capacityGauge("machine_sets", "MachineSets, each counted once, from its authoritative side.")
	unsizedSets  = capacityGauge("machine_sets_unsized", "MachineSets that state no machine size, and are left out of the CPU, memory and GPU sums.")
	setReplicas  = capacityGauge("machine_set_replicas", "Replicas of MachineSets that are desired, current, ready or available.", "state")
	setCPU       = capacityGauge("machine_set_cpu_cores", "vCPUs of those replicas.", "state")
	setMemory    = capacityGauge("machine_set_memory_bytes", "Memory of those replicas.", "state")
	setGPUs      = capacityGauge("machine_set_gpus", "GPUs of those replicas.", "state")
	machineCount = capacityGauge("machines", "Machines by their own spec, each counted once, from its authoritative side.", "phase")

	gauges = []*check.Gauge{setCount, unsizedSets, setReplicas, setCPU, setMemory, setGPUs, machineCount}
)

func capacityGauge(suffix, help string, moreLabels ...string) *check.Gauge {
	fixed := 2 + len(moreLabels) // Only the type and the zone are free text.
	return &check.Gauge{
		Name: "fleetdrift_" + suffix, Help: help,
		Labels: append([]string{"instance_type", "zone", "spot", labelAuthority}, moreLabels...),
		Fixed:  fixed,
	}
}

// capacity is a set or a machine as its authoritative side describes it.
type capacity struct {
	shape
	counts
	desired   int64
	authority string
}

func (c *capacity) labels(more ...string) []string {
	return slices.Concat([]string{cmp.Or(c.instanceType, "unknown"), c.zone, strconv.FormatBool(c.spot), c.authority}, more)
}

func measure(s *snapshot.Snapshot, samples *check.Samples) {
	for c := range machines.capacities(s) {
		samples.Add(machineCount, 1, c.labels(cmp.Or(c.Phase, "Unknown"))...)
	}
	for c := range sets.capacities(s) {
		samples.Add(setCount, 1, c.labels()...)
		if !c.size.CPU.Known || !c.size.Memory.Known {
			samples.Add(unsizedSets, 1, c.labels()...)
		}
		for state, replicas := range map[string]int64{"desired": c.desired, "current": c.Replicas, "ready": c.Ready, "available": c.Available} {
			labels := c.labels(state)
			samples.Add(setReplicas, float64(replicas), labels...)
			for gauge, each := range map[*check.Gauge]object.Quantity{setCPU: c.size.CPU, setMemory: c.size.Memory, setGPUs: c.size.GPUs} {
				if each.Known {
					samples.Add(gauge, each.Value*float64(replicas), labels...)
				}
			}
		}
	}
}

// capacities yields each object once, whether it is in one API or in both.
func (kind mirroredKind) capacities(s *snapshot.Snapshot) iter.Seq[capacity] {
	mapi, capi := kind.mapi.In(s), kind.capi.In(s)
	return func(yield func(capacity) bool) {
		if !mapi.Status.Readable() && !mapi.FromDump {
			return // a mirror could not be told from an original
		}
		for m := range mapi.All() {
			if !yield(m.capacity(s, capi.Get(object.Key{Namespace: capiNamespace, Name: m.Name}))) {
				return
			}
		}
		for c := range capi.All() {
			if mapi.Get(object.Key{Namespace: kinds.MachineNamespace, Name: c.Name}) == nil && !yield(c.capacity(s, shape{})) {
				return
			}
		}
	}
}

// capacity takes the Cluster API namesake, which may be nil.
func (m *mapiObject) capacity(s *snapshot.Snapshot, namesake *capiObject) capacity {
	if namesake != nil && m.authority == clusterAPI {
		return namesake.capacity(s, m.shape)
	}
	counted := capacity{m.shape, m.counts, m.desired, cmp.Or(m.authority, machineAPI)}
	counted.size = m.size.or(m.shape.size)
	if namesake != nil && !counted.size.CPU.Known {
		if mirror := namesake.capacity(s, shape{}); mirror.instanceType == m.shape.instanceType {
			counted.size = mirror.size
		}
	}
	return counted
}

// capacity takes the shape from the mirror where the provider object cannot be read.
func (c *capiObject) capacity(s *snapshot.Snapshot, mirrored shape) capacity {
	counted := capacity{mirrored, c.counts, c.desired, clusterAPI}
	if infra := c.follow(s).infra; infra != nil {
		counted.shape = infra.shape
	}
	counted.zone = cmp.Or(c.failureDomain, counted.zone)
	if !counted.size.CPU.Known { // the annotations come last, as they can outlive a template swap
		counted.size = counted.size.or(c.size)
	}
	return counted
}
