package dump_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/internal/dump"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

func TestACutOffArchiveMayHaveLostAnything(t *testing.T) {
	archives := mustGather(t, cases.Get(t, cases.TemplateSwap).Objects).archives(t)
	cuts := [][]byte{archives["tar"][:len(archives["tar"])-1024]} // This one is between two entries.
	for _, content := range archives {
		cuts = append(cuts, content[:len(content)/2], content[:len(content)-5])
	}
	for i, cut := range cuts {
		report, source, err := judge(t, cut, dump.Stdin)
		require.NoError(t, err)
		require.ErrorContains(t, source.Err(), "standard input: the archive is cut off", i)
		assert.NotContains(t, report.Reasons(""), "TemplateMissing", i)

		report, source = mustJudge(t, tree{"a.tgz": string(cut), "b.json": string(cases.Get(t, cases.NoProviderType).Objects.JSON(t))}.directory(t))
		assert.Equal(t, []string{"Missing"}, report.Reasons("infrastructure"), i)
		assert.Equal(t, "partial", report.States()["infrastructure_status_incomplete"], i)
		assert.Contains(t, strings.Join(source.Notes(), "\n"), "a.tgz was not read in full: the archive is cut off", i)
	}
}

func TestNestingIsLimited(t *testing.T) {
	content := tree{"a.json": string(cases.Get(t, cases.NoProviderType).Objects.JSON(t))}.zip(t)
	for range 7 {
		content = tree{"a.zip": string(content)}.zip(t)
	}
	report, _ := mustJudge(t, file(t, content))
	assert.Len(t, report.Findings, 1)

	report, source := mustJudge(t, file(t, compressed(t, "gz", content)))
	assert.Equal(t, "partial", report.States()["infrastructure_status_incomplete"])
	assert.Contains(t, source.Notes()[0], "limit of 8 layers")
}

func TestExpansionIsLimited(t *testing.T) {
	object := `{"a":"` + strings.Repeat("a", 4<<20) + `"}`
	_, source := mustJudge(t, file(t, compressed(t, "gz", bytes.Repeat(compressed(t, "gz", []byte(object)), 1000))))
	require.ErrorContains(t, source.Err(), "limit of 200 times its size")
	assert.Less(t, source.BytesRead.Load(), int64(300<<20))
}
