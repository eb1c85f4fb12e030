package custom

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"

	"github.com/fleetdrift/fleetdrift/internal/expression"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

// The variables that are not related objects.
const (
	varSubject = "subject"
	varObject  = "object"
	varNow     = "now"
)

const conditionFunction = "condition"

// methodPaths tells field pruning what the helper reads.
var methodPaths = map[string][]string{conditionFunction: {"status", "conditions"}}

var objectType = cel.MapType(cel.StringType, cel.DynType)

func newEnv(variables map[string]*cel.Type) (*cel.Env, error) {
	options := []cel.EnvOption{cel.Function(conditionFunction,
		cel.MemberOverload("object_condition", []*cel.Type{objectType, cel.StringType}, objectType, cel.BinaryBinding(condition)))}
	for name, variableType := range variables {
		options = append(options, cel.Variable(name, variableType))
	}
	return expression.NewEnv(options...)
}

// condition fills in what is absent, the condition itself included, so that
// comparing it needs no guard.
func condition(receiver, conditionType ref.Val) ref.Val {
	found := map[string]expression.Value{"type": conditionType.Value(), "status": "", "reason": "", "message": "", "lastTransitionTime": nil}
	conditions, _ := member(member(receiver.Value(), "status"), "conditions").([]expression.Value)
	if i := slices.IndexFunc(conditions, func(c expression.Value) bool { return member(c, "type") == conditionType.Value() }); i >= 0 {
		present, _ := conditions[i].(map[string]expression.Value)
		maps.Copy(found, present)
	}
	return types.DefaultTypeAdapter.NativeToValue(found)
}

func member(value expression.Value, name string) expression.Value {
	members, _ := value.(map[string]expression.Value)
	return members[name]
}

// resultType is what an expression has to give.
type resultType struct {
	name string
	// allowed is nil for any type. Dyn is always allowed, and is checked when it runs.
	allowed []*cel.Type
}

var (
	boolResult   = resultType{"bool", []*cel.Type{cel.BoolType}}
	stringResult = resultType{"string", []*cel.Type{cel.StringType, cel.NullType}}
	timeResult   = resultType{"timestamp or string", []*cel.Type{cel.TimestampType, cel.StringType, cel.NullType}}
	anyResult    = resultType{}
)

func (r resultType) admits(actual *cel.Type) bool {
	if actual.TypeName() == types.OptionalType.TypeName() && r.name != boolResult.name {
		actual = actual.Parameters()[0]
	}
	return r.allowed == nil || actual.IsExactType(cel.DynType) || slices.ContainsFunc(r.allowed, actual.IsExactType)
}

// plain unwraps an optional, whose absence is null.
func plain(value ref.Val) ref.Val {
	optional, isOptional := value.(*types.Optional)
	switch {
	case !isOptional:
		return value
	case optional.HasValue():
		return optional.GetValue()
	default:
		return types.NullValue
	}
}

func asBool(value ref.Val) (bool, error) {
	if result, ok := value.(types.Bool); ok {
		return bool(result), nil
	}
	return false, wrongType(value, boolResult)
}

// asString takes null as empty.
func asString(value ref.Val) (string, error) {
	switch value := plain(value).(type) {
	case types.String:
		return string(value), nil
	case types.Null:
		return "", nil
	default:
		return "", wrongType(value, stringResult)
	}
}

// asTime takes null and the empty string as unknown.
func asTime(value ref.Val) (object.Time, error) {
	if timestamp, ok := plain(value).(types.Timestamp); ok {
		return object.KnownTime(timestamp.Time), nil
	}
	text, err := asString(value)
	if err != nil {
		return object.Time{}, wrongType(value, timeResult)
	}
	parsed, err := time.Parse(time.RFC3339, text)
	if err != nil && text != "" {
		return object.Time{}, errors.New("it gives a string that is not an RFC 3339 time")
	}
	return object.KnownTime(parsed), nil
}

// asText spells any value for a message.
func asText(value ref.Val) (string, error) {
	value = plain(value)
	switch value.(type) {
	case traits.Lister, traits.Mapper:
		text, err := json.Marshal(native(value), json.Deterministic(true), object.JSONOptions)
		return string(text), err
	}
	if text, ok := value.ConvertToType(types.StringType).(types.String); ok {
		return string(text), nil
	}
	return fmt.Sprint(value.Value()), nil
}

func native(value ref.Val) expression.Value {
	switch value := plain(value).(type) {
	case traits.Mapper:
		members := map[string]expression.Value{}
		for keys := value.Iterator(); keys.HasNext() == types.True; {
			key := keys.Next()
			members[fmt.Sprint(key.Value())] = native(value.Get(key))
		}
		return members
	case traits.Lister:
		var elements []expression.Value
		for each := value.Iterator(); each.HasNext() == types.True; {
			elements = append(elements, native(each.Next()))
		}
		return elements
	case types.Null:
		return nil
	case types.Bool, types.Int, types.Uint, types.Double:
		return value.Value()
	default:
		text, _ := asText(value) // only lists and maps can fail
		return text
	}
}

func wrongType(value ref.Val, wanted resultType) error {
	return fmt.Errorf("it gives %s, not %s", value.Type().TypeName(), wanted.name)
}
