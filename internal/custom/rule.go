package custom

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"cel.dev/cel-go/cel"
	"github.com/prometheus/common/model"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

const defaultAlertAfter = 15 * time.Minute

var camelCase = regexp.MustCompile(`^[A-Z][A-Za-z0-9]*$`)

// reservedLabels are fleetdrift's own, or are overwritten or deleted by
// Prometheus, user-workload monitoring or ACM.
var reservedLabels = []string{
	check.LabelNamespace, check.LabelName, check.LabelReason, "check", "severity", "alertname", "alertstate", "le", "quantile",
	"job", "instance", "pod", "service", "endpoint", "container", "namespace",
	"cluster", "managed_cluster", "managed_cluster_name", "prometheus", "prometheus_replica", "id",
}

// rule is a compiled reason.
type rule struct {
	reason *check.Reason
	// forEach is nil unless the reason is judged for each item of a list.
	forEach     *formula
	when, since *formula
	// labels follow the check's OwnLabelNames. One is nil where this reason does not set it.
	labels    []*formula
	byCluster bool
	// cluster is the check's own, where the reason names none.
	cluster *formula
	message []messagePart
	// needs are the relations that its expressions use.
	needs []*relation
}

// messagePart is text followed by an expression, if any.
type messagePart struct {
	text    string
	formula *formula
}

func (c *compiler) labelNames(reasons []ReasonSpec) (names []string) {
	for _, reason := range reasons {
		for _, name := range slices.Sorted(maps.Keys(reason.Labels)) {
			switch source := reason.Labels[name]; {
			case !snakeCase.MatchString(name):
				c.failf(source, "label %q is not snake_case", name)
			case slices.Contains(reservedLabels, name):
				c.failf(source, "label %q is reserved, so give it another name", name)
			case c.required("label "+name, source) && !slices.Contains(names, name):
				names = append(names, name)
			}
		}
	}
	return names
}

// rule takes the check's own cluster, which may be nil, for a reason that names none.
func (c *compiler) rule(variables map[string]*cel.Type, spec ReasonSpec, of *check.Check, cluster *formula) *rule {
	c.line = cmp.Or(spec.Name.Line, spec.When.Line, c.line)
	name := spec.Name.Value
	switch {
	case !c.required("a reason's name", spec.Name):
	case !camelCase.MatchString(name):
		c.failf(spec.Name, "reason %q is not CamelCase", name)
	case slices.ContainsFunc(of.Reasons, func(r *check.Reason) bool { return r.Name == name }):
		c.failf(spec.Name, "reason %s is declared twice", name)
	}
	c.required("when", spec.When)
	c.required("message", spec.Message)

	r := &rule{
		reason:    &check.Reason{Name: name, Meaning: of.Help, Next: spec.Next.Value, PerItem: spec.ForEach.Value != ""},
		byCluster: of.ByCluster,
	}
	env := c.env(variables)
	if r.reason.PerItem {
		r.forEach, env = c.formula(env, name+".forEach", spec.ForEach, listResult), c.envWithItem(variables, spec.ForEach)
	}
	r.when, r.since = c.formula(env, name+".when", spec.When, boolResult), c.formula(env, name+".since", spec.Since, timeResult)
	r.message = c.message(env, name+".message", spec.Message)
	c.grade(spec, r.reason)
	for _, label := range of.OwnLabelNames() {
		r.labels = append(r.labels, c.formula(env, name+".labels."+label, spec.Labels[label], stringResult))
	}
	if r.reason.PerItem && len(c.faults) == 0 && !anyReads(r.labels, varItem) {
		c.failf(spec.ForEach, "%s needs a label that tells its items apart, such as labels: {node: item.name}", name)
	}
	if of.ByCluster && r.labels[0] == nil {
		r.cluster = cluster
	}
	return r
}

func (r *rule) formulas() []*formula {
	formulas := append([]*formula{r.forEach, r.when, r.since, r.cluster}, r.labels...)
	for _, part := range r.message {
		formulas = append(formulas, part.formula)
	}
	return formulas
}

// envWithItem leaves the name item free for a related object in the checks that range over no list.
func (c *compiler) envWithItem(variables map[string]*cel.Type, at Text) *cel.Env {
	if variables[varItem] != nil {
		c.failf(at, "forEach needs the variable item, so give related.item another name")
	}
	variables = maps.Clone(variables)
	variables[varItem] = cel.DynType
	return c.env(variables)
}

func anyReads(formulas []*formula, variable string) bool {
	return slices.ContainsFunc(formulas, func(f *formula) bool { return f != nil && len(f.Paths(variable, nil)) > 0 })
}

func (c *compiler) grade(spec ReasonSpec, reason *check.Reason) {
	if err := reason.Severity.Set(cmp.Or(spec.Severity.Value, check.Warning.String())); err != nil {
		c.failf(spec.Severity, "%v", err)
	}
	if spec.AlertAfter.Value == "" {
		if reason.Severity != check.Info {
			reason.AlertAfter = defaultAlertAfter
		}
		return
	}
	after, err := model.ParseDuration(spec.AlertAfter.Value)
	if err != nil {
		c.failf(spec.AlertAfter, "alertAfter %q is not a duration such as 15m or 2h", spec.AlertAfter.Value)
	}
	reason.AlertAfter = time.Duration(after)
}

func (c *compiler) message(env *cel.Env, key string, template Text) (parts []messagePart) {
	for rest := strings.TrimSpace(template.Value); rest != "" && env != nil; {
		text, opened, isOpen := strings.Cut(rest, "${")
		if !isOpen {
			return append(parts, messagePart{text: text})
		}
		end := closingBrace(env, opened)
		if end < 0 || strings.TrimSpace(opened[:end]) == "" {
			c.failf(template, "%s has a ${ that is empty or not closed", key)
			return parts
		}
		parts = append(parts, messagePart{text, c.formula(env, key, Text{Value: opened[:end], Line: template.Line}, anyResult)})
		rest = opened[end+1:]
	}
	return parts
}

// closingBrace passes over the braces that are part of the expression. If none
// ends one that parses, it returns the first, for the compiler to complain about.
func closingBrace(env *cel.Env, text string) int {
	for i, r := range text {
		if r != '}' {
			continue
		}
		if _, issues := env.Parse(text[:i]); issues.Err() == nil {
			return i
		}
	}
	return strings.IndexByte(text, '}')
}
