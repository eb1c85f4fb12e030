package progress

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// kindRow is a row, whatever the type of its objects.
type kindRow interface {
	kind() *snapshot.Input
	judge(*hub, limits, *verdicts)
	describe() Kind
	advice() Remedy
}

// verdicts are what one pass says, for all four checks.
type verdicts struct {
	judged   int
	findings []check.Finding
	unjudged []unjudged
	// skipped has the cause for each kind that could not be judged at all.
	skipped []gap
	// incomplete says why kinds that were judged may have more objects.
	incomplete []string
}

type unjudged struct {
	subject *object.Object
	why     string
}

type gap struct{ kind, why string }

const (
	usualBlankLimit    = 30 * time.Minute
	usualDeletionLimit = time.Hour
)

func (r *row[T]) kind() *snapshot.Input { return r.input.Input }

func (r *row[T]) name() string { return cmp.Or(r.label, r.input.Kind.Name) }

func (r *row[T]) blankRules() []rule[T] {
	if r.blank.call == nil {
		return nil
	}
	return []rule[T]{{reason: noStatus, limit: cmp.Or(r.blankLimit, usualBlankLimit), when: r.blank, since: creation[T]()}}
}

func (r *row[T]) deletionRules() []rule[T] {
	rules := slices.Clone(r.deleted)
	if rules == nil {
		rules = []rule[T]{{reason: finalizer, limit: usualDeletionLimit}}
	}
	for i := range rules {
		rules[i].since = nearby("its deletion", func(_ *T, n *near) object.Time { return n.object.Deleted.Time })
	}
	return rules
}

func (r *row[T]) judge(h *hub, set limits, out *verdicts) {
	objects := r.input.In(h.snapshot)
	if why := r.obstacle(h); why != "" {
		out.skipped = append(out.skipped, gap{r.input.Kind.Name, why})
		return
	}
	if objects.Status == snapshot.Damaged {
		out.incomplete = append(out.incomplete, objects.Detail)
	}
	for _, entry := range objects.Malformed() {
		out.unjudged = append(out.unjudged, unjudged{entry.Base(), entry.Problem()})
	}

	blank, deleted, n, none := r.blankRules(), r.deletionRules(), new(near), new(object.KeptConditions)
	for o := range objects.All() {
		*n = near{hub: h, object: baseOf(o), conditions: none}
		if conditioned, ok := any(o).(snapshot.Conditioned); ok {
			n.conditions = conditioned.Conditions()
		}
		if r.cluster != nil {
			n.target = r.cluster(o, h)
		}
		rules := r.rules
		if n.object.Deleting() {
			rules = deleted
		} else if blank != nil && r.blank.call(o, n) {
			rules = blank
		}
		finding, found := r.apply(rules, o, n, set)
		if n.doubt != "" {
			out.unjudged = append(out.unjudged, unjudged{n.object, n.doubt})
			continue
		}
		if out.judged++; found {
			out.findings = append(out.findings, finding)
		}
	}
}

// obstacle says why the kind cannot be judged. A kind that is known to have no objects needs no other.
func (r *row[T]) obstacle(h *hub) string {
	for _, in := range append([]*snapshot.Input{r.kind()}, r.looksUp...) {
		if !slices.Contains(h.read, in) {
			continue
		}
		switch table := h.snapshot.Table(in); {
		case !table.Status.Readable() && table.Status != snapshot.NotCollected:
			return table.Detail
		case in == r.kind() && table.Len() == 0:
			return ""
		}
	}
	return ""
}

// apply asks whether an object is at rest only once a rule holds, since that
// takes lookups, and nearly all objects are well. A finding that is still pending
// does not replace one that stands, or a turn for the worse would look like a cure.
func (r *row[T]) apply(rules []rule[T], o *T, n *near, set limits) (pending check.Finding, found bool) {
	for i := range rules {
		rule := &rules[i]
		condition := firstOf(rule.on, n.conditions)
		if rule.on != nil && !condition.Present() || rule.when.call != nil && !rule.when.call(o, n) {
			continue
		}
		if r.rests(rule, o, n) {
			break
		}
		s := state[T]{rule: rule, of: o, condition: condition, start: r.start(rule, condition, o, n)}
		s.limit = set.or(r.name(), rule.reason, rule.limitFor(o))
		switch {
		case !s.overdue(n):
		case !s.start.IsZero() && n.now.Sub(s.start.Time) < s.limit+rule.reason.AlertAfter:
			if !found {
				pending, found = r.finding(s, n), true
			}
		case !found || rule.reason.Severity > check.Info:
			return r.finding(s, n), true
		}
	}
	return pending, found
}

func (r *row[T]) rests(rule *rule[T], o *T, n *near) bool {
	if rule.reason == noStatus && n.object.Restored {
		return true // A restore drops statuses, and a passive hub leaves them so.
	}
	return !n.object.Deleting() && slices.ContainsFunc(r.atRest, func(t test[T]) bool { return t.call(o, n) })
}

// start is never before the object's creation, since restored and adopted objects carry times from an earlier life.
func (r *row[T]) start(rule *rule[T], condition object.Condition, o *T, n *near) object.Time {
	start := condition.Changed
	if rule.since.call != nil {
		start = rule.since.call(o, n)
	}
	if start.IsZero() {
		return start
	}
	times := []object.Time{start, n.object.Created}
	if rule.notBefore.call != nil {
		times = append(times, rule.notBefore.call(o, n))
	}
	if r.notBefore.call != nil && !n.object.Deleting() {
		times = append(times, r.notBefore.call(o, n))
	}
	return object.LatestKnown(times...)
}

func (r *rule[T]) limitFor(o *T) time.Duration {
	if r.plus.call == nil {
		return r.limit
	}
	return r.limit + r.plus.call(o)
}

// state is a rule that holds for an object.
type state[T any] struct {
	rule      *rule[T]
	of        *T
	condition object.Condition
	start     object.Time
	limit     time.Duration
	inOldDump bool
}

// overdue needs no start for a failure. Being on the way, though, is no fault without an age.
func (s state[T]) overdue(n *near) bool {
	switch {
	case !s.start.IsZero():
		return n.timeAfter(s.start).After(s.start.Add(s.limit))
	case needsNoClock(s.rule.reason):
		return n.object.Created.IsZero() || n.now.After(n.object.Created.Add(s.limit))
	case s.start.Garbled:
		n.doubt = n.object.Title() + " has a timestamp that does not parse"
	}
	return false
}

func (r *row[T]) finding(s state[T], n *near) check.Finding {
	subject, conditions, now := n.object, n.conditions, n.timeAfter(s.start)
	s.inOldDump = n.snapshot.Now.Sub(now) > time.Minute
	f := check.Finding{
		Subject: subject, Reason: s.rule.reason, Cluster: n.target.Name, Since: s.start.Plus(s.limit),
		Labels:  []string{r.name(), s.rule.stockAlert},
		Message: func() string { return s.message(subject, conditions, now) },
	}
	if r.through != nil {
		f.Through = r.through(s.of, s.condition.Message)
	}
	return f
}

func (s state[T]) message(subject *object.Object, conditions *object.KeptConditions, now time.Time) string {
	wording := s.rule.reason.State
	parts := []string{fmt.Sprintf("%s is %s, and does not say since when", subject.Title(), wording)}
	if !s.start.IsZero() {
		form := "%s has been %s for %s, and the limit is %s"
		if s.inOldDump {
			form = "When the dump was written, %s had been %s for %s, and the limit is %s"
		}
		parts[0] = fmt.Sprintf(form, subject.Title(), wording, check.FormatDuration(now.Sub(s.start.Time)), check.FormatDuration(s.limit))
	}
	if s.condition.Present() {
		parts = append(parts, s.condition.Quoted())
	}
	for _, conditionType := range s.rule.quote {
		if c := conditions.Get(conditionType); c.Message != "" && c.Type != s.condition.Type {
			parts = append(parts, c.Quoted())
		}
	}
	if s.rule.says != nil {
		parts = append(parts, s.rule.says(s.of))
	}
	if subject.Deleting() {
		parts = append(parts, listed("Its finalizers are", subject.Deleted.Finalizers))
	}
	if s.rule.stockAlert != "" {
		parts = append(parts, "OpenShift's own alert "+s.rule.stockAlert+" covers this")
	}
	return sentences(parts...) + "."
}

// sentences joins the parts that are not empty, and leaves the last without a full stop.
func sentences(parts ...string) string {
	var whole []string
	for _, part := range parts {
		if part != "" {
			whole = append(whole, strings.TrimSuffix(part, "."))
		}
	}
	return strings.Join(whole, ". ")
}

// listed names the first few of some things, or returns "" if there are none.
func listed(lead string, names []string) string {
	const named = 5
	switch {
	case len(names) == 0:
		return ""
	case len(names) > named:
		return fmt.Sprintf("%s %s and %d more", lead, strings.Join(names[:named], ", "), len(names)-named)
	default:
		return lead + " " + strings.Join(names, ", ")
	}
}
