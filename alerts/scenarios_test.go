package alerts_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/promtest"
)

// scenario follows one finding of one case from the moment that it begins.
type scenario struct {
	*promtest.Prometheus
	t         *testing.T
	alert     *alerts.Alert
	objects   cases.Objects
	finding   cases.Finding
	metric    string
	threshold time.Duration
	// replicas are those that are scraped. There is one at first.
	replicas []*promtest.Replica
}

func newScenario(t *testing.T, all []cases.Case, alert *alerts.Alert) *scenario {
	t.Helper()
	for _, c := range all {
		for _, f := range c.Findings {
			for _, cover := range alert.Covers {
				info := cover.Reason.InfoWhen
				// A scenario is played minute by minute, so a day would take too long.
				if cover.Reason.AlertAfter > 6*time.Hour || cover.Check.ID != f.Check || cover.Reason.Name != f.Labels["reason"] || info != nil && f.Labels[info.Name] == info.Value {
					continue
				}
				finding := cases.Finding{Check: f.Check, Labels: f.Labels}
				start := cmp.Or(object.ParseTime(f.Since).Time, c.At)
				s := &scenario{promtest.New(t, start, ruleOf(t, alert.Name)), t, alert, c.Objects, finding, cover.Check.Metric(), cover.Reason.AlertAfter, nil}
				s.start("a")
				return s
			}
		}
	}
	t.Fatalf("no case has a finding for %s", alert.Name)
	return nil
}

// start replaces the replicas with new ones.
func (s *scenario) start(pods ...string) {
	s.replicas = nil
	for _, pod := range pods {
		s.replicas = append(s.replicas, promtest.NewReplica(s.t, suite, pod, "east", s.objects))
	}
}

// view is what Prometheus gets from a replica.
type view int

const (
	nothing view = iota
	cured
	standing
)

// expect asserts the number of firing alerts after every step. It keeps the
// case's other findings out, as they began at other times.
func (s *scenario) expect(firing int, length time.Duration, seen view) {
	s.t.Helper()
	for range length / step {
		s.Run(step, step, func() {
			for _, r := range s.replicas {
				s.Scrape(r.Target, slices.DeleteFunc(r.Samples(s.Now), func(sample promtest.Sample) bool { return !s.shows(seen, sample) }))
			}
		})
		require.Len(s.t, s.Firing(""), firing, "at %s", s.Now)
	}
}

func (s *scenario) shows(seen view, sample promtest.Sample) bool {
	labels := maps.Clone(sample.Labels)
	delete(labels, "__name__")
	switch name := sample.Labels["__name__"]; {
	case seen == nothing:
		return false
	case name == "fleetdrift_build_info" || labels["check"] == s.finding.Check:
		return true
	default:
		return seen == standing && name == s.metric && cases.Finding{Check: s.finding.Check, Labels: labels}.Identity() == s.finding.Identity()
	}
}

func (s *scenario) fire() {
	s.t.Helper()
	s.expect(0, s.threshold+step+pending, standing)
	s.expect(1, step, standing)
}

func (s *scenario) resolve() {
	s.t.Helper()
	s.expect(1, lookback+keepFiring, cured)
	s.expect(0, step, cured)
}

// age makes the finding twice as old as its threshold before it is first scraped.
func (s *scenario) age() {
	s.replicas[0].Samples(s.Now.Add(time.Second))
	s.Now = s.Now.Add(2 * s.threshold)
}

func (s *scenario) seenOldFor(scrapes time.Duration) {
	s.t.Helper()
	s.age()
	s.expect(0, scrapes*step, standing)
	require.NotEmpty(s.t, s.Query(fmt.Sprintf("last_over_time(%s[5m]) > %g", s.metric, s.threshold.Seconds())))
	s.expect(0, 2*pending, cured)
}

// outlast asserts that the alert fires through a time without sight, and after a restart that ends it.
func (s *scenario) outlast(seen view) {
	s.t.Helper()
	s.expect(1, s.threshold+30*time.Minute, seen)
	assert.Regexp(s.t, "cannot see now whether it still stands|First run: fleetdrift check$", s.Firing("")[0].Annotations["description"])
	s.start("b")
	s.expect(1, s.threshold+2*pending, standing)
	s.resolve()
}

var scenarios = map[string]func(*scenario){
	"a standing finding": func(s *scenario) {
		s.fire()
		s.verifyAlert()
		s.resolve()
	},
	"failed scrapes": func(s *scenario) {
		s.expect(0, s.threshold+2*step, standing)
		s.expect(0, lookback, nothing)
		s.expect(0, pending-lookback-step, standing)
		s.expect(1, step, standing)
		s.expect(1, lookback, nothing)
		s.expect(1, pending, standing)
	},
	"a restart": func(s *scenario) {
		s.fire()
		s.expect(1, step, nothing)
		s.start("b")
		s.expect(1, s.threshold+2*pending, standing)
	},
	"two replicas": func(s *scenario) {
		s.start("a", "b")
		s.fire()
		s.verifyAlert()
	},
	"early healing": func(s *scenario) {
		s.expect(0, s.threshold, standing)
		s.expect(0, 2*pending, cured)
	},
	"a blip":                                func(s *scenario) { s.seenOldFor(1) },
	"an old finding seen for three scrapes": func(s *scenario) { s.seenOldFor(3) },
	"a finding that flaps": func(s *scenario) {
		s.age()
		for range pending / (2 * step) {
			s.expect(0, step, standing)
			s.expect(0, step, cured)
		}
		s.flapUntilItFires()
		for range 3 {
			s.expect(1, step, standing)
			s.expect(1, keepFiring, cured)
		}
	},

	"the check goes blind": func(s *scenario) {
		s.fire()
		for in := range s.replicas[0].Tables {
			s.replicas[0].Tables[in] = snapshot.NewTable(snapshot.Stale, "the server has not answered")
		}
		s.outlast(standing)
	},
	"the exporter is absent": func(s *scenario) {
		s.fire()
		s.outlast(nothing)
	},
}

// flapUntilItFires allows a grouped alert, which needs a second scrape, one more round.
func (s *scenario) flapUntilItFires() {
	if pendingFor := s.Query(fmt.Sprintf(`count_over_time(ALERTS[1h]) < %d`, pending/step)); len(pendingFor) > 0 {
		s.expect(0, step, standing)
		s.expect(0, step, cured)
	}
	s.expect(1, step, standing)
}

func TestEveryAlertOnFindingsInEveryScenario(t *testing.T) {
	all := cases.All(t)
	for _, alert := range alerts.OnFindings(suite.Checks()) {
		for name, play := range scenarios {
			t.Run(alert.Name+"/"+name, func(t *testing.T) {
				t.Parallel()
				play(newScenario(t, all, alert))
			})
		}
	}
}

// maxDescription is about what a pager or a chat message shows without folding.
const maxDescription = 400

func (s *scenario) verifyAlert() {
	alert := s.Firing("")[0]
	assert.Subset(s.t, alert.Labels, promtest.Labels{"cluster": "east", "namespace": "fleetdrift", "severity": s.alert.Severity.String()})
	assert.NotContains(s.t, alert.Labels, "pod")
	assert.NotContains(s.t, alert.Labels, "instance")
	if s.alert.Severity == check.Critical {
		assert.Equal(s.t, s.finding.Labels["target_cluster"], alert.Labels["target_cluster"])
	}

	description := alert.Annotations["description"]
	assert.Regexp(s.t, `^\[east\] .+\. It has stood for \d+[hm].*\. First run: (oc|fleetdrift) \S.*[\w']$`, description)
	assert.NotRegexp(s.t, `\{\{|<no value>|error expanding|%!|  `, description)
	assert.LessOrEqual(s.t, len(description), maxDescription, description)
	assert.Contains(s.t, description, s.finding.Labels["name"])
	assert.Contains(s.t, description, s.finding.Labels["reason"])
	assert.Contains(s.t, description, s.finding.Labels["target_cluster"])
	assert.NotContains(s.t, alert.Annotations, "runbook_url")
	assert.Equal(s.t, "fleetdrift runbook "+s.alert.Name, alert.Annotations["runbook"])
}
