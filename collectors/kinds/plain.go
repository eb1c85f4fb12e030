package kinds

import "github.com/fleetdrift/fleetdrift/internal/object"

// Plain is an object of which only the conditions are read.
type Plain struct {
	object.Object
	Status struct {
		Conditions object.KeptConditions `json:"conditions"`
	} `json:"status"`
}

// Conditions implements snapshot.Conditioned.
func (p *Plain) Conditions() *object.KeptConditions { return &p.Status.Conditions }
