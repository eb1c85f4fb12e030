package machines

import (
	"cmp"
	"strconv"
	"strings"
)

var aws = mapping[awsConfig, awsSpec, awsCommon]{
	configKind: "AWSMachineProviderConfig", machineKind: "AWSMachine", version: "v1beta2",
	zoneField: "placement.availabilityZone",
	ofConfig:  func(m *awsConfig) *awsCommon { return &m.awsCommon },
	ofSpec:    func(c *awsSpec) *awsCommon { return &c.awsCommon },
	sharedFields: []sharedField[awsCommon]{
		{"instanceType", func(s *awsCommon) value { return text(s.InstanceType) }},
		{"ami", func(s *awsCommon) value { return text(s.AMI.ID) }},
		{"subnet", func(s *awsCommon) value { return text(s.Subnet.String()) }},
		{"networkInterfaceType", (*awsCommon).interfaceType},
		{"spotMarketOptions", (*awsCommon).spotOptions},
		{"marketType", (*awsCommon).market},
		{"placementGroupName", func(s *awsCommon) value { return text(s.PlacementGroupName) }},
		{"placementGroupPartition", func(s *awsCommon) value { return text(number(s.PlacementGroupPartition)) }},
		{"capacityReservationId", func(s *awsCommon) value { return text(s.CapacityReservationID) }},
		{"cpuOptions", func(s *awsCommon) value { return text(s.CPUOptions.ConfidentialCompute) }},
	},
	fields: []field[awsConfig, awsSpec]{
		{
			"tags",
			func(m *awsConfig) value { return text(m.Tags.String()) },
			func(c *awsSpec) value { return text(dictionary(c.Tags)) },
		},
		{
			"iamInstanceProfile",
			func(m *awsConfig) value { return text(m.InstanceProfile.ID) },
			func(c *awsSpec) value { return text(c.InstanceProfile) },
		},
		{
			"keyName",
			func(m *awsConfig) value { return text(m.KeyName) },
			func(c *awsSpec) value { return text(c.KeyName) },
		},
		{
			"publicIp",
			func(m *awsConfig) value { return awsPublicIP(m.PublicIP) },
			func(c *awsSpec) value { return awsPublicIP(c.PublicIP) },
		},
		{
			"securityGroups",
			func(m *awsConfig) value { return text(unordered(m.SecurityGroups, awsReference.String)) },
			func(c *awsSpec) value { return text(unordered(c.SecurityGroups, awsReference.String)) },
		},
		{"placement.availabilityZone", func(m *awsConfig) value { return text(m.Placement.Zone) }, nil},
		{
			"placement.tenancy",
			func(m *awsConfig) value { return text(cmp.Or(m.Placement.Tenancy, "default")) },
			func(c *awsSpec) value { return text(cmp.Or(c.Tenancy, "default")) },
		},
		{"placement.host", (*awsConfig).host, (*awsSpec).host},
		{"blockDevices", (*awsConfig).volumes, (*awsSpec).volumes},
		{
			"metadataServiceOptions",
			func(m *awsConfig) value { return awsTokens(m.MetadataService.Authentication) },
			func(c *awsSpec) value { return awsTokens(c.MetadataService.HTTPTokens) },
		},
	},
	shape: func(c *awsSpec) shape { return shape{instanceType: c.InstanceType, spot: c.market().text == awsSpot} },
}.provider()

const awsSpot = "Spot"

type awsCommon struct {
	InstanceType  string       `json:"instanceType"`
	AMI           awsReference `json:"ami"`
	Subnet        awsReference `json:"subnet"`
	InterfaceType string       `json:"networkInterfaceType"`
	// Spot asks for a spot instance even when it is empty.
	Spot *struct {
		MaxPrice string `json:"maxPrice"`
	} `json:"spotMarketOptions"`
	MarketType              string `json:"marketType"`
	PlacementGroupName      string `json:"placementGroupName"`
	PlacementGroupPartition int64  `json:"placementGroupPartition"`
	CapacityReservationID   string `json:"capacityReservationId"`
	CPUOptions              struct {
		ConfidentialCompute string `json:"confidentialCompute"`
	} `json:"cpuOptions"`
}

// awsConfig is an AWSMachineProviderConfig.
type awsConfig struct {
	awsCommon
	Tags            awsTags        `json:"tags"`
	InstanceProfile awsReference   `json:"iamInstanceProfile"`
	KeyName         string         `json:"keyName"`
	PublicIP        *bool          `json:"publicIp"`
	SecurityGroups  []awsReference `json:"securityGroups"`
	Placement       struct {
		Zone    string `json:"availabilityZone"`
		Tenancy string `json:"tenancy"`
		Host    struct {
			Affinity  string `json:"affinity"`
			Dedicated struct {
				ID       string `json:"id"`
				Strategy string `json:"allocationStrategy"`
				Dynamic  struct {
					Tags awsTags `json:"tags"`
				} `json:"dynamicHostAllocation"`
			} `json:"dedicatedHost"`
		} `json:"host"`
	} `json:"placement"`
	BlockDevices []struct {
		DeviceName string `json:"deviceName"`
		EBS        *struct {
			Size       int64  `json:"volumeSize"`
			Type       string `json:"volumeType"`
			IOPS       int64  `json:"iops"`
			Throughput int64  `json:"throughputMib"`
			Encrypted  bool   `json:"encrypted"`
			Key        struct {
				ID  string `json:"id"`
				ARN string `json:"arn"`
			} `json:"kmsKey"`
		} `json:"ebs"`
	} `json:"blockDevices"`
	MetadataService struct {
		Authentication string `json:"authentication"`
	} `json:"metadataServiceOptions"`
}

// awsSpec is the spec of an AWSMachine.
type awsSpec struct {
	awsCommon
	Tags            map[string]string `json:"additionalTags"`
	InstanceProfile string            `json:"iamInstanceProfile"`
	KeyName         string            `json:"sshKeyName"`
	PublicIP        *bool             `json:"publicIP"`
	SecurityGroups  []awsReference    `json:"additionalSecurityGroups"`
	Tenancy         string            `json:"tenancy"`
	HostAffinity    string            `json:"hostAffinity"`
	HostID          string            `json:"hostID"`
	// DynamicHost asks for a host even when it is empty.
	DynamicHost *struct {
		Tags map[string]string `json:"tags"`
	} `json:"dynamicHostAllocation"`
	RootVolume      awsVolume   `json:"rootVolume"`
	OtherVolumes    []awsVolume `json:"nonRootVolumes"`
	MetadataService struct {
		HTTPTokens string `json:"httpTokens"`
	} `json:"instanceMetadataOptions"`
}

func (s *awsCommon) interfaceType() value {
	if s.InterfaceType == "" || s.InterfaceType == "interface" {
		return text("ENA")
	}
	return text(strings.ToUpper(s.InterfaceType))
}

func (s *awsCommon) spotOptions() value {
	if s.Spot == nil {
		return text("")
	}
	return text("spot" + record("maxPrice", s.Spot.MaxPrice))
}

func (s *awsCommon) market() value {
	switch {
	case s.MarketType != "":
		return text(s.MarketType)
	case s.Spot != nil:
		return value{awsSpot, implied}
	default:
		return value{"OnDemand", implied}
	}
}

// awsPublicIP has three states: absent leaves the choice to the subnet.
func awsPublicIP(public *bool) value {
	if public == nil {
		return text("")
	}
	return text(strconv.FormatBool(*public))
}

func awsTokens(mode string) value { return text(cmp.Or(strings.ToLower(mode), "optional")) }

func (m *awsConfig) host() value {
	dedicated := &m.Placement.Host.Dedicated
	return awsHost(m.Placement.Host.Affinity == "DedicatedHost", dedicated.ID, dedicated.Strategy == "Dynamic", dedicated.Dynamic.Tags.String())
}

func (c *awsSpec) host() value {
	var tags string
	if c.DynamicHost != nil {
		tags = dictionary(c.DynamicHost.Tags)
	}
	return awsHost(c.HostAffinity == "host", c.HostID, c.DynamicHost != nil, tags)
}

// awsHost ignores an affinity to no host, whose default changed between releases.
func awsHost(pinned bool, id string, dynamic bool, tags string) value {
	if !dynamic {
		tags = ""
	}
	if id == "" && !dynamic {
		return text("")
	}
	return text(record("pinned", flag(pinned), "id", id, "dynamic", flag(dynamic), "tags", tags))
}

func (m *awsConfig) volumes() value {
	const defaultSizeGiB = 120
	var volumes []awsVolume
	for _, device := range m.BlockDevices {
		if ebs := device.EBS; ebs != nil {
			volumes = append(volumes, awsVolume{
				DeviceName: device.DeviceName, Size: cmp.Or(ebs.Size, defaultSizeGiB), Type: ebs.Type,
				IOPS: ebs.IOPS, Throughput: ebs.Throughput, Encrypted: ebs.Encrypted, Key: cmp.Or(ebs.Key.ID, ebs.Key.ARN),
			})
		}
	}
	return text(unordered(volumes, awsVolume.String))
}

func (c *awsSpec) volumes() value {
	volumes := c.OtherVolumes
	if c.RootVolume.Size != 0 {
		volumes = append([]awsVolume{c.RootVolume}, volumes...)
	}
	return text(unordered(volumes, awsVolume.String))
}

type awsVolume struct {
	DeviceName string `json:"deviceName"`
	Size       int64  `json:"size"`
	Type       string `json:"type"`
	IOPS       int64  `json:"iops"`
	Throughput int64  `json:"throughput"`
	Encrypted  bool   `json:"encrypted"`
	Key        string `json:"encryptionKey"`
}

func (v awsVolume) String() string {
	return record("device", v.DeviceName, "size", number(v.Size), "type", v.Type, "iops", number(v.IOPS),
		"throughput", number(v.Throughput), "encrypted", flag(v.Encrypted), "key", v.Key)
}

// awsReference has no ARN, which the converter drops without a word.
type awsReference struct {
	ID      string      `json:"id"`
	Filters []awsFilter `json:"filters"`
}

func (r awsReference) String() string {
	return record("id", r.ID, "filters", unordered(r.Filters, awsFilter.String))
}

type awsFilter struct {
	Name   string   `json:"name"`
	Values []string `json:"values"`
}

func (f awsFilter) String() string { return f.Name + unordered(f.Values, strconv.Quote) }

type awsTags []struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func (tags awsTags) String() string {
	byName := make(map[string]string, len(tags))
	for _, tag := range tags {
		byName[tag.Name] = tag.Value
	}
	return dictionary(byName)
}
