package kinds

import (
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Subscription keeps nothing of spec.config, which can hold credentials.
type Subscription struct {
	object.Object
	Spec struct {
		Package          string `json:"name"`
		Catalog          string `json:"source"`
		CatalogNamespace string `json:"sourceNamespace"`
		Approval         string `json:"installPlanApproval"`
	} `json:"spec"`
	Status struct {
		State     string      `json:"state"`
		Current   string      `json:"currentCSV"`
		Installed string      `json:"installedCSV"`
		Updated   object.Time `json:"lastUpdated"`
		Plan      struct {
			Name string `json:"name"`
		} `json:"installPlanRef"`
		// InReach are the catalogs that OLM asks for it.
		InReach []struct {
			Catalog object.Key `json:"catalogSourceRef"`
		} `json:"catalogHealth"`
		Conditions object.KeptConditions `json:"conditions"`
	} `json:"status"`

	// Generated means that OLM made it, for a dependency of another operator.
	Generated bool `json:"-"`
	// Blamed are the words that follow "subscription" in the message of a failed resolution. They come from the whole message.
	Blamed []string `json:"-"`
}

// Conditions implements snapshot.Conditioned.
func (s *Subscription) Conditions() *object.KeptConditions { return &s.Status.Conditions }

// Prepare implements snapshot.Preparer.
func (s *Subscription) Prepare(data []byte) error {
	if _, s.Generated = s.Annotations["olm.generated-by"]; !s.Unresolved() {
		return nil
	}
	var whole struct {
		Status struct {
			Conditions object.Conditions `json:"conditions"`
		} `json:"status"`
	}
	err := object.Unmarshal(data, &whole)
	for _, rest := range strings.Split(whole.Status.Conditions.Get("ResolutionFailed").Message, "subscription ")[1:] {
		s.Blamed = append(s.Blamed, strings.Clone(rest[:strings.IndexAny(rest+" ", " ,")]))
	}
	return err
}

// Unresolved reports that OLM cannot work out what to install in the namespace. It says so on all Subscriptions there.
func (s *Subscription) Unresolved() bool { return s.Conditions().Is("ResolutionFailed", object.True) }

// AwaitsApproval reports whether its plan waits for a person. OLM may then
// leave the conditions on unpacking as they were, although that has succeeded.
func (s *Subscription) AwaitsApproval() bool {
	pending := s.Conditions().Get("InstallPlanPending")
	return pending.Status == object.True && pending.Reason == "RequiresApproval"
}
