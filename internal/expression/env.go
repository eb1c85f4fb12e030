// Package expression is the CEL set-up that placements and users' checks share.
package expression

import (
	"github.com/go-json-experiment/json"
	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/ext"
	"k8s.io/apiserver/pkg/cel/library"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// CostLimit bounds one evaluation, as in Kubernetes and the placement controller.
const CostLimit = 1_000_000

// NewEnv returns the language of the placement controller's CEL selectors,
// with more declarations. Anything added to the base would make fleetdrift
// accept placements that the hub refuses.
func NewEnv(declarations ...cel.EnvOption) (*cel.Env, error) {
	return cel.NewEnv(append([]cel.EnvOption{
		cel.OptionalTypes(), ext.Strings(),
		library.Lists(), library.Regex(), library.URLs(), library.Quantity(),
		library.IP(), library.CIDR(), library.Format(), library.SemverLib(),
		cel.Function("parseJSON",
			cel.MemberOverload("string_parse_json", []*cel.Type{cel.StringType}, cel.DynType, cel.UnaryBinding(parseJSON))),
	}, declarations...)...)
}

func parseJSON(text ref.Val) ref.Val {
	source, _ := text.Value().(string)
	var parsed any
	if json.Unmarshal([]byte(source), &parsed, object.JSONOptions) != nil {
		return types.NewErr("parseJSON: the text is not JSON")
	}
	return types.DefaultTypeAdapter.NativeToValue(parsed)
}

// Program is a compiled expression. It is safe for concurrent use.
type Program struct {
	// AST is the checked expression.
	AST *cel.Ast

	program cel.Program
}

// Compile parses, checks and plans an expression.
func Compile(env *cel.Env, source string) (*Program, error) {
	checked, issues := env.Compile(source)
	if issues.Err() != nil {
		return nil, &CompileError{issues.Errors()[0]}
	}
	program, err := env.Program(checked, cel.CostLimit(CostLimit), cel.CostTracking(&library.CostEstimator{}))
	return &Program{AST: checked, program: program}, err
}

// CompileError is the first fault in an expression, on one line.
type CompileError struct{ issue *cel.Error }

func (e *CompileError) Error() string { return e.issue.Message }

// Eval returns the result, and what it cost even if it failed.
func (p *Program) Eval(variables cel.Activation) (result ref.Val, cost uint64, err error) {
	result, details, err := p.program.Eval(variables)
	if actual := details.ActualCost(); actual != nil {
		cost = *actual
	}
	return result, cost, err
}

// Variables binds the names that an expression uses.
type Variables map[string]any

// ResolveName implements cel.Activation.
func (v Variables) ResolveName(name string) (any, bool) {
	value, bound := v[name]
	return value, bound
}

// Parent implements cel.Activation.
func (Variables) Parent() cel.Activation { return nil }
