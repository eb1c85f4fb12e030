package expression_test

import (
	"fmt"
	"strings"
	"testing"

	"cel.dev/cel-go/cel"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/internal/expression"
)

var variables = expression.Variables{"o": map[string]expression.Value{
	"name": "edge-0042", "version": "4.16.3", "key": "zone", "json": `{"a": [1, 2]}`,
	"labels": map[string]expression.Value{"zone": "a", "cpu": "500m"}, "list": []expression.Value{int64(1), int64(2), int64(3)},
}}

func newEnv(tb testing.TB) *cel.Env {
	tb.Helper()
	env, err := expression.NewEnv(cel.Variable("o", cel.MapType(cel.StringType, cel.DynType)))
	require.NoError(tb, err)
	return env
}

func TestMeteringChangesNoResultAndOrdinaryExpressionsAreCheap(t *testing.T) {
	env := newEnv(t)
	for _, source := range []string{
		`o.labels[o.key] == "a" && o.labels[?"none"].orValue("x") == "x"`,
		`(has(o.none) ? o.none : o.labels).zone + "b"`,
		`o.list.map(x, x * 2).filter(x, x > 2).exists_one(x, x == 4)`,
		`o.none == 1 || o.name.startsWith("edge")`,
		`o.none.size() > 0`,
		`o.labels.exists(k, k.matches("^feature\\.open-cluster-management\\.io/addon-.*$")) || matches(o.name, "4")`,
		`o.name.matches("(")`,
		`{o.key: 1, ?"b": o.?none}[o.key] in o.list`,
		`o.name.matches("^edge-[0-9]{4}$") && o.name.findAll("[0-9]").size() == 4`,
		`o.name.split("-").join("_").replace("0", "").upperAscii().indexOf("4")`,
		`"%s of %d".format([o.name, size(o.list)]) + strings.quote(o.key)`,
		`semver(o.version).isGreaterThan(semver("4.15.0")) && quantity(o.labels.cpu).isLessThan(quantity("1"))`,
		`o.json.parseJSON().a[1] == 2.0 && o.?labels.?zone.optMap(z, z + z).value() == "aa"`,
		`url("https://a/b").getHost() == "a" && cidr("10.0.0.0/8").containsIP("10.1.1.1")`,
	} {
		metered, err := expression.CompileUntrusted(env, source)
		require.NoError(t, err, source)
		plain, err := env.Program(metered.AST)
		require.NoError(t, err)
		want, _, wantErr := plain.Eval(variables)
		got, cost, err := metered.Eval(variables)
		assert.Equal(t, fmt.Sprint(want, wantErr), fmt.Sprint(got, err), source)
		assert.Less(t, cost, 400, source)
	}
}

// costly returns expressions that would each take minutes or gigabytes.
func costly() map[string]string {
	long, list := "'"+strings.Repeat("a", 1000)+"'", "["+strings.Repeat("1,", 999)+"1]"
	megabyte := long + ".replace('a', " + long + ")"
	inLoops := func(bound, body string) string {
		return fmt.Sprintf("[%s].all(v, [%s].all(l, l.all(a, l.all(b, l.all(c, %s)))))", bound, list, body)
	}
	doubled := func(start, next string) string { return "[" + start + "]" + strings.Repeat(".map(x, "+next+")", 21) }
	return map[string]string{
		"replace":           megabyte + ".replace('a', " + long + ") == ''",
		"join":              list + ".map(x, '').join(" + megabyte + ") == ''",
		"doubled text":      doubled(long, "x + x") + "[0] == ''",
		"doubled list":      "2 in " + doubled(list, "x + x") + "[0]",
		"nested lists":      doubled("1", "[x, x]") + ".all(x, x == x)",
		"format":            "'%s'.format(" + doubled("1", "[x, x]") + ") == ''",
		"loops":             inLoops("1", "true"),
		"absorbed errors":   inLoops("1", "o.none || 1/0 == 0 || true"),
		"maps":              "[" + list + "].all(l, l.map(a, l.map(b, {'a': a, 'b': b})).size() > 0)",
		"long keys":         inLoops(megabyte, "o[v] || true"),
		"long literal keys": inLoops("1", "o['"+strings.Repeat("a", 10000)+"'] || o."+strings.Repeat("a", 3000)+" || true"),
		"search":            megabyte + ".indexOf(" + long + " + 'b') > 0",
		"split":             inLoops(megabyte, "v.split('').size() > 0"),
		"JSON":              inLoops("'[' + "+long+".replace('a', '"+strings.Repeat("{},", 30)+"') + '1]'", "v.parseJSON() != null"),
		"repetition":        "'a'.matches(" + long + ".replace('a', '" + strings.Repeat("a{1000}", 5) + "'))",
		"regex":             inLoops("1", `!'a'.matches('[a-z]+b(c|d)' + '')`),
		"slow regex":        inLoops(long, "!v.matches('"+strings.Repeat("a?", 100)+"b')"),
		"Unicode classes":   inLoops("1", `!'a'.matches('[\\pL\\pN]b')`),
		"case folding":      inLoops("1", `!'a'.matches('(?i)[B-\\x{1e942}]b')`),
		"findAll":           long + ".replace('a', 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa').findAll('a*b|a').size() > 0",
		"exponent":          "quantity('1e-999999999').isInteger()",
		"time zones":        inLoops("1", "timestamp(a).getHours('Nowhere/A') >= 0 || true"),
		"URLs":              inLoops("url('https://a/?' + "+megabyte+")", "v.getQuery().size() > 0"),
		"validation":        inLoops("1", "!format.dns1123Label().validate('A_').hasValue() || true"),
	}
}

func TestCostlyExpressionsAreStopped(t *testing.T) {
	env := newEnv(t)
	for name, source := range costly() {
		program, err := expression.CompileUntrusted(env, source)
		require.NoError(t, err, name)
		_, _, err = program.Eval(variables)
		assert.ErrorIs(t, err, expression.ErrCostLimit, name)
	}
}

func TestExpressionsThatAreSlowToCheckAreRefused(t *testing.T) {
	for source, want := range map[string]string{
		"[1]" + strings.Repeat(".map(x, {x: x})", 16):       "limit of 2 maps",
		strings.Repeat("[", 200) + strings.Repeat("]", 200): "deeper than the limit of 32",
		"[" + strings.Repeat("[],", 2000) + "]":             "limit of 250 terms",
	} {
		_, err := expression.CompileUntrusted(newEnv(t), source)
		assert.ErrorContains(t, err, want)
	}
}

func BenchmarkUpToTheCostLimit(b *testing.B) {
	for name, source := range costly() {
		b.Run(name, func(b *testing.B) {
			program, err := expression.CompileUntrusted(newEnv(b), source)
			require.NoError(b, err)
			b.ReportAllocs()
			for b.Loop() {
				_, _, _ = program.Eval(variables)
			}
		})
	}
}

func BenchmarkTheSlowestExpressionsToCompile(b *testing.B) {
	nested := func(open, inner, closing string, depth int) string {
		return strings.Repeat(open, depth) + inner + strings.Repeat(closing, depth)
	}
	for name, source := range map[string]string{
		"lists":       "[" + strings.Repeat(nested("[", "", "]", 29)+",", 8) + "]",
		"maps":        "[" + nested("{1:", "1", "}", 25) + "].map(x, {x: x}).map(x, {x: x}).map(x, [" + strings.Repeat("x,", 190) + "])",
		"equal maps":  "[" + nested("{1:", "1", "}", 25) + "].map(x, {x: x}).map(x, {x: x}).map(x, [" + strings.Repeat("x+x==x,", 38) + "])",
		"deep types":  "[1]" + strings.Repeat(".map(x, "+nested("[", "x", "]", 18)+")", 9),
		"sums":        "[" + strings.Repeat("[]+[],", 80) + "]",
		"comparisons": "[" + strings.Repeat("o==o,", 80) + "]",
		"calls":       "[" + strings.Repeat(nested("optional.of(", "[]", ")", 28)+",", 4) + "]",
		"literals":    "[" + strings.Repeat("1,", 8000) + "]",
		"parentheses": "[" + strings.Repeat(nested("(", "1", ")", 200)+",", 40) + "]",
		"negations":   strings.Repeat("-", 16000) + "1",
		"unclosed":    strings.Repeat("a.b(-{", 2500),
	} {
		b.Run(name, func(b *testing.B) {
			env := newEnv(b)
			b.ReportAllocs()
			for b.Loop() {
				_, _ = expression.CompileUntrusted(env, source)
			}
		})
	}
}
