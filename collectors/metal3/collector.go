// Package metal3 checks the Provisioning object of bare-metal clusters, by the
// rules of openshift/cluster-baremetal-operator.
package metal3

import (
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// New returns the collector.
func New() *check.Collector {
	return &check.Collector{
		Name:    "metal3",
		Help:    "the metal3 Provisioning against its operator, its validation and its last applied manifest",
		Checks:  []*check.Check{unreconciled, specInvalid, ownershipMissing, appliedDrift},
		Gauges:  []*check.Gauge{fieldOwner},
		Measure: measureOwners,
	}
}

const getProvisioning = "oc get provisionings.metal3.io {{ $labels.name }} -o yaml"

var (
	subjects   = []*snapshot.Input{provisionings.Input}
	fieldLabel = []string{"field"}
)

// inEffect judges the object that the operator acts on, if there is one.
func inEffect(judge func(*check.Pass, *provisioning)) func(*check.Pass) {
	return func(pass *check.Pass) {
		if p := provisionings.In(pass.Snapshot).Get(object.Key{Name: singletonName}); p != nil && !p.Deleting() {
			pass.Examined(&p.Object)
			judge(pass, p)
		}
	}
}

func (p *provisioning) finding(reason *check.Reason, field string, message func() string) check.Finding {
	return check.Finding{Subject: &p.Object, Reason: reason, Labels: []string{field}, Message: message}
}
