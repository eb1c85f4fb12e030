// Package placement models the filtering of the Open Cluster Management
// scheduler, to tell which clusters a placement leaves out and why. Its
// conditions do not: one stays Satisfied for as long as any cluster is left.
package placement

import (
	"fmt"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// New returns the collector.
func New() *check.Collector {
	return &check.Collector{
		Name:    "placement",
		Help:    "placements and image registries against the clusters they leave out, and their capacity",
		HubOnly: true,
		Checks: []*check.Check{
			misconfigured, clusterUnselected, decisionStale, unsatisfied, registryClusterUncovered, registryMisconfigured,
		},
		Gauges:  gauges,
		Measure: measure, ReadsFigures: true,
		Notes: noteExternallyScheduled,
		Tell:  tell,
	}
}

func noteExternallyScheduled(s *snapshot.Snapshot) []string {
	const named = 10
	var paths []string
	for p := range placements.In(s).All() {
		if p.notScheduled && !p.Deleting() {
			paths = append(paths, p.Path())
		}
	}
	switch {
	case len(paths) == 0:
		return nil
	case len(paths) > named:
		paths = append(paths[:named], fmt.Sprintf("and %d more", len(paths)-named))
	}
	return []string{"these placements are externally scheduled, and were skipped: " + strings.Join(paths, ", ")}
}

// pastResync outlasts the scheduler's resync, which comes every 10 minutes.
const pastResync = 15 * time.Minute

const (
	group      = kinds.ClusterGroup
	labelTaint = "taint"
)

var (
	schedulerInputs = []*snapshot.Input{kinds.ManagedClusters.Input, clusterSets.Input, decisions.Input}
	optionalInputs  = []*snapshot.Input{bindings.Input, trimmedClusters.Input, wholeClusters.Input, addOnScores.Input}
)

// The parts of the alerts on placements.
const (
	onCluster        = "{{ with $labels.target_cluster }}, cluster {{ . }}{{ end }}"
	pathAndCluster   = check.SubjectPath + "{{ with $labels.target_cluster }} {{ . }}{{ end }}"
	placementSubject = "Placement " + check.SubjectPath + onCluster
	explainPlacement = "fleetdrift explain placement " + pathAndCluster
)

// placementCheck completes a check whose subjects are the scheduler's placements.
func placementCheck(c check.Check, judge func(*check.Pass, *hub, *schedule)) *check.Check {
	c.Subjects, c.Required, c.Optional = []*snapshot.Input{placements.Input}, schedulerInputs, optionalInputs
	c.Run = func(pass *check.Pass) {
		h := hubOf(pass.Snapshot)
		for _, s := range h.schedules {
			if !s.notScheduled {
				pass.Examined(&s.Object)
				judge(pass, h, s)
			}
		}
	}
	return &c
}

// leftUnjudged leaves a subject unjudged if there is a reason to, and reports whether there is.
func leftUnjudged(pass *check.Pass, subject *object.Object, doubt string, reasons ...*check.Reason) bool {
	if doubt != "" {
		pass.Unjudged(subject, doubt, reasons...)
	}
	return doubt != ""
}
