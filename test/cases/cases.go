// Package cases holds objects with the findings that they must give, and helps
// tests to vary them. The cases are model-written; their placement decisions
// and machine mirrors come from running the upstream scheduler and converters.
package cases

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/internal/checktest"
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
	Name    string
	File    string
	Objects Objects
	At      time.Time
	// Test is the case's test file, which `fleetdrift test` runs too.
	Test     *checktest.Test
	Findings []checktest.Finding
	// Installs is nil unless the case lists all installs that count toward the SLO.
	Installs []Install
}

// Install is one of a Case.
type Install struct {
	Namespace             string `json:"object_namespace"`
	Name, Method, Outcome string
	Start, End            time.Time
}

// Report is the JSON of `check`.
type Report struct {
	At     time.Time `json:"at"`
	Checks []struct {
		ID, State, Detail string
		Objects           int
	} `json:"checks"`
	Incidents []Incident `json:"incidents"`
	Findings  []Finding  `json:"findings"`
	Notes     []string   `json:"notes"`

	tested checktest.Report
}

// Incident is one of a Report.
type Incident struct {
	Title, Severity, Check, Reason, Kind string
	Findings, Clusters                   int
	Since                                time.Time
}

// Finding is one of a Report.
type Finding struct {
	ID, Check, Severity, Kind, Cluster, Message, Next string
	ExplainedBy                                       string `json:"explained_by"`
	Labels                                            map[string]string
	Since                                             time.Time
	FirstSeen                                         time.Time `json:"first_seen"`
	Pending                                           bool
}

// Get loads a case by its area and name.
func Get(tb testing.TB, name string) Case {
	tb.Helper()
	folder := filepath.Join("test", "cases", "testdata", name)
	c := Case{Name: name, File: repo.Path(folder, "objects.yaml"), Objects: Parse(tb, repo.Read(tb, folder, "objects.yaml"))}
	tests, err := checktest.Load(repo.Path(folder, "case.test.yaml"))
	require.NoError(tb, err)
	c.Test, c.At, c.Findings = tests[0], tests[0].Time(), tests[0].Findings
	if installs, err := os.ReadFile(repo.Path(folder, "installs.json")); !errors.Is(err, fs.ErrNotExist) {
		require.NoError(tb, json.Unmarshal(installs, &c.Installs), name)
	}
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

// ClusterScoped returns the kinds, as KIND.GROUP, whose objects have no namespace in the cases.
var ClusterScoped = sync.OnceValues(func() (map[string]bool, error) {
	paths, err := filepath.Glob(repo.Path("test/cases/testdata/*/*/objects.yaml"))
	kinds := map[string]bool{}
	for _, path := range paths {
		text, readErr := os.ReadFile(path)
		objects, parseErr := parse(text)
		err = errors.Join(err, readErr, parseErr)
		for _, o := range objects {
			kinds[o.GroupVersionKind().GroupKind().String()] = o.GetNamespace() == ""
		}
	}
	return kinds, err
})

// ParseReport reads the JSON of `check`.
func ParseReport[Text string | []byte](t require.TestingT, text Text) (r Report) {
	require.NoError(t, json.Unmarshal([]byte(text), &r), "%s", text)
	require.NoError(t, json.Unmarshal([]byte(text), &r.tested))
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

// Verify holds a report against the case's findings.
func (c Case) Verify(tb testing.TB, r Report) {
	tb.Helper()
	assert.Empty(tb, c.Test.CompareFindings(r.tested, nil))
	for _, f := range r.Findings {
		assert.NotEmpty(tb, f.Message, f.Identity())
		assert.NotContains(tb, f.Message, "%!", f.Identity())
	}
}

// VerifyLive holds the report of a cluster against the case. A cluster has every kind and hides no field, so a check may see more than in the file, but never less.
func (c Case) VerifyLive(tb testing.TB, r Report) {
	tb.Helper()
	r.tested.Findings = slices.DeleteFunc(slices.Clone(r.tested.Findings), func(f checktest.Finding) bool { return c.Test.States[f.Check].Value == "blind" })
	c.Verify(tb, r)
	for _, id := range c.Test.Named() {
		got, detail := r.State(id)
		assert.Contains(tb, []string{"ok", c.Test.States[id].Value}, got, "%s: %s", id, detail)
	}
}
