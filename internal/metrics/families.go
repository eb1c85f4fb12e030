package metrics

import "github.com/fleetdrift/fleetdrift/internal/check"

func family(name, help string, labels ...string) *check.Gauge {
	return &check.Gauge{Name: "fleetdrift_" + name, Help: help, Labels: labels}
}

// The metrics that do not depend on which collectors run.
var (
	findings = family("findings",
		"Findings that stand, pending ones included. Never capped.", "check", "reason", "severity")
	clustersAffected = family("clusters_affected",
		"Managed clusters that have a finding of a reason. Never capped, and absent while there are none.", "check", "reason")
	findingsDropped = family("findings_dropped",
		"Findings that the caps leave without a series.", "check")
	subjectsDropped = family("subjects_dropped",
		"Subjects that would have an alert of their own, but that the caps leave without a series for that reason.", "check")
	findingsIgnored = family("findings_ignored",
		"Findings that an annotation or --ignore silences.", "check")
	annotationsFaulty = family("ignore_annotations_invalid",
		"Objects with a fleetdrift.io annotation that cannot be understood. The report's notes name them.")
	checkState = family("check_state",
		"1 for the state that a check is in, 0 for the others.", "check", "state")
	checkObjects = family("check_objects",
		"Subjects that a check judged; 0 while it is blind.", "check")
	checkObjectsUnjudged = family("check_objects_unjudged",
		"Subjects that a partial check could not judge. They count as neither good nor bad.", "check")
	checkObjectsFailing = family("check_objects_failing",
		"Subjects with a warning or critical finding that is not pending.", "check")

	kindState = family("kind_state",
		"1 for the state that the watch of a kind is in, 0 for the others.", "resource", "state")
	kindObjects = family("kind_objects",
		"Objects held of a kind.", "resource")
	kindFresh = family("kind_fresh_timestamp_seconds",
		"When the objects of a kind were last proven current.", "resource")
	kindErrors = family("kind_errors_total",
		"Failed attempts to discover, list or watch a kind.", "resource")

	evaluatedAt = family("last_evaluation_timestamp_seconds",
		"When all findings were last known to match the objects that the exporter holds.")
	evaluationTook = family("last_evaluation_duration_seconds",
		"How long the last passes of all collectors took together.")
	collectorTook = family("collector_duration_seconds",
		"How long the last pass of a collector took. Each of your own checks is a collector.", "collector")
	gaugeCapped = family("gauge_values_dropped",
		"Objects or values that a gauge has no series for, because 500 others have. It is absent for a gauge that is within its cap.", "metric")
	reloadSuccessful = family("checks_last_reload_successful",
		"0 while the files of --checks are bad, and an earlier version of them runs.")
	buildInfo = family("build_info",
		"Always 1, with the version.", "version", "revision", "goversion")
)

// FamiliesOf lists the metrics of a suite, other than the ages of findings.
func FamiliesOf(suite check.Suite) []*check.Gauge {
	families := []*check.Gauge{
		findings, clustersAffected, findingsDropped, subjectsDropped, findingsIgnored, annotationsFaulty,
		checkState, checkObjects, checkObjectsFailing, checkObjectsUnjudged,
		kindState, kindObjects, kindFresh, kindErrors, evaluatedAt, evaluationTook, collectorTook, gaugeCapped, reloadSuccessful, buildInfo,
	}
	for _, collector := range suite.Collectors {
		families = append(families, collector.Gauges...)
	}
	return families
}

// AgeFamily is the gauge of a check's findings.
func AgeFamily(c *check.Check) *check.Gauge {
	return &check.Gauge{Name: c.Metric(), Help: "How long a finding has stood. " + c.Help, Labels: c.LabelNames()}
}
