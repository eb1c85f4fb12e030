// Package cli runs the built binary on files.
package cli

import (
	"bytes"
	"html"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/prometheus/client_golang/prometheus/testutil/promlint"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

func TestMain(m *testing.M) { binary.Main(m) }

const incidents = "examples/incidents"

func TestExitStatus(t *testing.T) {
	hidden, blindOnInfo := cases.Get(t, cases.HiddenInstall).File, cases.Get(t, "platform/incident-provisioning-managed-fields-hidden").File
	for _, test := range []struct {
		args []string
		want int
	}{
		{[]string{cases.Get(t, cases.InstallDone).File}, 0},
		{[]string{hidden}, 1},
		{[]string{hidden, "--at", "2025-09-27T00:50:00Z"}, 0}, // pending
		{[]string{hidden, "--fail-on", "critical"}, 0},
		{[]string{hidden, "--ignore", "provisioning_request_disagreement"}, 0},
		{[]string{hidden, "--ignore", "provisioning_request_disagreement/InstallStatusStale"}, 1},
		{[]string{incidents, "--fail-on", "critical"}, 1},
		{[]string{incidents, "--fail-on", "critical", "--no-collector.placement"}, 0},
		{[]string{blindOnInfo}, 0},
		{[]string{blindOnInfo, "--fail-on", "info"}, 3},
		{[]string{cases.Get(t, "machines/healthy-machine-api-defaults").File}, 0},
	} {
		_, status := binary.Check(t, test.args...)
		assert.Equal(t, test.want, status, test.args)
	}
}

func TestBadInputGetsOneLineAndStatus2(t *testing.T) {
	ownCheck := string(repo.Read(t, "examples/checks/hive-power-state.yaml"))
	withID := func(id string) string {
		return write(t, "c.yaml", strings.Replace(ownCheck, "hive_power_state", id, 1))
	}
	nowhere := kubeconfigFor(t, "https://"+binary.FreeAddress(t))

	for want, args := range map[string][]string{
		"absent.yaml: no such file":            {"check", "absent.yaml"},
		"found no object that fleetdrift":      {"check", write(t, "a.yaml", "apiVersion: v1\nkind: ConfigMap\n")},
		"it is a manifest":                     {"check", write(t, "a.yaml", "apiVersion: metal3.io/v1alpha1\nkind: Provisioning\nmetadata: {name: a}\n")},
		"a.yaml: line 2: ":                     {"check", write(t, "a.yaml", "a: 1\nb: [\n")},
		"oc get -o yaml":                       {"check", write(t, "a.txt", "Name:         cluster\nAPI Version:  config.openshift.io/v1\n")},
		"standard input: it is empty":          {"check", "-"},
		"connection refused":                   {"check", "--kubeconfig", nowhere},
		"no cluster is configured":             {"check"},
		"not both":                             {"check", incidents, "--kubeconfig", nowhere},
		`--at "noon"`:                          {"check", incidents, "--at", "noon"},
		`there is no check "typo"`:             {"check", incidents, "--ignore", "typo"},
		"unknown long flag":                    {"check", "--typo"},
		"is not NAMESPACE/NAME":                {"explain", "placement", "web"},
		"there is no Placement a/b":            {"explain", "placement", "a/b", "--from", incidents},
		`there is no runbook "Typo"`:           {"runbook", "Typo"},
		"there is no .yaml":                    {"check", incidents, "--checks", t.TempDir()},
		"--stale-after must be":                {"serve", "--stale-after", "1s"},
		"--web.authorize needs":                {"serve", "--web.authorize"},
		"c.yaml:4: id machine_spec_drift is":   {"check", incidents, "--checks", withID("machine_spec_drift")},
		"gives the metric fleetdrift_last":     {"check", incidents, "--checks", withID("last_evaluation_duration")},
		"gives the alert FleetDriftCheckBlind": {"check", incidents, "--checks", withID("check_blind")},
	} {
		result := binary.Run(t, nil, args...)
		assert.Equal(t, 2, result.Status, args)
		assert.Contains(t, result.Stderr, want)
		assert.Equal(t, 1, strings.Count(result.Stderr, "\n"), result.Stderr)
		assert.Empty(t, result.Stdout, args)
	}
}

func TestANamedFileThatIsBrokenIsAnErrorButLosesNothingElse(t *testing.T) {
	result := binary.Run(t, strings.NewReader("a: ["), "check", "-", incidents)
	assert.Equal(t, 2, result.Status)
	assert.Contains(t, result.Stderr, "standard input: line 1")
	assert.Contains(t, result.Stdout, "Deadlocked")
}

func TestExaminingNothingIsAnErrorAfterTheReport(t *testing.T) {
	result := binary.Run(t, nil, "check", write(t, "a.json", cases.Get(t, cases.DroppedCluster).Objects.Only("PlacementDecision").JSON(t)))
	assert.Equal(t, 2, result.Status)
	assert.Contains(t, result.Stdout, "No object was examined.")
}

func TestTheReportSaysWhatWasLeftOutOnPurpose(t *testing.T) {
	external := cases.Get(t, cases.DroppedCluster).Objects.
		Patch(t, "Placement", `{metadata: {annotations: {cluster.open-cluster-management.io/experimental-scheduling-disable: "true"}}}`)
	report, _ := binary.Check(t, write(t, "a.json", external.JSON(t)), "--no-collector.machines", "--no-collector.metal3")
	assert.Subset(t, report.Notes, []string{
		"these collectors are turned off: machines, metal3",
		"these placements are externally scheduled, and were skipped: mirrors/disconnected",
	})
}

func TestTextOutput(t *testing.T) {
	result := binary.Run(t, nil, "check", cases.Get(t, "placement/incident-support-dump-legacy").File, cases.Get(t, cases.HiddenInstall).File, "--at", "2025-09-27T01:05:00Z")
	assert.Regexp(t, `(?s)^2 incidents on 2 clusters: 1 critical, 1 warning\. The answer is incomplete\.\n\nCRITICAL  Cluster depot-311 is offline .*Next: .*`+
		`\n  CRITICAL  image_registry_cluster_uncovered/Deadlocked, .*an effect: .*`+
		`\n  WARNING   provisioning_request_disagreement/FailureNotReported, for 19m6s: ProvisioningRequest \S+ \(cluster alder\)\n.*`+
		`\nIncomplete \(\d+ checks? partial\): managedclustersetbindings\S+ is not in the input\n.*Not applicable: \d+ checks\.\n$`, result.Stdout)
	assert.NotContains(t, result.Stdout, "\x1b", "no colour in a pipe")
}

func TestTextFromObjectsStaysTextAndCredentialsStayOut(t *testing.T) {
	objects := cases.Get(t, cases.HiddenInstall).Objects.Only("ProvisioningRequest").Patch(t, "ProvisioningRequest", `{
 metadata: {name: "a; rm \e[2J", annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter2}},
 spec: {templateParameters: {clusterInstanceParameters: {clusterName: {password: hunter2}, nodes: [{password: hunter2}]}}}}`)
	path := write(t, "hostile.json", objects.JSON(t))
	text := binary.Run(t, nil, "check", path).Stdout
	assert.Contains(t, text, `ProvisioningRequest a; rm \x1b[2J`)
	assert.NotContains(t, text, "\x1b")

	exporter := binary.Serve(t, "--from", path, "--log.level=debug")
	assert.Contains(t, html.UnescapeString(exporter.Get(t, "/")), `get provisioningrequests.clcm.openshift.io 'a; rm \x1b[2J' -o yaml`)
	everything := text + exporter.Get(t, "/") + exporter.Get(t, "/metrics") + exporter.Get(t, "/api/findings") + exporter.Log()
	assert.NotContains(t, everything, "hunter2")
}

func TestServingTheExamples(t *testing.T) {
	const at = "--at=2026-06-01T00:00:00Z"
	exporter := binary.Serve(t, "serve", "--from", incidents, at)
	checked, _ := binary.Check(t, incidents, at)
	served := exporter.Report(t)
	assert.Equal(t, checked.Checks, served.Checks)
	assert.Equal(t, checked.Identities(), served.Identities())
	assert.Equal(t, []string{
		"FailureNotReported", "InstallStatusStale", "TaintNotTolerated", "Deadlocked", "UnreachableNotTolerated",
		"ClaimedSynchronized", "Missing", "InsideDHCPRange", "Offline",
	}, served.Reasons(""))
	for _, f := range served.Findings {
		assert.NotEqual(t, f.Since.IsZero(), f.FirstSeen.IsZero(), f.Identity())
	}

	for i, f := range served.Findings {
		assert.Equal(t, checked.Findings[i].ID, f.ID, "an id is the same in every process")
	}

	problems, err := promlint.New(strings.NewReader(exporter.Get(t, "/metrics"))).Lint()
	require.NoError(t, err)
	assert.Empty(t, problems)
	assert.Len(t, exporter.Series(t, `fleetdrift_build_info{goversion=`), 1)
}

func TestSIGHUPDoesNotEndAnExporterWithoutUsersChecks(t *testing.T) {
	exporter := binary.Serve(t, "--from", incidents)
	require.NoError(t, exporter.Command.Process.Signal(syscall.SIGHUP))
	assert.NotEmpty(t, exporter.Report(t).Findings)
	assert.Zero(t, exporter.Stop())
}

func TestExplain(t *testing.T) {
	stdin := bytes.NewReader(cases.Get(t, cases.DroppedCluster).Objects.YAML(t))
	text := binary.Run(t, stdin, "explain", "placement", "mirrors/disconnected", "--from", "-").Stdout
	assert.Regexp(t, `(?s)depot-311 +no +taint .*plant-a +yes +admitted .*\n  - \{key: "cluster.open-cluster-management.io/unreachable", operator: Exists\}\n$`, text)

	asJSON := binary.Run(t, nil, "explain", "placement", "mirrors/disconnected", "plant-a", "--from", incidents, "-o", "json", "--at", "2026-01-01T00:00:00Z").Stdout
	assert.JSONEq(t, `{"at": "2026-01-01T00:00:00Z", "placement": "mirrors/disconnected", "selected": 2, "usable_sets": ["restricted"], "notes": [],
"clusters": [{"cluster": "plant-a", "selected": true, "step": "admitted", "detail": "in set restricted"}]}`, asJSON)
}

func TestExplainRegistry(t *testing.T) {
	explain := func(args ...string) binary.Result {
		return binary.Run(t, nil, append([]string{"explain", "registry", "--from", cases.Get(t, cases.DroppedCluster).File}, args...)...)
	}
	assert.Regexp(t, `(?s)Note: +UnreachableNotTolerated: .*\ndepot-311 +Deadlocked +Cluster depot-311 is left out: .*Next, for Deadlocked: Add tolerations`,
		explain("mirrors/site-mirror").Stdout)
	assert.Contains(t, explain("mirrors/site-mirror", "plant-a", "-o", "json").Stdout, `"state": "Covered"`)
	assert.Contains(t, explain("mirrors/site-mirror", "absent").Stderr, "there is no ManagedCluster absent")
	assert.Contains(t, explain("mirrors/absent").Stderr, "there is no ManagedClusterImageRegistry mirrors/absent")
}

func TestSmallCommands(t *testing.T) {
	assert.Contains(t, binary.Run(t, nil, "--version").Stdout, "fleetdrift test ")
	assert.Equal(t, string(repo.Read(t, "alerts/runbooks/FleetDriftCheckBlind.md")), binary.Run(t, nil, "runbook", "FleetDriftCheckBlind").Stdout)
	assert.Contains(t, string(repo.Read(t, "alerts/rules.yaml")), binary.Run(t, nil, "generate", "rules", "--plain").Stdout)

	complete := binary.Run(t, nil, "completion", "bash").Stdout + `COMP_WORDS=("$0" check --fail); COMP_CWORD=2; _fleetdrift_bash_autocomplete; echo "${COMPREPLY[@]}"`
	output, err := exec.CommandContext(t.Context(), "bash", "-c", complete, binary.Path).Output()
	require.NoError(t, err)
	assert.Equal(t, "--fail-on\n", string(output))
}

func TestTheManagedPresetLeavesOutWhatOnlyAHubHas(t *testing.T) {
	report, _ := binary.Check(t, incidents, "--preset=managed")
	assert.NotContains(t, report.States(), "image_registry_misconfigured")
	assert.NotContains(t, report.Reasons(""), "Offline", "ManagedCluster is a kind of the hub")
	assert.NotEmpty(t, report.Reasons("machine"))

	report, _ = binary.Check(t, incidents, "--preset=managed", "--collector.placement")
	assert.Contains(t, report.States(), "image_registry_misconfigured")
}
