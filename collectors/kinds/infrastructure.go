package kinds

import (
	"encoding/json/jsontext"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Infrastructures are read whatever their name, although only InfrastructureKey counts.
var Infrastructures = snapshot.Declare[Infrastructure](snapshot.Input{
	Kind:          object.Kind{Group: "config.openshift.io", Version: "v1", Name: "Infrastructure", Resource: "infrastructures"},
	StoredOnly:    true,
	OnePerCluster: true,
})

// InfrastructureKey is the one Infrastructure that operators read.
var InfrastructureKey = object.Key{Name: "cluster"}

// Infrastructure tells a cluster's operators what they run on.
type Infrastructure struct {
	object.Object
	Spec struct {
		Platform struct {
			Type string `json:"type"`
		} `json:"platformSpec"`
	} `json:"spec"`
	Status struct {
		Name                 string         `json:"infrastructureName"`
		APIServerURL         string         `json:"apiServerURL"`
		APIServerInternalURI string         `json:"apiServerInternalURI"`
		ControlPlaneTopology string         `json:"controlPlaneTopology"`
		DeprecatedPlatform   string         `json:"platform"`
		Platform             PlatformStatus `json:"platformStatus"`
	} `json:"status"`
}

// PlatformType returns status.platformStatus.type.
func (i *Infrastructure) PlatformType() string { return i.Status.Platform.Type }

// Hosted reports whether the control plane runs elsewhere.
// It also recognises IBM's managed clusters, which said HighlyAvailable until 2022.
func (i *Infrastructure) Hosted() bool {
	return i.Status.ControlPlaneTopology == "External" || i.PlatformType() == "IBMCloud" && i.Status.Name == "kubernetes"
}

// PlatformStatus has a block for each platform, of which one is filled in.
type PlatformStatus struct {
	Type string `json:"type"`

	AWS          CloudStatus `json:"aws"`
	Azure        CloudStatus `json:"azure"`
	GCP          CloudStatus `json:"gcp"`
	IBMCloud     CloudStatus `json:"ibmcloud"`
	PowerVS      CloudStatus `json:"powervs"`
	AlibabaCloud CloudStatus `json:"alibabaCloud"`

	BareMetal OnPremisesStatus `json:"baremetal"`
	OpenStack OnPremisesStatus `json:"openstack"`
	Ovirt     OnPremisesStatus `json:"ovirt"`
	VSphere   OnPremisesStatus `json:"vsphere"`
	Nutanix   OnPremisesStatus `json:"nutanix"`
}

// CloudStatus has the fields that any cloud's block needs.
type CloudStatus struct {
	Region            string `json:"region"`
	Zone              string `json:"zone"`
	Location          string `json:"location"`
	ProjectID         string `json:"projectID"`
	ResourceGroup     string `json:"resourceGroup"`
	ResourceGroupName string `json:"resourceGroupName"`
	CloudName         string `json:"cloudName"`
	ARMEndpoint       string `json:"armEndpoint"`
	ProviderType      string `json:"providerType"`
	CISInstanceCRN    string `json:"cisInstanceCRN"`
	DNSInstanceCRN    string `json:"dnsInstanceCRN"`
}

// OnPremisesStatus is the block of a platform on which the cluster runs its own virtual IPs.
type OnPremisesStatus struct {
	APIServerInternalIPs []string `json:"apiServerInternalIPs"`
	APIServerInternalIP  string   `json:"apiServerInternalIP"`
	IngressIPs           []string `json:"ingressIPs"`
	IngressIP            string   `json:"ingressIP"`
	LoadBalancer         struct {
		Type string `json:"type"`
	} `json:"loadBalancer"`
	Others map[string]jsontext.Value `json:",embed"`
}
