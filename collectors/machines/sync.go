package machines

import (
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

var (
	// Under MachineAPI this is a steady state, as for every set with taints. It
	// only blocks a migration, which migrationStuck reports once one is asked for.
	conversionFailed = &check.Reason{
		Name: "ConversionFailed", Severity: check.Warning, AlertAfter: pastResync,
		InfoWhen: &check.Label{Name: labelAuthority, Value: machineAPI},
		Meaning:  "The authoritative object has a field that the other API cannot express.",
		Next:     "Fix the field that the message names on the authoritative side, or leave the object on MachineAPI.",
	}
	readFailed = check.Warn("ReadFailed", pastResync,
		"The sync controller cannot get one of the objects.", "Restore the object that the message names."+neverDelete)
	writeFailed = check.Warn("WriteFailed", pastResync,
		"The sync controller cannot create or update the mirror.", "Read the API error in the message, and check the Cluster API and provider webhooks.")
	otherFailure = check.Warn("Other", pastResync,
		"Synchronized is False for a reason that fleetdrift does not know.", "Read the message, then the log of the machine-api-migration container.")
)

var syncFailing = declare(check.Check{
	ID:      "machine_sync_failing",
	Help:    "The sync controller reports that it cannot mirror a MachineSet or Machine.",
	Reasons: []*check.Reason{conversionFailed, readFailed, writeFailed, otherFailure},
	Alerts: []*check.Alert{{
		Name: "FleetDriftMachineSyncFailing", Severity: check.Warning,
		Summary: "A MachineSet or Machine cannot be mirrored between the two APIs.",
	}},
}, func(pass *check.Pass, state *migration) {
	state.eachSettled(pass, func(p *pair) {
		if c := p.mapi.synchronized; c.Status == object.False {
			pass.Report(p.finding(failureReason(c.Reason), c.Changed, check.Messagef("%s: %s", c, c.Message)))
		}
	})
})

func failureReason(reason string) *check.Reason {
	switch {
	case strings.HasPrefix(reason, "FailedToConvert"):
		return conversionFailed
	case strings.HasPrefix(reason, "FailedToGet"):
		return readFailed
	case strings.HasPrefix(reason, "FailedToCreate"), strings.HasPrefix(reason, "FailedToUpdate"):
		return writeFailed
	default:
		return otherFailure
	}
}

var (
	generationMismatch = check.Warn("GenerationMismatch", pastResync,
		"Synchronized is True, but for another generation of the authoritative object.", checkSyncPod)
	resyncPending = check.Warn("ResyncPending", pastResync,
		"Synchronized has stayed Unknown.", checkSyncPod)
	neverSynchronized = check.Warn("NeverSynchronized", pastResync,
		"The object exists in both APIs, but has no Synchronized condition.", checkSyncPod)
)

var syncLagging = declare(check.Check{
	ID:      "machine_sync_lagging",
	Help:    "The sync controller has not caught up with a MachineSet or Machine.",
	Reasons: []*check.Reason{generationMismatch, resyncPending, neverSynchronized},
	Alerts: []*check.Alert{{
		Name: "FleetDriftMachineSyncLagging", Severity: check.Warning,
		Summary: "The mirror of a MachineSet or Machine is behind.",
	}},
}, eachMirrored(func(pass *check.Pass, p *pair) {
	switch c := p.mapi.synchronized; {
	case !c.Present():
		pass.Report(p.finding(neverSynchronized, object.Time{}, check.Messagef("It has a Cluster API namesake, but no Synchronized condition.")))
	case c.Status == object.Unknown:
		pass.Report(p.finding(resyncPending, c.Changed, check.Messagef("%s: %s", c, c.Message)))
	case c.Status == object.True && !p.current():
		pass.Report(p.finding(generationMismatch, object.Time{}, check.Messagef(
			"Generation %d was synchronized, but the authoritative %s object is at %d.",
			p.mapi.synchronizedGeneration, p.mapi.authority, p.authoritativeGeneration())))
	}
}))
