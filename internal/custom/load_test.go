package custom_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/custom"
)

func TestOnlyAChangeIsAdmittedAgainAndAgainstAllFiles(t *testing.T) {
	directory := t.TempDir()
	save := func(file, id string) {
		text := "{id: " + id + ", help: h, subject: {apiVersion: v1, kind: Node}, reasons: [{name: R, when: 'true', message: m}]}"
		require.NoError(t, os.WriteFile(filepath.Join(directory, file), []byte(text), 0o600))
	}
	asked := 0
	loader := &custom.Loader{Paths: []string{directory}, Admit: func(added, earlier *custom.Set) error {
		if asked++; slices.ContainsFunc(earlier.Checks(), func(other *check.Check) bool { return other.ID == added.Checks()[0].ID }) {
			return errors.New("taken")
		}
		return nil
	}}
	load := func() error {
		_, err := loader.Load()
		return err
	}
	save("a.yaml", "a")
	save("b.yaml", "b")
	require.NoError(t, load())
	require.NoError(t, load())
	assert.Equal(t, 2, asked)

	save("b.yaml", "a")
	assert.ErrorContains(t, load(), "b.yaml:1: taken", "against an earlier file that is unchanged")
	save("b.yaml", "b")
	save("a.yaml", "b")
	assert.ErrorContains(t, load(), "b.yaml:1: taken", "against a later one")
}
