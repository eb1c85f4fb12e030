package placement

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
)

// The effects of a taint.
const (
	noSelect       = "NoSelect"
	noSelectIfNew  = "NoSelectIfNew"
	preferNoSelect = "PreferNoSelect"
)

// blockingTaints yields the taints that keep a cluster out.
func (p *placement) blockingTaints(c *kinds.ManagedCluster, decided bool, now time.Time) iter.Seq[*kinds.Taint] {
	return func(yield func(*kinds.Taint) bool) {
		for i := range c.Spec.Taints {
			t := &c.Spec.Taints[i]
			harmless := t.Effect == preferNoSelect || t.Effect == noSelectIfNew && decided ||
				slices.ContainsFunc(p.Spec.Tolerations, func(tol toleration) bool { return tol.tolerates(t, now) })
			if !harmless && !yield(t) {
				return
			}
		}
	}
}

// explainTaints says why each taint blocks, and returns the tolerations that would end that.
func (p *placement) explainTaints(c *kinds.ManagedCluster, decided bool, now time.Time) (why string, tolerations []toleration) {
	var reasons []string
	for t := range p.blockingTaints(c, decided, now) {
		reasons, tolerations = append(reasons, p.explainTaint(t)), append(tolerations, tolerationOf(t))
	}
	return strings.Join(reasons, "; "), tolerations
}

func (p *placement) explainTaint(t *kinds.Taint) string {
	if grace, expired := p.expiredToleration(t); expired && t.Added.IsZero() {
		return "taint " + t.String() + " has no timeAdded, so its toleration counts as expired"
	} else if expired {
		return "the toleration of taint " + t.String() + " expired at " + t.Added.Add(grace).Format(time.RFC3339)
	}
	if i := slices.IndexFunc(p.Spec.Tolerations, func(tol toleration) bool { return tol.Key == t.Key }); i >= 0 {
		return fmt.Sprintf("taint %s does not match the operator, value or effect of tolerations[%d]", t, i)
	}
	return "taint " + t.String() + " is not tolerated"
}

// expiredToleration returns for how long a taint that blocks was tolerated, if it ever was.
func (p *placement) expiredToleration(blocking *kinds.Taint) (grace time.Duration, found bool) {
	for _, t := range p.Spec.Tolerations {
		if t.matches(blocking) {
			grace, found = max(grace, t.duration()), true
		}
	}
	return grace, found
}

// blockingTaint prefers a taint that somebody chose, which explains best. It is nil if none blocks.
func (p *placement) blockingTaint(c *kinds.ManagedCluster, decided bool, now time.Time) (first *kinds.Taint) {
	for t := range p.blockingTaints(c, decided, now) {
		if !t.BuiltIn() {
			return t
		}
		first = cmp.Or(first, t)
	}
	return first
}
