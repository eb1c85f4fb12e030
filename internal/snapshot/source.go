package snapshot

import (
	"context"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Source is a cluster or a dump.
type Source interface {
	// Read returns a table for each of the inputs that is in demand.
	Read(ctx context.Context, inputs []*Input) (Tables, error)
}

// Health is how a source is doing on one kind.
type Health struct {
	Kind    object.Kind
	Status  Status
	Objects int
	// FreshAt is the last proof that the objects were current.
	FreshAt time.Time
	// Errors counts the failed attempts to read the kind.
	Errors int
}

// ByKind groups inputs by the watch that feeds them.
func ByKind(inputs []*Input) map[object.Kind][]*Input {
	grouped := map[object.Kind][]*Input{}
	for _, in := range inputs {
		grouped[in.Kind] = append(grouped[in.Kind], in)
	}
	return grouped
}
