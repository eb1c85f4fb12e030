package nodes

import (
	"cmp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// The two pools that every cluster has. Any other is a custom one.
const (
	masterPool = "master"
	workerPool = "worker"
)

// pool is a MachineConfigPool with its nodes.
type pool struct {
	*kinds.Pool
	selector labels.Selector
	// invalid is why its selector does not convert.
	invalid error
	members []*node
}

// layout says which pool each managed node is in.
type layout struct {
	pools   []*pool
	managed []*node
	// strays are in no pool. Each has the custom pools that match it, of which there are none or several.
	strays map[*node][]string
	// broken means that a selector does not convert. The operator then finds no pool for any node.
	broken bool
}

var layoutOf = snapshot.Derive(func(s *snapshot.Snapshot) *layout {
	l := &layout{strays: map[*node][]string{}}
	for stored := range snapshot.Stored(kinds.Pools.In(s).All()) {
		p := &pool{Pool: stored}
		p.selector, p.invalid = metav1.LabelSelectorAsSelector(p.Spec.NodeSelector)
		l.pools, l.broken = append(l.pools, p), l.broken || p.invalid != nil
	}
	for n := range snapshot.Stored(nodes.In(s).All()) {
		if n.managed {
			l.managed = append(l.managed, n)
			l.place(n)
		}
	}
	return l
})

// place follows the operator: master comes before a custom pool, and that before worker.
func (l *layout) place(n *node) {
	var (
		master, custom, worker *pool
		customNames            []string
	)
	for _, p := range l.pools {
		switch {
		case l.broken || p.selector.Empty() || !p.selector.Matches(labels.Set(n.Labels)):
		case p.Name == masterPool:
			master = p
		case p.Name == workerPool:
			worker = p
		default:
			custom, customNames = p, append(customNames, p.Name)
		}
	}
	if own := cmp.Or(master, custom, worker); own != nil && len(customNames) < 2 {
		own.members = append(own.members, n)
	} else {
		l.strays[n] = customNames
	}
}

func (l *layout) has(name string) bool {
	return slices.ContainsFunc(l.pools, func(p *pool) bool { return p.Name == name })
}

const mendSelectors = "Mend the labels or the selectors until each node has exactly one pool. That starts drains and reboots, so pick the time."

var (
	noPool          = check.Warn("NoPool", 30*time.Minute, "No config pool selects the node, so it never gets an update.", mendSelectors)
	severalPools    = check.Warn("SeveralPools", 30*time.Minute, "Several custom pools select the node, so it never gets an update.", mendSelectors)
	selectorInvalid = check.Warn("SelectorInvalid", 30*time.Minute, "A pool's node selector is not valid, so no node of any pool gets an update.", mendSelectors)
)

var outsidePoolsAlert = &check.Alert{
	Name: "FleetDriftNodesOutsidePools", Severity: check.Warning, Summary: "Nodes are in no config pool, and get no updates.",
	Reasons: []*check.Reason{noPool, severalPools, selectorInvalid}, Per: check.PerReason,
	Subject: "{{ if eq $labels.reason `SelectorInvalid` }}MachineConfigPool{{ else }}Node{{ end }} {{ $labels.name }}",
	Command: "oc get machineconfigpools,nodes",
}

var poolMismatch = &check.Check{
	ID:       "node_pool_mismatch",
	Help:     "A node is in no config pool.",
	Subjects: []*snapshot.Input{nodes.Input},
	Optional: []*snapshot.Input{kinds.Pools.Input},
	Reasons:  []*check.Reason{noPool, severalPools},
	Alerts:   []*check.Alert{outsidePoolsAlert},
	Run: func(pass *check.Pass) {
		l, doubt := layoutOf(pass.Snapshot), kinds.Pools.In(pass.Snapshot).Incomplete("")
		switch {
		case l.managed == nil:
			pass.NotApplicable("the machine config operator manages no node")
		case !l.has(masterPool) || !l.has(workerPool):
			pass.Blind(cmp.Or(doubt, "the input lacks the master or the worker pool"))
		}
		for _, n := range l.managed {
			pass.Examined(&n.Object)
			switch matching, stray := l.strays[n]; {
			case !stray || l.broken:
			case matching != nil:
				pass.Report(check.Finding{Subject: &n.Object, Reason: severalPools, Message: check.Messagef(
					"The custom pools %s all select the node, so the operator puts it in none.", strings.Join(matching, ", "))})
			case doubt != "":
				pass.Unjudged(&n.Object, doubt)
			default:
				pass.Report(check.Finding{Subject: &n.Object, Reason: noPool, Message: check.Messagef(
					"No pool selects the node, so no pool counts it, and it stays on %s.", n.desiredConfig)})
			}
		}
	},
}
