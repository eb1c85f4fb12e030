package alerts_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
	"github.com/fleetdrift/fleetdrift/test/promtest"
)

// install is a ClusterDeployment whose times count from the start of the test. It has not finished if took is 0.
type install struct {
	name        string
	began, took time.Duration
	failed      bool
}

func deploymentsOf(t *testing.T, installs ...install) cases.Objects {
	t.Helper()
	stamp := func(d time.Duration) string { return fleet.Now.Add(d).Format(time.RFC3339) }
	var text []byte
	for _, i := range installs {
		text = fmt.Appendf(text, `{"apiVersion": "hive.openshift.io/v1", "kind": "ClusterDeployment", "metadata": {"name": %q, "namespace": "a", "creationTimestamp": %q},
 "spec": {"installed": %t}, "status": {"installedTimestamp": %q, "conditions": [{"type": "ProvisionStopped", "status": %q}]}}`,
			i.name, stamp(i.began), i.took > 0, stamp(i.began+i.took), map[bool]string{true: "True", false: "False"}[i.failed])
	}
	return cases.Parse(t, text)
}

const hour, day = time.Hour, 24 * time.Hour

func recorded(p *promtest.Prometheus, name string) float64 { return p.Values(name, "template")[""] }

func TestTheShareOfInstallsOnTimeNeedsNeitherRetentionNorACap(t *testing.T) {
	installs := []install{{name: "before-the-window", began: -31 * day, failed: true}, {name: "running"}}
	for i := range 800 {
		installs = append(installs, install{name: fmt.Sprint("quick-", i), began: -day - time.Duration(i)*time.Minute, took: hour})
		if i < 100 { // The misses are the oldest.
			installs[len(installs)-1] = install{name: fmt.Sprint("slow-", i), began: -20 * day, took: 2 * hour}
		}
	}
	p := promtest.New(t, fleet.Now, sloRules(t))
	p.Run(sloStep, sloStep, p.Scraping(promtest.NewReplica(t, suite, "a", "", deploymentsOf(t, installs...))))
	assert.InDelta(t, 800, recorded(p, alerts.InstallsInWindow), 0)
	assert.InDelta(t, 0.875, recorded(p, alerts.ProvisioningAttainment), 1e-9)
	assert.InDelta(t, -1.5, recorded(p, alerts.ProvisioningBudget), 1e-9)
}

func TestAMissStaysAMissWhileAnyReplicaRemembersIt(t *testing.T) {
	steady := []install{{name: "quick", began: -2 * hour, took: hour}, {name: "leaving-the-window", began: -30*day + 20*time.Minute, took: 2 * hour}}
	before := deploymentsOf(t, append(steady,
		install{name: "retried", began: -10 * time.Minute, failed: true}, install{name: "deleted", began: -3 * hour}, install{name: "reused", began: -4 * hour, failed: true})...)
	after := deploymentsOf(t, append(steady,
		install{name: "retried", began: -10 * time.Minute, took: 15 * time.Minute}, install{name: "reused", began: -hour, took: hour})...)

	p := promtest.New(t, fleet.Now, sloRules(t))
	counts := func() []float64 {
		return []float64{recorded(p, alerts.MissesInWindow), recorded(p, alerts.InstallsInWindow)}
	}
	old := promtest.NewReplica(t, suite, "a", "", before)
	p.Run(2*sloStep, sloStep, p.Scraping(old))
	require.Equal(t, []float64{4, 5}, counts())

	old.See(after)
	restarted := promtest.NewReplica(t, suite, "b", "", after)
	p.Run(6*sloStep, sloStep, p.Scraping(old, restarted))
	assert.Equal(t, []float64{3, 5}, counts())

	p.Run(3*sloStep, sloStep, p.Scraping(restarted))
	assert.Equal(t, []float64{0, 3}, counts(), "a restart knows only what the objects still show")
}

func TestCancellingAHeldInstallIsNoMiss(t *testing.T) {
	c := cases.Get(t, "installs/healthy-waiting-for-a-person")
	held := c.Objects.Only("ClusterDeployment/ginkgo").With(c.Objects.Only("AgentClusterInstall"))
	p, exporter := promtest.New(t, c.At, nil), promtest.NewReplica(t, suite, "a", "", held)
	p.Run(step, step, p.Scraping(exporter))
	exporter.See(held.Without("AgentClusterInstall/ginkgo"))
	p.Run(step, step, p.Scraping(exporter))
	assert.Equal(t, map[string]float64{"held": 1}, p.Values("fleetdrift_installs", "outcome"))
}

func TestSettingsOfTheInstallObjectiveNameTheExportersFlags(t *testing.T) {
	settings, err := alerts.ParseSettings("s.yaml", []byte("slo: {provisioning: {within: 2h}}"), builtIn)
	require.NoError(t, err)
	assert.Equal(t, []string{"--installs.slo.within=2h"}, settings.FlagsNeeded())
	assert.Empty(t, alerts.DefaultSettings().FlagsNeeded())
}
