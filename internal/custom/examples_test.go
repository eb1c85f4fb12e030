package custom_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/fleetdrift/fleetdrift/test/repo"
)

func TestTheSchemaAcceptsTheExamplesAndRefusesMistakes(t *testing.T) {
	var schema jsonschema.Schema
	require.NoError(t, json.Unmarshal(repo.Read(t, "docs/check.schema.json"), &schema))
	resolved, err := schema.Resolve(nil)
	require.NoError(t, err)
	validate := func(text []byte) error {
		var document map[string]any
		require.NoError(t, yaml.Unmarshal(text, &document))
		return resolved.Validate(document)
	}

	examples, err := filepath.Glob(repo.Path("examples/checks/*.yaml"))
	require.NoError(t, err)
	require.Len(t, examples, 3)
	for _, path := range examples {
		assert.NoError(t, validate(repo.Read(t, "examples/checks", filepath.Base(path))), path)
	}
	assert.NoError(t, validate([]byte(perLine)))
	assert.NoError(t, validate([]byte(row)))
	assert.Error(t, validate([]byte(strings.Replace(row, "failed:", "failing:", 1))))
	for old, mistake := range map[string]string{"help:": "hlep:", "kind: Order": "knd: Order", message: more + "severity: page"} {
		assert.Error(t, validate([]byte(strings.Replace(valid, old, mistake, 1))), mistake)
	}
}
