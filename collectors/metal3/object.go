package metal3

import (
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const (
	singletonName         = "provisioning-configuration"
	pausedAnnotation      = "provisioning.metal3.io/paused"
	lastAppliedAnnotation = "kubectl.kubernetes.io/last-applied-configuration"
)

// The modes of the provisioning network.
const (
	modeManaged   = "Managed"
	modeUnmanaged = "Unmanaged"
	modeDisabled  = "Disabled"
)

var provisionings = snapshot.Declare[provisioning](snapshot.Input{
	Kind:       object.Kind{Group: "metal3.io", Version: "v1alpha1", Name: "Provisioning", Resource: "provisionings"},
	StoredOnly: true,
})

// provisioning configures the cluster-baremetal-operator. That operator never
// sets readyReplicas or conditions, so observedGeneration is all its status says.
type provisioning struct {
	object.Object
	Spec   spec `json:"spec"`
	Status struct {
		ObservedGeneration int64 `json:"observedGeneration"`
	} `json:"status"`

	paused bool
	// predatesOperator marks an object of OpenShift 4.6 or older, which nothing observed.
	predatesOperator bool
	// liveSpec and appliedSpec are whole, to be compared key by key.
	liveSpec, appliedSpec freeForm
	hasManagedFields      bool
	owners                []owner
}

type spec struct {
	Network      string `json:"provisioningNetwork"`
	DHCPExternal bool   `json:"provisioningDHCPExternal"`
	IP           string `json:"provisioningIP"`
	CIDR         string `json:"provisioningNetworkCIDR"`
	DHCPRange    string `json:"provisioningDHCPRange"`
	Gateway      string `json:"provisioningNetworkGateway"`
	OSImageURL   string `json:"provisioningOSDownloadURL"`
}

// freeForm is a JSON object whose keys are not known in advance.
type freeForm = map[string]any

// owner is a manager's claim on a top-level key of the spec.
type owner struct{ key, manager, operation string }

// Prepare implements snapshot.Preparer.
func (p *provisioning) Prepare(data []byte) error {
	var whole struct {
		Metadata struct {
			SelfLink      string `json:"selfLink"`
			ManagedFields []struct {
				Manager   string `json:"manager"`
				Operation string `json:"operation"`
				Fields    struct {
					Spec map[string]struct{} `json:"f:spec"`
				} `json:"fieldsV1"`
			} `json:"managedFields"`
		} `json:"metadata"`
		Spec   freeForm `json:"spec"`
		Status freeForm `json:"status"`
	}
	if err := object.Unmarshal(data, &whole); err != nil {
		return err
	}
	_, p.paused = p.Annotations[pausedAnnotation]
	p.predatesOperator = len(whole.Status) == 0 && whole.Metadata.SelfLink != ""
	p.liveSpec = whole.Spec

	var applied struct {
		Spec freeForm `json:"spec"`
	}
	if object.Unmarshal([]byte(p.Annotations[lastAppliedAnnotation]), &applied) == nil {
		p.appliedSpec = applied.Spec
	}

	p.hasManagedFields = len(whole.Metadata.ManagedFields) > 0
	for _, entry := range whole.Metadata.ManagedFields {
		for field := range entry.Fields.Spec {
			if key, isField := strings.CutPrefix(field, "f:"); isField {
				p.owners = append(p.owners, owner{key, entry.Manager, entry.Operation})
			}
		}
	}
	return nil
}

func (s *spec) mode() string {
	switch {
	case s.Network != "":
		return s.Network
	case s.DHCPExternal:
		return modeUnmanaged
	default:
		return modeManaged
	}
}

// addressesMasked recognises the placeholders of must-gather-clean.
func (p *provisioning) addressesMasked() bool {
	return p.Origin != nil && slices.ContainsFunc([]string{p.Spec.IP, p.Spec.CIDR, p.Spec.DHCPRange, p.Spec.Gateway}, func(value string) bool {
		return strings.Contains(value, "x-ipv") || strings.Contains(value, "xxx")
	})
}

func isEmpty(value any) bool {
	switch value := value.(type) {
	case []any:
		return len(value) == 0
	case freeForm:
		return len(value) == 0
	default:
		return value == nil || value == "" || value == false
	}
}
