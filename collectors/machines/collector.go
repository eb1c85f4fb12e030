// Package machines holds Machine API objects against the Cluster API objects
// that openshift/cluster-capi-operator keeps in step with them.
//
// To compare another field, add a row to its provider's file. To add a
// provider, write such a file and list it in providers.
package machines

import (
	"cmp"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// New returns the collector.
func New() *check.Collector {
	return &check.Collector{
		Name: "machines",
		Help: "Machine API against Cluster API, and machine capacity",
		Checks: []*check.Check{
			specDrift, mirrorMissing, infrastructureMissing, syncFailing, syncLagging, migrationStuck, pauseMismatch,
		},
		Gauges:  gauges,
		Measure: measure,
	}
}

// pastResync outlasts the controllers' resync, which comes every 10 minutes.
const pastResync = 15 * time.Minute

const (
	labelAuthority = "authority"
	neverDelete    = " Never delete a mirror to force a resync: that deletes the instances."
	restartSync    = "A restart of its pod carries out waiting deletions and migrations, so list those first."
	checkSyncPod   = "Check that the machine-api-migration container runs in openshift-cluster-api. " + restartSync + neverDelete
)

// The parts of the alerts on sets and machines.
const (
	machineSubject = "{{ $labels.kind }} " + check.SubjectPath + " (authority {{ $labels.authority }})"
	getMachine     = `oc -n {{ $labels.object_namespace }} get {{ $labels.kind | toLower }}s.` +
		`{{ if eq $labels.object_namespace "openshift-cluster-api" }}cluster.x-k8s.io{{ else }}machine.openshift.io{{ end }} {{ $labels.name }} -o yaml`
)

// declare completes a check with what all of them share.
func declare(c check.Check, run func(*check.Pass, *migration)) *check.Check {
	c.Subjects = []*snapshot.Input{sets.mapi.Input, machines.mapi.Input}
	c.Optional = []*snapshot.Input{sets.capi.Input, machines.capi.Input}
	for _, p := range providers {
		c.Optional = append(c.Optional, p.machines.Input, p.templates.Input)
	}
	c.Labels = append([]string{check.LabelKind, labelAuthority}, c.Labels...)
	for _, alert := range c.Alerts {
		alert.Subject, alert.Command = cmp.Or(alert.Subject, machineSubject), getMachine
	}
	c.Run = func(pass *check.Pass) {
		if state := migrationOf(pass.Snapshot); state.enabled {
			run(pass, state)
		} else {
			pass.NotApplicable("no object has status.authoritativeAPI: the MachineAPIMigration feature gate is off")
		}
	}
	return &c
}

// eachSettled judges the objects that are not changing hands, during which nothing syncs.
func (state *migration) eachSettled(pass *check.Pass, judge func(*pair)) {
	for i := range state.pairs {
		if p := &state.pairs[i]; p.mapi.authority != migrating {
			pass.Examined(&p.mapi.Object)
			judge(p)
		}
	}
}

// eachMirrored judges the objects that exist in both APIs, where a controller syncs them.
func eachMirrored(judge func(*check.Pass, *pair)) func(*check.Pass, *migration) {
	return func(pass *check.Pass, state *migration) {
		state.eachSettled(pass, func(p *pair) {
			switch {
			case !state.syncing:
			case p.capi != nil:
				judge(pass, p)
			case p.namesake.doubt != "":
				pass.Unjudged(&p.mapi.Object, p.namesake.doubt)
			}
		})
	}
}

func (p *pair) finding(reason *check.Reason, since object.Time, message func() string, moreLabels ...string) check.Finding {
	return check.Finding{
		Subject: &p.mapi.Object, Reason: reason, Since: since, Message: message,
		Labels: append([]string{p.mapi.Kind.Name, p.mapi.authority}, moreLabels...),
	}
}
