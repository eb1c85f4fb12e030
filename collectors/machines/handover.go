package machines

import (
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

var (
	handoverIncomplete = check.Warn("HandoverIncomplete", pastResync,
		"The authority has stayed Migrating, during which nothing syncs.",
		"The old side must report Paused=True, at the generation in status.synchronizedGeneration: check its controller. Do not edit the status or reverse the request.")
	notStarted = check.Warn("NotStarted", pastResync,
		"spec.authoritativeAPI asks for a migration that has not begun.",
		"Clear any sync failure or lag on this object, or set spec.authoritativeAPI back while the status is not yet Migrating.")
)

var migrationStuck = declare(check.Check{
	ID:      "machine_migration_stuck",
	Help:    "A change of authority between Machine API and Cluster API does not complete.",
	Reasons: []*check.Reason{handoverIncomplete, notStarted},
	Alerts: []*check.Alert{{
		Name: "FleetDriftMachineMigrationStuck", Severity: check.Warning,
		Summary: "A change of authority between Machine API and Cluster API does not complete.",
	}},
}, func(pass *check.Pass, state *migration) {
	for i := range state.pairs {
		pass.Examined(&state.pairs[i].mapi.Object)
		switch p, m := &state.pairs[i], state.pairs[i].mapi; {
		case m.authority == migrating:
			// The condition's time moves with its message, which names the authority.
			var since object.Time
			if m.paused.Status == object.True && strings.Contains(m.paused.Message, migrating) {
				since = m.paused.Changed
			}
			pass.Report(p.finding(handoverIncomplete, since, check.Messagef(
				"It is still Migrating, and the spec asks for %s. If the spec was set back to call the migration off, that has cancelled nothing.", m.requested)))
		case m.authority != m.requested:
			pass.Report(p.finding(notStarted, object.Time{}, check.Messagef(
				"The spec asks for %s, but %s is still authoritative.", m.requested, m.authority)))
		}
	}
})

var (
	bothActive = &check.Reason{
		Name: "BothActive", Severity: check.Critical, AlertAfter: 5 * time.Minute,
		Meaning: "Neither side is paused, so two controllers create and delete the same instances.",
		Next:    "With MachineAPI authority, restore the cluster.x-k8s.io/paused annotation on the Cluster API object and its provider machine; with ClusterAPI, check machine-api-controllers. Then look for duplicate instances.",
	}
	bothPaused = check.Warn("BothPaused", 30*time.Minute,
		"Both sides are paused, so nothing manages the machines.",
		"With ClusterAPI authority, check the replicas, then remove the cluster.x-k8s.io/paused annotation from the object and its provider machine unless it is deliberate; with MachineAPI, check machine-api-controllers.")
)

var pauseMismatch = declare(check.Check{
	ID:      "machine_pause_mismatch",
	Help:    "Both APIs, or neither, act on a MachineSet or Machine.",
	Reasons: []*check.Reason{bothActive, bothPaused},
	Alerts: []*check.Alert{{
		Name: "FleetDriftMachineBothActive", Severity: check.Critical,
		Summary: "Machine API and Cluster API both act on the same machines.",
	}, {
		Name: "FleetDriftMachineBothPaused", Severity: check.Warning,
		Summary: "Neither Machine API nor Cluster API acts on some machines.",
	}},
}, eachMirrored(judgePause))

func judgePause(pass *check.Pass, p *pair) {
	mapiPaused := p.mapi.isPaused()
	reason, status, verb := bothActive, object.False, "is not paused, and %s lacks"
	if mapiPaused {
		reason, status, verb = bothPaused, object.True, "is paused, and %s has"
	}

	// Templates are never paused, so only a machine's provider object has a say.
	isMachine := p.mapi.Kind.Name == kindMachine
	var alike *object.Object
	switch infra := p.provided.infra; {
	case !mapiPaused && !p.capi.annotatedPaused && p.capi.paused.Status == object.True:
		return // the whole Cluster is paused
	case p.capi.annotatedPaused == mapiPaused:
		alike = &p.capi.Object
	case isMachine && infra != nil && infra.paused == mapiPaused:
		alike = &infra.Object
	case isMachine && p.provided.doubt != "":
		pass.Unjudged(&p.mapi.Object, p.provided.doubt)
		return
	default:
		return
	}

	var since object.Time
	if p.mapi.paused.Status == status && p.capi.paused.Status == status {
		since = object.Latest(p.mapi.paused.Changed, p.capi.paused.Changed)
	}
	pass.Report(p.finding(reason, since, check.Messagef("Machine API "+verb+" the annotation %s.", alike.Title(), pausedAnnotation)))
}
