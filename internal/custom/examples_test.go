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

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/custom"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

func TestTheExamples(t *testing.T) {
	own, err := (&custom.Loader{Paths: []string{repo.Path("examples/checks")}}).Load()
	require.NoError(t, err)
	for name, want := range map[string][]string{
		"healthy": nil,
		"failing": {"MachineGone", "MachineHasOtherHost", "InfrastructureNotReady", "NotAvailable", "NotRunning", "NotHibernating"},
	} {
		objects := cases.Parse(t, repo.Read(t, "examples/checks/objects", name+".yaml"))
		report := cases.AsJSON(t, cases.Evaluate(t, check.Suite{Collectors: own.Collectors}, objects, now))
		assert.Equal(t, want, report.Reasons(""))
		for _, c := range report.Checks {
			assert.Equal(t, "ok", c.State, c.Detail)
			assert.Positive(t, c.Objects, c.ID)
		}
	}
}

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
	for old, mistake := range map[string]string{"help:": "hlep:", "kind: Order": "knd: Order", message: more + "severity: page"} {
		assert.Error(t, validate([]byte(strings.Replace(valid, old, mistake, 1))), mistake)
	}
}
