// Package operators finds why the Operator Lifecycle Manager no longer installs
// or upgrades an operator. OLM resolves a namespace as a whole, so one fault
// stops all of its Subscriptions, which go on saying AtLatestKnown.
//
// It follows operator-framework/operator-lifecycle-manager.
package operators

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// New returns the collector.
func New() *check.Collector {
	return &check.Collector{
		Name:   "operators",
		Help:   "OLM Subscriptions against their catalogs, plans and installed versions",
		Checks: []*check.Check{blocked, stalled},
	}
}

var operatorGroups = snapshot.Declare[operatorGroup](snapshot.Input{
	Kind: object.Kind{Group: kinds.OLMGroup, Version: "v1", Name: "OperatorGroup", Resource: "operatorgroups"},
})

type operatorGroup struct {
	object.Object
	// ownCatalogsOnly means that the catalogs of openshift-marketplace are not asked.
	ownCatalogsOnly bool
}

// Prepare implements snapshot.Preparer.
func (g *operatorGroup) Prepare([]byte) error {
	g.ownCatalogsOnly = g.Annotations["olm.operatorframework.io/exclude-global-namespace-resolution"] == "true"
	return nil
}

// subscription is one that is being judged.
type subscription struct {
	*kinds.Subscription
	pass *check.Pass
}

// verdict is a finding before it has a subject. A rule that gives one without a reason ends the search with no finding.
type verdict struct {
	reason  *check.Reason
	since   object.Time
	message string
	cause   string
	through []check.Link
}

// rule returns nil if it does not hold.
type rule func(subscription) *verdict

// eachSubscription reports what the first rule that holds gives.
func eachSubscription(report func(subscription, *verdict), rules ...rule) func(*check.Pass) {
	return func(pass *check.Pass) {
		for stored := range snapshot.Stored(kinds.Subscriptions.In(pass.Snapshot).All()) {
			if pass.Examined(&stored.Object); stored.Deleting() {
				continue
			}
			s := subscription{stored, pass}
			for _, rule := range rules {
				if v := rule(s); v != nil {
					if v.reason != nil {
						report(s, v)
					}
					break
				}
			}
		}
	}
}

func (s subscription) finding(v *verdict, labels ...string) check.Finding {
	return check.Finding{Subject: &s.Object, Reason: v.reason, Since: v.since, Through: v.through, Labels: labels, Message: check.Messagef("%s", v.message)}
}

// known makes the check partial if there is a doubt. A rule that cannot know gives nothing, and the next is tried.
func (s subscription) known(doubt string) bool {
	if doubt != "" {
		s.pass.Unjudged(&s.Object, doubt)
	}
	return doubt == ""
}

// allIn returns the objects of a kind in a namespace, and whether those are all of them.
func allIn[T any](s subscription, in snapshot.Typed[T], namespace string) (_ []*T, known bool) {
	view := in.In(s.pass.Snapshot)
	return slices.Collect(view.In(namespace)), s.known(view.Incomplete(namespace))
}

// beside returns an object of the Subscription's namespace. It may be known to be absent.
func beside[T any](s subscription, in snapshot.Typed[T], name string) (_ *T, known bool) {
	view := in.In(s.pass.Snapshot)
	return view.Get(s.keyOf(name)), name == "" || s.known(view.Doubt(s.keyOf(name)))
}

func (s subscription) keyOf(name string) object.Key {
	return object.Key{Namespace: s.Namespace, Name: name}
}

// perNamespace is the usual grouping, since one fault stops all Subscriptions of a namespace.
var perNamespace = &check.Grouping{Labels: []string{check.LabelNamespace, check.LabelReason}}

const (
	subjectAndCause = "Subscription " + check.SubjectPath + "{{ with $labels.cause }}, because of {{ . }}{{ end }}"
	listOperators   = "oc -n {{ $labels.object_namespace }} get subscriptions.operators.coreos.com,installplans,csv,operatorgroups"
)
