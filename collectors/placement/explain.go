package placement

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Explanation says why a placement has each cluster, or does not.
type Explanation struct {
	At        time.Time `json:"at"`
	Placement string    `json:"placement"`
	// Requested is spec.numberOfClusters.
	Requested *int     `json:"requested,omitzero"`
	Selected  int      `json:"selected"`
	Sets      []string `json:"usable_sets"`
	// Notes are about the placement as a whole.
	Notes    []string  `json:"notes"`
	Clusters []Verdict `json:"clusters"`

	editCommand string
}

// Verdict is the fate of one cluster.
type Verdict struct {
	Cluster  string `json:"cluster"`
	Selected bool   `json:"selected"`
	// Step is the one that dropped the cluster, or "admitted".
	Step   string `json:"step"`
	Detail string `json:"detail"`
	// Tolerations would, all together, readmit a cluster that taints keep out.
	Tolerations []toleration `json:"tolerations,omitempty"`
}

// The steps that a Verdict names, in the order in which verdicts are listed.
const (
	stepStale     = "stale"
	stepGone      = "gone"
	stepTaint     = "taint"
	stepUnknown   = "unknown"
	stepBinding   = "binding"
	stepCount     = "count"
	stepAdmitted  = "admitted"
	stepDeleting  = "deleting"
	stepPredicate = "predicate"
	stepSet       = "set"
)

var stepOrder = []string{stepStale, stepGone, stepTaint, stepUnknown, stepBinding, stepCount, stepAdmitted, stepDeleting, stepPredicate, stepSet}

// maxExplanation bounds each text, since a placement's own text is repeated for every cluster.
const maxExplanation = 1000

// ExplainInputs are what Explain reads.
func ExplainInputs() []*snapshot.Input { return misconfigured.Inputs() }

// Explain covers one cluster, or all if clusterName is empty.
func Explain(snap *snapshot.Snapshot, key object.Key, clusterName string) (*Explanation, error) {
	if err := requireReadable(snap); err != nil {
		return nil, err
	}
	h := newHub(snap)
	p := h.placements.Get(key)
	if p == nil {
		return nil, errors.New(cmp.Or(h.placements.Doubt(key), "there is no Placement "+key.Path()))
	}
	h.schedule([]*placement{p})
	s := h.schedules[0]

	e := &Explanation{
		At: snap.Now.UTC().Truncate(time.Second), Placement: key.Path(), Requested: p.Spec.Count, Selected: s.decided.count,
		Notes: s.notes(), Clusters: h.verdicts(s, clusterName), editCommand: p.Command("edit"),
	}
	for i, note := range e.Notes {
		e.Notes[i] = quote.Clip(note, maxExplanation)
	}
	for _, set := range s.sets {
		e.Sets = append(e.Sets, set.Name)
	}
	if clusterName != "" && len(e.Clusters) == 0 {
		return nil, h.noSuchCluster(clusterName)
	}
	return e, nil
}

// AddNotes adds what the source has to say.
func (e *Explanation) AddNotes(notes []string) { e.Notes = append(e.Notes, notes...) }

// requireReadable refuses a snapshot that lacks what the scheduler reads, or any further input.
func requireReadable(snap *snapshot.Snapshot, more ...*snapshot.Input) error {
	for _, in := range slices.Concat(more, []*snapshot.Input{placements.Input}, schedulerInputs) {
		if table := snap.Table(in); !table.Status.Readable() {
			return errors.New(table.Detail)
		}
	}
	return nil
}

func (h *hub) noSuchCluster(name string) error {
	return errors.New(cmp.Or(h.clusterTable.Doubt(object.Key{Name: name}), "there is no ManagedCluster "+name))
}

func (s *schedule) notes() (notes []string) {
	if s.notScheduled {
		notes = append(notes, "The scheduler skips this placement: it is being deleted, or has the annotation "+schedulingDisabledAnnotation+".")
	}
	for _, f := range s.faults {
		notes = append(notes, f.reason.Name+": "+f.message)
	}
	return append(notes, incompleteness(s.unjudged, s.decided.doubt, s.setsDoubt)...)
}

func incompleteness(doubts ...string) (notes []string) {
	for _, doubt := range doubts {
		if doubt != "" {
			notes = append(notes, "Incomplete: "+doubt+".")
		}
	}
	return notes
}

func (h *hub) verdicts(s *schedule, only string) (verdicts []Verdict) {
	for i := range uint(len(h.clusters)) {
		if only == "" || only == h.names[i] {
			verdict := h.verdictOn(s, i)
			verdict.Detail = quote.Clip(verdict.Detail, maxExplanation)
			verdicts = append(verdicts, verdict)
		}
	}
	others := slices.Clone(s.decided.others)
	for _, entry := range h.clusterTable.Malformed() {
		others = append(others, entry.Base().Name)
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(others))) {
		gone := Verdict{Cluster: name, Selected: slices.Contains(s.decided.others, name), Step: stepGone, Detail: "a decision names it, but there is no such ManagedCluster"}
		if doubt := h.clusterTable.Doubt(object.Key{Name: name}); doubt != "" {
			gone.Step, gone.Detail = stepUnknown, doubt
		}
		if only == "" || only == name {
			verdicts = append(verdicts, gone)
		}
	}
	slices.SortStableFunc(verdicts, func(a, b Verdict) int { return slices.Index(stepOrder, a.Step) - slices.Index(stepOrder, b.Step) })
	return verdicts
}

func (h *hub) verdictOn(s *schedule, i uint) Verdict {
	c := h.clusters[i]
	v := Verdict{Cluster: c.Name, Selected: s.decided.has.Test(i)}
	if !s.judged() {
		v.Step, v.Detail = stepUnknown, "the placement cannot be judged"
		return v
	}
	switch h.stepOf(s, i) {
	case droppedBySet:
		v.Step, v.Detail = h.explainSets(s, i)
	case droppedAsDeleting:
		v.Step, v.Detail = stepDeleting, "it is being deleted"
	case droppedByPredicate:
		v.Step, v.Detail = stepPredicate, s.explainPredicates(h.candidate(i))
	case droppedByTaint:
		v.Step = stepTaint
		v.Detail, v.Tolerations = s.explainTaints(c, v.Selected, h.now)
	case feasible:
		v.Step, v.Detail = s.explainFeasible(h.candidate(i))
	}
	if v.Selected && v.Step != stepAdmitted && v.Step != stepUnknown {
		v.Detail += "; yet a decision still names it"
	}
	return v
}

func (h *hub) explainSets(s *schedule, i uint) (step, detail string) {
	var asked, others []string
	for set := range h.sets.All() {
		switch {
		case !h.membersOf(set).Test(i):
		case s.asksFor(set.Name):
			asked = append(asked, set.Name)
		default:
			others = append(others, set.Name)
		}
	}
	switch {
	case s.setsDoubt != "" && (len(asked) > 0 || incomplete(h.sets.Table, "", anyKey) != ""):
		return stepUnknown, "it is in no set that is known to be usable"
	case len(asked) > 0:
		return stepBinding, fmt.Sprintf("its set %s is not bound in namespace %s", strings.Join(asked, ", "), s.Namespace)
	case len(others) > 0:
		return stepSet, fmt.Sprintf("its set %s is not in spec.clusterSets", strings.Join(others, ", "))
	default:
		return stepSet, "it is in no set"
	}
}

func (s *schedule) explainPredicates(c *candidate) string {
	var misses []string
	for i, length := 0, 0; i < len(s.predicates) && length < maxExplanation; i++ {
		misses = append(misses, fmt.Sprintf("predicates[%d] fails on %s", i, s.firstMiss(&s.predicates[i], c).describe(c.ManagedCluster)))
		length += len(misses[i])
	}
	return strings.Join(misses, "; ")
}

func (s *schedule) explainFeasible(c *candidate) (step, detail string) {
	detail = "in set " + s.sets[slices.IndexFunc(s.sets, func(set usableSet) bool { return set.members.Test(c.index) })].Name
	for i := range s.predicates {
		if s.firstMiss(&s.predicates[i], c) == nil {
			detail += fmt.Sprintf(", matches predicates[%d]", i)
			break
		}
	}
	switch {
	case s.decided.has.Test(c.index):
		return stepAdmitted, detail
	case s.countMet():
		return stepCount, fmt.Sprintf("%s, but numberOfClusters (%d) is already met", detail, *s.Spec.Count)
	case s.doubt() != "":
		return stepUnknown, detail + ", but is in no decision that was read"
	default:
		return stepStale, detail + ", and nothing blocks it; yet it is in no decision"
	}
}
