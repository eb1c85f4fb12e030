package expression_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/internal/expression"
)

func TestTrimKeepsWhatFieldsCover(t *testing.T) {
	var wanted expression.Fields
	wanted.Add("a", "b")
	wanted.Add("c")
	for data, want := range map[string]string{
		`{"x": 1, "a": {"b": {"y": ","}, "z": 2}, "c": [1]}`: `{"a": {"b": {"y": ","}}, "c": [1]}`,
		`{"a": {"z": 2}}`: `{"a": {}}`,
		`{"a": null}`:     `{"a": null}`,
	} {
		trimmed, err := expression.Trim([]byte(data), &wanted)
		require.NoError(t, err)
		assert.JSONEq(t, want, string(trimmed))
	}
	_, err := expression.Trim([]byte(`{"a": {"b": `), &wanted)
	require.Error(t, err)

	assert.True(t, wanted.Covers([]string{"a", "b", "y"}))
	assert.False(t, wanted.Covers([]string{"a"}))
	assert.False(t, wanted.Covers([]string{"a", "z"}))
}
