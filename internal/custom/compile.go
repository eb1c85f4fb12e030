package custom

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"

	"cel.dev/cel-go/cel"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/expression"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
)

var snakeCase = regexp.MustCompile(`^[a-z][a-z0-9]*(_[a-z0-9]+)*$`)

// compiler turns one Spec into a check. It goes on after a fault, to report all at once.
type compiler struct {
	file string
	// line stands in for that of a key that is missing.
	line   int
	faults []error
	// fields are what the expressions read of each variable.
	fields map[string]*expression.Fields
}

// formula is a compiled expression that can say where it is from.
type formula struct {
	*expression.Program
	key string
}

func (c *compiler) failf(at Text, format string, args ...any) {
	c.faults = append(c.faults, &strictyaml.Error{File: c.file, Line: cmp.Or(at.Line, c.line), Cause: fmt.Errorf(format, args...)})
}

func (c *compiler) required(key string, text Text) bool {
	if text.Value == "" {
		c.failf(text, "%s is required", key)
	}
	return text.Value != ""
}

func (c *compiler) env(variables map[string]*cel.Type) *cel.Env {
	env, err := newEnv(variables)
	if err != nil {
		c.failf(Text{}, "%v", err)
	}
	return env
}

// formula returns nil for an expression that is absent or bad.
func (c *compiler) formula(env *cel.Env, key string, source Text, result resultType) *formula {
	if source.Value == "" || env == nil {
		return nil
	}
	program, err := expression.Compile(env, source.Value)
	switch {
	case err != nil:
		c.failf(source, "%s does not compile: %v", key, err)
		return nil
	case !result.admits(program.AST.OutputType()):
		c.failf(source, "%s gives %s, not %s", key, program.AST.OutputType(), result.name)
		return nil
	}
	for variable, fields := range c.fields {
		for _, path := range program.Paths(variable, methodPaths) {
			fields.Add(path...)
		}
	}
	return &formula{program, key}
}

func compile(file string, spec *Spec) (*check.Check, error) {
	c := &compiler{
		file: file, line: cmp.Or(spec.ID.Line, spec.Help.Line, spec.Subject.Kind.Line),
		fields: map[string]*expression.Fields{varSubject: {}},
	}
	const maxIDLength = 63
	if c.required("id", spec.ID) && (!snakeCase.MatchString(spec.ID.Value) || len(spec.ID.Value) > maxIDLength) {
		c.failf(spec.ID, "id %q is not snake_case of at most %d characters", spec.ID.Value, maxIDLength)
	}
	c.required("help", spec.Help)
	if link, err := url.Parse(spec.Runbook.Value); spec.Runbook.Value != "" && (err != nil || link.Scheme != "https" && link.Scheme != "http") {
		c.failf(spec.Runbook, "runbook is not an http or https URL")
	}

	variables := map[string]*cel.Type{varSubject: objectType, varNow: cel.TimestampType}
	onSubject := c.env(variables)
	j := &judge{
		subjects: c.input("subject", spec.Subject.KindSpec, spec.Subject.Namespace, c.fields[varSubject], nil),
		where:    c.formula(onSubject, "subject.where", spec.Subject.Where, boolResult),
	}
	var err error
	if j.selector, err = labels.Parse(spec.Subject.Selector.Value); err != nil {
		c.failf(spec.Subject.Selector, "subject.selector: %v", err)
	} else {
		j.subjects.KeepLabel = snapshot.Keys(keysOf(j.selector)...)
	}

	result := &check.Check{
		ID: spec.ID.Value, Help: spec.Help.Value, RunbookURL: spec.Runbook.Value,
		Subjects: []*snapshot.Input{j.subjects.Input}, Run: j.run,
	}
	names := c.labelNames(spec.Reasons)
	result.ByCluster = spec.Cluster.Value != "" || slices.Contains(names, check.LabelTargetCluster)
	result.Labels = slices.DeleteFunc(names, func(name string) bool { return name == check.LabelTargetCluster })
	for _, name := range slices.Sorted(maps.Keys(spec.Related)) {
		related := c.relation(onSubject, name, spec.Related[name])
		j.relations, result.Optional = append(j.relations, related), append(result.Optional, related.objects.Input)
		variables[name] = related.celType()
	}
	if len(spec.Reasons) == 0 {
		c.failf(Text{}, "reasons is required")
	}
	cluster := c.formula(c.env(variables), "cluster", spec.Cluster, stringResult)
	for _, reasonSpec := range spec.Reasons {
		r := c.rule(variables, reasonSpec, result, cluster)
		r.needs = slices.DeleteFunc(slices.Clone(j.relations), func(related *relation) bool { return !anyReads(r.formulas(), related.variable) })
		j.rules, result.Reasons = append(j.rules, r), append(result.Reasons, r.reason)
	}
	if len(c.faults) == 0 {
		result.Alerts = alertsOf(result)
	}
	return result, errors.Join(c.faults...)
}

func keysOf(selector labels.Selector) (keys []string) {
	requirements, _ := selector.Requirements()
	for _, requirement := range requirements {
		keys = append(keys, requirement.Key())
	}
	return keys
}
