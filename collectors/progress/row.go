package progress

import (
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// row is all that the collector knows of one kind. An object gets at most one
// finding: from the first rule that holds and is past its limit.
type row[T any] struct {
	input snapshot.Typed[T]
	// label takes the place of the kind's name in findings, if it is set.
	label string
	// looksUp are the other kinds that the row's tests read.
	looksUp []*snapshot.Input
	// cluster names the managed cluster that an object concerns, in the namespace of its ClusterDeployment.
	cluster func(*T, *hub) object.Key

	// An object that passes one of atRest has no finding, unless it was deleted.
	atRest []test[T]
	// blank holds for an object that no controller has written to. Only that rule then applies.
	blank      test[T]
	blankLimit time.Duration
	rules      []rule[T]
	// deleted are the only rules for an object that was deleted. By default there is one, with a limit of an hour.
	deleted []rule[T]
	// notBefore holds back the clocks of all rules but those in deleted.
	notBefore clock[T]
	// through leads from a condition's message to the objects that may be the cause.
	through func(o *T, message string) []check.Link

	remedy Remedy
}

// rule is one way of being stuck.
type rule[T any] struct {
	reason *check.Reason
	limit  time.Duration
	// stockAlert is the alert of OpenShift's that already fires for this.
	stockAlert string

	// The rule holds if one of the conditions in on does, and when does too. Either may be left out.
	on   []match
	when test[T]
	// since dates the state. By default it is the time of the first condition in on that holds.
	since, notBefore clock[T]
	// plus is added to the limit.
	plus described[func(*T) time.Duration]

	// The message has the condition that holds, those named in quote, and what says gives.
	quote []string
	says  func(*T) string
}

// described is a function, with the words that the reference page has for it.
type described[F any] struct {
	words string
	call  F
}

type (
	test[T any]  = described[func(*T, *near) bool]
	clock[T any] = described[func(*T, *near) object.Time]
)

// own describes a test or a clock that reads the object alone.
func own[T, Result any](words string, read func(*T) Result) described[func(*T, *near) Result] {
	return nearby(words, func(o *T, _ *near) Result { return read(o) })
}

// nearby describes a test or a clock that also reads the object's neighbours.
func nearby[T, Result any](words string, read func(*T, *near) Result) described[func(*T, *near) Result] {
	return described[func(*T, *near) Result]{words, read}
}

func growing[T any](words string, by func(*T) time.Duration) described[func(*T) time.Duration] {
	return described[func(*T) time.Duration]{words, by}
}

// times is bounded, so that an absurd count in an object cannot overflow into a limit that has already passed.
func times(count int32, each time.Duration) time.Duration {
	const most = 1_000_000
	return time.Duration(min(max(count, 0), most)) * each
}

func both[T any](a, b test[T]) test[T] {
	return nearby(a.words+", and "+b.words, func(o *T, n *near) bool { return a.call(o, n) && b.call(o, n) })
}

func unless[T any](t test[T]) test[T] {
	return nearby("this is not so: "+t.words, func(o *T, n *near) bool { return !t.call(o, n) })
}

func noConditions[T any]() test[T] {
	return nearby("it has no conditions", func(_ *T, n *near) bool { return n.conditions.None() })
}

// has turns conditions into a test.
func has[T any](matches []match) test[T] {
	return nearby("it has "+describe(matches), func(_ *T, n *near) bool { return firstOf(matches, n.conditions).Present() })
}

func creation[T any]() clock[T] {
	return nearby("its creation", func(_ *T, n *near) object.Time { return n.object.Created })
}

// undated is for a state whose timestamps are renewed by each retry, or that has none.
func undated[T any]() clock[T] {
	return own("none", func(*T) object.Time { return object.Time{} })
}

func timeOf[T any](conditionType string) clock[T] {
	return nearby("the time of "+conditionType, func(_ *T, n *near) object.Time { return n.conditions.Get(conditionType).Changed })
}

// field is a part of an object that holds one of a few words, such as a phase.
type field[T any] struct {
	name string
	read func(*T) string
}

func (f field[T]) is(values ...string) test[T] {
	return own(f.name+" is "+alternatives(values), func(o *T) bool { return slices.Contains(values, f.read(o)) })
}

func (f field[T]) isNot(value string) test[T] {
	return own(f.name+" is not "+value, func(o *T) bool { return f.read(o) != value })
}

func (f field[T]) isEmpty() test[T] {
	return own(f.name+" is empty", func(o *T) bool { return f.read(o) == "" })
}

// says gives the field's value in a message.
func (f field[T]) says(o *T) string {
	return strings.ToUpper(f.name[:1]) + f.name[1:] + " is " + f.read(o)
}

func alternatives(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
