package machines

import (
	"cmp"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// shape is what kind of instance a spec asks for.
type shape struct {
	instanceType, zone string
	spot               bool
	size               size
}

// size is the resources of one machine, as in a template's status.capacity.
type size struct {
	CPU    object.Quantity `json:"cpu"`
	Memory object.Quantity `json:"memory"`
	GPUs   object.Quantity `json:"nvidia.com/gpu"`
}

// or fills in what is unknown from a fallback.
func (s size) or(fallback size) size {
	return size{cmp.Or(s.CPU, fallback.CPU), cmp.Or(s.Memory, fallback.Memory), cmp.Or(s.GPUs, fallback.GPUs)}
}

// annotatedSize reads what the providers leave on a set for the autoscaler.
func annotatedSize(annotations map[string]string) size {
	const older, newer = "machine.openshift.io/", "capacity.cluster-autoscaler.kubernetes.io/"
	read := func(key string) object.Quantity { return object.ParseQuantity(annotations[key]) }
	return size{read(older + "vCPU"), read(older + "memoryMb").Times(1 << 20), read(older + "GPU")}.
		or(size{read(newer + "cpu"), read(newer + "memory"), read(newer + "gpu-count")})
}

// configShape reads the providerSpec of any platform. One that does not decode
// still counts, as an instance of unknown type.
func configShape(data []byte) shape {
	var c struct {
		powerVSSize
		AWSType       string `json:"instanceType"`
		AzureType     string `json:"vmSize"`
		GCPType       string `json:"machineType"`
		IBMCloudType  string `json:"profile"`
		OpenStackType string `json:"flavor"`

		Zone          object.Lenient[string] `json:"zone"`
		OpenStackZone string                 `json:"availabilityZone"`
		AWSPlacement  struct {
			Zone string `json:"availabilityZone"`
		} `json:"placement"`

		AWSSpot        *struct{} `json:"spotMarketOptions"`
		AWSMarket      string    `json:"marketType"`
		AzureSpot      *struct{} `json:"spotVMOptions"`
		GCPPreemptible bool      `json:"preemptible"`
		GCPModel       string    `json:"provisioningModel"`
	}
	if unmarshalConfig(data, &c) != nil {
		return shape{}
	}
	return shape{
		instanceType: cmp.Or(c.AWSType, c.AzureType, c.GCPType, c.IBMCloudType, c.OpenStackType, c.SystemType),
		zone:         cmp.Or(c.AWSPlacement.Zone, c.Zone.Value, c.OpenStackZone),
		spot:         c.AWSSpot != nil || c.AWSMarket == awsSpot || c.AzureSpot != nil || c.GCPPreemptible || c.GCPModel == "Spot",
		size:         c.size(),
	}
}
