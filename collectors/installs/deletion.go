package installs

import (
	"strings"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

var (
	hostHeld = newReason("HostHeld", usual, "A host that was deleted cannot be cleaned or switched off.",
		"Restore its BMC or the BMC's secret, or detach the host to skip its cleaning.")
	deletionPaused = newReason("Paused", usual, "A cluster was deleted while its controller is paused.",
		"Find out why it was paused, and then remove the annotation. siteconfig pauses itself after waiting 30 minutes for a deletion.")
	deletionProtected = newReason("Protected", usual, "A cluster was deleted, but is protected from being destroyed.",
		"Ask its owner before you remove the annotation hive.openshift.io/protected-delete, which lets Hive destroy it.")
	heldByFinalizer = newReason("Finalizer", usual, "A finalizer holds a cluster that was deleted.",
		"Read the log of the controller that owns the finalizer, or of Hive's uninstall pod. Removing the finalizer leaves machines running.")
)

var deletionStuck = check.Check{
	ID:       "cluster_deletion_stuck",
	Help:     "A ClusterInstance, a ClusterDeployment or one of their hosts was deleted and is still there.",
	Subjects: []*snapshot.Input{kinds.ClusterDeployments.Input, kinds.ClusterInstances.Input, kinds.Hosts.Input},
	Labels:   []string{check.LabelKind},
	Reasons:  []*check.Reason{hostHeld, deletionPaused, deletionProtected, heldByFinalizer},
	Alerts: perReason("FleetDriftClusterDeletionStuck", "The deletion of a cluster or of its host does not finish.",
		"oc -n {{ $labels.object_namespace }} describe {{ $labels.kind | toLower }} {{ $labels.name }}"),
}

// deletions are the objects that are past the limit, apart from the instances that wait for one of them.
type deletions struct {
	examined int
	stuck    []stuckDeletion
	// heldInstances own one of them.
	heldInstances map[object.Key]bool
}

type stuckDeletion struct {
	subject
	verdict
}

func judgeDeletions(pass *check.Pass, h *hub) {
	all := h.deletions()
	if pass.Judged(all.examined); all.examined == 0 {
		pass.NotApplicable("there is no ClusterDeployment or ClusterInstance, and no host that belongs to one")
	}
	for _, d := range all.stuck {
		h.report(pass, d.subject, d.verdict, d.Kind.Name)
	}
}

func (h *hub) findDeletions() deletions {
	all := deletions{examined: len(h.installs), heldInstances: map[object.Key]bool{}}
	judge := func(about subject, owner kinds.InstanceRef, reason *check.Reason, why string) {
		v := verdict{reason: reason, message: func() string { return strings.TrimSpace(about.DescribeDeletion() + " " + why) }}
		if v = h.after(about.Deleted.Time, h.limits.deletion, v); v.reason != nil {
			all.stuck, all.heldInstances[owner.Key()] = append(all.stuck, stuckDeletion{about, v}), true
		}
	}

	for host := range h.hosts.All() {
		if host.Instance == "" && host.InfraEnv == "" {
			continue
		}
		if all.examined++; host.Deleting() && !queued(host) {
			judge(h.hostSubject(host), host.Instance, hostHeld, strings.TrimSuffix(host.Trouble(), ".")+".")
		}
	}
	for i := range h.installs {
		if in := &h.installs[i]; in.Deleting() {
			reason, why := in.whatHolds()
			judge(in.subject(), in.Instance, reason, why)
		}
	}
	for i := range h.instances.All() {
		if all.examined++; !i.Deleting() || all.heldInstances[i.Key] {
			continue
		}
		reason := heldByFinalizer
		if i.Paused {
			reason = deletionPaused
		}
		judge(subjectOf(i), "", reason, "")
	}
	return all
}

func (in *install) whatHolds() (_ *check.Reason, why string) {
	switch {
	case in.Paused:
		return deletionPaused, ""
	case in.Protected:
		return deletionProtected, ""
	case in.Conditions().Is("DeprovisionLaunchError", object.True):
		return heldByFinalizer, says(&in.Object, in.Conditions(), "DeprovisionLaunchError")
	default:
		return heldByFinalizer, ""
	}
}

func (h *hub) hostSubject(host *kinds.Host) subject {
	about := subject{Object: &host.Object, instance: h.instances.Get(host.Instance.Key())}
	if about.instance != nil {
		about.cluster = about.instance.Spec.Cluster
	} else if e := h.infraEnvs.Get(object.Key{Namespace: host.Namespace, Name: host.InfraEnv}); e != nil {
		about.cluster = e.Deployment().Name
	}
	return about
}
