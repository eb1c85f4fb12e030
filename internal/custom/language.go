package custom

import (
	"slices"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"

	"github.com/fleetdrift/fleetdrift/internal/expression"
)

// The variables that are not related objects.
const (
	varSubject = "subject"
	varObject  = "object"
	varNow     = "now"
	varItem    = "item"
)

const conditionFunction = "condition"

var conditionsPath = []string{"status", "conditions"}

// methodPaths tells field pruning what the helper reads.
var methodPaths = map[string][]string{conditionFunction: conditionsPath}

var objectType = cel.MapType(cel.StringType, cel.DynType)

// conditionType has strings only, so that comparing a status with true does not compile.
var conditionType = cel.MapType(cel.StringType, cel.StringType)

func newEnv(variables map[string]*cel.Type) (*cel.Env, error) {
	options := []cel.EnvOption{
		cel.ASTValidators(cel.ValidateDurationLiterals(), cel.ValidateTimestampLiterals(), cel.ValidateRegexLiterals()),
		cel.Function(conditionFunction,
			cel.MemberOverload("object_condition", []*cel.Type{objectType, cel.StringType}, conditionType, cel.BinaryBinding(condition))),
	}
	for name, variableType := range variables {
		options = append(options, cel.Variable(name, variableType))
	}
	return expression.NewEnv(options...)
}

// condition makes empty what is absent, the condition itself included, so that
// comparing it needs no guard.
func condition(receiver, wanted ref.Val) ref.Val {
	var found expression.Value
	conditions, _ := member(receiver.Value(), conditionsPath...).([]expression.Value)
	if i := slices.IndexFunc(conditions, func(c expression.Value) bool { return member(c, "type") == wanted.Value() }); i >= 0 {
		found = conditions[i]
	}
	fields := map[string]string{}
	for _, name := range []string{"status", "reason", "message", "lastTransitionTime"} {
		fields[name], _ = member(found, name).(string)
	}
	return types.DefaultTypeAdapter.NativeToValue(fields)
}

// member returns what is at a path, or nil.
func member(value expression.Value, path ...string) expression.Value {
	for _, name := range path {
		members, _ := value.(map[string]expression.Value)
		value = members[name]
	}
	return value
}
