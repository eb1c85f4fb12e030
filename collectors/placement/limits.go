package placement

import (
	"cmp"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/fleetdrift/fleetdrift/internal/expression"
)

// Anyone who may create a Placement in one namespace chooses its contents, and
// each part of it is held against every cluster. These limits keep one object
// to about a second of CPU. They are far above real use.
const (
	maxPredicates   = 500
	maxRequirements = 1000
	maxValues       = 50_000
	maxTolerations  = 200
	maxSets         = 1000

	maxExpressions = 100
	maxCELBytes    = 16 << 10
	maxCELTerms    = 500
)

// celBudget bounds the cost of one placement's expressions over all clusters.
// An ordinary expression costs less than 100 for each, and one that matches every label about 1,500.
func celBudget(clusters int) int { return 7*expression.CostLimit + 200*clusters }

// extent is how much of something an object has, and may have.
type extent struct {
	what         string
	count, limit int
}

func firstExceeded(extents ...extent) error {
	for _, e := range extents {
		if e.count > e.limit {
			return fmt.Errorf("it has %d %s, and fleetdrift's limit is %d", e.count, e.what, e.limit)
		}
	}
	return nil
}

func checkSelectorLimits(selectors ...metav1.LabelSelector) error {
	var requirements, values int
	for _, selector := range selectors {
		requirements += len(selector.MatchLabels) + len(selector.MatchExpressions)
		for _, requirement := range selector.MatchExpressions {
			values += len(requirement.Values)
		}
	}
	return firstExceeded(extent{"selector requirements", requirements, maxRequirements}, extent{"selector values", values, maxValues})
}

func (p *placement) checkLimits() error {
	var (
		selectors             []metav1.LabelSelector
		expressions, celBytes int
	)
	for _, pred := range p.Spec.Predicates[:min(len(p.Spec.Predicates), maxPredicates)] {
		selectors = append(selectors, pred.Required.Labels, pred.claimSelector())
		for _, source := range pred.Required.CEL.Expressions {
			expressions, celBytes = expressions+1, celBytes+len(source)
		}
	}
	return cmp.Or(firstExceeded(
		extent{"predicates", len(p.Spec.Predicates), maxPredicates},
		extent{"tolerations", len(p.Spec.Tolerations), maxTolerations},
		extent{"cluster sets", len(p.Spec.ClusterSets), maxSets},
		extent{"CEL expressions", expressions, maxExpressions},
		extent{"bytes of CEL", celBytes, maxCELBytes},
	), checkSelectorLimits(selectors...))
}
