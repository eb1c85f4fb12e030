package infrastructure

import (
	"github.com/go-json-experiment/json/jsontext"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Input reads the Infrastructure objects, of which only Key counts.
var Input = snapshot.Declare[Infrastructure](snapshot.Input{
	Kind:          object.Kind{Group: "config.openshift.io", Version: "v1", Name: "Infrastructure", Resource: "infrastructures"},
	StoredOnly:    true,
	OnePerCluster: true,
})

// Key is the one Infrastructure that operators read.
var Key = object.Key{Name: "cluster"}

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
		Platform             platformStatus `json:"platformStatus"`
	} `json:"status"`
}

// PlatformType returns status.platformStatus.type.
func (i *Infrastructure) PlatformType() string { return i.Status.Platform.Type }

// hosted also recognises IBM's managed clusters, which said HighlyAvailable until 2022.
func (i *Infrastructure) hosted() bool {
	return i.Status.ControlPlaneTopology == "External" || i.PlatformType() == "IBMCloud" && i.Status.Name == "kubernetes"
}

type platformStatus struct {
	Type string `json:"type"`

	AWS          cloud `json:"aws"`
	Azure        cloud `json:"azure"`
	GCP          cloud `json:"gcp"`
	IBMCloud     cloud `json:"ibmcloud"`
	PowerVS      cloud `json:"powervs"`
	AlibabaCloud cloud `json:"alibabaCloud"`

	BareMetal onPremises `json:"baremetal"`
	OpenStack onPremises `json:"openstack"`
	Ovirt     onPremises `json:"ovirt"`
	VSphere   onPremises `json:"vsphere"`
	Nutanix   onPremises `json:"nutanix"`
}

// cloud has the fields that any cloud's block needs.
type cloud struct {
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

// onPremises is the block of a platform on which the cluster runs its own virtual IPs.
type onPremises struct {
	APIServerInternalIPs []string `json:"apiServerInternalIPs"`
	APIServerInternalIP  string   `json:"apiServerInternalIP"`
	IngressIPs           []string `json:"ingressIPs"`
	IngressIP            string   `json:"ingressIP"`
	LoadBalancer         struct {
		Type string `json:"type"`
	} `json:"loadBalancer"`
	Others map[string]jsontext.Value `json:",embed"` //nolint:staticcheck // an option of JSON v2
}
