package machines

import (
	"cmp"
	"strconv"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

var powerVS = mapping[powerVSConfig, powerVSSpec, powerVSCommon]{
	configKind: "PowerVSMachineProviderConfig", machineKind: "IBMPowerVSMachine", version: "v1beta2",
	ofConfig: func(m *powerVSConfig) *powerVSCommon { return &m.powerVSCommon },
	ofSpec:   func(c *powerVSSpec) *powerVSCommon { return &c.powerVSCommon },
	sharedFields: []sharedField[powerVSCommon]{
		{"network", func(s *powerVSCommon) value { return text(s.Network.String()) }},
		{"systemType", func(s *powerVSCommon) value { return ifSet(s.SystemType) }},
		{"processorType", func(s *powerVSCommon) value { return ifSet(s.ProcessorType) }},
		{"memoryGiB", func(s *powerVSCommon) value { return ifSet(number(s.MemoryGiB)) }},
		{"processors", (*powerVSCommon).processors},
	},
	fields: []field[powerVSConfig, powerVSSpec]{
		{
			"serviceInstance",
			func(m *powerVSConfig) value { return text(m.ServiceInstance.String()) },
			func(c *powerVSSpec) value {
				return text(cmp.Or(record("id", c.ServiceInstanceID), c.ServiceInstance.String()))
			},
		},
		{
			"image",
			func(m *powerVSConfig) value { return text(m.Image.String()) },
			func(c *powerVSSpec) value { return text(cmp.Or(c.Image.String(), record("name", c.ImageRef.Name))) },
		},
		{
			"keyPairName",
			func(m *powerVSConfig) value { return text(m.KeyPairName) },
			func(c *powerVSSpec) value { return text(c.SSHKey) },
		},
	},
	shape: func(c *powerVSSpec) shape { return shape{instanceType: c.SystemType, size: c.size()} },
}.provider()

type powerVSCommon struct {
	powerVSSize
	ServiceInstance powerVSResource `json:"serviceInstance"`
	Image           powerVSResource `json:"image"`
	Network         powerVSResource `json:"network"`
	ProcessorType   string          `json:"processorType"`
}

// powerVSSize is stated in the spec, where other platforms imply it by an instance type.
type powerVSSize struct {
	SystemType string `json:"systemType"`
	MemoryGiB  int64  `json:"memoryGiB"`
	// Processors is an integer, or a fraction in a string.
	Processors object.Quantity `json:"processors"`
}

// powerVSConfig is a PowerVSMachineProviderConfig.
type powerVSConfig struct {
	powerVSCommon
	KeyPairName string `json:"keyPairName"`
}

// powerVSSpec is the spec of an IBMPowerVSMachine.
type powerVSSpec struct {
	powerVSCommon
	ServiceInstanceID string `json:"serviceInstanceID"`
	ImageRef          named  `json:"imageRef"`
	SSHKey            string `json:"sshKey"`
}

func (s *powerVSCommon) processors() value {
	if s.Processors.Value == 0 {
		return value{rule: unknown}
	}
	return text(strconv.FormatFloat(s.Processors.Value, 'f', -1, 64))
}

func (s *powerVSSize) size() size {
	return size{
		CPU:    object.Quantity{Value: s.Processors.Value, Known: s.Processors.Value > 0},
		Memory: object.Quantity{Value: float64(s.MemoryGiB << 30), Known: s.MemoryGiB > 0},
	}
}

// powerVSResource has a type in Machine API only. Cluster API takes the first that is set.
type powerVSResource struct {
	Type  string `json:"type"`
	ID    string `json:"id"`
	Name  string `json:"name"`
	RegEx string `json:"regex"`
}

func (r powerVSResource) String() string {
	id, name, regex := record("id", r.ID), record("name", r.Name), record("regex", r.RegEx)
	switch r.Type {
	case "ID":
		return id
	case "Name":
		return name
	case "RegEx":
		return regex
	default:
		return cmp.Or(id, name, regex)
	}
}
