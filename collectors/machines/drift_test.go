package machines_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/collectors/machines"
)

// spelling is how each API sets one field. Each # stands for a digit.
type spelling struct{ mapi, capi string }

func (s spelling) with(digit string) spelling {
	words := map[string]string{"1": "true", "2": "false"}
	replace := strings.NewReplacer("#bool", words[digit], "#", digit).Replace
	return spelling{replace(s.mapi), replace(s.capi)}
}

func same(members string) spelling { return spelling{members, members} }

var spellings = map[string]map[string]spelling{
	"AWSMachine": {
		"instanceType":               same(`instanceType: m#.large`),
		"ami":                        same(`ami: {id: ami-#}`),
		"subnet":                     same(`subnet: {filters: [{name: "tag:Name", values: [s#]}]}`),
		"networkInterfaceType":       {`networkInterfaceType: EFA#`, `networkInterfaceType: efa#`},
		"spotMarketOptions":          same(`spotMarketOptions: {maxPrice: "0.#"}`),
		"marketType":                 same(`marketType: Market#`),
		"placementGroupName":         same(`placementGroupName: g#`),
		"placementGroupPartition":    same(`placementGroupPartition: #`),
		"capacityReservationId":      same(`capacityReservationId: cr-#`),
		"cpuOptions":                 same(`cpuOptions: {confidentialCompute: Mode#}`),
		"tags":                       {`tags: [{name: team, value: t#}]`, `additionalTags: {team: t#}`},
		"iamInstanceProfile":         {`iamInstanceProfile: {id: p#}`, `iamInstanceProfile: p#`},
		"keyName":                    {`keyName: k#`, `sshKeyName: k#`},
		"publicIp":                   {`publicIp: #bool`, `publicIP: #bool`},
		"securityGroups":             {`securityGroups: [{id: sg-0}, {id: sg-#}]`, `additionalSecurityGroups: [{id: sg-#}, {id: sg-0}]`},
		"placement.availabilityZone": {`placement: {availabilityZone: z#}`, `failureDomain: z#`},
		"placement.tenancy":          {`placement: {tenancy: t#}`, `tenancy: t#`},
		"placement.host":             {`placement: {host: {affinity: DedicatedHost, dedicatedHost: {id: h-#}}}`, `hostAffinity: host, hostID: h-#`},
		"blockDevices":               {`blockDevices: [{ebs: {throughputMib: #, kmsKey: {arn: k}}}]`, `rootVolume: {size: 120, throughput: #, encryptionKey: k}`},
		"metadataServiceOptions":     {`metadataServiceOptions: {authentication: Required#}`, `instanceMetadataOptions: {httpTokens: required#}`},
	},
	"OpenStackMachine": {
		"flavor":           same(`flavor: f#`),
		"trunk":            same(`trunk: #bool`),
		"configDrive":      same(`configDrive: #bool`),
		"tags":             {`tags: [a, t#, a]`, `tags: [t#, a]`},
		"image":            {`image: i#`, `image: {filter: {name: i#}}`},
		"keyName":          {`keyName: k#`, `sshKeyName: k#`},
		"availabilityZone": {`availabilityZone: z#`, `failureDomain: z#`},
		"cloudsSecret":     {`cloudsSecret: {name: s#}`, `identityRef: {name: s#}`},
		"cloudName":        {`cloudsSecret: {name: s}, cloudName: c#`, `identityRef: {name: s, cloudName: c#}`},
		"serverMetadata":   {`serverMetadata: {a: v#}`, `serverMetadata: [{key: a, value: v#}]`},
		"securityGroups":   {`securityGroups: [{name: g#}, {uuid: u}]`, `securityGroups: [{id: u}, {filter: {name: g#}}]`},
		"serverGroupID":    {`serverGroupID: g#, serverGroupName: ignored`, `serverGroup: {id: g#}`},
		"serverGroupName":  {`serverGroupName: g#`, `serverGroup: {filter: {name: g#}}`},
		"rootVolume":       {`rootVolume: {diskSize: 9, availabilityZone: z#}`, `rootVolume: {sizeGiB: 9, availabilityZone: {name: z#}}`},
		"networks":         {`networks: [{filter: {}, subnets: [{uuid: s#}]}], ports: [{networkID: p}]`, `ports: [{network: {id: p}}, {fixedIPs: [{subnet: {id: s#}}]}]`},
		"additionalBlockDevices": {
			`additionalBlockDevices: [{name: d, storage: {volume: {availabilityZone: z#}}}]`,
			`additionalBlockDevices: [{name: d, storage: {volume: {availabilityZone: {name: z#}}}}]`,
		},
	},
	"IBMPowerVSMachine": {
		"network":         {`network: {type: RegEx, regex: n#, id: ignored}`, `network: {regex: n#}`},
		"systemType":      same(`systemType: s#`),
		"processorType":   same(`processorType: p#`),
		"memoryGiB":       same(`memoryGiB: #`),
		"processors":      {`processors: #`, `processors: "#.0"`},
		"serviceInstance": {`serviceInstance: {type: ID, id: i#}`, `serviceInstanceID: i#, serviceInstance: {name: ignored}`},
		"image":           {`image: {type: Name, name: i#}`, `imageRef: {name: i#}`},
		"keyPairName":     {`keyPairName: k#`, `sshKey: k#`},
	},
}

func TestEachMappedFieldIsReportedAloneFromEitherSide(t *testing.T) {
	for provider, mapped := range machines.FieldsByProvider() {
		require.ElementsMatch(t, mapped, slices.Collect(maps.Keys(spellings[provider])), provider)
		eachPair(t, provider, func(t *testing.T, p pair) {
			for field, s := range spellings[provider] {
				agreed, changed := p.config(t, s.with("1").mapi).infra(t, s.with("1").capi), s.with("2")
				assert.Empty(t, agreed.drift(t), field)
				assert.Equal(t, []string{field}, agreed.config(t, changed.mapi).drift(t))
				assert.Equal(t, []string{field}, agreed.infra(t, changed.capi).drift(t))
			}
		})
	}
}

func TestEachCommonFieldIsReportedAloneFromEitherSide(t *testing.T) {
	eachPair(t, "AWSMachine", func(t *testing.T, p pair) {
		level := p.atMachineLevel
		fields := map[string]spelling{
			"userDataSecret": {level(`spec: {providerSpec: {value: {userDataSecret: {name: s#}}}}`), level(`spec: {bootstrap: {dataSecretName: s#}}`)},
			"labels":         {level(`spec: {metadata: {labels: {tier: t#}}}`), level(`metadata: {labels: {tier: t#}}`)},
			"lifecycleHooks": {
				level(`spec: {lifecycleHooks: {preDrain: [{name: h, owner: o#}]}}`),
				level(`metadata: {annotations: {pre-drain.delete.hook.machine.cluster.x-k8s.io/h: o#}}`),
			},
		}
		if p.kind == "MachineSet" {
			fields["replicas"] = same(`spec: {replicas: #}`)
			fields["deletePolicy"] = spelling{`spec: {deletePolicy: P#}`, `spec: {deletion: {order: P#}}`}
			fields["minReadySeconds"] = spelling{`spec: {minReadySeconds: #}`, level(`spec: {minReadySeconds: #}`)}
		} else {
			fields["providerID"] = same(`spec: {providerID: "aws:///i-#"}`)
		}
		for field, s := range fields {
			agreed, changed := p.patch(t, p.kind+mapiGroup, s.with("1").mapi).patch(t, p.kind+capiGroup, s.with("1").capi), s.with("2")
			assert.Empty(t, agreed.drift(t), field)
			assert.Equal(t, []string{field}, agreed.patch(t, p.kind+mapiGroup, changed.mapi).drift(t))
			assert.Equal(t, []string{field}, agreed.patch(t, p.kind+capiGroup, changed.capi).drift(t))
		}
	})
}

func TestAWSDefaultsAndEmptyValues(t *testing.T) {
	p := newPair(t, "Machine", "AWSMachine", "MachineAPI")
	for s, want := range map[spelling][]string{
		{`networkInterfaceType: ENA`, `tenancy: default, hostAffinity: host, instanceMetadataOptions: {httpTokens: optional}`}: nil,
		{`blockDevices: [{virtualName: v}], securityGroups: [{arn: a}]`, `rootVolume: {size: 0, type: gp3}`}:                   nil,
		{`spotMarketOptions: {}`, `spotMarketOptions: {}, marketType: Spot`}:                                                   nil,
		{`PublicIP: true`, `publicIP: true`}: nil,
		{`key_name: stray`, ``}:              nil,
		{`spotMarketOptions: {}`, ``}:        {"spotMarketOptions"},
		{`publicIp: false`, ``}:              {"publicIp"},
		{`tags: [{name: empty}]`, ``}:        {"tags"},
		{``, `dynamicHostAllocation: {}`}:    {"placement.host"},
	} {
		assert.Equal(t, want, p.config(t, s.mapi).infra(t, s.capi).drift(t), s)
	}
}

func TestExtraLabelsOnTheMirrorAreNormal(t *testing.T) {
	eachPair(t, "AWSMachine", func(t *testing.T, p pair) {
		authoritative, mirror := mapiGroup, capiGroup
		if p.authority == "ClusterAPI" {
			authoritative, mirror = mirror, authoritative
		}
		assert.Empty(t, p.machine(t, mirror, `metadata: {labels: {extra: ""}}`).drift(t))
		assert.Equal(t, []string{"labels"}, p.machine(t, authoritative, `metadata: {labels: {extra: ""}}`).drift(t))
	})
}

func TestTheMessageGivesBothValuesAndTheAuthority(t *testing.T) {
	p := newPair(t, "MachineSet", "AWSMachine", "ClusterAPI").config(t, `instanceType: old`).infra(t, `instanceType: new`)
	assert.Equal(t, "instanceType is old in Machine API but new in Cluster API (AWSMachineTemplate a). ClusterAPI is authoritative.", p.judge(t).Findings[0].Message)
}

func TestAProviderSpecThatDoesNotDecodeIsNeverDrift(t *testing.T) {
	p := newPair(t, "Machine", "AWSMachine", "MachineAPI").infra(t, `instanceType: m5.large`)
	for _, value := range []string{`null`, `text`, `[1]`, `{tags: {a: b}}`, `{kind: OpenstackProviderSpec}`} {
		report := p.machine(t, mapiGroup, "spec: {providerSpec: {value: "+value+"}}").judge(t)
		assert.Empty(t, report.Findings, value)
		state, detail := report.State("machine_spec_drift")
		assert.Equal(t, "partial", state, value)
		assert.Contains(t, detail, "Machine openshift-machine-api/a", value)
		assert.Equal(t, "ok", report.States()["machine_pause_mismatch"], value)
	}
}

func TestOtherProvidersAreComparedOnCommonFieldsOnly(t *testing.T) {
	p := newPair(t, "MachineSet", "AzureMachine", "MachineAPI").config(t, `vmSize: big, userDataSecret: {name: s}`)
	assert.Empty(t, p.drift(t))
	assert.Equal(t, []string{"replicas"}, p.patch(t, "MachineSet"+capiGroup, `spec: {replicas: 0}`).drift(t))
}
