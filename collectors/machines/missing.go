package machines

import (
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

var (
	authoritativeCopyMissing = check.Warn("AuthoritativeCopyMissing", pastResync,
		"Cluster API is authoritative but has no such object, so nothing manages it.",
		"Check that the platform is supported and that clusteroperator/cluster-api is available. "+checkSyncPod)
	clusterAPIMirrorMissing = check.Warn("ClusterAPIMirrorMissing", 30*time.Minute,
		"A Machine API object has no Cluster API mirror, and no failure explains it.", checkSyncPod)
	machineAPIMirrorMissing = check.Warn("MachineAPIMirrorMissing", 30*time.Minute,
		"A machine of a mirrored Cluster API set has no Machine API mirror.", checkSyncPod)
)

var mirrorMissing = declare(check.Check{
	ID:      "machine_mirror_missing",
	Help:    "A MachineSet or Machine exists in one API only, where both are expected.",
	Reasons: []*check.Reason{authoritativeCopyMissing, clusterAPIMirrorMissing, machineAPIMirrorMissing},
	Alerts: []*check.Alert{{
		Name: "FleetDriftMachineMirrorMissing", Severity: check.Warning,
		Summary: "A MachineSet or Machine exists in only one of the two APIs.",
	}},
}, func(pass *check.Pass, state *migration) {
	state.eachSettled(pass, func(p *pair) { judgeNamesake(pass, p, state.syncing) })
	if state.syncing {
		judgeUnmirroredMachines(pass)
	}
})

func judgeNamesake(pass *check.Pass, p *pair, syncing bool) {
	var reason *check.Reason
	switch {
	case p.capi != nil:
		return
	case p.mapi.authority == clusterAPI:
		reason = authoritativeCopyMissing
	case p.mapi.authority == machineAPI && syncing && p.mapi.synchronized.Status != object.False:
		reason = clusterAPIMirrorMissing
	default:
		return
	}
	if p.namesake.unproven != "" {
		pass.Unjudged(&p.mapi.Object, p.namesake.unproven)
		return
	}
	pass.Report(p.finding(reason, object.Time{}, check.Messagef(
		"%s is authoritative, but %s has no %s of this name.", p.mapi.authority, capiNamespace, p.mapi.Kind.Name)))
}

func judgeUnmirroredMachines(pass *check.Pass) {
	mapiSets, mapiMachines := sets.mapi.In(pass.Snapshot), machines.mapi.In(pass.Snapshot)
	for c := range machines.capi.In(pass.Snapshot).All() {
		mirror, namesake := find(mapiMachines, object.Key{Namespace: kinds.MachineNamespace, Name: c.Name})
		if mirror != nil || c.Deleting() || c.Owner(kindMachineSet) == "" {
			continue
		}
		switch set, owner := find(mapiSets, object.Key{Namespace: kinds.MachineNamespace, Name: c.Owner(kindMachineSet)}); {
		case owner.doubt != "":
			pass.Unjudged(&c.Object, owner.doubt)
		case set == nil || set.Deleting() || set.authority == "": // a set of Cluster API alone is never mirrored
		case namesake.unproven != "":
			pass.Unjudged(&c.Object, namesake.unproven)
		default:
			pass.Examined(&c.Object)
			pass.Report(check.Finding{
				Subject: &c.Object, Reason: machineAPIMirrorMissing, Labels: []string{kindMachine, clusterAPI},
				Message: check.Messagef("Its MachineSet %s is mirrored, but %s has no Machine of this name.", c.Owner(kindMachineSet), kinds.MachineNamespace),
			})
		}
	}
}

const syncShouldCreate = " With MachineAPI authority the sync controller should create it: read its log."

var (
	templateMissing = check.Warn("TemplateMissing", pastResync,
		"A Cluster API set refers to a machine template that does not exist, so it cannot scale up.",
		"With ClusterAPI authority, create it or point infrastructureRef at one that exists."+syncShouldCreate)
	infraMachineMissing = check.Warn("InfraMachineMissing", pastResync,
		"A Cluster API machine refers to a provider machine that does not exist.",
		"With ClusterAPI authority, check whether the instance still exists, and do not create the provider machine by hand."+syncShouldCreate)
)

var infrastructureMissing = declare(check.Check{
	ID:      "machine_infrastructure_missing",
	Help:    "The infrastructureRef of a mirrored MachineSet or Machine names no object.",
	Reasons: []*check.Reason{templateMissing, infraMachineMissing},
	Alerts: []*check.Alert{{
		Name: "FleetDriftMachineInfrastructureMissing", Severity: check.Warning,
		Summary: "A Cluster API object refers to a provider object that does not exist.",
	}},
}, eachMirrored(func(pass *check.Pass, p *pair) {
	reason := infraMachineMissing
	if p.mapi.Kind.Name == kindMachineSet {
		reason = templateMissing
	}
	switch {
	case p.provided.provider == nil || p.provided.infra != nil:
	case p.provided.unproven != "":
		pass.Unjudged(&p.mapi.Object, p.provided.unproven)
	default:
		pass.Report(p.finding(reason, object.Time{}, check.Messagef(
			"Its Cluster API copy refers to %s %s/%s, which does not exist.", p.capi.infra.Kind, capiNamespace, p.capi.infra.Name)))
	}
}))
