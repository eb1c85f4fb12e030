package machines_test

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/collectors/machines"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

const gibibyte = 1 << 30

func TestCapacityWithoutClusterAPI(t *testing.T) {
	ordinary := newPair(t, "MachineSet", "AWSMachine", "MachineAPI").patch(t, "MachineSet"+mapiGroup, `
 metadata: {annotations: {machine.openshift.io/vCPU: "4", machine.openshift.io/memoryMb: "16384", capacity.cluster-autoscaler.kubernetes.io/gpu-count: "2"}},
 spec: {replicas: 3}, status: {authoritativeAPI: null, conditions: null, replicas: 2, readyReplicas: 1}`)
	for config, shape := range map[string]string{
		`instanceType: m6i, placement: {availabilityZone: a}, spotMarketOptions: {}`: "m6i a true",
		`vmSize: D4, zone: "1", spotVMOptions: {}, image: {sku: s}`:                  "D4 1 true",
		`machineType: n2, zone: b, preemptible: true`:                                "n2 b true",
		`profile: bx2, zone: c`:           "bx2 c false",
		`flavor: m1, availabilityZone: d`: "m1 d false",
		`numCPUs: 4, memoryMiB: 16384`:    "unknown  false",
	} {
		shape += " MachineAPI "
		assert.Subset(t, cases.Case{}.Gauges(t, ordinary.config(t, config).objects.Only("MachineSet"+mapiGroup)), map[string]float64{
			"machine_set_replicas " + shape + "desired":   3,
			"machine_set_replicas " + shape + "available": 0,
			"machine_set_cpu_cores " + shape + "current":  8,
			"machine_set_memory_bytes " + shape + "ready": 16 * gibibyte,
			"machine_set_gpus " + shape + "desired":       6,
		})
	}
}

func TestAPairCountsOnceFromItsAuthoritativeSide(t *testing.T) {
	c := cases.Get(t, cases.TemplateSwap)
	gauges := c.Gauges(t, c.Objects.Patch(t, "AWSMachineTemplate", `{status: {capacity: {cpu: "8", memory: 32Gi}}}`))
	assert.Subset(t, gauges, map[string]float64{
		"machine_sets m5.xlarge eu-west-1a false ClusterAPI":                     1,
		"machine_set_cpu_cores m5.xlarge eu-west-1a false ClusterAPI desired":    8,
		"machine_set_memory_bytes m5.xlarge eu-west-1a false ClusterAPI desired": 32 * gibibyte,
		"machines m6i.xlarge eu-west-1a false ClusterAPI Running":                1,
	})
	assert.Len(t, gauges, 1+3*4+1, "no GPU series: the annotations may be of an earlier template")
}

func TestASetWithoutAnnotationsTakesItsMirrorsTemplateSize(t *testing.T) {
	p := newPair(t, "MachineSet", "AWSMachine", "MachineAPI").patch(t, "AWSMachineTemplate", `status: {capacity: {cpu: "2", memory: 1Gi}}`)
	assert.Subset(t, cases.Case{}.Gauges(t, p.objects), map[string]float64{"machine_set_cpu_cores unknown  false MachineAPI desired": 2})
	assert.NotContains(t, cases.Case{}.Gauges(t, p.patch(t, "MachineSet"+mapiGroup, `status: null`).objects), "machine_sets unknown  false ClusterAPI")
}

func TestASetOfUnknownSizeHasNoSums(t *testing.T) {
	gauges := cases.Case{}.Gauges(t, newPair(t, "MachineSet", "AWSMachine", "MachineAPI").objects)
	assert.Contains(t, gauges, "machine_sets_unsized unknown  false MachineAPI")
	assert.NotContains(t, gauges, "machine_set_cpu_cores unknown  false MachineAPI desired")
}

func BenchmarkPassOver300SetsAnd5000Machines(b *testing.B) {
	template := cases.Get(b, "machines/incident-template-swap-fixed").Objects
	var objects []byte
	for i := range 5000 {
		chosen := template
		if i >= 300 {
			chosen = template.Without("MachineSet").Without("AWSMachineTemplate")
		}
		objects = append(objects, bytes.ReplaceAll(chosen.JSON(b), []byte("worker-eu"), fmt.Appendf(nil, "worker%d-eu", i))...)
	}
	suite := check.Suite{Collectors: []*check.Collector{machines.New()}}
	tables := cases.Tables(b, suite.Inputs(), objects)
	for b.Loop() {
		if drift := evaluate.Once(suite, tables, nil, time.Now()).Results[0]; drift.Examined != 5300 || drift.Count() > 0 {
			b.Fatalf("%d objects, %d findings", drift.Examined, drift.Count())
		}
	}
}
