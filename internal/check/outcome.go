package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// State says how much of its subject a check could see.
type State string

// The states of a check.
const (
	OK            State = "ok"
	NotApplicable State = "not_applicable"
	Partial       State = "partial"
	Blind         State = "blind"
)

// States lists the states so that each overrides those before it.
var States = []State{OK, NotApplicable, Partial, Blind}

// causesNamed bounds a detail, as a thousand objects can be malformed at once.
const causesNamed = 3

// Outcome is what one pass of a check found.
type Outcome struct {
	State    State
	Examined []*object.Object
	// Judged counts further subjects, which all got a verdict.
	Judged int
	// Spreads hold all findings, in the order of their faults.
	Spreads  []Spread
	Unjudged []Unjudged
	// Skipped names the kinds of which no subject was judged.
	Skipped []string

	causes  []string
	counted map[string]bool
}

// Unjudged is a subject on which a check could not come to a verdict. It may have findings that are not reported.
type Unjudged struct {
	Subject *object.Object
	Reasons []*Reason // all of them if empty
}

// Detail says why the state is not OK.
func (o *Outcome) Detail() string {
	detail := strings.Join(o.causes, "; ")
	if more := len(o.counted) - len(o.causes); more > 0 {
		detail += fmt.Sprintf("; and %d more", more)
	}
	return quote.Redact(detail)
}

func (o *Outcome) lower(state State, why string) {
	if slices.Index(States, state) > slices.Index(States, o.State) {
		o.State, o.causes, o.counted = state, nil, map[string]bool{}
	}
	if state != o.State || o.counted[why] {
		return
	}
	o.counted[why] = true
	if len(o.causes) < causesNamed {
		o.causes = append(o.causes, why)
	}
}
