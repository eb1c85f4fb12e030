package kinds

import (
	"bytes"
	"encoding/json/jsontext"
	"slices"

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
		Action    string `json:"remediationAction"`
		Disabled  bool   `json:"disabled"`
		Templates []struct {
			Template Template `json:"objectDefinition"`
		} `json:"policy-templates"`
	} `json:"spec"`
	Status struct {
		Verdict string `json:"compliant"`
		// Troubles leaves out the templates that are compliant, or that are violated but only inform.
		Troubles []TemplateStatus `json:"details"`
		// Clusters has a root's copy of the verdict of each replica.
		Clusters []ClusterVerdict `json:"status"`
	} `json:"status"`

	// Propagated means that it has the label of a replica.
	Propagated bool `json:"-"`
}

// ClusterVerdict is interned, as each root names thousands of clusters.
type ClusterVerdict struct {
	Cluster object.Word `json:"clustername"`
	Verdict object.Word `json:"compliant"`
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
	Enforced bool `json:"-"`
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

// enforces goes by the template's own action if the policy sets none. The details are in the order of the templates.
func (p *Policy) enforces(template int) bool {
	if p.Spec.Action == "" && len(p.Spec.Templates) == len(p.Status.Troubles) {
		return p.Spec.Templates[template].Template.Enforced
	}
	return enforces(p.Spec.Action)
}

// Prepare implements snapshot.Preparer.
func (p *Policy) Prepare([]byte) error {
	_, p.Propagated = p.Labels[PolicyGroup+"/root-policy"]
	var troubles []TemplateStatus
	for i, t := range p.Status.Troubles {
		if t.Enforced = p.enforces(i); t.Invalid() || t.Verdict == Pending || t.Verdict == NonCompliant && t.Enforced {
			t.History = slices.Clone(t.History[:min(1, len(t.History))])
			troubles = append(troubles, t)
		}
	}
	p.Status.Troubles, p.Status.Clusters = troubles, slices.Clone(p.Status.Clusters)
	return nil
}
