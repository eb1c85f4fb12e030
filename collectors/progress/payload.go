package progress

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// These rows follow openshift/cluster-version-operator.

const (
	configGroup      = "config.openshift.io"
	operatorDegraded = "ClusterOperatorDegraded"
	neverForce       = "force the upgrade, or roll it back"
)

type clusterVersion struct {
	object.Object
	Status struct {
		Conditions object.KeptConditions `json:"conditions"`
		// History has only the newest update.
		History []struct {
			Started object.Time `json:"startedTime"`
		} `json:"history"`
	} `json:"status"`
}

// Conditions implements snapshot.Conditioned.
func (v *clusterVersion) Conditions() *object.KeptConditions { return &v.Status.Conditions }

// Prepare implements snapshot.Preparer.
func (v *clusterVersion) Prepare([]byte) error {
	v.Status.History = slices.Clone(v.Status.History[:min(1, len(v.Status.History))])
	return nil
}

// namedIn takes each word of a message for the name of a cluster-scoped object. Only those with a finding come to matter.
func namedIn(message, kind string) (links []check.Link) {
	for word := range strings.FieldsFuncSeq(message, func(r rune) bool { return r != '-' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		links = append(links, check.Link{Kind: kind, Name: word})
	}
	return links
}

var clusterVersions = row[clusterVersion]{
	input: snapshot.Declare[clusterVersion](snapshot.Input{
		Kind:           object.Kind{Group: configGroup, Version: "v1", Name: "ClusterVersion", Resource: "clusterversions"},
		KeepConditions: object.Wanted{"ReleaseAccepted": object.True, "Invalid": object.False, "Failing": object.False, "Progressing": object.False},
	}),
	blank: noConditions[clusterVersion](),
	rules: []rule[clusterVersion]{
		{reason: invalid, limit: 30 * time.Minute, stockAlert: "ClusterReleaseNotAccepted", on: isFalse("ReleaseAccepted")},
		{reason: failed, limit: 30 * time.Minute, stockAlert: operatorDegraded, on: isTrue("Failing")},
		{reason: invalid, limit: 30 * time.Minute, on: isTrue("Invalid")},
		{
			reason: updating, limit: 3 * time.Hour, on: isTrue("Progressing"),
			// An upgrade that is given another target leaves Progressing as it is, but adds to the history.
			notBefore: own("the start of the newest update in its history", func(v *clusterVersion) object.Time {
				if len(v.Status.History) == 0 {
					return object.Time{}
				}
				return v.Status.History[0].Started
			}),
		},
	},
	through: func(_ *clusterVersion, message string) []check.Link { return namedIn(message, "ClusterOperator") },
	remedy:  Remedy{Command: "oc adm upgrade", Then: "See `oc get clusteroperators`, and the pods of the operator that the message names.", Never: neverForce},
}

var clusterOperators = row[kinds.Plain]{
	input: snapshot.Declare[kinds.Plain](snapshot.Input{
		Kind:           object.Kind{Group: configGroup, Version: "v1", Name: "ClusterOperator", Resource: "clusteroperators"},
		KeepConditions: object.Wanted{"Available": object.True, "Degraded": object.False, "Progressing": object.False},
	}),
	blank: noConditions[kinds.Plain](), blankLimit: 2 * time.Hour,
	rules: []rule[kinds.Plain]{
		{reason: unavailable, limit: 30 * time.Minute, stockAlert: "ClusterOperatorDown", on: isFalse("Available"), quote: []string{"Degraded"}},
		{reason: degraded, limit: 30 * time.Minute, stockAlert: operatorDegraded, on: isTrue("Degraded")},
		{reason: updating, limit: 2 * time.Hour, on: isTrue("Progressing")},
	},
	through: func(operator *kinds.Plain, message string) []check.Link {
		if operator.Name != "machine-config" {
			return nil
		}
		return namedIn(message, kinds.Pools.Kind.Name)
	},
	remedy: Remedy{Command: "oc describe clusteroperator $NAME", Then: "Look at the pods in the namespaces of its related objects.", Never: neverForce},
}
