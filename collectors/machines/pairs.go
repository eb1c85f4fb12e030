package machines

import (
	"cmp"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// mirroredKind is a kind that exists in both APIs, under the same names.
type mirroredKind struct {
	mapi snapshot.Typed[mapiObject]
	capi snapshot.Typed[capiObject]
}

var (
	sets     = mirroredKind{declareMAPI(kinds.MachineSets.Kind), declareCAPI(kindMachineSet, "machinesets")}
	machines = mirroredKind{declareMAPI(kinds.Machines.Kind), declareCAPI(kindMachine, "machines")}
)

// lookup qualifies an object that was not found.
type lookup struct {
	// doubt is why it may exist all the same.
	doubt string
	// unproven is why it must not be called missing: doubt, or that its API is not served.
	unproven string
}

func find[T any](view snapshot.View[T], key object.Key) (*T, lookup) {
	if found := view.Get(key); found != nil {
		return found, lookup{}
	}
	doubt := view.Doubt(key)
	return nil, lookup{doubt: doubt, unproven: cmp.Or(doubt, view.Detail)}
}

// pair is a Machine API object that takes part in the migration, and its
// Cluster API namesake with the provider object, where those exist.
type pair struct {
	mapi     *mapiObject
	capi     *capiObject
	namesake lookup
	provided providerObject
}

// migration is the state of a cluster's move between the APIs.
type migration struct {
	// enabled means that the MachineAPIMigration feature gate is on.
	enabled bool
	// syncing means that the platform has a sync controller, too.
	syncing bool
	pairs   []pair
}

var migrationOf = snapshot.Derive(func(s *snapshot.Snapshot) *migration {
	state := new(migration)
	for _, kind := range []mirroredKind{sets, machines} {
		mirrors := kind.capi.In(s)
		for m := range kind.mapi.In(s).All() {
			state.enabled = state.enabled || m.authority != ""
			state.syncing = state.syncing || m.synchronized.Present()
			if m.authority == "" || m.Owner("ControlPlaneMachineSet") != "" || m.Deleting() {
				continue
			}
			p := pair{mapi: m}
			if p.capi, p.namesake = find(mirrors, object.Key{Namespace: capiNamespace, Name: m.Name}); p.capi != nil {
				if p.capi.Deleting() {
					continue
				}
				p.provided = p.capi.follow(s)
			}
			state.pairs = append(state.pairs, p)
		}
	}
	return state
})

// authoritativeGeneration is what synchronizedGeneration has to reach.
func (p *pair) authoritativeGeneration() int64 {
	if p.mapi.authority == clusterAPI {
		return p.capi.Generation
	}
	return p.mapi.Generation
}

// current reports that the sync controller claims to be up to date.
func (p *pair) current() bool {
	return p.mapi.synchronized.Status == object.True && p.mapi.synchronizedGeneration == p.authoritativeGeneration()
}
