package infrastructure_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/test/cases"
)

const complete = `
apiVersion: config.openshift.io/v1
kind: Infrastructure
metadata: {name: cluster, uid: "1"}
status: {infrastructureName: a, apiServerURL: b, apiServerInternalURI: c}
`

func TestFieldsThatEachPlatformNeeds(t *testing.T) {
	for _, test := range []struct{ status, selfManaged, hosted string }{
		{`type: AWS`, "region", "region"},
		{`type: Azure`, "resourceGroupName", "resourceGroupName"},
		{`type: Azure, azure: {resourceGroupName: a, cloudName: AzureStackCloud}`, "armEndpoint", ""},
		{`type: GCP`, "projectID region", ""},
		{`type: IBMCloud`, "cisInstanceCRN location providerType resourceGroupName", ""},
		{`type: IBMCloud, ibmcloud: {location: a, resourceGroupName: b, providerType: vpc, dnsInstanceCRN: c}`, "providerType", "providerType"},
		{`type: PowerVS, powervs: {dnsInstanceCRN: a}`, "region resourceGroup zone", ""},
		{`type: AlibabaCloud`, "region", ""},
		{`type: BareMetal`, "", ""},
		{`type: BareMetal, baremetal: {nodeDNSIP: a}`, "apiServerInternalIPs ingressIPs", ""},
		{`type: BareMetal, baremetal: {ingressIPs: []}`, "apiServerInternalIPs ingressIPs", ""},
		{`type: OpenStack, openstack: {apiServerInternalIP: a}`, "ingressIPs", ""},
		{`type: oVirt, ovirt: {ingressIPs: [a]}`, "apiServerInternalIPs", ""},
		{`type: OpenStack, openstack: {loadBalancer: {type: UserManaged}}`, "", ""},
		{`type: VSphere, vsphere: {loadBalancer: {type: OpenShiftManagedDefault}}`, "", ""},
		{`type: Nutanix, nutanix: {ingressIP: a}`, "apiServerInternalIPs", ""},
		{`type: SomethingNew`, "", ""},
	} {
		for topology, want := range map[string]string{"HighlyAvailable": test.selfManaged, "External": test.hosted} {
			objects := cases.Parse(t, complete).Patch(t, "Infrastructure", "{status: {controlPlaneTopology: "+topology+", platformStatus: {"+test.status+"}}}")
			var fields []string
			for _, f := range (cases.Case{}).Judge(t, objects).Findings {
				fields = append(fields, f.Labels["field"][strings.LastIndex(f.Labels["field"], ".")+1:])
			}
			assert.Equal(t, want, strings.Join(fields, " "), "%s, %s", test.status, topology)
		}
	}
}

func TestOnlyTheStoredObjectNamedClusterIsJudged(t *testing.T) {
	c := cases.Get(t, cases.NoProviderType)
	assert.Len(t, c.Judge(t, c.Objects).Findings, 1)
	assert.Empty(t, c.Judge(t, c.Objects.Patch(t, "Infrastructure", `{metadata: {uid: null}}`)).Findings)
	assert.Empty(t, c.Judge(t, c.Objects.Patch(t, "Infrastructure", `{metadata: {name: backup}}`)).Findings)
}
