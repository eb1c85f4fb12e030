package object

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"strings"
)

// JSONOptions accepts what the API server accepts. Not tracking duplicate
// names also makes the many members that nobody reads cheap to skip.
var JSONOptions = json.JoinOptions(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))

// Unmarshal decodes JSON into a struct. An error names the field but never
// its value, which might be a credential.
func Unmarshal[T any](data []byte, into *T, options ...json.Options) error {
	err := json.Unmarshal(data, into, append(options, JSONOptions)...)
	if mismatch, ok := errors.AsType[*json.SemanticError](err); ok {
		field := strings.ReplaceAll(strings.TrimPrefix(string(mismatch.JSONPointer), "/"), "/", ".")
		if field == "" {
			return errors.New("it has the wrong type")
		}
		return fmt.Errorf("%s has the wrong type or form", field)
	}
	return err
}

// MaxValues limits the names and values in one object. A value of two bytes
// can decode to a struct of a hundred, so the size in bytes is no bound on memory.
const MaxValues = 150_000

// CheckSize refuses an object that has more than MaxValues names and values.
func CheckSize(data []byte) error {
	if len(data) < 2*MaxValues { // Each of them takes at least two bytes.
		return nil
	}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data), JSONOptions)
	for values := 0; values <= MaxValues; {
		token, err := decoder.ReadToken()
		if err != nil {
			return nil //nolint:nilerr // This is the end, or a fault that decoding will name.
		}
		if token.Kind() != '}' && token.Kind() != ']' {
			values++
		}
	}
	return fmt.Errorf("it has more than the limit of %d names and values", MaxValues)
}

// Lenient is a field that is absent when it has the wrong type, for where a
// bad value is no reason to leave the whole object unjudged.
type Lenient[T any] struct{ Value T }

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (l *Lenient[T]) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	raw, err := decoder.ReadValue()
	if err != nil {
		return err
	}
	if json.Unmarshal(raw, &l.Value, JSONOptions) != nil {
		*l = Lenient[T]{}
	}
	return nil
}

// FinalizersIn returns an object's metadata.finalizers.
func FinalizersIn(data []byte) []string {
	var o struct {
		Metadata struct {
			Finalizers Lenient[[]string] `json:"finalizers"`
		} `json:"metadata"`
	}
	_ = Unmarshal(data, &o) // Data that does not parse has none.
	return o.Metadata.Finalizers.Value
}

// Salvage returns what can be read of the metadata of an object that does
// not decode, so that it can be named, silenced, and told from one that is gone.
func Salvage(data []byte) Object {
	var loose struct {
		Metadata struct {
			Namespace       Lenient[string] `json:"namespace"`
			Name            Lenient[string] `json:"name"`
			UID             Lenient[UID]    `json:"uid"`
			ResourceVersion Lenient[string] `json:"resourceVersion"`
			Created         Time            `json:"creationTimestamp"`
			Labels          lenientStrings  `json:"labels"`
			Annotations     lenientStrings  `json:"annotations"`
		} `json:"metadata"`
	}
	_ = Unmarshal(data, &loose) // on failure the object stays nameless
	meta := loose.Metadata
	return Object{
		Namespace: meta.Namespace.Value, Name: meta.Name.Value,
		UID:             meta.UID.Value,
		ResourceVersion: meta.ResourceVersion.Value,
		Created:         meta.Created,
		Labels:          wellTyped(meta.Labels),
		Annotations:     wellTyped(meta.Annotations),
	}
}

// lenientStrings is a map in which one entry of the wrong type does not cost the others.
type lenientStrings = Lenient[map[string]Lenient[*string]]

func wellTyped(entries lenientStrings) map[string]string {
	if len(entries.Value) == 0 {
		return nil
	}
	kept := make(map[string]string, len(entries.Value))
	for key, entry := range entries.Value {
		if entry.Value != nil {
			kept[key] = *entry.Value
		}
	}
	return kept
}
