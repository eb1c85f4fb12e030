package machines_test

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/fleetdrift/fleetdrift/test/cases"
)

// The groups that tell the two objects of a pair apart, for Objects.Patch.
const (
	mapiGroup = ".machine.openshift.io"
	capiGroup = ".cluster.x-k8s.io"
)

// pair is a healthy set or machine in both APIs, with next to no field set.
type pair struct {
	kind, provider, authority string
	objects                   cases.Objects
}

const pairFormat = `
apiVersion: machine.openshift.io/v1beta1
kind: %[1]s
metadata: {name: a, namespace: openshift-machine-api, generation: 1}
spec: {authoritativeAPI: %[3]s}
status:
  authoritativeAPI: %[3]s
  synchronizedGeneration: 1
  conditions: [{type: Synchronized, status: "True"}]
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: %[1]s
metadata: {name: a, namespace: openshift-cluster-api, generation: 1, annotations: {%[4]s}}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: %[2]s
metadata: {name: a, namespace: openshift-cluster-api, annotations: {%[4]s}}
`

func newPair(tb testing.TB, kind, provider, authority string) pair {
	tb.Helper()
	p := pair{kind: kind, provider: provider, authority: authority}
	paused := `cluster.x-k8s.io/paused: ""`
	if authority == "ClusterAPI" {
		paused = ""
	}
	p.objects = cases.Parse(tb, fmt.Sprintf(pairFormat, kind, p.infraKind(), authority, paused))
	return p.config(tb, "").machine(tb, capiGroup, "spec: {infrastructureRef: {kind: "+p.infraKind()+", name: a}}")
}

func (p pair) infraKind() string {
	if p.kind == "MachineSet" {
		return p.provider + "Template"
	}
	return p.provider
}

func (p pair) patch(tb testing.TB, selector, members string) pair {
	tb.Helper()
	p.objects = p.objects.Patch(tb, selector, "{"+members+"}")
	return p
}

func (p pair) atMachineLevel(members string) string {
	if p.kind == "MachineSet" {
		return "spec: {template: {" + members + "}}"
	}
	return members
}

// machine patches a machine, or the template of a set.
func (p pair) machine(tb testing.TB, group, members string) pair {
	tb.Helper()
	return p.patch(tb, p.kind+group, p.atMachineLevel(members))
}

func (p pair) config(tb testing.TB, members string) pair {
	tb.Helper()
	return p.machine(tb, mapiGroup, "spec: {providerSpec: {value: {"+members+"}}}")
}

// infra patches the provider object, or the failureDomain that belongs with it.
func (p pair) infra(tb testing.TB, members string) pair {
	tb.Helper()
	return p.patch(tb, p.infraKind(), p.atMachineLevel("spec: {"+members+"}")).machine(tb, capiGroup, "spec: {"+members+"}")
}

func (p pair) judge(tb testing.TB) cases.Report {
	tb.Helper()
	return cases.Case{}.Judge(tb, p.objects)
}

// drift returns the field of each finding, or the reason of one that has none.
func (p pair) drift(tb testing.TB) (fields []string) {
	tb.Helper()
	for _, f := range p.judge(tb).Findings {
		fields = append(fields, cmp.Or(f.Labels["field"], f.Labels["reason"]))
	}
	return fields
}

func eachPair(t *testing.T, provider string, test func(*testing.T, pair)) {
	t.Helper()
	for _, kind := range []string{"MachineSet", "Machine"} {
		for _, authority := range []string{"MachineAPI", "ClusterAPI"} {
			t.Run(provider+"/"+kind+"/"+authority, func(t *testing.T) { test(t, newPair(t, kind, provider, authority)) })
		}
	}
}
