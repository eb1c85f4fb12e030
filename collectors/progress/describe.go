package progress

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// Kind is a row of the table in words, for the reference.
type Kind struct {
	object.Kind
	HubOnly bool
	AtRest  []string
	// Rules are in the order in which they are tried.
	Rules  []Rule
	Remedy Remedy
}

// Rule is one way of being stuck, in words.
type Rule struct{ Check, Reason, When, Clock, Limit, StockAlert string }

// Table returns all rows.
func Table() []Kind {
	described := make([]Kind, len(table))
	for i, r := range table {
		described[i] = r.describe()
		described[i].HubOnly = slices.Contains(hubRows, r)
	}
	return described
}

func (r *row[T]) describe() Kind {
	k := Kind{Kind: r.input.Kind, Remedy: r.remedy}
	for _, t := range r.atRest {
		k.AtRest = append(k.AtRest, t.words)
	}
	for _, rule := range slices.Concat(r.blankRules(), r.rules) {
		k.Rules = append(k.Rules, rule.describe("", r.notBefore))
	}
	for _, rule := range r.deletionRules() {
		k.Rules = append(k.Rules, rule.describe("it was deleted", clock[T]{}))
	}
	return k
}

func (r *rule[T]) describe(premise string, notBefore clock[T]) Rule {
	joined := func(separator string, words ...string) string {
		return strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), separator)
	}
	return Rule{
		Check: checkOf(r.reason).id, Reason: r.reason.Name, StockAlert: r.stockAlert,
		When:  cmp.Or(joined(", and ", premise, describe(r.on), r.when.words), "always"),
		Clock: joined(", but not before ", cmp.Or(r.since.words, "the condition's time"), r.notBefore.words, notBefore.words),
		Limit: joined(" plus ", check.FormatDuration(r.limit), r.plus.words),
	}
}

// Remedy is what to do about a stuck object of one kind.
type Remedy struct {
	// Command may have $NAMESPACE and $NAME. By default it describes the object.
	Command string
	// Then is the next step, and Never completes the sentence "Never ...".
	Then, Never string
	// instead replaces Then for some reasons.
	instead map[*check.Reason]string
}

func (r *row[T]) advice() Remedy { return r.remedy }

// For returns the remedy for one finding. A reason with a step of its own replaces Then.
func (r Remedy) For(f *check.Fault) string {
	values := map[string]string{"NAMESPACE": f.Subject.Namespace, "NAME": f.Subject.Name}
	command := os.Expand(r.Command, func(name string) string { return quote.Shell(values[name]) })
	text := "Run `" + cmp.Or(command, f.Subject.Command("describe")) + "`. " + cmp.Or(r.instead[f.Reason], f.Reason.Next, r.Then)
	if r.Never != "" {
		text += " Never " + r.Never + "."
	}
	return text
}
