package provisioning_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/collectors/provisioning"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
)

const (
	disagreement = "provisioning_request_disagreement"
	alder        = " cb424104-6679-4a5d-b92c-37333708dd4a alder edge-small v4-20-1"
)

func TestTheInstanceIsNeededOnlyForAnUnfulfilledRequest(t *testing.T) {
	for name, want := range map[string]string{cases.HiddenInstall: "partial", cases.InstallDone: "ok"} {
		c := cases.Get(t, name)
		states := c.Judge(t, c.Objects.Without("ClusterInstance")).States()
		assert.Equal(t, want, states[disagreement], name)
		assert.Equal(t, "ok", states["provisioning_request_failed"], name)
	}
}

func TestAnInstanceOfAnotherRequestIsIgnored(t *testing.T) {
	c := cases.Get(t, cases.HiddenInstall)
	objects := c.Objects.Patch(t, "ClusterInstance", `{metadata: {labels: {provisioningrequest.clcm.openshift.io/name: other}}}`)
	assert.Equal(t, []string{"FailureNotReported"}, c.Judge(t, objects).Reasons(""))
}

func TestALeftoverInTheOldGroupIsNotJudged(t *testing.T) {
	done := cases.Get(t, cases.InstallDone)
	leftover := cases.Get(t, cases.HiddenInstall).Objects.Only("ProvisioningRequest").
		Patch(t, "ProvisioningRequest", `{apiVersion: o2ims.provisioning.oran.org/v1alpha1}`)
	assert.Empty(t, done.Judge(t, append(leftover, done.Objects...)).Findings)
	assert.NotEmpty(t, done.Judge(t, leftover).Findings)
}

func TestMalformedFields(t *testing.T) {
	c := cases.Get(t, cases.HiddenInstall)

	report := c.Judge(t, c.Objects.Patch(t, "ProvisioningRequest", `{spec: {templateParameters: not an object}, status: {provisioningStatus: {updateTime: null}}}`))
	c.Verify(t, report)

	report = c.Judge(t, c.Objects.Patch(t, "ProvisioningRequest", `{status: {provisioningStatus: {updateTime: soon}}}`))
	assert.Len(t, report.Findings, 2)
	assert.Zero(t, report.Findings[0].Since)

	broken := c.Objects.Only("ProvisioningRequest").Patch(t, "ProvisioningRequest", `{metadata: {name: broken}, status: {conditions: hunter2}}`)
	report = c.Judge(t, append(broken, c.Objects...))
	c.Verify(t, report)
	state, detail := report.State(disagreement)
	assert.Equal(t, "partial", state)
	assert.Equal(t, "ProvisioningRequest broken is malformed: status.conditions has the wrong type or form", detail)
}

func TestATimeThatDoesNotParseIsNotAStall(t *testing.T) {
	c := cases.Get(t, "provisioning/stalled-before-install")
	report := c.Judge(t, c.Objects.Patch(t, "ProvisioningRequest", `{status: {provisioningStatus: {updateTime: just now}, conditions: null}}`))
	assert.Empty(t, report.Findings)
	assert.Equal(t, "partial", report.States()["provisioning_request_stalled"])
}

func TestStallLimitsAreSettings(t *testing.T) {
	c := cases.Get(t, "provisioning/healthy-install-not-started")
	collector := provisioning.New()
	limit := collector.Settings[slices.IndexFunc(collector.Settings, func(s check.Setting) bool { return s.Name == "stall-limit.installation" })].Value
	assert.ErrorContains(t, limit.Set("0s"), "--stall-limit.installation must be positive")
	assert.NoError(t, limit.Set("1s"))
	suite := check.Suite{Collectors: []*check.Collector{collector}}
	assert.Equal(t, []string{"Installation"}, cases.AsJSON(t, cases.Evaluate(t, suite, c.Objects, c.At)).Reasons(""))
}

func TestGaugesOfAFinishedInstall(t *testing.T) {
	c := cases.Get(t, cases.InstallDone)
	gauges := c.Gauges(t, c.Objects)
	assert.Subset(t, gauges, map[string]float64{
		"provisioning_requests edge-small v4-20-1 fulfilled":       1,
		"provisioning_request_install_state" + alder + " finished": 1,
		"provisioning_request_install_duration_seconds" + alder:    (49*time.Minute + 42*time.Second).Seconds(),
		"provisioning_request_hardware_duration_seconds" + alder:   (25*time.Minute + 36*time.Second).Seconds(),
		"provisioning_request_fulfilment_duration_seconds" + alder: (75*time.Minute + 19*time.Second).Seconds(),
	})

	edited := c.Gauges(t, c.Objects.Patch(t, "ProvisioningRequest", `{metadata: {generation: 2}}`))
	assert.NotContains(t, edited, "provisioning_request_hardware_duration_seconds"+alder)

	c.At = c.At.Add(8 * 24 * time.Hour)
	assert.Equal(t, map[string]float64{"provisioning_requests edge-small v4-20-1 fulfilled": 1, "provisioning_requests_dropped": 0}, c.Gauges(t, c.Objects))
}

func TestScalingIsNotAnInstall(t *testing.T) {
	c := cases.Get(t, cases.HiddenInstall)
	const series = "provisioning_request_install_state" + alder + " running"
	assert.Contains(t, c.Gauges(t, c.Objects), series)
	scaling := c.Objects.Patch(t, "ProvisioningRequest", `{status: {extensions: {clusterDetails: {fulfilledNodeCount: 1}}}}`)
	assert.NotContains(t, c.Gauges(t, scaling), series)
}

func TestPerRequestGaugesAreCappedAndCountsAreNot(t *testing.T) {
	gauges := cases.Case{At: fleet.Now}.Gauges(t, cases.Parse(t, fleet.Hub{Clusters: 520, Stuck: 510}.JSON()))
	var progressing float64
	for template := range 3 {
		progressing += gauges[fmt.Sprintf("provisioning_requests edge-%d v1 progressing", template)]
	}
	assert.InDelta(t, 510, progressing, 0)
	assert.InDelta(t, 10, gauges["provisioning_requests_dropped"], 0)
}
