// Package expression is the CEL set-up that placements and users' checks share.
package expression

import (
	"encoding/json/v2"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/ext"
	"k8s.io/apiserver/pkg/cel/library"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

const parseJSONFunction = "parseJSON"

// NewEnv returns the language of the placement controller's CEL selectors,
// with more declarations. Anything added to the base would make fleetdrift
// accept placements that the hub refuses.
func NewEnv(declarations ...cel.EnvOption) (*cel.Env, error) {
	return cel.NewEnv(append([]cel.EnvOption{
		cel.OptionalTypes(), ext.Strings(),
		library.Lists(), library.Regex(), library.URLs(), library.Quantity(),
		library.IP(), library.CIDR(), library.Format(), library.SemverLib(),
		cel.Function(parseJSONFunction,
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

// Variables binds the names that an expression uses.
type Variables map[string]any

// ResolveName implements cel.Activation.
func (v Variables) ResolveName(name string) (any, bool) {
	value, bound := v[name]
	return value, bound
}

// Parent implements cel.Activation.
func (Variables) Parent() cel.Activation { return nil }
