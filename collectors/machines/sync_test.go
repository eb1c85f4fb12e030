package machines_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWhereNoMirrorIsExpected(t *testing.T) {
	const machine = "Machine" + mapiGroup
	alone := newPair(t, "Machine", "AWSMachine", "MachineAPI").patch(t, "Machine"+capiGroup, `metadata: {name: unrelated}`)
	assert.Equal(t, []string{"ClusterAPIMirrorMissing"}, alone.drift(t))

	for name, test := range map[string]struct{ patch, state string }{
		"the gate is off":         {`status: null`, "not_applicable"},
		"nothing syncs":           {`status: {conditions: null}`, "ok"},
		"a control plane machine": {`metadata: {ownerReferences: [{kind: ControlPlaneMachineSet, name: cluster}]}`, "ok"},
		"it is being deleted":     {`metadata: {deletionTimestamp: "2026-01-01T00:00:00Z"}`, "ok"},
		"another namespace":       {`metadata: {namespace: hosted}`, "not_applicable"},
	} {
		p := alone.patch(t, machine, test.patch)
		assert.Empty(t, p.drift(t), name)
		p.objects = p.objects.Only(machine)
		assert.Equal(t, test.state, p.judge(t).States()["machine_mirror_missing"], name)
	}
}

func TestSyncFailures(t *testing.T) {
	eachPair(t, "AWSMachine", func(t *testing.T, p pair) {
		for written, want := range map[string]string{
			"FailedToConvertX": "ConversionFailed", "FailedToGetX": "ReadFailed",
			"FailedToCreateX": "WriteFailed", "FailedToUpdateX": "WriteFailed", "Novel": "Other",
		} {
			report := p.patch(t, p.kind+mapiGroup, `status: {conditions: [{type: Synchronized, status: "False", reason: `+written+`}]}`).judge(t)
			assert.Equal(t, []string{want}, report.Reasons(""))
			assert.Equal(t, want == "ConversionFailed" && p.authority == "MachineAPI", report.Findings[0].Severity == "info")
		}
	})
}

func TestAPausedClusterIsNotBothActive(t *testing.T) {
	p := newPair(t, "MachineSet", "AWSMachine", "MachineAPI").patch(t, "MachineSet"+capiGroup, `metadata: {annotations: null}`)
	assert.Equal(t, []string{"BothActive"}, p.drift(t))
	const paused = `conditions: [{type: Paused, status: "True"}]`
	assert.Empty(t, p.patch(t, "MachineSet"+capiGroup, `status: {`+paused+`}`).drift(t))
	assert.Empty(t, p.patch(t, "MachineSet"+capiGroup, `apiVersion: cluster.x-k8s.io/v1beta1, status: {v1beta2: {`+paused+`}}`).drift(t))
}
