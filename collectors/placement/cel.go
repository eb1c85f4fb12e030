package placement

import (
	"bytes"
	"runtime"
	"sync"
	"sync/atomic"
	"weak"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/klauspost/compress/s2"

	"github.com/fleetdrift/fleetdrift/internal/expression"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const celVariable = "managedCluster"

// celBudget bounds the cost of one placement over all clusters, so that one
// expression cannot stall every check. Ordinary ones cost under 100 a cluster.
const celBudget = 30 * expression.CostLimit

// wholeClusters are what CEL sees. Only a hub that uses CEL pays for them.
var wholeClusters = snapshot.DeclareFunc(snapshot.Input{Kind: clusterKind, Demand: anyPlacementUsesCEL}, compressCluster)

func anyPlacementUsesCEL(s *snapshot.Snapshot) bool {
	for p := range placements.In(s).All() {
		if p.usesCEL && p.unknowable == nil && !p.skipped {
			return true
		}
	}
	return false
}

// wholeCluster is one version of a ManagedCluster.
type wholeCluster struct {
	object.Object
	compressed []byte
	// serial tells versions apart without keeping them alive.
	serial uint64
}

var lastSerial atomic.Uint64

func compressCluster(data []byte) (*wholeCluster, error) {
	whole := &wholeCluster{Object: object.Salvage(data), compressed: bytes.Clone(s2.Encode(nil, data)), serial: lastSerial.Add(1)}
	whole.Labels = nil
	return whole, nil
}

// variables decodes the fields that some expression reads.
func (w *wholeCluster) variables(wanted *expression.Fields) expression.Variables {
	data, _ := s2.Decode(nil, w.compressed)
	value, _ := expression.Decode(data, wanted) // a number out of range leaves nil, which matches nothing
	return expression.Variables{celVariable: value}
}

// celEnv does not declare scores(), which reads objects that are not an input.
var celEnv = sync.OnceValues(func() (*cel.Env, error) {
	return expression.NewEnv(cel.Variable(celVariable, cel.MapType(cel.StringType, cel.DynType)))
})

// celSelector is one expression, with its result on each version of a cluster.
type celSelector struct {
	source  string
	program *expression.Program
	paths   [][]string

	mu      sync.Mutex
	results map[uint64]celResult
}

type celResult struct {
	matched bool
	cost    uint64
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
	program, err := expression.Compile(env, source)
	if err != nil {
		return nil, err
	}
	selector := &celSelector{source: source, program: program, paths: program.Paths(celVariable, nil), results: map[uint64]celResult{}}
	pointer := weak.Make(selector)
	selectorsInUse.Store(source, pointer)
	runtime.AddCleanup(selector, func(source string) { selectorsInUse.CompareAndDelete(source, pointer) }, source)
	return selector, nil
}

// evaluate takes an error, such as a missing label, as no match, like the scheduler.
func (s *celSelector) evaluate(c *candidate) celResult {
	s.mu.Lock()
	defer s.mu.Unlock()
	result, known := s.results[c.whole().serial]
	if !known {
		value, cost, err := s.program.Eval(c.celVariables())
		result = celResult{matched: err == nil && value == types.True, cost: min(cost, expression.CostLimit)}
		if len(s.results) > 2*len(c.hub.clusters) {
			clear(s.results) // most are of versions that are gone
		}
		s.results[c.whole().serial] = result
	}
	return result
}
