package object

import (
	"encoding/json/jsontext"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
)

// Quantity is an amount such as "500m" or "64Gi", in its base unit.
type Quantity struct {
	Value float64
	// Known is false for one that is absent or does not parse.
	Known bool
}

// saneQuantity keeps out exponents such as 1e-999999999, which take minutes to parse.
var saneQuantity = regexp.MustCompile(`^[0-9.]{1,30}([a-zA-Z]{0,2}|[eE][-+]?[0-9]{1,2})$`)

// ParseQuantity reads a quantity that is not negative.
func ParseQuantity(text string) Quantity {
	if !saneQuantity.MatchString(text) {
		return Quantity{}
	}
	parsed, err := resource.ParseQuantity(text)
	if err != nil {
		return Quantity{}
	}
	return Quantity{Value: parsed.AsFloat64Slow(), Known: true}
}

// UnmarshalJSONFrom implements json.UnmarshalerFrom, for a string or a number.
func (q *Quantity) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	value, err := decoder.ReadValue()
	*q = ParseQuantity(strings.Trim(string(value), `"`))
	return err
}

// Times scales a quantity. Unknown stays unknown.
func (q Quantity) Times(factor float64) Quantity { return Quantity{q.Value * factor, q.Known} }
