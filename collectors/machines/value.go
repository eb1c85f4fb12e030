package machines

import (
	"slices"
	"strconv"
	"strings"
)

// form is the normal form of an object: a value for each compared field.
type form []value

// value is one field in a form that both APIs share, and that a person can read.
type value struct {
	text string
	rule comparison
}

type comparison uint8

const (
	// The zero comparison is an ordinary one.
	_ comparison = iota
	// implied values were not set. Two of them are not compared.
	implied
	// unknown values are compared with nothing.
	unknown
)

func (v value) differsFrom(other value) bool {
	skipped := v.rule == unknown || other.rule == unknown || v.rule == implied && other.rule == implied
	return !skipped && v.text != other.text
}

func (v value) String() string {
	if v.text == "" {
		return "unset"
	}
	return v.text
}

func text(s string) value { return value{text: s} }

// ifSet is for a field that is compared only when both sides set it.
func ifSet(s string) value {
	if s == "" {
		return value{rule: unknown}
	}
	return text(s)
}

// number and flag spell a zero as absent, which it equals.
func number(n int64) string {
	if n == 0 {
		return ""
	}
	return strconv.FormatInt(n, 10)
}

func flag(set bool) string {
	if !set {
		return ""
	}
	return "true"
}

// record spells name and value pairs as {a=1 b=2}, without the empty ones.
func record(pairs ...string) string {
	var set []string
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			set = append(set, pair[0]+"="+pair[1])
		}
	}
	return enclose("{", set, " ", "}")
}

// unordered spells a list in which order means nothing, without its empty items.
func unordered[T any](items []T, spell func(T) string) string {
	var spelt []string
	for _, item := range items {
		if s := spell(item); s != "" {
			spelt = append(spelt, s)
		}
	}
	slices.Sort(spelt)
	return enclose("[", spelt, ", ", "]")
}

// dictionary spells a map, in which an empty value still counts.
func dictionary(entries map[string]string) string {
	spelt := make([]string, 0, len(entries))
	for key, value := range entries {
		spelt = append(spelt, strconv.Quote(key)+": "+strconv.Quote(value))
	}
	slices.Sort(spelt)
	return enclose("{", spelt, ", ", "}")
}

func enclose(open string, parts []string, separator, end string) string {
	if len(parts) == 0 {
		return ""
	}
	return open + strings.Join(parts, separator) + end
}

type named struct {
	Name string `json:"name"`
}
