package report

import (
	"cmp"
	"io"
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// Story is all that a report knows of one cluster.
type Story struct {
	check.Story
	Cluster string
	// Findings has causes before their effects, and is otherwise in order of time.
	Findings []Finding

	report *Report
}

// Filter keeps the cluster's findings.
func (s *Story) Filter() Filter { return Filter{Clusters: []string{s.Cluster}} }

// RequireCluster fails with a NoSuchClusterError for a name that nothing knows.
func (r *Report) RequireCluster(cluster string) error {
	if cluster == "" || !slices.Contains(r.ClusterNames(), cluster) && r.Tell(cluster).Objects == nil {
		return r.NoSuchCluster(cluster)
	}
	return nil
}

// StoryOf fails as RequireCluster does.
func (r *Report) StoryOf(cluster string) (*Story, error) {
	if err := r.RequireCluster(cluster); err != nil {
		return nil, err
	}
	s := &Story{Story: r.Tell(cluster), Cluster: cluster, report: r}
	depths := map[Finding]int{}
	for g := range r.Groups(s.Filter()) {
		s.Findings = append(s.Findings, g.worst)
		for cause, explained := r.CauseOf(g.worst); explained; cause, explained = r.CauseOf(cause) {
			depths[g.worst]++
		}
	}
	slices.SortStableFunc(s.Findings, func(a, b Finding) int { return cmp.Or(depths[a]-depths[b], CompareAge(a, b)) })
	return s, nil
}

// Headline calls a cluster healthy only if every check could see.
func (s *Story) Headline() string {
	incidents := s.report.Incidents(s.Filter())
	switch quiet := s.report.QuietStates()(s.Cluster); {
	case len(incidents) > 0 || quiet == Unseen:
		return "Cluster " + s.Cluster + ". " + s.report.Headline(incidents)
	case quiet == OnlySilenced:
		return "Cluster " + s.Cluster + " has only silenced findings."
	case quiet == Away:
		return "Cluster " + s.Cluster + " is not available, although no check reports that as a fault so far."
	default:
		return "Cluster " + s.Cluster + " is healthy."
	}
}

// Examined says what a verdict on the cluster rests on.
func (s *Story) Examined() string {
	return "Examined: " + Plural(len(s.Objects), "object") + " of the cluster, and " + Plural(len(s.Placements), "placement") + "."
}

// WriteJSON prints the story.
func (s *Story) WriteJSON(w io.Writer) error {
	groups := make([]*Group, len(s.Findings))
	for i, f := range s.Findings {
		groups[i] = f.Group
	}
	notes := slices.Clone(s.report.Notes)
	for _, gap := range s.report.Gaps() {
		notes = append(notes, "incomplete: "+gap.Cause)
	}
	return EncodeJSON(w, &struct {
		At         time.Time              `json:"at"`
		Cluster    string                 `json:"cluster"`
		Findings   findingsJSON           `json:"findings"`
		Objects    []check.StoryObject    `json:"objects"`
		Placements []check.StoryPlacement `json:"placements"`
		Notes      []string               `json:"notes,omitempty"`
	}{s.report.At.UTC().Truncate(time.Second), s.Cluster, findingsJSON{s.report, slices.Values(groups)}, s.Objects, s.Placements, notes})
}
