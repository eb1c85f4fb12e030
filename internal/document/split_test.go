package document

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// transcript records what a sink is told, with JSON in compact form.
type transcript struct {
	tb     testing.TB
	events []string
}

func (t *transcript) add(event string, data []byte) {
	var compact bytes.Buffer
	require.NoError(t.tb, json.Compact(&compact, data), "%q", data)
	t.events = append(t.events, event+compact.String())
}

func (t *transcript) Item(data []byte)               { t.add("item ", data) }
func (t *transcript) Document(data []byte)           { t.add("", data) }
func (t *transcript) Wants(kind string, _ bool) bool { return kind != "Noise" }
func (t *transcript) Skipped(_, _ bool)              {}
func (t *transcript) Broken(damage Damage) {
	event := map[bool]string{false: "broken ", true: "lost "}[damage.Unbounded]
	t.events = append(t.events, strings.TrimSpace(event+damage.Cause.Error()+" "+strings.Join(damage.Kinds, ",")))
}

func split(tb testing.TB, r io.Reader) string {
	tb.Helper()
	sink := &transcript{tb: tb}
	queue := new(Queue)
	NewSplitter(queue).Split(r, sink)
	queue.Flush()
	return strings.Join(sink.events, " | ")
}

var samples = map[string]string{
	"":                                 "lost " + errEmpty.Error(),
	"# nothing\n---\n...\n":            "",
	"a: 1\n---\nb: 2":                  `{"a":1} | {"b":2}`,
	"%YAML 1.1\n--- # one\r\na: 1\r\n": `{"a":1}`,
	"  a: 1\n  b: 2\n":                 `{"a":1,"b":2}`,
	"```yaml\na: 1\n```\n```\n{\"b\":2}\n```": `{"a":1} | {"b":2}`,
	"{a: 1}\n":                             `{"a":1}`,
	"\x28\xb5\x2f\xfd\x00":                 "lost " + errBinary.Error(),
	"text\n---\n- 1\n---\n[{\"a\":1}]":     `item 1 | {} | item {"a":1} | {}`,
	"null":                                 "lost " + errEmpty.Error(),
	`{"a":1}{"b":2}` + "\n\ufeff{\"c\":3}": `{"a":1} | {"b":2} | {"c":3}`,
	"{\"a\":1}\n---\nb: 2\n{\"c\":3}":      `{"a":1} | {"b":2} | {"c":3}`,
	"kind: A\n\ufeffkind: B\n":             `{"kind":"A"} | {"kind":"B"}`,
	"a: |\n  ---\n  kind: x\n":             `{"a":"---\nkind: x\n"}`,

	`{"items":[{"a":1},2],"kind":"List"}`:                             `item {"a":1} | item 2 | {"kind":"List"}`,
	"items:\n- a: 1\n\n# c\n-\n  b:\n  - 2\nkind: List\n":             `item {"a":1} | item {"b":[2]} | {"items":null,"kind":"List"}`,
	"items:\n\n    - a: 1\n    - a: 2\n":                              `item {"a":1} | item {"a":2} | {"items":null}`,
	"items: [{a: 1}]\n":                                               `item {"a":1} | {}`,
	"items:\n  a: 1\n":                                                `{"items":{"a":1}}`,
	"items:\n- a: 1\n- a: &x [2]\n- a: *x\n":                          `item {"a":1} | item {"a":[2]} | item {"a":[2]} | {"items":null}`,
	"items:\n- a: 1\n  kind: Noise\n- b: 2\n---\na: 1\nkind: Noise\n": `item {"b":2} | {"items":null}`,

	"a: 1\n---\nkind: A\nb: [\n---\nc: 3\n":   `{"a":1} | broken line 4: invalid YAML: did not find expected node content A | {"c":3}`,
	"items:\n- a: 1\n- kind: A\n  b: \"cut":   `item {"a":1} | broken line 4: invalid YAML: found unexpected end of stream A`,
	"{\"kind\":\"A\",\"b\":[1,\n":             `lost line 1: it ends in the middle of a value: the file is cut off A`,
	"{\"kind\":\"A\" oops}\n{\"b\":2}\n":      `broken line 1: invalid character 'o' after object value (expecting ',' or '}') A | {"b":2}`,
	"password: *hunter2\n":                    `broken from line 1 on: invalid YAML: unknown anchor`,
	"password: {{ hunter2 }}\n":               `broken from line 1 on: invalid YAML: invalid map key`,
	"a: 1\r---\rb: 2\r":                       `broken line 1: ` + errLoneReturns.Error(),
	"Name:         cluster\nNamespace:    \n": `lost ` + ErrForEyes.Error(),
	"NAME      AGE\ncluster   3d\n":           `lost ` + ErrForEyes.Error(),

	"<!DOCTYPE html>\n<title>Log in</title>":                      "lost " + ErrWebPage.Error(),
	"Error from server (Forbidden): a is forbidden: User \"b\"\n": "lost line 1: " + ErrCommandFailed.Error(),
	"kind: A\nerror: the server doesn't have a resource type\n":   `{"kind":"A"} | lost line 2: ` + ErrCommandFailed.Error(),
	"level: debug\nerror: show a red banner\n":                    `{"error":"show a red banner","level":"debug"}`,
	"W0102 10:00:00.1 1 a.go:1] b: c\nWarning: d: e\nkind: A\n":   `{"kind":"A"}`,

	"[root@bastion ~]# oc get a -o yaml\nkind: A\n[root@bastion ~]#\n":  `{"kind":"A"}`,
	"$ oc get a -o json\n{\"kind\":\"A\"}\nme@host:~/x$ oc get b\nb: 2": `{"kind":"A"} | {"b":2}`,

	"kind: A\n...\nstatus: {}\n---\nb: 2":                 "broken line 2: " + errElided.Error() + ` A | {"b":2}`,
	"kind: A\nspec: {}\n...\n":                            "broken line 3: " + errElided.Error() + " A",
	"kind: A\nspec: {...}\n":                              "broken line 2: " + errElided.Error() + " A",
	"kind: A\nspec:\n  # ...\n  a: 1\n":                   "broken line 3: " + errElided.Error() + " A",
	"kind: A\nnote: |\n  # ...\n  ...\n":                  `{"kind":"A","note":"# ...\n...\n"}`,
	"---\nkind: A\n...\n---\nkind: B\n...\n":              `{"kind":"A"} | {"kind":"B"}`,
	"kind: A\nb:\n  c: 1\n  ...\n  d: 2\n":                "broken line 4: " + errElided.Error() + " A",
	"$ oc get \\\n  a -o yaml\nkind: A\n+ oc get b\nb: 2": `{"kind":"A"} | {"b":2}`,
	"---\nkind: A\n...\nkind: B\n":                        `{"kind":"A"} | {"kind":"B"}`,
}

func TestSplit(t *testing.T) {
	for input, want := range samples {
		assert.Equal(t, want, split(t, strings.NewReader(input)), "%q", input)
	}
}

func TestAFailingReaderIsNeverACleanEnd(t *testing.T) {
	for _, start := range []string{"", "a: 1\n", `{"a":`, `{"a":1}`} {
		assert.Contains(t, split(t, io.MultiReader(strings.NewReader(start), iotest.ErrReader(assert.AnError))), assert.AnError.Error(), start)
	}
}

// endless never ends, so only a limit can.
type endless string

func (e endless) Read(into []byte) (int, error) {
	return copy(into, strings.Repeat(string(e), len(into)/len(e))), nil
}

func TestLimits(t *testing.T) {
	thirty := func(alias string) string { return "[" + strings.Repeat(alias+",", 30) + "]" }
	laughs := "a: &a " + strings.Repeat("x", 1000) + "\nb: &b " + thirty("*a") + "\nc: &c " + thirty("*b") + "\nd: " + thirty("*c")
	after := func(start, repeated string) io.Reader {
		return io.MultiReader(strings.NewReader(start), endless(repeated))
	}
	for name, test := range map[string]struct {
		input io.Reader
		want  string
	}{
		"a JSON string":   {after(`{"a":"`, "x"), ErrTooLarge.Error()},
		"JSON members":    {after(`{`, `"aaaaaaaaaaa":1,`), ErrTooLarge.Error()},
		"JSON whitespace": {after(`{"items":[`, " "), ErrTooLarge.Error()},
		"a YAML line":     {after("a: ", "x"), ErrTooLarge.Error()},
		"a YAML item":     {after("items:\n- a: |\n", "    xxxxxxxxxxx\n"), ErrTooLarge.Error()},
		"JSON nesting":    {strings.NewReader(`{"a":` + strings.Repeat("[", 20000)), "exceeded max depth"},
		"YAML nesting":    {strings.NewReader("a: " + strings.Repeat("[", 20000)), "exceeded max depth"},
		"YAML values":     {strings.NewReader("a: [" + strings.Repeat("1,", MaxYAMLValues+1) + "]"), errTooManyValues.Error()},
		"aliases":         {strings.NewReader(laughs), errAliases.Error()},
		"a cycle":         {strings.NewReader("a: &a [*a]"), "broken"},
	} {
		assert.Contains(t, split(t, test.input), test.want, name)
	}
}

// Whatever the input, Split ends, hands over valid JSON, and does not depend on how the bytes arrive.
func FuzzSplit(f *testing.F) {
	for input := range samples {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		whole := split(t, strings.NewReader(input))
		if !strings.Contains(whole, "broken") && !strings.Contains(whole, "lost") {
			assert.Equal(t, whole, split(t, iotest.OneByteReader(strings.NewReader(input))))
		}
	})
}
