package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/fleet"
)

// What the exporter may take on a large ordinary cluster.
const (
	maxMebibytes = 80
	maxCores     = 1.0 / 50
)

// onOpenShift measures fleetdrift for a minute on a cluster with many nodes and many copies of CSVs.
func (b *bench) onOpenShift(ctx context.Context, heartbeat time.Duration) error {
	cluster := fleet.Cluster{Nodes: 500, Operators: 20, Namespaces: 1000}
	if err := b.server.Install(apiserver.BuiltInKinds()...); err != nil {
		return err
	}
	var nodes []*unstructured.Unstructured
	for o := range cluster.Objects() {
		if err := b.server.Put(ctx, o); err != nil { // Two whole CSVs would not fit in one request.
			return err
		}
		if o.GetKind() == "Node" {
			nodes = append(nodes, o)
		}
	}
	exporter := b.fleetdrift("--kubeconfig", b.server.Kubeconfig)
	exporter.full = map[string]int{"fleetdrift_pool_nodes": 1}
	p, err := exporter.start(ctx)
	if err != nil {
		return err
	}
	defer p.stop()

	began, before, pace := time.Now(), p.cpu(), time.NewTicker(heartbeat/time.Duration(len(nodes)))
	defer pace.Stop()
	for round := range max(1, time.Minute/heartbeat) {
		for _, node := range nodes {
			err = errors.Join(err, b.server.Put(ctx, fleet.Heartbeat(node, <-pace.C)))
		}
		if round%3 == 0 {
			_, scrapeErr := scrape(ctx)
			err = errors.Join(err, scrapeErr)
		}
	}
	cores := (p.cpu() - before) / time.Since(began).Seconds()
	_, peak := p.memory()
	fmt.Printf("%+v: peak %.0f MiB (goal %d), %.2f%% of a core (goal %.0f%%)\n", cluster, peak, maxMebibytes, 100*cores, 100*maxCores)
	if err == nil && (peak > maxMebibytes || cores > maxCores) {
		return errors.New("a goal was missed")
	}
	return err
}
