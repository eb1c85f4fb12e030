package custom

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/expression"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Two states have a meaning of their own.
const (
	noState    = ""
	otherState = "*"
)

var (
	conditionState = regexp.MustCompile(`^([^=\s]+)=(True|False|Unknown)(?:/(\S+))?$`)
	// pathStep is a name, or a quoted key that may hold dots.
	pathStep  = regexp.MustCompile(`\.([\w-]+)|\[['"]([^'"]+)['"]\]`)
	wholePath = regexp.MustCompile(`^(` + pathStep.String() + `)+$`)
)

// state is one of those that a row lists.
type state struct {
	*check.Stage
	text string
	// These are set for a condition. The reason may be empty.
	conditionType, status, reason string
}

// rank puts first the state that says most about an object.
func (s *state) rank() int {
	switch {
	case s.reason != "":
		return 0
	case s.text == noState:
		return 2
	case s.text == otherState:
		return 3
	default:
		return 1
	}
}

func compileRow(file string, spec *RowSpec) (*check.Row, error) {
	c := &compiler{file: file, line: cmp.Or(spec.Kind.Line, spec.APIVersion.Line)}
	kind := c.kind("progress", spec.KindSpec, spec.Namespace)
	reader := &stageReader{wanted: new(expression.Fields), states: c.states(spec)}
	reader.field, reader.since = c.path("field", spec.Field, reader.wanted), c.path("since", spec.Since, reader.wanted)
	reader.message, reader.cluster = c.path("message", spec.Message, reader.wanted), c.path("cluster", spec.Cluster, reader.wanted)
	reader.wanted.Add(conditionsPath...)

	row := &check.Row{Objects: snapshot.DeclareFunc(snapshot.Input{Kind: kind}, reader.read), Next: spec.Next.Value}
	if spec.Deletion.Value != "" {
		row.DeletionLimit = c.limit("deletion", spec.Deletion)
	}
	for _, s := range reader.states {
		if s.Class != check.Settled {
			row.Stages = append(row.Stages, s.Stage)
		}
	}
	return row, errors.Join(c.faults...)
}

// states are in the order in which they are tried.
func (c *compiler) states(spec *RowSpec) (states []*state) {
	add := func(text Text, stage *check.Stage) {
		s := &state{Stage: stage, text: text.Value}
		switch parts := conditionState.FindStringSubmatch(s.text); {
		case slices.ContainsFunc(states, func(other *state) bool { return other.text == s.text }):
			c.failf(text, "the state %q is listed twice", s.text)
		case parts != nil:
			s.conditionType, s.status, s.reason = parts[1], parts[2], parts[3]
		case strings.Contains(s.text, "="):
			c.failf(text, "%q is not a condition such as Ready=False or Ready=False/Reason", s.text)
		case s.text == noState && stage.Class == check.Transitional:
			stage.Class = check.Blank
		case spec.Field.Value == "" && s.text != noState && s.text != otherState:
			c.failf(text, "the state %q needs a field, such as field: status.phase", s.text)
		}
		states = append(states, s)
	}
	addLimited := func(class check.StageClass, limits map[string]Text) {
		for _, name := range slices.Sorted(maps.Keys(limits)) {
			add(Text{Value: name, Line: limits[name].Line}, &check.Stage{Class: class, Limit: c.limit(name, limits[name])})
		}
	}

	if len(spec.Settled) == 0 {
		c.failf(Text{}, "progress.settled is required")
	}
	for _, text := range spec.Settled {
		add(text, &check.Stage{Class: check.Settled})
	}
	addLimited(check.Transitional, spec.Transitional)
	addLimited(check.Failed, spec.Failed)
	if !slices.ContainsFunc(states, func(s *state) bool { return s.text == noState }) {
		add(Text{}, &check.Stage{Class: check.Blank})
	}
	slices.SortStableFunc(states, func(a, b *state) int {
		return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(a.Class, b.Class), cmp.Compare(a.Limit, b.Limit))
	})
	return states
}

func (c *compiler) limit(of string, text Text) time.Duration {
	limit, ok := check.ParseLimit(text.Value)
	if !ok {
		c.failf(text, "the limit of %q is %q, which is not a positive duration such as 30m or 2h", of, text.Value)
	}
	return limit
}

// path returns the steps to a field, and adds the field to those that are decoded.
// It accepts the prefixes that people know from kubectl and from a check's expressions.
func (c *compiler) path(key string, text Text, wanted *expression.Fields) (steps []string) {
	if text.Value == "" {
		return nil
	}
	written := "." + strings.TrimPrefix(strings.TrimPrefix(text.Value, varSubject+"."), ".")
	if !wholePath.MatchString(written) {
		c.failf(text, "progress.%s is not a field such as status.phase or metadata.labels['example.com/site']", key)
		return nil
	}
	for _, step := range pathStep.FindAllStringSubmatch(written, -1) {
		steps = append(steps, step[1]+step[2])
	}
	wanted.Add(steps...)
	return steps
}
