package cli

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

var shownSession = regexp.MustCompile("(?s)```console\n\\$ fleetdrift ([^\n]*)\n(.*?)```")

// In a page, three dots stand for whatever is left out.
func TestTheOutputInTheDocsIsReal(t *testing.T) {
	for _, page := range []string{"README.md", "docs/walkthrough.md"} {
		sessions := shownSession.FindAllStringSubmatch(string(repo.Read(t, page)), -1)
		require.NotEmpty(t, sessions, page)
		for _, session := range sessions {
			shown := strings.ReplaceAll(regexp.QuoteMeta(strings.ReplaceAll(session[2], "...\n", "...")), `\.\.\.`, ".*")
			assert.Regexp(t, "(?s)^"+shown, binary.Run(t, nil, strings.Fields(session[1])...).Stdout)
		}
	}
}

var (
	localLink   = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor = regexp.MustCompile(`[^\w -]`)
)

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	root := os.DirFS(repo.Path())
	pages, err := fs.Glob(root, "docs/*.md")
	require.NoError(t, err)
	for _, page := range append(pages, "README.md", "CHANGELOG.md") {
		for _, link := range localLink.FindAllStringSubmatch(string(repo.Read(t, page)), -1) {
			target := page
			if link[1] != "" {
				target = path.Join(path.Dir(page), link[1])
			}
			if _, err := fs.Stat(root, target); !assert.NoError(t, err, page) || link[2] == "" {
				continue
			}
			leadsTo := func(title []string) bool {
				return strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-") == link[2]
			}
			assert.True(t, slices.ContainsFunc(heading.FindAllStringSubmatch(string(repo.Read(t, target)), -1), leadsTo), "%s has %s", page, link[0])
		}
	}
}
