package progress

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// These rows follow stolostron/multiclusterhub-operator and stolostron/backplane-operator.

// product is a MultiClusterHub or a MultiClusterEngine.
type product struct {
	object.Object
	phase  string
	paused bool
	// unreadySince is unknown while the product still counts as ready.
	unreadySince object.Time
	// last is its last condition, and unready names the components that are not well.
	last    object.Condition
	unready []string
}

type component struct {
	Name   string `json:"name"`
	Status string `json:"status"`
}

// declareProduct takes the condition that is False until the product is ready, and the annotations that pause it.
func declareProduct[Components any](kind object.Kind, readiness string, pauses []string, list func(Components) []component) snapshot.Typed[product] {
	return snapshot.DeclareFunc(snapshot.Input{Kind: kind}, func(data []byte) (*product, error) {
		var d struct {
			object.Object
			Status struct {
				Phase      string            `json:"phase"`
				Version    string            `json:"currentVersion"`
				Conditions object.Conditions `json:"conditions"`
				Components Components        `json:"components"`
			} `json:"status"`
		}
		if err := object.Unmarshal(data, &d); err != nil {
			return nil, err
		}
		p := &product{Object: d.Object, phase: d.Status.Phase}
		p.paused = p.phase == "Paused" || slices.ContainsFunc(pauses, func(key string) bool { return strings.EqualFold(d.Annotations[key], "true") })
		if c := d.Status.Conditions.Get(readiness); c.Status == object.False {
			p.unreadySince = c.Changed
		}
		if p.unreadySince.IsZero() && readiness == hubReadiness && d.Status.Version == "" { // Its first install has never finished.
			p.unreadySince = d.Created
		}
		if conditions := d.Status.Conditions; len(conditions) > 0 {
			p.last = conditions[len(conditions)-1]
			p.last.Message, p.last.Changed = quote.Excerpt(p.last.Message), object.Time{}
		}
		for _, c := range list(d.Status.Components) {
			if c.Status != object.True {
				p.unready = append(p.unready, c.Name)
			}
		}
		return p, nil
	})
}

func (p *product) trouble() string {
	last := ""
	if p.last.Present() {
		last = p.last.Quoted()
	}
	return sentences(productPhase.says(p), last, listed("Components that are not ready:", p.unready))
}

var productPhase = field[product]{"the phase", func(p *product) string { return p.phase }}

func productRow(input snapshot.Typed[product], ready string, failing []string, clockWords string) row[product] {
	since := own(clockWords, func(p *product) object.Time { return p.unreadySince })
	return row[product]{
		input:  input,
		atRest: []test[product]{own("it is paused", func(p *product) bool { return p.paused })},
		blank:  productPhase.isEmpty(),
		rules: []rule[product]{
			{reason: failed, limit: 30 * time.Minute, when: productPhase.is(failing...), since: since, says: (*product).trouble},
			{reason: notReady, limit: 30 * time.Minute, when: productPhase.isNot(ready), since: since, says: (*product).trouble},
		},
		remedy: Remedy{
			Command: "oc get multiclusterhubs,multiclusterengines -A",
			Then:    "Look at the Deployment of each component that the message names.",
			Never:   "delete the hub or the engine to install it again",
		},
	}
}

const hubReadiness = "Complete"

var hubs = productRow(declareProduct(
	object.Kind{Group: "operator.open-cluster-management.io", Version: "v1", Name: "MultiClusterHub", Resource: "multiclusterhubs"},
	hubReadiness, []string{"installer.open-cluster-management.io/pause", "mch-pause"},
	func(byName map[string]component) (components []component) {
		for _, name := range slices.Sorted(maps.Keys(byName)) {
			components = append(components, component{name, byName[name].Status})
		}
		return components
	},
), "Running", []string{"Error", "UpdatingBlocked"}, "the time of Complete=False, or its creation if it has never been installed")

var engines = productRow(declareProduct(
	object.Kind{Group: "multicluster.openshift.io", Version: "v1", Name: "MultiClusterEngine", Resource: "multiclusterengines"},
	"Available", []string{"installer.multicluster.openshift.io/pause", "pause"},
	func(components []component) []component { return components },
), "Available", []string{"Error"}, "the time of Available=False")
