package kinds

import (
	"bytes"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// PolicyGroup is the API group of policies and their bindings.
const PolicyGroup = "policy.open-cluster-management.io"

// The verdicts on a policy, or on one of its templates.
const (
	Compliant    = "Compliant"
	NonCompliant = "NonCompliant"
	Pending      = "Pending"
)

// Policies are the roots that people write, and their replicas in the namespaces of clusters.
var Policies = snapshot.Declare[Policy](snapshot.Input{
	Kind: object.Kind{Group: PolicyGroup, Version: "v1", Name: "Policy", Resource: "policies"},
})

// Policy keeps neither templates nor history messages, since both can quote Secrets.
type Policy struct {
	object.Object
	Spec struct {
		Action string `json:"remediationAction"`
	} `json:"spec"`
	Status struct {
		Verdict string `json:"compliant"`
		// Troubles leaves out the templates that are compliant, or that are violated but only inform.
		Troubles []TemplateStatus `json:"details"`
	} `json:"status"`

	// Propagated means that it has the label of a replica.
	Propagated bool `json:"-"`
}

// TemplateStatus is what a cluster says of one template of a policy.
type TemplateStatus struct {
	Verdict string `json:"compliant"`
	// History has only the newest entry.
	History []struct {
		At      object.Time   `json:"lastTimestamp"`
		Invalid templateError `json:"message"`
	} `json:"history"`
	Template struct {
		Name string `json:"name"`
	} `json:"templateMeta"`
}

// Invalid reports whether the cluster could not make an object of the template.
func (t *TemplateStatus) Invalid() bool { return len(t.History) > 0 && bool(t.History[0].Invalid) }

// Changed is when the cluster last said something new.
func (t *TemplateStatus) Changed() object.Time {
	if len(t.History) == 0 {
		return object.Time{}
	}
	return t.History[0].At
}

// templateError is all that is read of a history message.
type templateError bool

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (e *templateError) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	message, err := decoder.ReadValue()
	*e = templateError(bytes.Contains(message, []byte("template-error;")))
	return err
}

// Enforced reports whether all templates are to be enforced.
func (p *Policy) Enforced() bool { return strings.EqualFold(p.Spec.Action, "enforce") }

// Prepare implements snapshot.Preparer.
func (p *Policy) Prepare([]byte) error {
	_, p.Propagated = p.Labels[PolicyGroup+"/root-policy"]
	var troubles []TemplateStatus
	for _, t := range p.Status.Troubles {
		if t.Invalid() || t.Verdict == Pending || t.Verdict == NonCompliant && p.Enforced() {
			t.History = slices.Clone(t.History[:min(1, len(t.History))])
			troubles = append(troubles, t)
		}
	}
	p.Status.Troubles = troubles
	return nil
}
