package nodes

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

var configKinds = []snapshot.Typed[config]{declareConfig("KubeletConfig", "kubeletconfigs"), declareConfig("ContainerRuntimeConfig", "containerruntimeconfigs")}

func declareConfig(name, resource string) snapshot.Typed[config] {
	return snapshot.Declare[config](snapshot.Input{Kind: object.Kind{Group: kinds.ConfigGroup, Version: "v1", Name: name, Resource: resource}})
}

// config is a KubeletConfig or a ContainerRuntimeConfig.
type config struct {
	object.Object
	Spec struct {
		Pools *metav1.LabelSelector `json:"machineConfigPoolSelector"`
	} `json:"spec"`
	Status struct {
		// Log has an entry for each attempt. Prepare sums it up, and drops it.
		Log object.Conditions `json:"conditions"`
	} `json:"status"`

	// failure is the last entry, if that failed.
	failure object.Condition
}

func failedEntry(c object.Condition) bool {
	return c.Type == "Failure" || c.Type == "Accepted" && c.Status == object.False
}

// Prepare implements snapshot.Preparer.
func (c *config) Prepare([]byte) error {
	if log := c.Status.Log; len(log) > 0 && failedEntry(log[len(log)-1]) {
		c.failure = log[len(log)-1]
		c.failure.Message = quote.Excerpt(c.failure.Message)
		// Retries renew the entry's time, so the creation is better for one that has never worked.
		if c.Generation == 1 && !slices.ContainsFunc(log, func(entry object.Condition) bool { return !failedEntry(entry) }) {
			c.failure.Changed = c.Created
		}
	}
	c.Status.Log = nil
	return nil
}

// selects takes a selector that is not valid for one that matches all pools, as the operator's renderer does.
func (c *config) selects(p *kinds.Pool) bool {
	selector, err := metav1.LabelSelectorAsSelector(c.Spec.Pools)
	return err != nil || selector.Matches(labels.Set(p.Labels))
}

const mendConfig = "Correct its spec, or label the pool that it is meant for. Deleting it also removes the settings that it applied earlier."

var (
	blocksPool     = check.Warn("BlocksPool", 30*time.Minute, "A config has failed, so nothing new is rendered for its pool, which does not say so.", mendConfig)
	selectsNothing = &check.Reason{Name: "NoPool", Severity: check.Info, Meaning: "A config has failed, and selects no pool.", Next: mendConfig}
)

var configUnapplied = &check.Check{
	ID:       "pool_config_unapplied",
	Help:     "A KubeletConfig or ContainerRuntimeConfig has failed.",
	Subjects: []*snapshot.Input{configKinds[0].Input, configKinds[1].Input},
	Required: []*snapshot.Input{kinds.Pools.Input},
	Labels:   []string{check.LabelKind, "pool"},
	Reasons:  []*check.Reason{blocksPool, selectsNothing},
	Alerts: []*check.Alert{{
		Name: "FleetDriftPoolConfigBlocked", Severity: check.Warning, Summary: "A failed config keeps a pool from getting any new configuration.",
		Per: &check.Grouping{Labels: []string{"pool"}}, Subject: "{{ $labels.kind }} {{ $labels.name }}, pool {{ $labels.pool }}",
		Command: "oc describe {{ $labels.kind | toLower }} {{ $labels.name }}",
	}},
	Run: func(pass *check.Pass) {
		for _, kind := range configKinds {
			for c := range snapshot.Stored(kind.In(pass.Snapshot).All()) {
				if pass.Examined(&c.Object); c.failure.Present() && !c.Deleting() {
					judgeFailedConfig(pass, c)
				}
			}
		}
	},
}

func judgeFailedConfig(pass *check.Pass, c *config) {
	pools, blocksAny := kinds.Pools.In(pass.Snapshot), false
	for p := range snapshot.Stored(pools.All()) {
		if c.selects(p) {
			blocksAny = true
			pass.Report(check.Finding{
				Subject: &c.Object, Reason: blocksPool, Labels: []string{c.Kind.Name, p.Name}, Through: []check.Link{check.LinkTo(&p.Object)},
				Since: object.Latest(c.failure.Changed, p.Created), Message: check.Messagef("It blocks pool %s, because its last attempt failed: %s", p.Name, c.failure.Message),
			})
		}
	}
	_, hasWorkers := pools.LastKnown(object.Key{Name: workerPool})
	switch doubt := pools.Incomplete(""); {
	case blocksAny:
	case doubt != "":
		pass.Unjudged(&c.Object, doubt)
	case !hasWorkers:
		pass.Unjudged(&c.Object, "the input lacks the worker pool")
	default:
		pass.Report(check.Finding{
			Subject: &c.Object, Reason: selectsNothing, Labels: []string{c.Kind.Name, ""}, Since: c.failure.Changed,
			Message: check.Messagef("It selects no pool, and its last attempt failed: %s", c.failure.Message),
		})
	}
}
