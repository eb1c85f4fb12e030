package metal3_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/cases"
)

const valid = `
apiVersion: metal3.io/v1alpha1
kind: Provisioning
metadata: {name: provisioning-configuration, uid: "1", generation: 1}
spec: {provisioningIP: 192.0.2.3, provisioningNetworkCIDR: 192.0.2.0/24, provisioningDHCPRange: "192.0.2.10, 192.0.2.99"}
status: {observedGeneration: 1}
`

func judge(t *testing.T, patch string) cases.Report {
	t.Helper()
	return cases.Case{}.Judge(t, cases.Parse(t, valid).Patch(t, "Provisioning", patch))
}

func faults(report cases.Report) string {
	var found []string
	for _, f := range report.Findings {
		found = append(found, strings.TrimPrefix(f.Labels["field"], "spec.")+":"+f.Labels["reason"])
	}
	return strings.Join(found, " ")
}

func TestValidation(t *testing.T) {
	checksum := strings.Repeat("a", 64)
	for spec, want := range map[string]string{
		``:                                                "",
		`provisioningIP: null`:                            "provisioningIP:Missing",
		`provisioningIP: 192.0.2.300`:                     "provisioningIP:Malformed",
		`provisioningIP: 198.51.100.3`:                    "provisioningIP:OutsideCIDR",
		`provisioningIP: 192.0.2.99`:                      "provisioningIP:InsideDHCPRange",
		`provisioningNetworkCIDR: 192.0.2.7/24`:           "",
		`provisioningNetworkCIDR: 192.0.2.0`:              "provisioningNetworkCIDR:Malformed",
		`provisioningDHCPRange: "192.0.2.99,192.0.2.1"`:   "",
		`provisioningDHCPRange: 192.0.2.10-192.0.2.99`:    "provisioningDHCPRange:Malformed",
		`provisioningDHCPRange: "192.0.2.10,203.0.113.1"`: "provisioningDHCPRange:OutsideCIDR",
		`provisioningNetworkGateway: 192.0.2.1`:           "",
		`provisioningNetworkGateway: 192.0.2.3`:           "provisioningNetworkGateway:Unusable",
		`provisioningNetworkGateway: 192.0.2.255`:         "provisioningNetworkGateway:Unusable",
		`provisioningNetworkGateway: 192.0.2.50`:          "provisioningNetworkGateway:InsideDHCPRange",

		`provisioningDHCPExternal: true, provisioningDHCPRange: null`:                                                               "",
		`provisioningNetwork: Unmanaged, provisioningNetworkGateway: 192.0.2.1`:                                                     "provisioningNetworkGateway:NotAllowed",
		`provisioningNetwork: Disabled, provisioningIP: null`:                                                                       "provisioningIP:Missing",
		`provisioningNetwork: Disabled, provisioningIP: null, provisioningNetworkCIDR: null`:                                        "",
		`provisioningOSDownloadURL: "https://example.com/a.qcow2.xz?sha256=` + checksum + `"`:                                       "",
		`provisioningOSDownloadURL: "https://example.com/a.iso?sha256=` + checksum + `"`:                                            "provisioningOSDownloadURL:Malformed",
		`provisioningIP: "2001:db8::3", provisioningNetworkCIDR: "2001:db8::/48", provisioningDHCPRange: "2001:db8::a,2001:db8::f"`: "provisioningNetworkCIDR:PrefixTooShort",
	} {
		assert.Equal(t, want, faults(judge(t, "{spec: {"+spec+"}}")), spec)
	}
}

func TestNoCredentialInTheImageURLIsShown(t *testing.T) {
	for _, url := range []string{
		"https://me:hunter2@example.com/a.iso", "https://me:a/hunter2@example.com/a.iso", "https://me:a hunter2@example.com/a.iso",
		"https://example.com/a.iso?X-Amz-Signature=hunter2", "me:hunter2@example.com/a.iso",
	} {
		report := judge(t, `{spec: {provisioningOSDownloadURL: "`+url+`"}}`)
		require.Len(t, report.Findings, 1)
		assert.Contains(t, report.Findings[0].Message, "example.com/a.iso")
		assert.NotContains(t, report.Findings[0].Message, "hunter2")
	}
}

func TestPausedCountsOnlyWithAChangeWaiting(t *testing.T) {
	const paused = `annotations: {provisioning.metal3.io/paused: ""}`
	assert.Empty(t, faults(judge(t, `{metadata: {`+paused+`}}`)))
	assert.Equal(t, ":Paused", faults(judge(t, `{metadata: {generation: 2, `+paused+`}}`)))
}

func TestAppliedDriftIgnoresWhatIsNoEdit(t *testing.T) {
	for _, test := range []struct{ applied, live, want string }{
		{`"misspelt": true, "watchAllNamespaces": false`, ``, ""},
		{`"provisioningMacAddresses": []`, `provisioningMacAddresses: [a]`, ""},
		{`"prometheusExporter": {"enabled": true, "typo": 1}`, `prometheusExporter: {enabled: true, sensorCollectionInterval: 60}`, ""},
		{`"prometheusExporter": {"enabled": true}`, `prometheusExporter: {sensorCollectionInterval: 60}`, "prometheusExporter:Changed"},
		{`"newerThanFleetdrift": 1`, `newerThanFleetdrift: 2`, "newerThanFleetdrift:Changed"},
		{`"externalIPs": ["a"]`, ``, "externalIPs:Removed"},
		{`not JSON`, ``, ""},
	} {
		annotation := `{kubectl.kubernetes.io/last-applied-configuration: '{"spec": {` + test.applied + `}}'}`
		assert.Equal(t, test.want, faults(judge(t, `{metadata: {annotations: `+annotation+`}, spec: {`+test.live+`}}`)), test.applied)
	}
}

func TestAnotherItemOfTheListProvesThatManagedFieldsWereShown(t *testing.T) {
	c := cases.Get(t, "platform/healthy-dumps-joined")
	state, detail := c.Judge(t, c.Objects).State("metal3_provisioning_ownership_missing")
	assert.Equal(t, "blind", state)
	assert.Contains(t, detail, "--show-managed-fields")
	assert.Equal(t, []string{"ManagedFieldsAbsent"}, c.Judge(t, c.Objects.List()).Reasons(""))
}

func TestOwnerGauge(t *testing.T) {
	c := cases.Get(t, "platform/incident-provisioning-managed-fields-shown")
	gauges := c.Gauges(t, c.Objects)
	assert.Len(t, gauges, 7)
	assert.Contains(t, gauges, "metal3_provisioning_field_owner_info  provisioning-configuration spec.provisioningIP cluster-bootstrap Update")
}
