package placement

import (
	"runtime"
	"sync"
	"weak"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"

	"github.com/fleetdrift/fleetdrift/internal/expression"
)

const celVariable = "managedCluster"

var celEnv = sync.OnceValues(func() (*cel.Env, error) {
	return expression.NewEnv(cel.Variable(celVariable, cel.MapType(cel.StringType, cel.DynType)),
		cel.Variable(scoresVariable, cel.MapType(cel.StringType, cel.ListType(cel.DynType))), cel.Macros(scoresMacro))
})

// celSelector is one expression, with its result on each version of a cluster.
type celSelector struct {
	source      string
	program     *expression.Program
	paths       [][]string
	readsScores bool

	mu sync.Mutex
	// results are in the order of the clusters, which makes a pass several times faster than a map would.
	// When a cluster comes or goes, those after it are evaluated once more.
	results []celResult
}

type celResult struct {
	// input is the fingerprint of all that the expression could read.
	input   uint64
	matched bool
	cost    int32
}

// selectorsInUse lets placements, and versions of one placement, share an expression.
var selectorsInUse sync.Map // source to weak.Pointer[celSelector]

func compileSelector(source string) (*celSelector, error) {
	stored, _ := selectorsInUse.Load(source)
	known, _ := stored.(weak.Pointer[celSelector])
	if selector := known.Value(); selector != nil {
		return selector, nil
	}
	env, err := celEnv()
	if err != nil {
		return nil, err
	}
	program, err := expression.CompileUntrusted(env, source)
	if err != nil {
		return nil, err
	}
	selector := &celSelector{source: source, program: program, paths: program.Paths(celVariable, nil)}
	selector.readsScores = len(program.Paths(scoresVariable, nil)) > 0
	pointer := weak.Make(selector)
	selectorsInUse.Store(source, pointer)
	runtime.AddCleanup(selector, func(source string) { selectorsInUse.CompareAndDelete(source, pointer) }, source)
	return selector, nil
}

// evaluate takes an error, such as a missing label, as no match, like the scheduler.
func (s *celSelector) evaluate(c *candidate) celResult {
	input := c.document().fingerprint
	if s.readsScores {
		input ^= c.scores().fingerprint
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if missing := len(c.hub.clusters) - len(s.results); missing > 0 {
		s.results = append(s.results, make([]celResult, missing)...)
	}
	result := &s.results[c.index]
	if result.input != input {
		value, cost, err := s.program.Eval(c.celVariables())
		*result = celResult{input: input, matched: err == nil && value == types.True, cost: int32(cost)} //nolint:gosec // It is at most CostLimit.
	}
	return *result
}
