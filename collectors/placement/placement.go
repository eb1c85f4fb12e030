package placement

import (
	"errors"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const schedulingDisabledAnnotation = group + "/experimental-scheduling-disable"

var placements = snapshot.Declare[placement](snapshot.Input{
	Kind: object.Kind{Group: group, Version: "v1beta1", Name: "Placement", Resource: "placements"},
})

// placement is a Placement.
type placement struct {
	object.Object
	Spec struct {
		ClusterSets []string     `json:"clusterSets"`
		Count       *int         `json:"numberOfClusters"`
		Predicates  []predicate  `json:"predicates"`
		Tolerations []toleration `json:"tolerations"`
	} `json:"spec"`
	Status struct {
		Selected   int               `json:"numberOfSelectedClusters"`
		Conditions object.Conditions `json:"conditions"`
	} `json:"status"`

	// notScheduled marks a placement that is being deleted, or whose decisions another controller writes.
	notScheduled bool
	// invalid is why the scheduler refuses the spec.
	invalid error
	// unknowable is why the placement is unjudged whatever the clusters are.
	unknowable  error
	celReach    reach
	celTerms    int
	readsScores bool
}

// predicate is one way to be wanted. All its parts have to hold.
type predicate struct {
	Required struct {
		Labels metav1.LabelSelector `json:"labelSelector"`
		Claims struct {
			Expressions []metav1.LabelSelectorRequirement `json:"matchExpressions"`
		} `json:"claimSelector"`
		CEL struct {
			Expressions []string `json:"celExpressions"`
		} `json:"celSelector"`
	} `json:"requiredClusterSelector"`

	labels, claims labels.Selector
	programs       []*celSelector
}

// Prepare implements snapshot.Preparer.
func (p *placement) Prepare([]byte) error {
	p.notScheduled = p.Deleting() || p.Annotations[schedulingDisabledAnnotation] == "true"
	if err := p.checkLimits(); err != nil {
		return snapshot.PastLimit(err)
	}
	for i := range p.Spec.Predicates {
		p.compile(&p.Spec.Predicates[i], fmt.Sprintf("spec.predicates[%d]", i))
	}
	if p.Spec.Count != nil && *p.Spec.Count < 0 {
		p.invalid = fmt.Errorf("spec.numberOfClusters is %d", *p.Spec.Count)
	}
	for i, t := range p.Spec.Tolerations {
		if err := t.validate(); err != nil {
			p.invalid = fmt.Errorf("spec.tolerations[%d] %w", i, err)
		}
	}
	return nil
}

func (p *placement) compile(pred *predicate, path string) {
	var err error
	if pred.labels, err = metav1.LabelSelectorAsSelector(&pred.Required.Labels); err != nil {
		p.invalid = fmt.Errorf("the label selector of %s is invalid: %w", path, err)
	}
	if pred.claims, err = metav1.LabelSelectorAsSelector(new(pred.claimSelector())); err != nil {
		p.invalid = fmt.Errorf("the claim selector of %s is invalid: %w", path, err)
	}
	for _, source := range pred.Required.CEL.Expressions {
		if p.unknowable != nil {
			return
		}
		program, err := compileSelector(source)
		if err != nil {
			// It may be for a newer hub.
			p.unknowable = fmt.Errorf("fleetdrift cannot evaluate a CEL expression of %s: %w", path, err)
			return
		}
		pred.programs, p.celReach = append(pred.programs, program), max(p.celReach, reachOf(program.paths))
		p.readsScores = p.readsScores || program.readsScores
		p.celTerms += program.program.Terms()
		p.unknowable = firstExceeded(extent{"terms of CEL, or more", p.celTerms, maxCELTerms})
	}
}

func (pred *predicate) claimSelector() metav1.LabelSelector {
	return metav1.LabelSelector{MatchExpressions: pred.Required.Claims.Expressions}
}

func (p *placement) asksFor(set string) bool {
	return len(p.Spec.ClusterSets) == 0 || slices.Contains(p.Spec.ClusterSets, set)
}

// setNames returns spec.clusterSets, each once.
func (p *placement) setNames() []string {
	return slices.Compact(slices.Sorted(slices.Values(p.Spec.ClusterSets)))
}

// unsatisfiedSince is unknown unless PlacementSatisfied is False.
func (p *placement) unsatisfiedSince() object.Time {
	if c := p.Status.Conditions.Get("PlacementSatisfied"); c.Status == object.False {
		return c.Changed
	}
	return object.Time{}
}

// predatesTaints recognises ACM 2.4, which had neither taints nor the registry annotation.
func (p *placement) predatesTaints() bool { return p.Version() == "v1alpha1" }

// The operators of a toleration. Any other silently matches nothing.
const (
	operatorEqual  = "Equal"
	operatorExists = "Exists"
)

type toleration struct {
	Key      string `json:"key"`
	Operator string `json:"operator"`
	Value    string `json:"value,omitempty"`
	Effect   string `json:"effect,omitempty"`
	Seconds  *int64 `json:"tolerationSeconds,omitempty"`
}

// tolerationOf returns the toleration that admits a taint for good.
func tolerationOf(t *kinds.Taint) toleration {
	if t.Value == "" {
		return toleration{Key: t.Key, Operator: operatorExists}
	}
	return toleration{Key: t.Key, Operator: operatorEqual, Value: t.Value}
}

// String returns the toleration as YAML, to paste into spec.tolerations.
func (t toleration) String() string {
	if t.Value == "" {
		return fmt.Sprintf("{key: %q, operator: %s}", t.Key, t.Operator)
	}
	return fmt.Sprintf("{key: %q, operator: %s, value: %q}", t.Key, t.Operator, t.Value)
}

func (t toleration) validate() error {
	switch {
	case t.Key == "" && t.Operator != operatorExists:
		return errors.New("has no key, so its operator must be Exists")
	case t.Value != "" && t.Operator == operatorExists:
		return errors.New("has a value, so its operator must not be Exists")
	default:
		return nil
	}
}

func (t toleration) matches(taint *kinds.Taint) bool {
	valueMatches := t.Operator == operatorExists || (t.Operator == operatorEqual || t.Operator == "") && t.Value == taint.Value
	return valueMatches && (t.Effect == "" || t.Effect == taint.Effect) && (t.Key == "" || t.Key == taint.Key)
}

// duration overflows for huge values, as it does in the scheduler.
func (t toleration) duration() time.Duration { return time.Duration(*t.Seconds) * time.Second }

// tolerates treats a taint without timeAdded as ancient, as the scheduler does.
func (t toleration) tolerates(taint *kinds.Taint, now time.Time) bool {
	return t.matches(taint) && (t.Seconds == nil || now.Before(taint.Added.Add(t.duration())))
}
