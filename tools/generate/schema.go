package main

import (
	"encoding/json"
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/fleetdrift/fleetdrift/internal/custom"
)

// checkSchema describes a user's check to editors.
func checkSchema() ([]byte, error) {
	schema, err := jsonschema.For[custom.Spec](&jsonschema.ForOptions{
		TypeSchemas: map[reflect.Type]*jsonschema.Schema{reflect.TypeFor[custom.Text](): {Type: "string"}},
	})
	if err != nil {
		return nil, err
	}
	schema.Schema, schema.Title = "https://json-schema.org/draft/2020-12/schema", "A fleetdrift check"
	reasons := schema.Properties["reasons"]
	reasons.Types, reasons.Type, reasons.MinItems = nil, "array", new(1)
	reasons.Items.Properties["severity"].Enum = []any{"info", "warning", "critical"}
	content, err := json.MarshalIndent(schema, "", "  ")
	return append(content, '\n'), err
}
