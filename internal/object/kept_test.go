package object_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

func keep(t *testing.T, conditions string) *object.KeptConditions {
	t.Helper()
	kept := new(object.KeptConditions)
	require.NoError(t, object.Unmarshal([]byte(conditions), kept))
	kept.Keep(object.Wanted{"Ready": object.True, "Degraded": object.False, "Joined": object.Unquoted})
	return kept
}

func TestOnlyTheMessagesOfTroubleAreKept(t *testing.T) {
	kept := keep(t, `[
		{"type": "Ready", "status": "True", "reason": "Up", "message": "dropped", "lastTransitionTime": "2026-01-02T03:04:05Z"},
		{"type": "Degraded", "status": "True", "message": "see https://host/token", "lastTransitionTime": "yesterday"},
		{"type": "Degraded", "status": "False"},
		{"type": "Joined", "status": "False", "message": "dropped"},
		{"type": "Other", "status": "True"}]`)
	changed := object.KnownTime(time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC))
	assert.Equal(t, object.Condition{Type: "Ready", Status: "True", Reason: "Up", Changed: changed}, kept.Get("Ready"))
	assert.Equal(t, object.Condition{Type: "Degraded", Status: "True", Message: "see https://host", Changed: object.Time{Garbled: true}}, kept.Get("Degraded"))
	assert.Equal(t, object.Condition{Type: "Joined", Status: "False"}, kept.Get("Joined"))
	assert.False(t, kept.Get("Other").Present())
}

func TestAnObjectWithOnlyUnwantedConditionsStillHasSome(t *testing.T) {
	assert.False(t, keep(t, `[{"type": "Other"}]`).None())
	assert.True(t, keep(t, `[]`).None())
	assert.True(t, keep(t, `null`).None())
}
