package custom

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
)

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
	listResult   = resultType{"a list", []*cel.Type{cel.ListType(cel.DynType), cel.NullType}}
	anyResult    = resultType{}
)

func (r resultType) admits(actual *cel.Type) bool {
	if actual.TypeName() == types.OptionalType.TypeName() && r.name != boolResult.name {
		actual = actual.Parameters()[0]
	}
	isAllowed := func(allowed *cel.Type) bool { return allowed.IsAssignableType(actual) }
	return r.allowed == nil || actual.IsExactType(cel.DynType) || slices.ContainsFunc(r.allowed, isAllowed)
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

// labelValue admits names and enumerations, but no sentence: each value is a series and an alert.
var labelValue = regexp.MustCompile(`^[\w.:/@+=-]{0,253}$`)

func asLabel(value ref.Val) (string, error) {
	text, err := asString(value)
	if !labelValue.MatchString(text) {
		return "", errors.New("it gives free text, which belongs in the message")
	}
	return quote.Redact(text), err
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

// asList takes null as empty.
func asList(value ref.Val) ([]ref.Val, error) {
	switch value := plain(value).(type) {
	case traits.Lister:
		return membersOf(value), nil
	case types.Null:
		return nil, nil
	default:
		return nil, wrongType(value, listResult)
	}
}

func membersOf(collection traits.Iterable) (members []ref.Val) {
	for each := collection.Iterator(); each.HasNext() == types.True; {
		members = append(members, each.Next())
	}
	return members
}

// asText spells any value for a message.
func asText(value ref.Val) (string, error) {
	var text strings.Builder
	spell(&text, value)
	return text.String(), nil
}

// spell stops at the length of a message, as a cheap expression can give a huge list.
func spell(to *strings.Builder, value ref.Val) {
	var members []ref.Val
	switch value := plain(value).(type) {
	case traits.Iterable:
		members = membersOf(value)
	case types.Null:
		to.WriteString("null")
		return
	default:
		to.WriteString(scalarText(value))
		return
	}

	entries, isMap := plain(value).(traits.Mapper)
	if isMap {
		slices.SortFunc(members, func(a, b ref.Val) int { return strings.Compare(scalarText(a), scalarText(b)) })
	}
	to.WriteString("[")
	for i, each := range members {
		if to.Len() > maxMessageLength {
			return
		}
		if i > 0 {
			to.WriteString(", ")
		}
		if spell(to, each); isMap {
			to.WriteString(": ")
			spell(to, entries.Get(each))
		}
	}
	to.WriteString("]")
}

func scalarText(value ref.Val) string {
	if text, ok := value.ConvertToType(types.StringType).(types.String); ok {
		return string(text)
	}
	return fmt.Sprint(value.Value())
}

func wrongType(value ref.Val, wanted resultType) error {
	return fmt.Errorf("it gives %s, not %s", value.Type().TypeName(), wanted.name)
}
