package provisioning

import (
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Series follow recent work, not the size of the fleet.
const (
	maxDetailedRequests = 500
	detailedAge         = 7 * 24 * time.Hour
)

var (
	requestCount = &check.Gauge{
		Name:   "fleetdrift_provisioning_requests",
		Help:   "ProvisioningRequests by template and phase. Its sum is always exact.",
		Labels: []string{"template", "template_version", "phase"},
		Fixed:  1,
	}
	requestsDropped = &check.Gauge{
		Name: "fleetdrift_provisioning_requests_dropped",
		Help: "Requests that are unfulfilled or under 7 days old but have no series of their own, because 500 others have.",
	}
	requestPhase     = perRequest("phase", "Always 1, with the request's phase.", "phase")
	createdAt        = perRequest("created_timestamp_seconds", "When the request was created. A restore from backup resets it.")
	installStartedAt = perRequest("install_start_timestamp_seconds", "When the cluster's installation started. Absent while the cluster is scaled, which resets it.")
	installState     = perRequest("install_state", "Always 1, with whether a started installation is running, has failed or has finished.", "state")
	installDuration  = perRequest("install_duration_seconds", "From the start of the installation to ClusterProvisioned=True.")
	hardwareDuration = perRequest("hardware_duration_seconds", "From creation to HardwareProvisioned=True, queueing for hosts included. Unedited requests only.")
	configDuration   = perRequest("configuration_duration_seconds", "From ClusterProvisioned=True to ConfigurationApplied=True. Policy drift lengthens it later. Unedited requests only.")
	fulfilDuration   = perRequest("fulfilment_duration_seconds", "From creation until installed and configured. Policy drift lengthens it later. Unedited requests only.")

	gauges = []*check.Gauge{
		requestCount, requestsDropped, requestPhase, createdAt, installStartedAt, installState,
		installDuration, hardwareDuration, configDuration, fulfilDuration,
	}
)

func perRequest(suffix, help string, moreLabels ...string) *check.Gauge {
	return &check.Gauge{
		Name:   "fleetdrift_provisioning_request_" + suffix,
		Help:   help,
		Labels: append([]string{check.LabelName, check.LabelTargetCluster, "template", "template_version"}, moreLabels...),
		Fixed:  len(moreLabels),
	}
}

func measure(s *snapshot.Snapshot, samples *check.Samples) {
	all := allRequests(s)
	if len(all) == 0 {
		return
	}
	var detailed []*request
	for _, r := range all {
		samples.Add(requestCount, 1, r.Spec.TemplateName, r.Spec.TemplateVersion, r.phaseLabel())
		if r.phase() != phaseFulfilled || s.Now.Sub(r.Created.Time) < detailedAge {
			detailed = append(detailed, r)
		}
	}
	// Newest first whatever the outcome, so that the cap skews no success ratio.
	slices.SortStableFunc(detailed, func(a, b *request) int { return b.Created.Compare(a.Created.Time) })
	kept := min(len(detailed), maxDetailedRequests)
	samples.Set(requestsDropped, float64(len(detailed)-kept))
	for _, r := range detailed[:kept] {
		r.measure(samples)
	}
}

func (r *request) phaseLabel() string {
	if slices.Contains([]string{phasePending, phaseProgressing, phaseFulfilled, phaseFailed, phaseDeleting}, r.phase()) {
		return r.phase()
	}
	return "unknown"
}

func (r *request) measure(samples *check.Samples) {
	labels := []string{r.Name, r.cluster, r.Spec.TemplateName, r.Spec.TemplateVersion}
	timestamp := func(gauge *check.Gauge, t object.Time) {
		if !t.IsZero() {
			samples.Set(gauge, float64(t.Unix()), labels...)
		}
	}
	duration := func(gauge *check.Gauge, from, to object.Time) {
		if !from.IsZero() && !to.IsZero() && !to.Before(from.Time) {
			samples.Set(gauge, to.Sub(from.Time).Seconds(), labels...)
		}
	}

	p, started := &r.progress, r.Status.Extensions.Cluster.InstallStarted
	installed, configured := trueSince(p.installation), trueSince(p.configuration)
	samples.Set(requestPhase, 1, slices.Concat(labels, []string{r.phaseLabel()})...)
	timestamp(createdAt, r.Created)
	if scaling := r.Status.Extensions.Cluster.FulfilledNodeCount > 0 && !done(p.installation); !started.IsZero() && !scaling {
		timestamp(installStartedAt, started)
		duration(installDuration, started, installed)
		samples.Set(installState, 1, slices.Concat(labels, []string{installStateOf(p.installation)})...)
	}

	if r.Generation != 1 {
		return // an edit reruns the steps, so their times no longer count from creation
	}
	duration(hardwareDuration, r.Created, trueSince(p.hardware))
	if p.installation.Reason == "Completed" && p.configuration.Reason == "Completed" {
		duration(configDuration, installed, configured)
	}
	if r.phase() == phaseFulfilled {
		duration(fulfilDuration, r.Created, object.Latest(installed, configured))
	}
}

func trueSince(c object.Condition) object.Time {
	if c.Status != object.True {
		return object.Time{}
	}
	return c.Changed
}

func installStateOf(c object.Condition) string {
	switch {
	case done(c):
		return "finished"
	case failure(c):
		return "failed"
	default:
		return "running"
	}
}
