package snapshot_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

type widget struct {
	object.Object
	Parts []struct{} `json:"parts"`
}

func (w *widget) Prepare([]byte) error {
	_ = w.Parts[0]
	return nil
}

func TestAnObjectThatCannotBeReadIsMalformedAndKeepsItsNameAndSilence(t *testing.T) {
	widgets := snapshot.Declare[widget](snapshot.Input{Kind: object.Kind{Name: "Widget"}})
	const metadata = `"metadata": {"name": "w", "annotations": {"fleetdrift.io/ignore": "a", "other": "b"}}`
	for want, text := range map[string]string{
		"reading it crashed":               `{` + metadata + `}`,
		"parts has the wrong type":         `{"parts": 1, ` + metadata + `}`,
		"annotations.other has the wrong":  `{` + strings.Replace(metadata, `"b"`, "true", 1) + `}`,
		"limit of 150000 names and values": `{"parts": [{}` + strings.Repeat(",{}", object.MaxValues) + `], ` + metadata + `}`,
	} {
		entry := widgets.Decode([]byte(text), nil)
		require.ErrorContains(t, entry.Err, want)
		assert.Equal(t, "Widget w", entry.Base().Title())
		assert.Equal(t, map[string]string{"fleetdrift.io/ignore": "a"}, entry.Base().Annotations)
	}

	long := `{"parts": [{}], "text": "` + strings.Repeat("a,", object.MaxValues) + `", ` + metadata + `}`
	assert.NoError(t, widgets.Decode([]byte(long), nil).Err, "a long string is one value")
}
