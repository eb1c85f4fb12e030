package machines

import (
	"cmp"
	"encoding/json/jsontext"
	"slices"
	"strconv"
)

var openStack = mapping[openStackConfig, openStackSpec, openStackCommon]{
	configKind: "OpenstackProviderSpec", machineKind: "OpenStackMachine", version: "v1beta1",
	zoneField: "availabilityZone",
	ofConfig:  func(m *openStackConfig) *openStackCommon { return &m.openStackCommon },
	ofSpec:    func(c *openStackSpec) *openStackCommon { return &c.openStackCommon },
	sharedFields: []sharedField[openStackCommon]{
		{"flavor", func(s *openStackCommon) value { return text(s.Flavor) }},
		{"trunk", func(s *openStackCommon) value { return text(flag(s.Trunk)) }},
		{"configDrive", func(s *openStackCommon) value { return text(flag(s.ConfigDrive)) }},
		{"tags", func(s *openStackCommon) value {
			return text(unordered(slices.Compact(slices.Sorted(slices.Values(s.Tags))), strconv.Quote))
		}},
	},
	fields: []field[openStackConfig, openStackSpec]{
		{
			"image",
			func(m *openStackConfig) value { return text(m.Image) },
			func(c *openStackSpec) value { return text(c.Image.Filter.Name) },
		},
		{
			"keyName",
			func(m *openStackConfig) value { return text(m.KeyName) },
			func(c *openStackSpec) value { return text(c.KeyName) },
		},
		{"availabilityZone", func(m *openStackConfig) value { return text(m.Zone) }, nil},
		{
			"cloudsSecret",
			func(m *openStackConfig) value { return text(m.CloudsSecret.Name) },
			func(c *openStackSpec) value { return text(c.Identity.Name) },
		},
		{
			"cloudName",
			func(m *openStackConfig) value { return openStackCloud(m.CloudsSecret.Name, m.CloudName) },
			func(c *openStackSpec) value { return openStackCloud(c.Identity.Name, c.Identity.CloudName) },
		},
		{"serverMetadata", func(m *openStackConfig) value { return text(dictionary(m.ServerMetadata)) }, (*openStackSpec).metadata},
		{
			"securityGroups",
			func(m *openStackConfig) value { return text(unordered(m.SecurityGroups, openStackGroup.String)) },
			func(c *openStackSpec) value { return text(unordered(c.SecurityGroups, openStackReference.String)) },
		},
		{
			"serverGroupID",
			func(m *openStackConfig) value { return text(m.ServerGroupID) },
			func(c *openStackSpec) value { return text(c.ServerGroup.ID) },
		},
		{"serverGroupName", (*openStackConfig).serverGroupName, func(c *openStackSpec) value { return text(c.ServerGroup.Filter.Name) }},
		{
			"rootVolume",
			func(m *openStackConfig) value { return text(openStackVolume(m.Root.Size, m.Root.Type, m.Root.Zone)) },
			func(c *openStackSpec) value { return text(openStackVolume(c.Root.Size, c.Root.Type, c.Root.Zone.Name)) },
		},
		{
			"additionalBlockDevices",
			func(m *openStackConfig) value {
				return openStackDevices(m.Devices, func(zone string) string { return zone })
			},
			func(c *openStackSpec) value {
				return openStackDevices(c.Devices, func(zone named) string { return zone.Name })
			},
		},
		{"networks", (*openStackConfig).attachments, (*openStackSpec).attachments},
	},
	shape: func(c *openStackSpec) shape { return shape{instanceType: c.Flavor} },
}.provider()

type openStackCommon struct {
	Flavor      string   `json:"flavor"`
	Trunk       bool     `json:"trunk"`
	ConfigDrive bool     `json:"configDrive"`
	Tags        []string `json:"tags"`
}

// openStackConfig is an OpenstackProviderSpec.
type openStackConfig struct {
	openStackCommon
	Image           string            `json:"image"`
	KeyName         string            `json:"keyName"`
	Zone            string            `json:"availabilityZone"`
	CloudsSecret    named             `json:"cloudsSecret"`
	CloudName       string            `json:"cloudName"`
	ServerMetadata  map[string]string `json:"serverMetadata"`
	SecurityGroups  []openStackGroup  `json:"securityGroups"`
	ServerGroupID   string            `json:"serverGroupID"`
	ServerGroupName string            `json:"serverGroupName"`
	Root            struct {
		Size int64  `json:"diskSize"`
		Type string `json:"volumeType"`
		Zone string `json:"availabilityZone"`
	} `json:"rootVolume"`
	Devices  []openStackDevice[string] `json:"additionalBlockDevices"`
	Networks []struct {
		openStackParam
		Subnets []openStackParam `json:"subnets"`
	} `json:"networks"`
	Ports []struct {
		NetworkID string `json:"networkID"`
	} `json:"ports"`
}

// openStackSpec is the spec of an OpenStackMachine.
type openStackSpec struct {
	openStackCommon
	Image    openStackReference `json:"image"`
	KeyName  string             `json:"sshKeyName"`
	Identity struct {
		Name      string `json:"name"`
		CloudName string `json:"cloudName"`
	} `json:"identityRef"`
	ServerMetadata []struct {
		Key   string `json:"key"`
		Value string `json:"value"`
	} `json:"serverMetadata"`
	SecurityGroups []openStackReference `json:"securityGroups"`
	ServerGroup    openStackReference   `json:"serverGroup"`
	Root           struct {
		Size int64  `json:"sizeGiB"`
		Type string `json:"type"`
		Zone named  `json:"availabilityZone"`
	} `json:"rootVolume"`
	Devices []openStackDevice[named] `json:"additionalBlockDevices"`
	Ports   []struct {
		Network  openStackReference `json:"network"`
		FixedIPs []struct {
			Subnet openStackReference `json:"subnet"`
		} `json:"fixedIPs"`
	} `json:"ports"`
}

func openStackCloud(secret, cloud string) value {
	if secret == "" {
		return value{rule: unknown}
	}
	return text(cloud)
}

func (m *openStackConfig) serverGroupName() value {
	if m.ServerGroupID != "" {
		return text("")
	}
	return text(m.ServerGroupName)
}

func (c *openStackSpec) metadata() value {
	entries := make(map[string]string, len(c.ServerMetadata))
	for _, entry := range c.ServerMetadata {
		entries[entry.Key] = entry.Value
	}
	return text(dictionary(entries))
}

// attachments are all that is compared of networks and ports: the conversion
// is lossy, and a network given by its UUID comes back as a port.
func (m *openStackConfig) attachments() value {
	var attached []string
	for _, port := range m.Ports {
		attached = append(attached, port.NetworkID)
	}
	for _, network := range m.Networks {
		if network.UUID != "" || !network.Filter.empty() {
			attached = append(attached, network.target())
			continue
		}
		for _, subnet := range network.Subnets {
			attached = append(attached, subnet.target())
		}
	}
	return text(unordered(attached, strconv.Quote))
}

func (c *openStackSpec) attachments() value {
	var attached []string
	for _, port := range c.Ports {
		if port.Network.ID != "" || !port.Network.Filter.empty() {
			attached = append(attached, port.Network.target())
			continue
		}
		for _, ip := range port.FixedIPs {
			attached = append(attached, ip.Subnet.target())
		}
	}
	return text(unordered(attached, strconv.Quote))
}

// openStackDevice differs between the APIs only in how it gives the zone.
type openStackDevice[Zone any] struct {
	Name    string `json:"name"`
	Size    int64  `json:"sizeGiB"`
	Storage struct {
		Type   string `json:"type"`
		Volume struct {
			Type string `json:"type"`
			Zone Zone   `json:"availabilityZone"`
		} `json:"volume"`
	} `json:"storage"`
}

func openStackDevices[Zone any](devices []openStackDevice[Zone], zoneName func(Zone) string) value {
	return text(unordered(devices, func(d openStackDevice[Zone]) string {
		volume := openStackVolume(d.Size, d.Storage.Volume.Type, zoneName(d.Storage.Volume.Zone))
		return record("name", d.Name, "storage", d.Storage.Type, "volume", volume)
	}))
}

func openStackVolume(sizeGiB int64, volumeType, zone string) string {
	return record("size", number(sizeGiB), "type", volumeType, "zone", zone)
}

type openStackFilter struct {
	ID     string                    `json:"id"`
	Name   string                    `json:"name"`
	Others map[string]jsontext.Value `json:",embed"`
}

func (f openStackFilter) empty() bool {
	for _, v := range f.Others {
		if !slices.Contains([]string{`null`, `""`, `0`, `false`, `[]`, `{}`}, string(v)) {
			return false
		}
	}
	return f.ID == "" && f.Name == ""
}

// openStackParam is how Machine API refers to a network or a subnet.
type openStackParam struct {
	UUID   string          `json:"uuid"`
	Filter openStackFilter `json:"filter"`
}

func (p openStackParam) target() string { return cmp.Or(p.UUID, p.Filter.ID, p.Filter.Name) }

// openStackGroup is how Machine API refers to a security group.
type openStackGroup struct {
	openStackParam
	Name string `json:"name"`
}

func (g openStackGroup) String() string {
	return openStackReference{ID: g.UUID, Filter: openStackFilter{Name: cmp.Or(g.Name, g.Filter.Name)}}.String()
}

// openStackReference is how Cluster API refers to anything.
type openStackReference struct {
	ID     string          `json:"id"`
	Filter openStackFilter `json:"filter"`
}

func (r openStackReference) target() string { return cmp.Or(r.ID, r.Filter.Name) }

func (r openStackReference) String() string {
	return cmp.Or(record("id", r.ID), record("name", r.Filter.Name))
}
