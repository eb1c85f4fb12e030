package installs_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/collectors/installs"
	"github.com/fleetdrift/fleetdrift/collectors/provisioning"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

func TestTheOutcomesOfTheCases(t *testing.T) {
	inputs, compared := collectors.Default().Inputs(), 0
	for _, c := range cases.All(t) {
		if c.Installs == nil {
			continue
		}
		var got []cases.Install
		for _, a := range installs.AttemptsIn(snapshot.New(cases.Tables(t, inputs, c.Objects.JSON(t)), inputs, c.At), provisioning.Requests) {
			got = append(got, cases.Install(a))
		}
		assert.ElementsMatch(t, c.Installs, got, c.Name)
		compared += len(got)
	}
	require.Positive(t, compared)
}

func TestAStalledInstallNamesTheObjectAtFaultAndQuotesIt(t *testing.T) {
	c := cases.Get(t, "installs/stalled-before-boot")
	report := c.Judge(t, c.Objects)
	i := slices.IndexFunc(report.Findings, func(f cases.Finding) bool { return f.Cluster == "juniper" })
	assert.Contains(t, report.Findings[i].Message, "BareMetalHost juniper/juniper-2 is in error.")
	assert.Contains(t, report.Findings[i].Message, "Cannot reach the BMC")
	assert.Empty(t, report.Reasons("object_"), "progress gives way")
}

func TestARequestAlertsInPlaceOfItsCauseOnlyWhileItIsChecked(t *testing.T) {
	c := cases.Get(t, "installs/with-requests")
	incidentOf := func(report cases.Report) cases.Incident {
		return report.Incidents[slices.IndexFunc(report.Incidents, func(i cases.Incident) bool { return i.Reason == "HostError" })]
	}
	assert.Equal(t, 2, incidentOf(c.Judge(t, c.Objects)).Findings, "the request's failure is the symptom")

	suite := collectors.Default()
	suite.Collectors = slices.DeleteFunc(suite.Collectors, func(c *check.Collector) bool { return c.Name == "provisioning" })
	assert.False(t, slices.ContainsFunc(suite.Inputs(), func(in *snapshot.Input) bool { return in.Kind.Name == "ProvisioningRequest" }))
	alone := incidentOf(cases.AsJSON(t, cases.Evaluate(t, suite, c.Objects, c.At)))
	assert.Equal(t, 1, alone.Findings)
	assert.Equal(t, "warning", alone.Severity)
}

func TestADeadSiteconfigIsOneIncidentButAMistakeIsAnother(t *testing.T) {
	c := cases.Get(t, "installs/copies-lag")
	report := c.Judge(t, c.Objects.Patch(t, "ClusterInstance/dogwood", `{status: null}`))
	sizes := map[string]int{}
	for _, incident := range report.Incidents {
		sizes[incident.Reason] = incident.Findings
	}
	assert.Subset(t, sizes, map[string]int{"InstanceStale": 2, "SpecNotApplied": 1, "CompletionNotCopied": 1})
}

func TestAnInstallerThatWasNotCollectedIsNotMissing(t *testing.T) {
	c := cases.Get(t, "installs/stalled-in-discovery")
	report := c.Judge(t, c.Objects.Without("AgentClusterInstall"))
	assert.Empty(t, report.Reasons("cluster_install"))
	assert.Equal(t, "partial", report.States()["cluster_install_stalled"])

	report = c.Judge(t, c.Objects.Without("AgentClusterInstall/kapok"))
	assert.Contains(t, report.Identities(), "cluster_install_stalled name=kapok object_namespace=kapok reason=InstallerBlocked target_cluster=kapok")
}

func TestARequestThatFailsBeforeItsInstallIsCountedApart(t *testing.T) {
	c := cases.Get(t, "installs/with-requests")
	early := c.Objects.Only("ProvisioningRequest").Patch(t, "ProvisioningRequest", `{metadata: {name: early, creationTimestamp: "`+c.At.Add(-time.Hour).Format(time.RFC3339)+`"},
 spec: {templateName: small, templateVersion: v2, templateParameters: null}, status: {provisioningStatus: {provisioningPhase: failed}, conditions: null, extensions: null}}`)[:1]
	gauges, installed := c.Gauges(t, c.Objects.With(early)), 0.0
	for series, value := range gauges {
		if strings.HasPrefix(series, "installs ") {
			installed += value
		}
	}
	assert.InDelta(t, 1, gauges["requests_failed_before_install small v2"], 0)
	assert.InDelta(t, 2, installed, 0)
}
