package check

import (
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Row is a kind that a user's check file adds to a generic collector.
type Row struct {
	Objects snapshot.Typed[Staged]
	// Stages are those in which an object may stay only for a while.
	Stages        []*Stage
	DeletionLimit time.Duration
	// Next is the first thing for on-call to do.
	Next string
}

// Label is the value of LabelKind for the row's findings. It has the API group,
// because many groups have a Machine, a Policy or a Backup.
func (r *Row) Label() string {
	if kind := r.Objects.Kind; kind.Group != "" {
		return kind.Name + "." + kind.Group
	}
	return r.Objects.Kind.Name
}

// Stage is one of the states that a row lists.
type Stage struct {
	Class StageClass
	Limit time.Duration
}

// StageClass says what it means to be in a stage.
type StageClass int

// The classes. Where several stages fit an object, the class that comes first here wins.
const (
	Failed StageClass = iota
	Settled
	Transitional
	// Blank is the stage of an object that no controller has written to.
	Blank
)

// Staged is an object of a row's kind.
type Staged struct {
	object.Object
	// Stage is nil if the row does not list the object's state.
	Stage *Stage
	// Since is when the object entered the stage, if that is known.
	Since object.Time
	// WhyUndated says what is missing if Since is unknown.
	WhyUndated string
	// Evidence is the object's state in words, with what its controller says about it.
	Evidence string
	Cluster  string
}
