package cases

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	yamlutil "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

// Objects are whole objects, for tests to edit. No method changes its receiver.
type Objects []*unstructured.Unstructured

// Parse reads YAML or JSON with Kubernetes's own decoder, not with fleetdrift's.
func Parse[Text string | []byte](tb testing.TB, text Text) Objects {
	tb.Helper()
	objects, err := parse([]byte(text))
	require.NoError(tb, err)
	return objects
}

func parse(text []byte) (objects Objects, err error) {
	for decoder := yamlutil.NewYAMLOrJSONDecoder(bytes.NewReader(text), 4096); ; {
		o := new(unstructured.Unstructured)
		if err := decoder.Decode(o); errors.Is(err, io.EOF) {
			return objects, nil
		} else if err != nil {
			return nil, err
		}
		if list, err := o.ToList(); err == nil && o.IsList() {
			for i := range list.Items {
				objects = append(objects, &list.Items[i])
			}
		} else if len(o.Object) > 0 {
			objects = append(objects, o)
		}
	}
}

// matches takes KIND, KIND.GROUP, or either followed by /NAME.
func matches(selector string) func(*unstructured.Unstructured) bool {
	kind, name, _ := strings.Cut(selector, "/")
	return func(o *unstructured.Unstructured) bool {
		return (kind == o.GetKind() || kind == o.GroupVersionKind().GroupKind().String()) && (name == "" || name == o.GetName())
	}
}

// Only returns the objects that a selector such as "Placement/web" matches.
func (objects Objects) Only(selector string) Objects {
	return slices.DeleteFunc(slices.Clone(objects), func(o *unstructured.Unstructured) bool { return !matches(selector)(o) })
}

// Without returns all others.
func (objects Objects) Without(selector string) Objects {
	return slices.DeleteFunc(slices.Clone(objects), matches(selector))
}

// Patch applies a merge patch, written in YAML, to the objects that match.
func (objects Objects) Patch(tb testing.TB, selector, patch string) Objects {
	tb.Helper()
	require.NotEmpty(tb, objects.Only(selector), "nothing matches %s", selector)
	patchJSON, err := yaml.YAMLToJSON([]byte(patch))
	require.NoError(tb, err)
	patched := slices.Clone(objects)
	for i, o := range objects {
		if matches(selector)(o) {
			merged, err := jsonpatch.MergePatch(Objects{o}.JSON(tb), patchJSON)
			require.NoError(tb, err)
			patched[i] = new(unstructured.Unstructured)
			require.NoError(tb, patched[i].UnmarshalJSON(merged))
		}
	}
	return patched
}

// JSON returns one object to a line.
func (objects Objects) JSON(tb testing.TB) (lines []byte) {
	tb.Helper()
	for _, o := range objects {
		line, err := o.MarshalJSON()
		require.NoError(tb, err)
		lines = append(lines, line...)
	}
	return lines
}

// YAML returns a stream of documents.
func (objects Objects) YAML(tb testing.TB) (stream []byte) {
	tb.Helper()
	for _, o := range objects {
		document, err := yaml.Marshal(o.Object)
		require.NoError(tb, err)
		stream = append(append(stream, "---\n"...), document...)
	}
	return stream
}

// List returns the objects as one List, as `oc get` prints them.
func (objects Objects) List() Objects {
	items := make([]any, len(objects))
	for i, o := range objects {
		items[i] = o.Object
	}
	return Objects{{Object: map[string]any{"apiVersion": "v1", "kind": "List", "items": items, "metadata": map[string]any{"resourceVersion": ""}}}}
}

// With returns these objects and more.
func (objects Objects) With(more ...Objects) Objects {
	return slices.Concat(append([]Objects{objects}, more...)...)
}
