package kinds

import (
	"github.com/bits-and-blooms/bitset"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Scheduler is lent by the placement collector. A set of clusters has a bit for
// each of ManagedClusters, in the order in which its view yields them.
type Scheduler interface {
	// Decided returns the clusters in a placement's decisions, or nil if there is no such placement.
	// A doubt says why either answer may be wrong.
	Decided(placement object.Key) (clusters *bitset.BitSet, doubt string)
	// DroppedForBeingAway returns the clusters that a placement wants, but leaves out for one of the hub's own taints.
	DroppedForBeingAway(placement object.Key) *bitset.BitSet
	// PredatesTaints recognises a hub that is too old to taint clusters.
	PredatesTaints() bool
}
