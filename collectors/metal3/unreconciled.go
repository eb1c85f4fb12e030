package metal3

import (
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const readOperator = "Read `oc get co baremetal -o yaml` and `oc -n openshift-machine-api logs deploy/cluster-baremetal-operator`."

var (
	wrongName = check.Warn("WrongName", 15*time.Minute,
		"The object is not named provisioning-configuration, so the operator ignores it.",
		"Move its settings to provisioning-configuration, then delete it.")
	deleting = check.Warn("Deleting", 15*time.Minute,
		"The object is being deleted, and the operator has not released it.",
		"Read the operator's log. Do not strip the finalizer: the operator removes it once metal3 is gone.")
	paused = check.Warn("Paused", time.Hour,
		"The paused annotation keeps the operator from applying a change.",
		"Unless that is deliberate: `oc annotate provisionings.metal3.io provisioning-configuration provisioning.metal3.io/paused-`")
	unsupportedPlatform = check.Warn("UnsupportedPlatform", 15*time.Minute,
		"The operator does not run this provisioning network on this platform.",
		"On OpenStack, VSphere, AWS, Azure, GCP or KubeVirt set provisioningNetwork: Disabled; elsewhere delete the object, if there are no BareMetalHosts.")
	// At install the object precedes its operator by some 25 minutes.
	neverObserved = check.Warn("NeverObserved", time.Hour,
		"The operator has never finished applying the object.",
		readOperator)
	staleGeneration = check.Warn("StaleGeneration", 15*time.Minute,
		"The operator has not applied the latest edit; metal3 may run with earlier settings.",
		readOperator)
)

var unreconciled = &check.Check{
	ID:       "metal3_provisioning_unreconciled",
	Help:     "The baremetal operator has not applied a Provisioning.",
	Subjects: subjects,
	Optional: []*snapshot.Input{kinds.Infrastructures.Input},
	Reasons:  []*check.Reason{wrongName, deleting, paused, unsupportedPlatform, neverObserved, staleGeneration},
	Alerts: []*check.Alert{{
		Name: "FleetDriftMetal3ProvisioningUnreconciled", Severity: check.Warning,
		Summary: "The baremetal operator has not applied a Provisioning.",
		Subject: "Provisioning {{ $labels.name }}", Command: getProvisioning,
	}},
	Run: func(pass *check.Pass) {
		for p := range provisionings.In(pass.Snapshot).All() {
			pass.Examined(&p.Object)
			judgeReconciled(pass, p)
		}
	},
}

func judgeReconciled(pass *check.Pass, p *provisioning) {
	report := func(reason *check.Reason, since object.Time, message func() string) {
		pass.Report(check.Finding{Subject: &p.Object, Reason: reason, Since: since, Message: message})
	}
	switch observed := p.Status.ObservedGeneration; {
	case p.Name != singletonName:
		report(wrongName, p.Created, check.Messagef("The operator reads only the Provisioning named %s.", singletonName))
	case p.Deleting():
		report(deleting, p.Deleted.Time, check.Messagef("The object is marked for deletion, but still has its finalizer."))
	case observed == p.Generation || p.predatesOperator:
	case p.paused:
		report(paused, object.Time{}, check.Messagef(
			"Generation %d waits behind the annotation %s; the operator last applied %d.", p.Generation, pausedAnnotation, observed))
	case !p.addressesMasked() && len(validate(&p.Spec)) > 0:
		// The finding of specInvalid is the cause.
	default:
		infrastructures := kinds.Infrastructures.In(pass.Snapshot)
		if doubt := infrastructures.Doubt(kinds.InfrastructureKey); doubt != "" {
			pass.Unjudged(&p.Object, doubt, unsupportedPlatform)
		}
		switch infra := infrastructures.Get(kinds.InfrastructureKey); {
		case infra != nil && !supported(infra.PlatformType(), p.Spec.mode()):
			report(unsupportedPlatform, p.SpecSince(), check.Messagef(
				"The provisioning network is %s, which the operator does not run on platform %s.", p.Spec.mode(), infra.PlatformType()))
		case observed == 0:
			report(neverObserved, p.SpecSince(), check.Messagef("The spec is at generation %d, and the operator has applied none.", p.Generation))
		default:
			report(staleGeneration, object.Time{}, check.Messagef(
				"The spec is at generation %d, but the operator last applied %d.", p.Generation, observed))
		}
	}
}

func supported(platform, mode string) bool {
	return slices.Contains([]string{"", "BareMetal", "None"}, platform) ||
		mode == modeDisabled && slices.Contains([]string{"OpenStack", "VSphere", "AWS", "Azure", "GCP", "KubeVirt"}, platform)
}
