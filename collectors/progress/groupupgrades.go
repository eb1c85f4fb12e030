package progress

import (
	"cmp"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// This row follows openshift-kni/cluster-group-upgrades-operator.

// ztpNamespace holds the upgrades that apply a new cluster's first configuration. Each has the name of its cluster.
const ztpNamespace = "ztp-install"

// The operator spells these two so.
const (
	precached = "PrecachingSuceeded"
	backedUp  = "BackupSuceeded"
)

type groupUpgrade struct {
	object.Object
	Spec struct {
		Enable   *bool `json:"enable"`
		Strategy struct {
			TimeoutMinutes int32 `json:"timeout"`
		} `json:"remediationStrategy"`
	} `json:"spec"`
	Status struct {
		Conditions object.KeptConditions `json:"conditions"`
		Rollout    struct {
			Started object.Time `json:"startedAt"`
		} `json:"status"`
	} `json:"status"`
}

// Conditions implements snapshot.Conditioned.
func (u *groupUpgrade) Conditions() *object.KeptConditions { return &u.Status.Conditions }

var (
	upgradeEnabled = own("spec.enable is not false", func(u *groupUpgrade) bool { return u.Spec.Enable == nil || *u.Spec.Enable })
	upgradeStarted = own("status.status.startedAt", func(u *groupUpgrade) object.Time { return u.Status.Rollout.Started })
	upgradeTimeout = growing("its own timeout, or 4h", func(u *groupUpgrade) time.Duration {
		return times(cmp.Or(u.Spec.Strategy.TimeoutMinutes, 240), time.Minute)
	})
)

var groupUpgrades = row[groupUpgrade]{
	input: snapshot.Declare[groupUpgrade](snapshot.Input{
		Kind: object.Kind{Group: "ran.openshift.io", Version: "v1alpha1", Name: "ClusterGroupUpgrade", Resource: "clustergroupupgrades"},
		KeepConditions: object.Wanted{
			"Succeeded": object.True, "ClustersSelected": object.True, "Validated": object.True, "PrecacheSpecValid": object.True,
			precached: object.True, backedUp: object.True, "Progressing": object.Unknown,
		},
	}),
	looksUp: []*snapshot.Input{kinds.ManagedClusters.Input},
	cluster: func(u *groupUpgrade, _ *hub) object.Key {
		if u.Namespace != ztpNamespace {
			return object.Key{}
		}
		return object.Key{Namespace: u.Name, Name: u.Name}
	},
	atRest: []test[groupUpgrade]{
		has[groupUpgrade](isTrue("Succeeded")),
		nearby("it is in ztp-install, and its cluster has the label ztp-done", func(_ *groupUpgrade, n *near) (done bool) {
			if c := n.cluster(); c != nil {
				_, done = c.AllLabels.Lookup("ztp-done")
			}
			return done
		}),
		nearby("it is in another namespace, and ended more than 7 days ago", func(u *groupUpgrade, n *near) bool {
			ended := u.Conditions().Get("Succeeded").Changed
			return u.Namespace != ztpNamespace && !ended.IsZero() && n.now.Sub(ended.Time) > 7*24*time.Hour
		}),
	},
	blank: noConditions[groupUpgrade](),
	rules: []rule[groupUpgrade]{
		{reason: failed, limit: 15 * time.Minute, on: either(isFalse("Succeeded"), falseBecause(precached, "Failed"))},
		{reason: invalid, limit: 30 * time.Minute, on: isFalse("ClustersSelected", "Validated", "PrecacheSpecValid"), when: upgradeEnabled},
		{reason: invalid, limit: 30 * time.Minute, on: falseBecause("Progressing", "MissingBlockingCR"), when: upgradeEnabled, notBefore: upgradeStarted},
		{reason: precaching, limit: 30 * time.Minute, plus: upgradeTimeout, on: isFalse(precached)},
		{reason: updating, limit: 30 * time.Minute, plus: upgradeTimeout, on: isTrue("Progressing"), notBefore: upgradeStarted},
		{reason: notStarted, limit: 30 * time.Minute, plus: upgradeTimeout, on: isFalse(backedUp), when: upgradeEnabled},
	},
	remedy: Remedy{
		Command: "oc -n $NAMESPACE get clustergroupupgrade $NAME -o jsonpath='{.status.clusters}'",
		Then:    "Look at the policy at which each cluster stopped. An upgrade that has ended never runs again, so it takes a new one.",
		Never:   "create it again outside a maintenance window",
		instead: map[*check.Reason]string{invalid: "Correct the cluster, policy or other upgrade that the message names."},
	},
}
