package placement

import (
	"fmt"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"github.com/cespare/xxhash/v2"

	"github.com/fleetdrift/fleetdrift/internal/expression"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// addOnScores are read only while a placement calls scores(), since there are some for every cluster.
var addOnScores = snapshot.Declare[addOnScore](snapshot.Input{
	Kind: object.Kind{Group: group, Version: "v1alpha1", Name: "AddOnPlacementScore", Resource: "addonplacementscores"},
	Demand: func(s *snapshot.Snapshot) bool {
		for p := range placements.In(s).All() {
			if p.readsScores && p.unknowable == nil && !p.notScheduled {
				return true
			}
		}
		return false
	},
})

// addOnScore is an AddOnPlacementScore. The scheduler's CEL ignores its validUntil.
type addOnScore struct {
	object.Object
	Status struct {
		Scores []struct {
			Name  string `json:"name"`
			Value int64  `json:"value"`
		} `json:"scores"`
	} `json:"status"`

	fingerprint uint64
}

// Prepare implements snapshot.Preparer.
func (s *addOnScore) Prepare([]byte) error {
	s.fingerprint = xxhash.Sum64String(fmt.Sprintf("%q %#v", s.Name, s.Status.Scores))
	return nil
}

// scoresVariable has a name that no expression can spell.
const scoresVariable = "@scores"

// scoresMacro makes managedCluster.scores(NAME) a lookup in a variable, because a
// function cannot see the snapshot. A missing object is then an error, as in the scheduler.
var scoresMacro = cel.ReceiverMacro("scores", 1, func(f cel.MacroExprFactory, target ast.Expr, args []ast.Expr) (ast.Expr, *common.Error) {
	if target.Kind() != ast.IdentKind || target.AsIdent() != celVariable {
		return nil, f.NewError(target.ID(), "scores() is called on something other than "+celVariable)
	}
	return f.NewCall(operators.Index, f.NewIdent(scoresVariable), args[0]), nil
})

// clusterScores are the objects in the namespace of one cluster.
type clusterScores struct {
	objects     []*addOnScore
	fingerprint uint64
	// doubt is why there may be others.
	doubt string
}

func (c *candidate) scores() *clusterScores {
	if c.scored == nil {
		c.scored = &clusterScores{doubt: incomplete(c.hub.scores.Table, c.Name, func(key object.Key) bool { return key.Namespace == c.Name })}
		for s := range c.hub.scores.In(c.Name) {
			c.scored.objects, c.scored.fingerprint = append(c.scored.objects, s), c.scored.fingerprint+s.fingerprint
		}
	}
	return c.scored
}

func (s *clusterScores) byName() map[string]expression.Value {
	lists := make(map[string]expression.Value, len(s.objects))
	for _, o := range s.objects {
		list := make([]expression.Value, len(o.Status.Scores))
		for i, score := range o.Status.Scores {
			list[i] = map[string]expression.Value{"name": score.Name, "value": score.Value}
		}
		lists[o.Name] = list
	}
	return lists
}
