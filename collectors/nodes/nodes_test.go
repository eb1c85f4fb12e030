package nodes_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/test/cases"
)

func TestAPoolIsHeldOnlyOnceItsBudgetIsUsedUp(t *testing.T) {
	c := cases.Get(t, "nodes/rollout-held")
	for budget, held := range map[string]bool{`0`: true, `1`: true, `"50%"`: true, `2`: false, `"100%"`: false, `"half"`: false} {
		reasons := c.Judge(t, c.Objects.Patch(t, "MachineConfigPool/worker", `{spec: {maxUnavailable: `+budget+`}}`)).Reasons("pool_rollout")
		assert.Equal(t, held, slices.Contains(reasons, "HeldByCordon"), budget)
	}
}

func TestAConfigWithAnEmptyOrInvalidSelectorBlocksEveryPool(t *testing.T) {
	c := cases.Get(t, "nodes/kubelet-config-refused")
	objects, pools := c.Objects.Without("ContainerRuntimeConfig"), len(c.Objects.Only("MachineConfigPool"))
	for selector, want := range map[string][]string{
		`null`:                {"NoPool"},
		`{matchLabels: null}`: slices.Repeat([]string{"BlocksPool"}, pools),
		`{matchExpressions: [{key: a, operator: exists}]}`: slices.Repeat([]string{"BlocksPool"}, pools),
	} {
		assert.Equal(t, want, c.Judge(t, objects.Patch(t, "KubeletConfig", `{spec: {machineConfigPoolSelector: `+selector+`}}`)).Reasons("pool_config"), selector)
	}
}

func TestWhatWasNotCollectedIsNotMissing(t *testing.T) {
	for _, test := range []struct{ name, without, check string }{
		{"nodes-outside-pools", "MachineConfigPool/worker", "node_pool_mismatch"},
		{"rollout-held", "Node", "pool_rollout_stalled"},
		{"kubelet-config-refused", "MachineConfigPool", "pool_config_unapplied"},
		{"ready-nodes-without-live-machines", "Machine", "node_machine_mismatch"},
	} {
		c := cases.Get(t, "nodes/"+test.name)
		assert.Equal(t, "blind", c.Judge(t, c.Objects.Without(test.without)).States()[test.check], test.name)
	}
}

func TestManifestsAreNotJudged(t *testing.T) {
	c := cases.Get(t, "nodes/machine-api-cannot-act")
	assert.NotContains(t, c.Judge(t, c.Objects.Patch(t, "Machine/ivy-a-x7r6t", `{metadata: {uid: null}}`)).Reasons(""), "NoPhase")
}

func TestAMachineAPIThatCannotActIsOneIncident(t *testing.T) {
	c := cases.Get(t, "nodes/machine-api-cannot-act")
	assert.Len(t, c.Judge(t, c.Objects).Incidents, 1)
}

func TestAHeldPoolThatIsAlsoDegradedShowsBothFaults(t *testing.T) {
	c := cases.Get(t, "nodes/rollout-held")
	reasons := c.Judge(t, c.Objects.Patch(t, "MachineConfigPool/worker",
		`{status: {conditions: [{type: RenderDegraded, status: "True", lastTransitionTime: "2026-01-01T00:00:00Z"}]}}`)).Reasons("")
	assert.Subset(t, reasons, []string{"HeldByCordon", "Degraded"})
}

func TestAConfigIsNotSaidToSelectNoPoolWhileTheWorkersAreMissing(t *testing.T) {
	c := cases.Get(t, "nodes/kubelet-config-refused")
	assert.Equal(t, "partial", c.Judge(t, c.Objects.Without("MachineConfigPool/worker")).States()["pool_config_unapplied"])
}
