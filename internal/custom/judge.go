package custom

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/expression"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// A pass has a budget beside each expression's limit, so that one check cannot
// stall all others. An ordinary expression costs about 10.
const (
	passBudget       = 2 * expression.CostLimit
	budgetPerSubject = 500
	// itemFindingCost is charged for each finding on an item, beside its text. That bounds the memory that a long list can take.
	itemFindingCost = 50
	bytesPerCost    = 10
)

const maxMessageLength = 2000

// judge runs one user's check.
type judge struct {
	subjects  snapshot.Typed[stored]
	selector  labels.Selector
	where     *formula
	relations []*relation
	rules     []*rule
}

// scope is what expressions see, and what they have cost.
type scope struct {
	variables    expression.Variables
	cost, budget int
}

func (in *scope) overBudget() error {
	if in.cost > in.budget {
		return unreadable(fmt.Sprintf("the expressions cost over %d in one pass, so the remaining objects are unjudged", in.budget))
	}
	return nil
}

// evaluate gives the zero value for a formula that is absent.
func evaluate[T any](in *scope, f *formula, convert func(ref.Val) (T, error)) (result T, err error) {
	if f == nil {
		return result, nil
	}
	value, cost, err := f.Eval(in.variables)
	if in.cost += cost; err == nil {
		result, err = convert(value)
	}
	if err != nil {
		return result, fmt.Errorf("%s: %w", f.key, err)
	}
	return result, nil
}

func (j *judge) run(pass *check.Pass) {
	subjects := j.subjects.In(pass.Snapshot)
	in := &scope{variables: expression.Variables{varNow: types.Timestamp{Time: pass.Now}}, budget: passBudget + budgetPerSubject*subjects.Len()}
	for _, related := range j.relations {
		related.nameStrays(pass)
	}
	for subject := range subjects.All() {
		switch err := in.overBudget(); {
		case !j.selector.Matches(labels.Set(subject.Labels)):
		case err != nil:
			unjudged(pass, subject, err)
		default:
			in.variables[varSubject] = subject.value
			j.judgeSubject(pass, subject, in)
		}
	}
}

func (j *judge) judgeSubject(pass *check.Pass, subject *stored, in *scope) {
	chosen, err := evaluate(in, j.where, asBool)
	if err != nil {
		unjudged(pass, subject, err)
	}
	if j.where != nil && !chosen {
		return
	}
	pass.Examined(&subject.Object)

	var unknown map[*relation]error
	for _, related := range j.relations {
		if in.variables[related.variable], err = related.find(pass.Snapshot, in); err != nil {
			if unknown == nil {
				unknown = map[*relation]error{}
			}
			unknown[related] = err
		}
	}
	for _, r := range j.rules {
		if err := r.judge(pass, subject, in, unknown); err != nil {
			unjudged(pass, subject, err, r.reason)
		}
	}
}

func unjudged(pass *check.Pass, subject *stored, err error, reasons ...*check.Reason) {
	why := subject.Title() + ": " + err.Error()
	if _, general := errors.AsType[unreadable](err); general {
		why = err.Error()
	}
	pass.Unjudged(&subject.Object, why, reasons...)
}

func (r *rule) judge(pass *check.Pass, subject *stored, in *scope, unknown map[*relation]error) error {
	for _, related := range r.needs {
		if err := unknown[related]; err != nil {
			return err
		}
	}
	if r.forEach != nil {
		return r.judgeItems(pass, subject, in)
	}
	finding, err := r.find(subject, in)
	if finding != nil {
		pass.Report(*finding)
	}
	return err
}

// judgeItems goes on after an item that cannot be judged, and returns the first such error.
func (r *rule) judgeItems(pass *check.Pass, subject *stored, in *scope) error {
	items, failure := evaluate(in, r.forEach, asList)
	var findings []*check.Finding
	for i, each := range items {
		if err := in.overBudget(); err != nil {
			failure = err
			break
		}
		in.variables[varItem] = each
		finding, err := r.find(subject, in)
		if err != nil && failure == nil {
			failure = fmt.Errorf("item %d: %w", i+1, err)
		}
		if in.cost++; finding != nil {
			in.cost += itemFindingCost + len(finding.Message())/bytesPerCost
			findings = append(findings, finding)
		}
	}
	// Of the findings that have the same labels, the first one is kept. That has to be the oldest, which decides when it alerts.
	slices.SortStableFunc(findings, func(a, b *check.Finding) int {
		return cmp.Or(a.Since.Time, pass.Now).Compare(cmp.Or(b.Since.Time, pass.Now))
	})
	for _, finding := range findings {
		pass.Report(*finding)
	}
	return failure
}

// find returns a finding even if its message, its time or its cluster fails, together with that error.
func (r *rule) find(subject *stored, in *scope) (*check.Finding, error) {
	if failing, err := evaluate(in, r.when, asBool); !failing {
		return nil, err
	}

	finding := &check.Finding{Subject: &subject.Object, Reason: r.reason, Labels: make([]string, len(r.labels))}
	for i, label := range r.labels {
		var err error
		if finding.Labels[i], err = evaluate(in, label, asLabel); err != nil {
			return nil, err
		}
	}
	cluster, clusterErr := evaluate(in, r.cluster, asLabel)
	if r.byCluster {
		finding.Cluster, finding.Labels = cmp.Or(finding.Labels[0], cluster), finding.Labels[1:]
	}
	message, messageErr := r.render(in)
	since, sinceErr := evaluate(in, r.since, asTime)
	finding.Message, finding.Since = func() string { return message }, since
	return finding, cmp.Or(messageErr, sinceErr, clusterErr)
}

func (r *rule) render(in *scope) (message string, failure error) {
	var text strings.Builder
	for _, part := range r.message {
		value, err := evaluate(in, part.formula, asText)
		if err != nil {
			value, failure = "?", err
		}
		text.WriteString(part.text + value)
	}
	return quote.Clip(text.String(), maxMessageLength), failure
}
