package installs

import (
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Attempt is an install as the cases list it.
type Attempt struct {
	Namespace             string `json:"object_namespace"`
	Name, Method, Outcome string
	Start, End            time.Time
}

// AttemptsIn returns the installs that count under the default objective.
func AttemptsIn(s *snapshot.Snapshot, requests snapshot.Loan[kinds.Requests]) (all []Attempt) {
	h := (&collector{requests: requests}).newHub(s)
	for i := range h.installs {
		if a, counts := h.attemptOf(&h.installs[i], defaultObjective); counts {
			all = append(all, Attempt{a.Namespace, a.Name, a.method, string(a.outcome), a.start, a.end})
		}
	}
	return all
}
