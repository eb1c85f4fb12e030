package dashboards_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/promtest"
)

const (
	gibibyte = 1 << 30
	// watched is how long the exporters run, and so the age of what has no timestamp.
	watched = 2 * time.Hour
)

// start is two days after the requests below were created.
var start = time.Date(2025, 9, 29, 0, 45, 54, 0, time.UTC)

// offlineSince is when the tainted cluster had been offline for its limit.
var offlineSince = time.Date(2022, 8, 26, 15, 50, 0, 0, time.UTC)

// hub has three clusters, one of which a taint keeps from its registry; a
// request that hides its install, and one that was on time; a set whose mirror
// has drifted; and a Provisioning whose ownership cannot be judged.
func hub(t *testing.T) cases.Objects {
	t.Helper()
	onTime := cases.Get(t, cases.InstallDone).Objects.Only("ProvisioningRequest").
		Patch(t, "ProvisioningRequest", `{metadata: {name: on-time}, status: {extensions: {clusterDetails: {name: birch}}}}`)
	harmless := cases.Get(t, cases.TemplateSwap).Objects.Only("MachineSet.machine.openshift.io").Patch(t, "MachineSet", `{
 metadata: {name: tainted, annotations: null}, spec: {authoritativeAPI: MachineAPI},
 status: {authoritativeAPI: MachineAPI, conditions: [{type: Synchronized, status: "False", reason: FailedToConvertX}]}}`)
	return onTime.With(
		cases.Get(t, cases.HiddenInstall).Objects, harmless,
		cases.Get(t, cases.TemplateSwap).Objects.Patch(t, "AWSMachineTemplate", `{status: {capacity: {nvidia.com/gpu: 2}}}`),
		cases.Get(t, cases.DroppedCluster).Objects.Patch(t, "ManagedCluster", `{status: {allocatable: {cpu: 10, memory: 1Gi}}}`),
		cases.Get(t, "platform/incident-provisioning-managed-fields-hidden").Objects,
	)
}

// reading is a panel's number of series, and their sum.
type reading struct {
	series int
	sum    float64
}

// readings are for one cluster, whatever the number of replicas unless they say so.
func readings(replicas int) map[string]reading {
	n, age := float64(replicas), watched.Seconds()
	// A request, a set, and the registry in two checks fail, of all that each collector's checks examine.
	const failing = 4.0 / (2*3 + 1*6 + 3*8 + 1*3 + 1*2 + 3*1)
	return map[string]reading{
		"Critical findings": {1, 1}, "Warning findings": {1, 5}, "Blind checks": {1, 1},
		"Findings without a series": {1, 0}, "Silenced findings": {1, 0},
		"What is wrong, oldest first":       {6, 6*age + 2*(48*time.Hour).Seconds() + start.Sub(offlineSince).Seconds()},
		"Stuck objects by kind":             {1, 1},
		"Checks that cannot see everything": {1, n},
		"Findings by check":                 {7, 8},

		"Consistency": {1, 1 - failing}, "Consistency budget left": {1, 1 - failing/0.01},
		"Window with data": {1, 12.0 / 4320}, "Measured over": {1, 7200},
		"Burn rate by check":   {4, 100 * (1.0/2 + 1 + 1 + 1.0/3)},
		"Consistency by check": {23, 23 - (1.0/2 + 1 + 1 + 1.0/3)},
		"Requests by phase":    {2, 2},

		"Clusters of the fleet": {4, 3}, "CPU cores of the fleet": {4, 30}, "Memory of the fleet": {4, 3 * gibibyte},
		"Clusters by placement": {2, 3}, "CPU cores by placement": {2, 30}, "Memory by placement": {2, 3 * gibibyte},
		"Who is left out": {1, age}, "Excluded clusters by taint": {1, 1},
		"Clusters with their mirrors": {1, 2}, "Clusters without their mirrors": {1, 1}, "Unjudged placements": {1, 0},

		"Ready replicas": {1, 2}, "Ready vCPUs": {1, 4}, "Ready memory": {1, 16 * gibibyte}, "Ready GPUs": {1, 2}, "Sets of unknown size": {1, 1},
		"Replicas": {4, 8}, "Desired vCPUs by instance type": {1, 4}, "Machines by authority": {1, 1}, "Machines by type and zone": {1, 1},
		"Migration and sync findings": {2, 2}, "Drifted fields": {1, age},

		"Replicas reporting": {1, n}, "Replicas refusing users' checks": {1, n}, "Kinds that cannot be read": {1, n},
		"Objects by kind": {1, 7}, "Versions": {1, n}, "Age of the stalest kind": {replicas, 20 * n}, "Read errors": {replicas, n / 60},
		"Evaluation time": {1, 0.001}, "Memory": {replicas, 50e6 * n}, "CPU": {replicas, n / 100}, "Goroutines": {replicas, 40 * n},
	}
}

// busyHub has three installs, of which one is overdue and one was late; a request that failed
// before its install; an add-on and a policy on two clusters, one of which is offline; and two rollouts that are held.
func busyHub(t *testing.T) cases.Objects {
	t.Helper()
	ago := func(d time.Duration) string { return start.Add(-d).Format(`"` + time.RFC3339 + `"`) }
	installs := cases.Get(t, "installs/with-requests").Objects.
		Patch(t, "ClusterDeployment", `{metadata: {creationTimestamp: `+ago(5*time.Hour)+`}}`).
		Patch(t, "ClusterDeployment/beech", `{status: {installedTimestamp: `+ago(4*time.Hour)+`, installVersion: 4.20.1}}`)
	late := installs.Only("ClusterDeployment/beech").Patch(t, "ClusterDeployment", `{metadata: {name: late, labels: null}, status: {installedTimestamp: `+ago(3*time.Hour)+`}}`)
	early := installs.Only("ProvisioningRequest")[:1].Patch(t, "ProvisioningRequest", `{metadata: {name: early, creationTimestamp: `+ago(time.Hour)+`},
 spec: {templateParameters: null}, status: {conditions: null, extensions: null}}`)
	return installs.With(late, early, cases.Get(t, "delivery/green-while-offline").Objects, cases.Get(t, "nodes/rollout-held").Objects)
}

var busyReadings = map[string]reading{
	"Installs on time": {1, 1.0 / 3}, "Install budget left": {1, 1 - 2.0/3/0.05},
	"Installs on time by method and release": {2, 0.5}, "Installs on time by template": {2, 0.5}, "Installs by outcome": {3, 3},
	"Installs that finished within": {11, 3*1 + 5*2}, "Median install duration": {2, (52.5 + 105) * 60},
	"Installs that missed": {2, 2 * (5*time.Hour + watched).Seconds()}, "Requests that failed before an install": {1, 1},

	"Add-ons: clusters wanted": {1, 2}, "Add-ons: clusters reached": {1, 1}, "Add-ons: clusters offline": {1, 1}, "Add-ons: clusters lagging": {1, 0},
	"Policies: clusters wanted": {1, 2}, "Policies: clusters reached": {1, 1}, "Policies: clusters offline": {1, 1}, "Policies: clusters lagging": {1, 0},
	"Rollout progress by pool": {3, 1.5}, "Nodes by pool and step": {4, 6}, "Nodes by pool and state": {5, 6},
	"Add-ons on their way": {3, 2}, "Policies on their way": {3, 2},
}

// hubs gives each panel a Prometheus that has watched a hub on which the panel shows something, and what it should show.
func hubs(t *testing.T, replicas int, clusters ...string) func(title string) (*promtest.Prometheus, reading) {
	t.Helper()
	plain, busy := run(t, hub(t), watched, replicas, clusters...), run(t, busyHub(t), 2*time.Minute, replicas, clusters...)
	return func(title string) (*promtest.Prometheus, reading) {
		if want, isBusy := busyReadings[title]; isBusy {
			return busy, want
		}
		return plain, readings(replicas)[title]
	}
}

// run scrapes the exporters for the last part of the time that is watched.
func run(t *testing.T, objects cases.Objects, length time.Duration, replicas int, clusters ...string) *promtest.Prometheus {
	t.Helper()
	suite := collectors.Default()
	p := promtest.New(t, start.Add(watched-length), alerts.ClusterRules(alerts.BuiltIn(suite.Checks()), alerts.DefaultSettings()).YAML())
	var running []*promtest.Replica
	for _, cluster := range clusters {
		for pod := range replicas {
			r := promtest.NewReplica(t, suite, fmt.Sprint(pod), cluster, objects)
			simulateProcess(r, p)
			running = append(running, r)
		}
	}
	p.Run(length+time.Minute, 2*time.Minute, p.Scraping(running...))
	p.Now = start.Add(watched)
	return p
}

// simulateProcess stands in for the watches and the Go runtime, with steady figures.
func simulateProcess(r *promtest.Replica, p *promtest.Prometheus) {
	r.Metrics.ReloadFailed = func() bool { return true }
	r.Metrics.Health = func() []snapshot.Health {
		return []snapshot.Health{
			{Kind: object.Kind{Resource: "read"}, Status: snapshot.Listed, Objects: 7, FreshAt: p.Now.Add(-20 * time.Second)},
			{Kind: object.Kind{Resource: "refused"}, Status: snapshot.Forbidden, Errors: int(p.Now.Sub(start).Minutes())},
		}
	}
	for name, value := range map[string]func() float64{
		"process_resident_memory_bytes": func() float64 { return 50e6 },
		"process_cpu_seconds_total":     func() float64 { return p.Now.Sub(start).Seconds() / 100 },
		"go_goroutines":                 func() float64 { return 40 },
	} {
		r.Registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name}, value))
	}
}

func TestEveryPanelGivesTheRightNumbers(t *testing.T) {
	for name, test := range map[string]struct {
		replicas int
		clusters []string
		chosen   map[string]string
	}{
		"one replica":               {1, []string{""}, nil},
		"two replicas":              {2, []string{""}, nil},
		"one replica, labelled":     {1, []string{"east"}, nil},
		"two replicas, one of many": {2, []string{"east", "west"}, map[string]string{"cluster": "east"}},
	} {
		t.Run(name, func(t *testing.T) {
			hubFor := hubs(t, test.replicas, test.clusters...)
			for _, board := range all(t) {
				for _, panel := range board.Panels {
					p, want := hubFor(panel.Title)
					samples := p.Query(board.interpolate(panel.Targets[0].Expr, test.chosen))
					got := reading{series: len(samples)}
					for _, sample := range samples {
						got.sum += sample.Value
					}
					assert.Equal(t, want.series, got.series, panel.Title)
					assert.InDelta(t, want.sum, got.sum, 1e-6, panel.Title)
					require.NotEmpty(t, samples, panel.Title)
					for _, label := range regexp.MustCompile(`\{\{(\w+)\}\}`).FindAllStringSubmatch(panel.Targets[0].LegendFormat, -1) {
						assert.True(t, label[1] == "cluster" || samples[0].Labels[label[1]] != "", "the legend of %s", panel.Title)
					}
				}
			}
		})
	}
}

func TestClustersAddUpAndVariablesListTheirValues(t *testing.T) {
	hubFor := hubs(t, 2, "east", "west")
	p, _ := hubFor("")
	options := map[string][]string{"job": {"fleetdrift"}, "cluster": {"east", "west"}, "object_namespace": {"mirrors"}, "instance": {"0:9874", "1:9874"}}
	for _, board := range all(t) {
		for _, v := range board.Templating.List[1:] {
			call := regexp.MustCompile(`^label_values\((.+), (\w+)\)$`).FindStringSubmatch(board.interpolate(v.Query, nil))
			require.NotNil(t, call, v.Query)
			assert.Equal(t, options[v.Name], slices.Sorted(maps.Keys(p.Values("group by ("+call[2]+") ("+call[1]+")", call[2]))))
		}
		for _, panel := range board.Panels {
			if panel.Type != "stat" {
				continue
			}
			p, single := hubFor(panel.Title)
			want := single.sum
			if panel.FieldConfig.Defaults.Unit != "percentunit" && panel.Title != "Measured over" {
				want *= 2
			}
			assert.InDelta(t, want, p.Values(board.interpolate(panel.Targets[0].Expr, nil), "")[""], 1e-6, panel.Title)
		}
	}
}

func TestNoNumberIsShownWithoutAnExporter(t *testing.T) {
	p := promtest.New(t, start, nil)
	for _, board := range all(t) {
		for _, panel := range board.Panels {
			assert.Empty(t, p.Query(board.interpolate(panel.Targets[0].Expr, nil)), panel.Title)
		}
	}
}
