package check

import (
	"iter"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// Member is an object of the suite's Clusters.
type Member interface {
	Available() bool
	Deleting() bool
	EachLabel() iter.Seq2[string, string]
}

// Story is what the collectors know of one managed cluster, apart from its findings.
type Story struct {
	Objects    []StoryObject
	Placements []StoryPlacement
}

// Chapter is a part of a cluster's life.
type Chapter string

// The chapters of a story.
const (
	Install  Chapter = "install"
	Joining  Chapter = "joining"
	Delivery Chapter = "delivery"
)

// Chapters lists them in order.
var Chapters = []Chapter{Install, Joining, Delivery}

// StoryObject is one of a cluster's objects.
type StoryObject struct {
	Chapter Chapter `json:"chapter"`
	Kind    string  `json:"kind"`
	object.Key
	State string `json:"state"`
	// Since is when it came into that state, as far as it says.
	Since time.Time `json:"since,omitzero"`
}

// StoryPlacement says whether a placement takes a cluster, and why.
type StoryPlacement struct {
	Placement string `json:"placement"`
	Selected  bool   `json:"selected"`
	Step      string `json:"step"`
	Detail    string `json:"detail"`
	// Wanted means that the cluster is in the placement's sets and matches its predicates.
	Wanted bool `json:"-"`
}

// Add puts an object into a chapter. Its state is some words, and whichever of some conditions it has.
func (s *Story) Add(chapter Chapter, o *object.Object, words string, conditions ...object.Condition) {
	var (
		parts []string
		since object.Time
	)
	if o.Deleting() {
		parts, since = append(parts, "being deleted"), o.Deleted.Time
	}
	if words != "" {
		parts = append(parts, words)
	}
	for _, c := range conditions {
		if c.Present() {
			parts, since = append(parts, strings.TrimSuffix(c.Quoted(), ".")), object.LatestKnown(since, c.Changed)
		}
	}
	if parts == nil {
		parts = []string{"no status"}
	}
	s.Objects = append(s.Objects, StoryObject{chapter, o.Kind.Name, o.Key, quote.Redact(strings.Join(parts, "; ")), since.Time})
}
