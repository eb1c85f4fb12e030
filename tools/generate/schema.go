package main

import (
	"encoding/json"
	"errors"
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"
	"go.yaml.in/yaml/v3"

	"github.com/fleetdrift/fleetdrift/internal/checktest"
	"github.com/fleetdrift/fleetdrift/internal/custom"
	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
)

var asWritten = &jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{
	reflect.TypeFor[strictyaml.Text](): {Type: "string"},
	reflect.TypeFor[yaml.Node]():       {Type: "array", Items: &jsonschema.Schema{Type: "object"}},
}}

// schemas describe check files and test files to editors.
func schemas() (files, error) {
	type rowDocument struct {
		Progress custom.RowSpec `json:"progress" jsonschema:"A kind for the progress collector."`
	}
	check, checkErr := jsonschema.For[custom.Spec](asWritten)
	row, rowErr := jsonschema.For[rowDocument](asWritten)
	test, testErr := jsonschema.For[checktest.Test](asWritten)
	if err := errors.Join(checkErr, rowErr, testErr); err != nil {
		return nil, err
	}
	reasons := check.Properties["reasons"]
	reasons.Types, reasons.Type, reasons.MinItems = nil, "array", new(1)
	reasons.Items.Properties["severity"].Enum = []any{"info", "warning", "critical"}
	// A state may be the value of a field that is no string.
	row.Properties["progress"].Properties["settled"].Items = &jsonschema.Schema{Types: []string{"string", "boolean", "integer"}}

	checkFile, checkErr := titled(&jsonschema.Schema{If: &jsonschema.Schema{Required: []string{"progress"}}, Then: row, Else: check}, "A fleetdrift check")
	testFile, testErr := titled(test, "A fleetdrift test")
	return files{"docs/check.schema.json": checkFile, "docs/test.schema.json": testFile}, errors.Join(checkErr, testErr)
}

func titled(schema *jsonschema.Schema, title string) ([]byte, error) {
	schema.Schema, schema.Title = "https://json-schema.org/draft/2020-12/schema", title
	content, err := json.MarshalIndent(schema, "", "  ")
	return append(content, '\n'), err
}
