package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	"github.com/fleetdrift/fleetdrift/test/fleet"
)

// measureOutages serves ever worse hubs from a file, and reads the metrics, the page and the whole JSON of each.
func measureOutages(usual fleet.Hub) (missed error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	limit := 100 + 100*float64(usual.Clusters)/3500
	for _, percent := range []int{1, 50, 100} {
		hub := usual
		hub.Unreachable, hub.Outage = hub.Clusters*percent/100, percent > 1
		peak, err := peakServing(ctx, hub)
		if err != nil {
			return err
		}
		fmt.Printf("%3d%% of %d clusters unreachable: %.0f MiB\n", percent, hub.Clusters, peak)
		if peak > limit {
			missed = fmt.Errorf("the peak is over the goal of %.0f MiB", limit)
		}
	}
	return missed
}

func peakServing(ctx context.Context, hub fleet.Hub) (peak float64, err error) {
	file, err := os.CreateTemp("", "fleetdrift-bench")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, file.Close(), os.Remove(file.Name())) }()
	if _, err := file.Write(hub.JSON()); err != nil {
		return 0, err
	}
	p, err := (&bench{hub: hub}).fleetdrift("--from", file.Name(), "--at", fleet.Now.Format(time.RFC3339)).start(ctx)
	if err != nil {
		return 0, err
	}
	defer p.stop()
	err = errors.Join(get(ctx, "/", io.Discard), get(ctx, "/api/findings", io.Discard))
	_, peak = p.memory()
	return peak, err
}
