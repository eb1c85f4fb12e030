package repo

import (
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"
)

var shownFile = regexp.MustCompile("(?s)```yaml\n(# (\\S+\\.yaml)\n.*?)```")

// FilesShownIn writes out the YAML blocks of a page that begin with their file's name, and returns their directory.
func FilesShownIn(tb testing.TB, page string) (directory string) {
	tb.Helper()
	directory = tb.TempDir()
	blocks := shownFile.FindAllSubmatch(Read(tb, page), -1)
	require.NotEmpty(tb, blocks)
	for _, block := range blocks {
		Write(tb, filepath.Join(directory, string(block[2])), block[1])
	}
	return directory
}
