package delivery

import (
	"cmp"
	"slices"
	"time"

	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// The kinds that a binding can name.
const (
	kindPolicy        = "Policy"
	kindPolicySet     = "PolicySet"
	kindPlacement     = "Placement"
	kindPlacementRule = "PlacementRule"
)

var (
	bindings = snapshot.Declare[binding](snapshot.Input{
		Kind: object.Kind{Group: kinds.PolicyGroup, Version: "v1", Name: "PlacementBinding", Resource: "placementbindings"},
	})
	policySets = snapshot.Declare[policySet](snapshot.Input{
		Kind: object.Kind{Group: kinds.PolicyGroup, Version: "v1beta1", Name: kindPolicySet, Resource: "policysets"},
	})
	placementRules = snapshot.Declare[placementRule](snapshot.Input{
		Kind: object.Kind{Group: "apps.open-cluster-management.io", Version: "v1", Name: kindPlacementRule, Resource: "placementrules"},
	})
)

// binding is a PlacementBinding. It has neither a spec nor a status.
type binding struct {
	object.Object
	Placement reference   `json:"placementRef"`
	Subjects  []reference `json:"subjects"`
	SubFilter string      `json:"subFilter"`
	Overrides struct {
		Action string `json:"remediationAction"`
	} `json:"bindingOverrides"`
}

// reference names an object in the binding's namespace.
type reference struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

func (r reference) String() string { return r.Kind + "/" + r.Name }

func (b *binding) keyOf(name string) object.Key {
	return object.Key{Namespace: b.Namespace, Name: name}
}
func (b *binding) placementKey() object.Key { return b.keyOf(b.Placement.Name) }

type policySet struct {
	object.Object
	Spec struct {
		Policies   []string `json:"policies"`
		Exclusions []struct {
			Policy   string   `json:"policyName"`
			Clusters []string `json:"clusterNames"`
		} `json:"exclusions"`
	} `json:"spec"`
}

// placementRule is the forerunner of a Placement, and holds its own decisions.
type placementRule struct {
	object.Object
	Status struct {
		Decisions []struct {
			Cluster object.Word `json:"clusterName"`
		} `json:"decisions"`
	} `json:"status"`
}

func (r *placementRule) clusters(yield func(string) bool) {
	for _, decision := range r.Status.Decisions {
		if !yield(decision.Cluster.String()) {
			return
		}
	}
}

// reach is the clusters that a binding's placement has decided.
type reach struct {
	clusters *bitset.BitSet
	missing  bool
	doubt    string
}

func (h *hub) reachOf(b *binding) (r reach) {
	switch key := b.placementKey(); b.Placement.Kind {
	case kindPlacement:
		r.clusters, r.doubt = h.scheduler.Decided(key)
	case kindPlacementRule:
		if rule := h.rules.Get(key); rule != nil {
			r.clusters = h.named(rule.clusters)
		}
		r.doubt = h.rules.Doubt(key)
	}
	if r.clusters == nil {
		r.clusters, r.missing = h.none(), true
	}
	return r
}

func (h *hub) setNamedBy(b *binding, subject reference) *policySet {
	if subject.Kind != kindPolicySet {
		return nil
	}
	return h.sets.Get(b.keyOf(subject.Name))
}

// bindingsDoubt says why it is unknown which roots of a namespace are bound.
func (h *hub) bindingsDoubt(namespace string) string {
	doubt := h.bindings.Incomplete(namespace)
	for b := range h.bindings.In(namespace) {
		for _, subject := range b.Subjects {
			if subject.Kind == kindPolicySet {
				doubt = cmp.Or(doubt, h.sets.Doubt(b.keyOf(subject.Name)))
			}
		}
	}
	return doubt
}

const correctName = "Correct the name, in Git if it is managed there. First see whether the policy enforces, because it will take effect on every selected cluster at once."

var (
	bindingUnplaced = check.Warn("PlacementNotFound", time.Hour, "A binding names a placement that does not exist, so its policies go nowhere.", correctName)
	subjectMisnamed = check.Warn("SubjectMisnamed", time.Hour, "A binding names a policy that does not exist, while another policy is bound by nothing.", correctName)
	subjectNotFound = &check.Reason{
		Name: "SubjectNotFound", Severity: check.Info, Meaning: "A binding names a policy that does not exist, and seems to be left over.",
		Next: "Take the name out of the binding or its PolicySet.",
	}
)

var unplacedAlert = &check.Alert{
	Name: "FleetDriftPolicyUnplaced", Severity: check.Warning, Summary: "A policy reaches no cluster, because of a name.",
	Reasons: []*check.Reason{bindingUnplaced, subjectMisnamed, nameTooLong}, Per: check.PerNamespace,
	Subject: "{{ if $labels.reference }}PlacementBinding{{ else }}Policy{{ end }} " + check.SubjectPath + "{{ with $labels.reference }}, which names {{ . }}{{ end }}",
	Command: "oc -n {{ $labels.object_namespace }} get placementbindings,policies." + kinds.PolicyGroup,
}

var bindingDangling = check.Check{
	ID:       "policy_binding_dangling",
	Help:     "A PlacementBinding names a placement or a policy that does not exist.",
	Subjects: []*snapshot.Input{bindings.Input},
	Required: []*snapshot.Input{kinds.Policies.Input},
	Optional: []*snapshot.Input{policySets.Input, placementRules.Input},
	Labels:   []string{"reference"},
	Reasons:  []*check.Reason{bindingUnplaced, subjectMisnamed, subjectNotFound},
	Alerts:   []*check.Alert{unplacedAlert},
}

func judgeBindings(pass *check.Pass, h *hub) {
	if h.roots().lacksRoots {
		pass.Blind(noRoots)
		return
	}
	active := map[string][]*root{}
	for _, r := range h.roots().roots {
		if !r.Spec.Disabled && !r.Deleting() {
			active[r.Namespace] = append(active[r.Namespace], r)
		}
	}
	for b := range h.bindings.All() {
		if pass.Examined(&b.Object); b.Deleting() {
			continue
		}
		if doubt := cmp.Or(h.bindingsDoubt(b.Namespace), h.policies.Incomplete(b.Namespace)); doubt != "" {
			pass.Unjudged(&b.Object, doubt)
			continue
		}
		h.judgePlacementOf(pass, b, active[b.Namespace])
		h.judgeSubjectsOf(pass, b, active[b.Namespace])
	}
}

func (h *hub) judgePlacementOf(pass *check.Pass, b *binding, active []*root) {
	i := slices.IndexFunc(active, func(r *root) bool { return slices.Contains(r.bindings, b) })
	switch reach := h.roots().reaches[b]; {
	case i < 0 || !reach.missing:
	case reach.doubt != "":
		pass.Unjudged(&b.Object, reach.doubt, bindingUnplaced)
	default:
		pass.Report(check.Finding{
			Subject: &b.Object, Reason: bindingUnplaced, Labels: []string{b.Placement.String()},
			Message: check.Messagef("%s does not exist, so this binding takes policy %s nowhere.", b.Placement, active[i].Name),
		})
	}
}

func (h *hub) judgeSubjectsOf(pass *check.Pass, b *binding, active []*root) {
	missing := func(subject reference, namedBy string) {
		f := check.Finding{
			Subject: &b.Object, Reason: subjectNotFound, Labels: []string{subject.String()},
			Message: check.Messagef("%s names %s, which does not exist.", namedBy, subject),
		}
		if i := slices.IndexFunc(active, func(r *root) bool { return r.bindings == nil }); i >= 0 {
			f.Reason, f.Message = subjectMisnamed, check.Messagef("%s names %s, which does not exist, while no binding covers policy %s.", namedBy, subject, active[i].Name)
		}
		pass.Report(f)
	}
	for _, subject := range b.Subjects {
		set := h.setNamedBy(b, subject)
		if set == nil {
			if subject.Kind != kindPolicy || h.policies.Get(b.keyOf(subject.Name)) == nil {
				missing(subject, "The binding")
			}
			continue
		}
		for _, name := range set.Spec.Policies {
			if h.policies.Get(b.keyOf(name)) == nil {
				missing(reference{kindPolicy, name}, "Its PolicySet "+set.Name)
			}
		}
	}
}
