package dump_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/dump"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/fleet"
)

func mustJudge(t *testing.T, path string) (cases.Report, *dump.Dump) {
	t.Helper()
	report, source, err := judge(t, nil, path)
	require.NoError(t, err)
	return report, source
}

func TestTheRootsTimestampIsTheTime(t *testing.T) {
	files := mustGather(t, cases.Get(t, cases.TemplateSwap).Objects)
	for _, path := range []string{files.directory(t), file(t, files.tar(t))} {
		_, source := mustJudge(t, path)
		assert.Equal(t, time.Date(2026, 3, 10, 12, 0, 0, 5e8, time.UTC), source.TakenAt())
	}
}

func TestAHostedClustersTreeIsNeverMerged(t *testing.T) {
	hosted := root + "hostedcluster-guest/cluster-scoped-resources/config.openshift.io/infrastructures.yaml"
	directory := mustGather(t, cases.Get(t, cases.TemplateSwap).Objects).
		with(tree{hosted: string(cases.Get(t, cases.NoProviderType).Objects.YAML(t))}).directory(t)

	report, source := mustJudge(t, directory)
	assert.Empty(t, report.Reasons("infrastructure"))
	require.Len(t, source.Notes(), 1)
	assert.Contains(t, source.Notes()[0], "hostedcluster-guest is another cluster's")

	report, _ = mustJudge(t, filepath.Join(directory, root, "hostedcluster-guest"))
	assert.Equal(t, []string{"Missing"}, report.Reasons(""))
}

func TestABrokenFileLosesNothingElse(t *testing.T) {
	objects := cases.Get(t, cases.DroppedCluster).Objects.With(cases.Get(t, cases.NoProviderType).Objects)
	files := mustGather(t, objects)
	whole, _ := mustJudge(t, files.directory(t))

	const cluster = root + "cluster-scoped-resources/cluster.open-cluster-management.io/managedclusters/plant-a.yaml"
	inAString, _, _ := strings.Cut(files[cluster], "pullSecret")
	for _, content := range []string{"", "---\n", "---\napiVersion: cluster.open", "apiVersion: a/v1\nkind: Mana", inAString} {
		report, source := mustJudge(t, files.with(tree{cluster: content}).directory(t))
		assert.Equal(t, whole.Identities(), report.Identities(), "plant-a is not called gone")
		state, detail := report.State("placement_decision_stale")
		assert.Equal(t, "partial", state)
		assert.Contains(t, detail, "plant-a.yaml is broken")
		assert.Equal(t, "ok", report.States()["infrastructure_status_incomplete"])
		assert.Contains(t, source.Notes()[0], "plant-a.yaml")
		assert.NoError(t, source.Err())
	}
}

func TestPartOfAListIsNeverUsed(t *testing.T) {
	list := cases.Get(t, cases.HiddenInstall).Objects.List()
	asYAML, asJSON := list.YAML(t), list.JSON(t)
	for _, cut := range [][]byte{asYAML[:bytes.LastIndex(asYAML, []byte("  status:"))], asJSON[:len(asJSON)-200]} {
		report, source := mustJudge(t, file(t, append(cases.Get(t, cases.NoProviderType).Objects.YAML(t), append([]byte("---\n"), cut...)...)))
		assert.Equal(t, []string{"Missing"}, report.Reasons(""))
		assert.Equal(t, "partial", report.States()["provisioning_request_failed"])
		assert.Equal(t, "partial", report.States()["placement_unsatisfied"], "placements may have come next")
		assert.Equal(t, "ok", report.States()["infrastructure_status_incomplete"])
		assert.ErrorContains(t, source.Err(), "cut off")
	}
}

func TestDuplicates(t *testing.T) {
	broken, fixed := cases.Get(t, cases.HiddenInstall).Objects, cases.Get(t, cases.InstallDone).Objects
	version := func(objects cases.Objects, metadata string) cases.Objects {
		return objects.Patch(t, "ProvisioningRequest", metadata).Patch(t, "ClusterInstance", metadata)
	}
	for name, pair := range map[string][2]cases.Objects{
		"higher version": {version(broken, `{metadata: {resourceVersion: "99"}}`), version(fixed, `{metadata: {resourceVersion: "100"}}`)},
		"created later":  {broken, version(fixed, `{metadata: {uid: new, resourceVersion: "1", creationTimestamp: "2025-09-27T00:46:00Z"}}`)},
	} {
		for _, objects := range []cases.Objects{slices.Concat(pair[0], pair[1]), slices.Concat(pair[1], pair[0])} {
			report, source := mustJudge(t, file(t, objects.JSON(t)))
			assert.Empty(t, report.Findings, name)
			assert.Equal(t, name == "created later", len(source.Notes()) > 0, name)
		}
	}

	one := cases.Get(t, cases.NoProviderType).Objects
	_, _, err := judge(t, append(one.Patch(t, "Infrastructure", `{metadata: {uid: other}}`), one...).JSON(t), dump.Stdin)
	assert.ErrorContains(t, err, "from two clusters")
}

func TestOnlyATypedListProvesAKindEmpty(t *testing.T) {
	objects := cases.Get(t, cases.DroppedCluster).Objects.Without("PlacementDecision").YAML(t)
	const version = "apiVersion: cluster.open-cluster-management.io/v1beta1\n"
	for list, want := range map[string]string{
		"apiVersion: v1\nitems: []\nkind: List\n":                                     "blind",
		version + "items: null\nkind: PlacementDecisionList\n":                        "ok",
		version + "items: []\nkind: PlacementDecisionList\nmetadata: {continue: x}\n": "partial",
	} {
		report, _ := mustJudge(t, file(t, append(slices.Clip(objects), "---\n"+list...)))
		assert.Equal(t, want, report.States()["placement_cluster_unselected"], list)
	}
}

func TestAnyFileOfTheRootProvesThatManagedFieldsWereShown(t *testing.T) {
	files := mustGather(t, cases.Get(t, "platform/provisioning-managed-fields-cleared").Objects)
	report, _ := mustJudge(t, files.directory(t))
	assert.Equal(t, "blind", report.States()["metal3_provisioning_ownership_missing"])

	shown := "kind: ConfigMap\nmetadata:\n  managedFields:\n  - manager: m\n"
	report, _ = mustJudge(t, files.with(tree{root + "namespaces/z/core/configmaps/c.yaml": shown}).directory(t))
	assert.Equal(t, []string{"ManagedFieldsAbsent"}, report.Reasons(""))
}

func TestLogsAreNotRead(t *testing.T) {
	files := mustGather(t, cases.Get(t, cases.TemplateSwap).Objects)
	_, without := mustJudge(t, files.directory(t))
	noise := strings.Repeat("x", 1<<20)
	_, with := mustJudge(t, files.with(tree{root + "gather.log": noise, root + "namespaces/a/pods/p/p.yaml": noise, root + "insights.tar.gz": noise}).directory(t))
	assert.Equal(t, without.BytesRead.Load(), with.BytesRead.Load())
}

func TestAFolderThatOnlyLooksLikeARootIsReadByContent(t *testing.T) {
	directory := tree{"namespaces/prod/mine/infra.YML": string(cases.Get(t, cases.NoProviderType).Objects.YAML(t))}.directory(t)
	require.NoError(t, os.Symlink(directory, filepath.Join(directory, "loop")))
	report, _ := mustJudge(t, directory)
	assert.Len(t, report.Findings, 1)

	nested := tree{}
	for name, content := range mustGather(t, cases.Get(t, cases.TemplateSwap).Objects) {
		nested["namespaces/case/"+name] = content
	}
	report, source := mustJudge(t, nested.directory(t))
	assert.Len(t, report.Findings, 1)
	assert.NotZero(t, source.TakenAt())
}

func TestAFailedGetIsNeverHealthy(t *testing.T) {
	healthy := tree{"requests.yaml": string(cases.Get(t, cases.InstallDone).Objects.YAML(t))}
	for name, content := range map[string]string{
		"empty.yaml":     "",
		"forbidden.json": "Error from server (Forbidden): placements.cluster.open-cluster-management.io is forbidden: User \"a\" cannot list\n",
		"forbidden.txt":  "Error from server (Forbidden): pods is forbidden\n",
		"half.yaml":      "apiVersion: v1\nitems: []\nkind: List\nerror: the server doesn't have a resource type \"placements\"\n",
		"no-oc.yaml":     "bash: oc: command not found\n",
		"proxy.json":     `{"error": "unauthorized"}`,
		"login.txt":      "<html>",
		"gather.7z":      "7z\xbc\xaf\x27\x1c\x00\x04",
		"login.yaml":     "<!DOCTYPE html>\n<html><title>Log in</title></html>",
		"status.json":    `{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","code":403}`,
		"cut.yaml":       "apiVersion: cluster.open-cluster-management.io/v1\n",
		"cut.yaml.gz":    "\x1f\x8b\x08",
		"empty.tgz":      "",
	} {
		directory := healthy.with(tree{name: content}).directory(t)
		report, source := mustJudge(t, directory)
		assert.Equal(t, "partial", report.States()["placement_unsatisfied"], name)
		require.Len(t, source.Notes(), 1, name)
		assert.Contains(t, source.Notes()[0], name)

		_, source = mustJudge(t, filepath.Join(directory, name))
		assert.ErrorContains(t, source.Err(), name)
	}
}

func TestFilesThatWereNeverDumpsChangeNothing(t *testing.T) {
	objects := cases.Get(t, cases.TemplateSwap).Objects
	others := tree{
		"README.md": "# Case 1\n\nSee: the dump: here", "empty.txt": "", "pods.txt": "NAME   READY\na      1/1\n",
		"machines.txt": "We looked at: the kind: Machine\nand saw: [nothing", "values.yaml": "# All is optional.\n",
		"todo.txt": "error: we saw the install hang", "Makefile": "all:\n\t[ a ]",
		"Chart.yaml": "apiVersion: v2\nname: a\n", "package.json": `{"type": "module"}`,
	}
	inGather := tree{root + "a-metrics/status.json": "", root + "etcd/members.json": "Error from server: no", root + "a.tar.gz": "\x1f\x8b"}
	inGather[root+"a-copy.tar"] = string(tree{"a.yaml": string(cases.Get(t, cases.NoProviderType).Objects.YAML(t))}.tar(t))

	want, _ := mustJudge(t, mustGather(t, objects).directory(t))
	files := mustGather(t, objects).with(others).with(inGather)
	directory := files.directory(t)
	for _, paths := range [][]string{{directory}, {file(t, files.tar(t))}, {directory, filepath.Join(directory, "README.md")}} {
		got, source, err := judge(t, nil, paths...)
		require.NoError(t, errors.Join(err, source.Err()))
		assert.Equal(t, want, got)
		assert.Empty(t, source.Notes())
	}
}

func TestTheLastWatchEventWins(t *testing.T) {
	broken := cases.Get(t, cases.NoProviderType).Objects
	fixed := broken.Patch(t, "Infrastructure", `{status: {platformStatus: {ibmcloud: {providerType: VPC}}}}`)
	again := broken.Patch(t, "Infrastructure", `{metadata: {uid: new, creationTimestamp: "2026-01-01T00:00:00Z"}}`)
	for _, test := range []struct {
		events   cases.Objects
		findings int
	}{
		{events("ADDED", fixed).With(events("MODIFIED", broken)), 1},
		{events("ADDED", broken).With(events("MODIFIED", fixed)), 0},
		{events("ADDED", broken).With(events("DELETED", broken)), 0},
		{events("ADDED", fixed).With(events("DELETED", fixed), events("ADDED", again)), 1},
	} {
		report, source := mustJudge(t, file(t, test.events.YAML(t)))
		assert.Len(t, report.Findings, test.findings)
		assert.Empty(t, source.Notes())
	}
}

func TestGathersAreMergedOnlyWithinAnHour(t *testing.T) {
	gatherAt := func(times ...string) string {
		return tree{"timestamp": "2026-03-10 " + strings.Join(times, " +0000 UTC\n2026-03-10 ") + " +0000 UTC\n", "namespaces/a/a.yaml": ""}.directory(t)
	}
	long := gatherAt("08:00:00", "10:00:00")
	_, source, err := judge(t, nil, long, gatherAt("10:59:00", "11:30:00"))
	require.NoError(t, err)
	assert.Equal(t, time.Date(2026, 3, 10, 11, 30, 0, 0, time.UTC), source.TakenAt())

	_, _, err = judge(t, nil, gatherAt("11:01:00"), long)
	assert.ErrorContains(t, err, "taken at 2026-03-10T10:00:00Z and ")

	onDay := func(day string) []byte {
		return tree{"mg/timestamp": "2026-03-" + day + " 10:00:00 +0000 UTC\n"}.tar(t)
	}
	_, _, err = judge(t, append(onDay("10"), onDay("11")...), dump.Stdin)
	assert.ErrorContains(t, err, "more than an hour later")
}

func TestATreeProvesNothingMissingInANamespaceThatItDidNotCollect(t *testing.T) {
	c := cases.Get(t, cases.DroppedCluster)
	registry := c.Objects.Only("ManagedClusterImageRegistry").Patch(t, "ManagedClusterImageRegistry", `{metadata: {namespace: other}}`)
	files := mustGather(t, c.Objects).with(tree{"registry.yaml": string(registry.YAML(t))})

	report, _ := mustJudge(t, files.directory(t))
	assert.NotContains(t, report.Reasons(""), "PlacementNotFound")
	_, detail := report.State("image_registry_misconfigured")
	assert.Equal(t, "placements.cluster.open-cluster-management.io was not collected in namespace other", detail)

	report, _ = mustJudge(t, files.with(tree{root + "namespaces/other/other.yaml": "kind: Namespace"}).directory(t))
	assert.Contains(t, report.Reasons(""), "PlacementNotFound")
}

func TestAnInsightsArchiveProvesNothingMissingAndLosesToOtherCopies(t *testing.T) {
	broken := cases.Get(t, cases.NoProviderType).Objects
	kindless := strings.Replace(string(broken.JSON(t)), `"apiVersion":"config.openshift.io/v1","kind":"Infrastructure",`, "", 1)
	archive := file(t, compressed(t, "gz", tree{
		"config/a-sample.json":       string(cases.Get(t, "placement/decisions-outlive-clusters").Objects.JSON(t)),
		"config/empty.json":          "",
		"config/infrastructure.json": kindless,
	}.tar(t)))
	report, source := mustJudge(t, archive)
	assert.Equal(t, []string{"Missing"}, report.Reasons(""))
	assert.Equal(t, "partial", report.States()["placement_decision_stale"])
	assert.Empty(t, source.Notes())

	older := broken.Patch(t, "Infrastructure", `{metadata: {resourceVersion: "1"}, status: {platformStatus: {ibmcloud: {providerType: VPC}}}}`)
	report, _, err := judge(t, older.JSON(t), archive, dump.Stdin)
	require.NoError(t, err)
	assert.Empty(t, report.Findings)
}

func BenchmarkRead3500Clusters(b *testing.B) {
	lines := fleet.Typical(3500).JSON()
	for name, content := range map[string][]byte{"JSON": lines, "YAML List": cases.Parse(b, lines).List().YAML(b)} {
		b.Run(name, func(b *testing.B) {
			path := file(b, content)
			b.SetBytes(int64(len(content)))
			for b.Loop() {
				_, err := dump.New([]string{path}, nil).Read(b.Context(), collectors.Default().Inputs())
				require.NoError(b, err)
			}
		})
	}
}

func TestALargeFileSkipsUnreadKindsButNotItsEnd(t *testing.T) {
	const unread, damaged = "---\napiVersion: v1\nkind: Event\nmetadata: {name: e}\n", "---\napiVersion: v1\nkind: Event\nmetadata: {name: [\n"
	objects, padding := string(cases.Get(t, cases.DroppedCluster).Objects.YAML(t)), strings.Repeat(unread, 30_000)
	for text, reported := range map[string]bool{
		damaged + padding + "---\n" + objects: true,
		padding + damaged + "---\n" + objects: false,
		objects + padding + damaged:           true,
	} {
		report, source := mustJudge(t, file(t, []byte(text)))
		assert.Contains(t, report.Reasons(""), "Deadlocked")
		assert.Equal(t, reported, source.Err() != nil)
	}
}

func TestACutInAnUnreadKindIsReportedWhereAnotherDumpFollows(t *testing.T) {
	const event, item = "---\napiVersion: v1\nkind: Event\nmessage: Back-off\n", "- apiVersion: v1\n  kind: Event\n  message: Back-off\n"
	cluster := "apiVersion: cluster.open-cluster-management.io/v1\nkind: ManagedCluster\nmetadata: {name: a}\n"
	list := "apiVersion: v1\nitems:\n- " + strings.ReplaceAll(strings.TrimSpace(cluster), "\n", "\n  ") + "\nkind: List\n"
	for name, text := range map[string]string{
		"a stream":              strings.TrimSpace(strings.Repeat(event, 30_000)) + cluster,
		"a List":                "apiVersion: v1\nitems:\n" + strings.TrimSpace(strings.Repeat(item, 30_000)) + list,
		"a List, within a text": "apiVersion: v1\nitems:\n- apiVersion: v1\n  kind: Event\n  message: |\n    Back-" + list,
	} {
		_, source, _ := judge(t, nil, file(t, []byte(text)))
		assert.ErrorContains(t, source.Err(), "line ", name)
	}
}
