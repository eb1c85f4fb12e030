package dump_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/mholt/archives"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/dump"
	"github.com/fleetdrift/fleetdrift/internal/evaluate"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

const root = "must-gather.local.1/quay-io-image/"

// tree is files by their path.
type tree map[string]string

// mustGather lays objects out as `oc adm inspect` does.
func mustGather(tb testing.TB, objects cases.Objects) tree {
	tb.Helper()
	files := tree{
		"must-gather.local.1/timestamp":                          "2030-01-01 00:00:00 +0000 UTC m=+0.1\n",
		root + "timestamp":                                       "2026-03-10 17:30:00.5 +0530 IST m=+9.1\nnoise\n2026-03-10 11:00:00 +0000 UTC m=+0.3\n",
		root + "namespaces/a/pods/p/p/logs/current.log":          "not: [yaml",
		root + "namespaces/a/core/secrets.yaml":                  "not: [yaml",
		root + "cluster-scoped-resources/._infrastructures.yaml": "\x00\x05",
		root + "monitoring/rules.json":                           `{"status":"success"}`,
		root + "aggregated-discovery-apis.yaml":                  "apiVersion: v2\nitems:\n- metadata: {name: apps}\nkind: APIGroupDiscoveryList\n",
	}
	for _, o := range objects {
		scope := "cluster-scoped-resources"
		if o.GetNamespace() != "" {
			scope = "namespaces/" + o.GetNamespace()
		}
		files[path.Join(root, scope, o.GroupVersionKind().Group, strings.ToLower(o.GetKind())+"s", o.GetName()+".yaml")] = string(cases.Objects{o}.YAML(tb))
	}
	return files
}

func (files tree) with(more tree) tree {
	merged := maps.Clone(files)
	maps.Copy(merged, more)
	return merged
}

func (files tree) directory(tb testing.TB) string {
	tb.Helper()
	directory := tb.TempDir()
	for name, content := range files {
		repo.Write(tb, filepath.Join(directory, name), content)
	}
	return directory
}

func (files tree) fs() fstest.MapFS {
	mapped := fstest.MapFS{}
	for name, content := range files {
		mapped[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return mapped
}

func (files tree) tar(tb testing.TB) []byte {
	tb.Helper()
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	require.NoError(tb, archive.WriteHeader(&tar.Header{Name: "link.yaml", Typeflag: tar.TypeSymlink, Linkname: "elsewhere"}))
	require.NoError(tb, archive.AddFS(files.fs()))
	require.NoError(tb, archive.Close())
	return out.Bytes()
}

func (files tree) zip(tb testing.TB) []byte {
	tb.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	require.NoError(tb, archive.AddFS(files.fs()))
	require.NoError(tb, archive.Close())
	return out.Bytes()
}

func compressed(tb testing.TB, format string, data []byte) []byte {
	tb.Helper()
	var out bytes.Buffer
	w, err := map[string]archives.Compressor{"gz": archives.Gz{}, "xz": archives.Xz{}, "bz2": archives.Bz2{}, "zst": archives.Zstd{}}[format].OpenWriter(&out)
	require.NoError(tb, err)
	_, err = w.Write(data)
	require.NoError(tb, errors.Join(err, w.Close()))
	return out.Bytes()
}

func (files tree) archives(tb testing.TB) map[string][]byte {
	tb.Helper()
	packed := map[string][]byte{"tar": files.tar(tb), "zip": files.zip(tb)}
	for _, format := range []string{"gz", "xz", "bz2", "zst"} {
		packed["tar."+format] = compressed(tb, format, packed["tar"])
	}
	return packed
}

// events wraps objects as `oc get --watch --output-watch-events` does.
func events(eventType string, objects cases.Objects) (wrapped cases.Objects) {
	for _, o := range objects {
		wrapped = append(wrapped, &unstructured.Unstructured{Object: map[string]any{"type": eventType, "object": o.Object}})
	}
	return wrapped
}

func file(tb testing.TB, content []byte) string {
	tb.Helper()
	return repo.Write(tb, filepath.Join(tb.TempDir(), "input"), content)
}

// judge reads a path, or stdin, and judges it at the time of the newest case.
func judge(tb testing.TB, stdin []byte, paths ...string) (cases.Report, *dump.Dump, error) {
	tb.Helper()
	suite, source := collectors.Default(), dump.New(paths, bytes.NewReader(stdin))
	tables, err := source.Read(tb.Context(), suite.Inputs())
	if err != nil {
		return cases.Report{}, source, err
	}
	return cases.AsJSON(tb, evaluate.Once(suite, tables, nil, cases.Get(tb, cases.TemplateSwap).At)), source, nil
}

func TestEveryFormGivesTheSameReport(t *testing.T) {
	var objects cases.Objects
	for _, name := range []string{cases.HiddenInstall, "placement/predicates-label-claim-cel", cases.TemplateSwap, cases.NoProviderType} {
		objects = append(objects, cases.Get(t, name).Objects...)
	}
	want, _, err := judge(t, objects.JSON(t), dump.Stdin)
	require.NoError(t, err)
	require.Len(t, want.Findings, 6+len(want.Reasons("object_")))

	list := objects.List().YAML(t)
	crlf := bytes.ReplaceAll(list, []byte("\n"), []byte("\r\n"))
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(crlf)
	require.NoError(t, err)
	var rawLists []byte
	for _, o := range objects {
		item := bytes.Replace(cases.Objects{o}.JSON(t), []byte(`"apiVersion":"`+o.GetAPIVersion()+`","kind":"`+o.GetKind()+`",`), nil, 1)
		rawLists = append(rawLists, `{"items":[`+string(item)+`],"apiVersion":"`+o.GetAPIVersion()+`","kind":"`+o.GetKind()+`List"}`...)
	}
	forms := map[string][]byte{
		"stream": objects.YAML(t), "YAML List": list, "JSON List": objects.List().JSON(t), "raw lists": rawLists,
		"CRLF": crlf, "BOM": append([]byte("\ufeff"), list...), "UTF-16": utf16, "gzip": compressed(t, "gz", list),
		"joined":     bytes.ReplaceAll(objects.YAML(t), []byte("---\n"), nil),
		"duplicates": slices.Concat(list, objects.JSON(t), objects.YAML(t)),
	}
	files := mustGather(t, objects)
	maps.Copy(forms, files.archives(t))
	forms["watch events"] = events("ADDED", objects).JSON(t)
	forms["joined tars"] = slices.Concat(mustGather(t, objects[:3]).tar(t), make([]byte, 9216), mustGather(t, objects[3:]).tar(t))
	forms["joined tar.gz"] = slices.Concat(compressed(t, "gz", mustGather(t, objects[:3]).tar(t)), compressed(t, "gz", mustGather(t, objects[3:]).tar(t)))
	forms["wrapped by a portal"] = tree{"0010-gather.tar.gz": string(forms["tar.gz"]), "README.txt": "Case 1"}.zip(t)

	verify := func(name string, stdin []byte, path string) {
		got, source, err := judge(t, stdin, path)
		require.NoError(t, err, name)
		require.NoError(t, source.Err(), name)
		assert.Empty(t, source.Notes(), name)
		assert.Equal(t, want, got, name)
	}
	for name, content := range forms {
		verify(name, nil, file(t, content))
		verify(name+" on stdin", content, dump.Stdin)
	}
	verify("directory", nil, files.directory(t))
	for name, content := range map[string][]byte{
		"a.jsonl": objects.JSON(t), "a.yaml.gz": forms["gzip"], "a.TXT": list, "a.tar.xz": forms["tar.xz"], "a.zip": forms["zip"],
		"attachment-0123": forms["tar.gz"], "dump.gz": forms["gzip"], "a.out": objects.YAML(t),
	} {
		verify(name+" in a directory", nil, tree{name: string(content)}.directory(t))
	}
}

// Routing must survive any file at any path.
func FuzzRouting(f *testing.F) {
	for name, content := range mustGather(f, cases.Get(f, cases.DroppedCluster).Objects) {
		f.Add(name, content)
	}
	f.Add("a.json", `{"apiVersion":"metal3.io/v1alpha1","kind":"ProvisioningList","items":[{"metadata":{"name":"a","uid":"b"}},null]}`)
	suite := collectors.Default()
	f.Fuzz(func(t *testing.T, name, content string) {
		var out bytes.Buffer
		archive := tar.NewWriter(&out)
		if archive.WriteHeader(&tar.Header{Name: name, Size: int64(len(content)), Typeflag: tar.TypeReg}) != nil {
			t.Skip()
		}
		_, _ = io.WriteString(archive, content)
		require.NoError(t, archive.Close())
		tables, err := dump.New([]string{dump.Stdin}, &out).Read(t.Context(), suite.Inputs())
		if err == nil {
			for _, result := range evaluate.Once(suite, tables, nil, time.Now()).Results {
				require.NotContains(t, result.Detail, "crashed")
			}
		}
	})
}
