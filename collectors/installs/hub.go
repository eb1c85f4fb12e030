package installs

import (
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// hub is a snapshot, with each ClusterDeployment joined to its other objects.
type hub struct {
	limits limits
	// now is the latest time for which objects of different kinds can be compared.
	now      time.Time
	requests kinds.Requests

	deployments   snapshot.View[kinds.ClusterDeployment]
	instances     snapshot.View[kinds.ClusterInstance]
	agentInstalls snapshot.View[kinds.AgentClusterInstall]
	imageInstalls snapshot.View[imageInstall]
	infraEnvs     snapshot.View[kinds.InfraEnv]
	agents        snapshot.View[kinds.Agent]
	hosts         snapshot.View[kinds.Host]
	clusters      snapshot.View[kinds.ManagedCluster]

	installs []install
	// hardware and deletions take a walk over whole kinds, so they are worked out once.
	hardware  func() map[object.Key]*hardware
	deletions func() deletions
}

// install is a ClusterDeployment, with those of its neighbours that are there.
type install struct {
	*kinds.ClusterDeployment
	instance  *kinds.ClusterInstance
	installer installer
}

func (c *collector) newHub(s *snapshot.Snapshot) *hub {
	h := &hub{
		limits: c.limits, now: s.SeenTogetherAt(), requests: c.requests.In(s),
		deployments: kinds.ClusterDeployments.In(s), instances: kinds.ClusterInstances.In(s),
		agentInstalls: kinds.AgentClusterInstalls.In(s), imageInstalls: imageInstalls.In(s),
		infraEnvs: kinds.InfraEnvs.In(s), agents: kinds.Agents.In(s), hosts: kinds.Hosts.In(s), clusters: kinds.ManagedClusters.In(s),
	}
	h.hardware, h.deletions = sync.OnceValue(h.findHardware), sync.OnceValue(h.findDeletions)
	h.installs = make([]install, 0, h.deployments.Len())
	for d := range h.deployments.All() {
		h.installs = append(h.installs, install{d, h.instances.Get(d.Instance.Key()), h.installerOf(d)})
	}
	return h
}

// eachActive judges the installs that are neither paused nor being deleted.
func (h *hub) eachActive(pass *check.Pass, judge func(*install)) {
	for i := range h.installs {
		in := &h.installs[i]
		pass.Examined(&in.Object)
		if in.active() {
			judge(in)
		}
	}
}

func (in *install) active() bool {
	return !in.Paused && !in.Deleting() && (in.instance == nil || !in.instance.Deleting()) && (!in.installer.exists() || !in.installer.Deleting())
}

// instanceDoubt says why an install that names an instance may have one, although none was found.
func (h *hub) instanceDoubt(in *install) string {
	if in.Instance == "" || in.instance != nil {
		return ""
	}
	return h.instances.Doubt(in.Instance.Key())
}

// verdict is a finding before it has a subject. The zero verdict is no finding.
type verdict struct {
	reason  *check.Reason
	since   object.Time
	message func() string
	// through leads to the object at fault, or to a controller that seems not to run.
	through []check.Link
}

// The controllers that a finding points to if nothing else explains it.
var (
	hive       = []check.Link{{Kind: "Deployment", Name: "hive-controllers"}}
	siteconfig = []check.Link{{Kind: "Deployment", Name: "siteconfig-controller-manager"}}
)

func linkIf(holds bool, links []check.Link) []check.Link {
	if holds {
		return links
	}
	return nil
}

// subject is what a finding is about.
type subject struct {
	*object.Object
	cluster string
	// instance is the one that the cluster was rendered from, or nil.
	instance *kinds.ClusterInstance
}

func (in *install) subject() subject {
	return subject{Object: &in.Object, cluster: in.Name, instance: in.instance}
}

func subjectOf(i *kinds.ClusterInstance) subject {
	return subject{Object: &i.Object, cluster: i.Spec.Cluster, instance: i}
}

// report leaves out what began after the objects were last seen together.
func (h *hub) report(pass *check.Pass, about subject, v verdict, labels ...string) {
	if v.reason == nil || v.since.After(h.now) {
		return
	}
	coveredBy := ""
	if request, found := h.requestOf(about.instance); found && (!request.Fulfilled || slices.Contains(disagreement.Reasons, v.reason)) {
		coveredBy = coveredByRequest.Value
	}
	pass.Report(check.Finding{
		Through: v.through, Subject: about.Object, Cluster: about.cluster, Reason: v.reason, Since: v.since, Message: v.message, Labels: append(labels, coveredBy),
	})
}

func (h *hub) requestOf(instance *kinds.ClusterInstance) (kinds.Request, bool) {
	if instance == nil {
		return kinds.Request{}, false
	}
	return h.requests.Behind(instance)
}

// after dates a verdict by a limit, and drops it until that has passed.
func (h *hub) after(start object.Time, limit time.Duration, v verdict) verdict {
	var passed bool
	if v.since, passed = start.Due(limit, h.now); !passed {
		return verdict{}
	}
	return v
}

// says quotes an object's conditions of some types, as far as it has them.
func says(o *object.Object, conditions *object.KeptConditions, types ...string) string {
	var quoted []string
	for _, conditionType := range types {
		if c := conditions.Get(conditionType); c.Present() {
			quoted = append(quoted, strings.TrimSuffix(c.Quoted(), "."))
		}
	}
	if quoted == nil {
		return o.Title() + " does not say why."
	}
	return o.Title() + " has " + strings.Join(quoted, "; and ") + "."
}

// firstWith returns the first of some types of condition that has a status, or "".
func firstWith(status string, conditions *object.KeptConditions, types ...string) string {
	for _, conditionType := range types {
		if conditions.Is(conditionType, status) {
			return conditionType
		}
	}
	return ""
}
