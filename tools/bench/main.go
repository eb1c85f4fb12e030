// Command bench measures bin/fleetdrift beside bin/kube-state-metrics, on one
// real API server. It needs Linux. `make bench` builds both and runs it.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"time"

	"github.com/alecthomas/kingpin/v2"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/fleet"
)

func main() {
	clusters := kingpin.Flag("clusters", "Size of the hub.").Default("3500").Int()
	seed := kingpin.Flag("seed", "Seed of the generator.").Default("1").Uint64()
	cel := kingpin.Flag("cel", "Have every placement select by CEL.").Bool()
	whole := kingpin.Flag("whole", "Give each cluster the objects of its install, its add-ons and its policies too.").Bool()
	outage := kingpin.Flag("outage", "Instead of comparing, measure the memory of fleetdrift when much is wrong at once.").Bool()
	soak := kingpin.Flag("soak", "Instead of comparing, watch fleetdrift through this long of churn and reconnects.").Duration()
	openShift := kingpin.Flag("openshift", "Instead of a hub, measure fleetdrift alone on a large ordinary cluster.").Bool()
	heartbeat := kingpin.Flag("heartbeat", "How often each node of that cluster is written. A kubelet does so every 5m.").Default("20s").Duration()
	printOnly := kingpin.Flag("print", "Instead of measuring, print the hub as JSON.").Bool()
	kingpin.Parse()

	hub := fleet.Typical(*clusters)
	hub.Seed, hub.CEL, hub.Whole = *seed, *cel, *whole
	var err error
	switch {
	case *printOnly:
		_, err = os.Stdout.Write(hub.JSON())
	case *outage:
		err = measureOutages(hub)
	case *openShift:
		err = run(hub, func(ctx context.Context, b *bench) error { return b.onOpenShift(ctx, *heartbeat) })
	default:
		err = run(hub, func(ctx context.Context, b *bench) error { return b.onHub(ctx, *soak) })
	}
	kingpin.FatalIfError(err, "")
}

// bench is a loaded server.
type bench struct {
	hub    fleet.Hub
	server *apiserver.Server
	// before and after are two versions of the clusters that churn.
	before, after []*unstructured.Unstructured
	decisions     int
}

func run(hub fleet.Hub, measure func(context.Context, *bench) error) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	directory, err := os.MkdirTemp("", "fleetdrift-bench")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(directory)) }()
	b := &bench{hub: hub}
	if b.server, err = apiserver.New(ctx, directory); err != nil {
		return err
	}
	defer b.server.Close()
	return measure(ctx, b)
}

func (b *bench) onHub(ctx context.Context, soak time.Duration) error {
	if err := b.load(ctx); err != nil {
		return fmt.Errorf("loading the hub: %w", err)
	}
	if soak > 0 {
		return b.soak(ctx, soak)
	}
	return b.compare(ctx)
}

const churningClusters = 1000

func (b *bench) load(ctx context.Context) error {
	if err := b.server.Install(apiserver.BuiltInKinds()...); err != nil {
		return err
	}
	objects := slices.Collect(b.hub.Objects())
	for _, o := range objects {
		decided, _, _ := unstructured.NestedSlice(o.Object, "status", "decisions")
		b.decisions += len(decided)
		if o.GetKind() == "ManagedCluster" && len(b.before) < churningClusters {
			changed := o.DeepCopy()
			if err := unstructured.SetNestedField(changed.Object, "30", "status", "allocatable", "cpu"); err != nil {
				return err
			}
			b.before, b.after = append(b.before, o), append(b.after, changed)
		}
	}
	return b.server.Put(ctx, objects...)
}

// churn makes two updates to each churning cluster.
func (b *bench) churn(ctx context.Context) error {
	return errors.Join(b.server.Put(ctx, b.after...), b.server.Put(ctx, b.before...))
}
