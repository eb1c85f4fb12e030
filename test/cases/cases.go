// Package cases holds objects with the findings that they must give, and helps
// tests to vary them. The cases are model-written; their placement decisions
// and machine mirrors come from running the upstream scheduler and converters.
package cases

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/repo"
)

// The incidents that fleetdrift was written for.
const (
	HiddenInstall  = "provisioning/incident-1-render-failure-hides-install"
	InstallDone    = "provisioning/incident-3-fulfilled"
	DroppedCluster = "placement/incident-registry-skips-unreachable-cluster"
	TemplateSwap   = "machines/incident-template-swap-not-mirrored"
	NoProviderType = "platform/incident-ibmcloud-provider-type-missing"
)

// Case is a folder of testdata.
type Case struct {
	Name    string  `json:"-"`
	File    string  `json:"-"`
	Objects Objects `json:"-"`

	At time.Time `json:"at"`
	// Checks are those that the case speaks of; Skipped must be blind on the file.
	Checks   []string  `json:"checks"`
	Skipped  []string  `json:"skipped"`
	LiveOnly bool      `json:"live_only"`
	Findings []Finding `json:"findings"`
}

// Report is the JSON of `check`.
type Report struct {
	At     time.Time `json:"at"`
	Checks []struct {
		ID, State, Detail string
		Objects           int
	} `json:"checks"`
	Findings []Finding `json:"findings"`
	Notes    []string  `json:"notes"`
}

// Finding is one of a Report or a Case.
type Finding struct {
	Check, Severity, Message string
	Labels                   map[string]string
	Since                    time.Time
	FirstSeen                time.Time `json:"first_seen"`
	Pending                  bool
}

// Get loads a case by its area and name.
func Get(tb testing.TB, name string) Case {
	tb.Helper()
	folder := filepath.Join("test", "cases", "testdata", name)
	c := Case{Name: name, File: repo.Path(folder, "objects.yaml"), Objects: Parse(tb, repo.Read(tb, folder, "objects.yaml"))}
	require.NoError(tb, json.Unmarshal(repo.Read(tb, folder, "expect.json"), &c))
	return c
}

// All loads every case.
func All(tb testing.TB) (all []Case) {
	tb.Helper()
	paths, err := filepath.Glob(repo.Path("test/cases/testdata/*/*"))
	require.NoError(tb, err)
	require.NotEmpty(tb, paths)
	for _, path := range paths {
		all = append(all, Get(tb, filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path)))
	}
	return all
}

// ParseReport reads the JSON of `check`.
func ParseReport[Text string | []byte](t require.TestingT, text Text) (r Report) {
	require.NoError(t, json.Unmarshal([]byte(text), &r), "%s", text)
	return r
}

// Identity is a finding's check and the labels that it has.
func (f Finding) Identity() string {
	parts := []string{f.Check}
	for _, name := range slices.Sorted(maps.Keys(f.Labels)) {
		if f.Labels[name] != "" {
			parts = append(parts, name+"="+f.Labels[name])
		}
	}
	return strings.Join(parts, " ")
}

// Identities lists those of all findings.
func (r Report) Identities() (identities []string) {
	for _, f := range r.Findings {
		identities = append(identities, f.Identity())
	}
	return identities
}

// Reasons lists those of the findings of the checks whose ids start with prefix.
func (r Report) Reasons(prefix string) (reasons []string) {
	for _, f := range r.Findings {
		if strings.HasPrefix(f.Check, prefix) {
			reasons = append(reasons, f.Labels["reason"])
		}
	}
	return reasons
}

// State returns a check's state and its detail.
func (r Report) State(id string) (state, detail string) {
	for _, c := range r.Checks {
		if c.ID == id {
			return c.State, c.Detail
		}
	}
	return "absent", ""
}

// States returns the state of every check.
func (r Report) States() map[string]string {
	states := map[string]string{}
	for _, c := range r.Checks {
		states[c.ID] = c.State
	}
	return states
}

// Verify holds a report against the case.
func (c Case) Verify(tb testing.TB, r Report) {
	tb.Helper()
	dated := func(findings []Finding) (list []string) {
		for _, f := range findings {
			if slices.Contains(c.Checks, f.Check) {
				list = append(list, f.Identity()+" since "+f.Since.UTC().String())
			}
		}
		return list
	}
	assert.ElementsMatch(tb, dated(c.Findings), dated(r.Findings))
	for _, id := range c.Checks {
		assert.Contains(tb, []string{"ok", "partial", "not_applicable"}, r.States()[id], id)
	}
	for _, f := range r.Findings {
		assert.NotEmpty(tb, f.Message, f.Identity())
		assert.NotContains(tb, f.Message, "%!", f.Identity())
	}
}
