package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

// figures are in the order in which measure returns them. A goal is the highest ratio to the peer that is acceptable, if there is one.
var figures = []struct {
	name                    string
	plain, withCEL, ofWhole float64
}{
	{"CPU to first full answer, s", 1.0 / 4, 1.0 / 3, 1.0 / 6},
	{"Series", 1.0 / 25, 1.0 / 25, 1.0 / 30},
	{"CPU for a scrape, ms", 0, 0, 0},
	{"CPU for the updates, s", 1.0 / 3, 1.0 / 2, 1.0 / 3},
	{"Peak memory, MiB", 1.0 / 7, 1.0 / 5, 1.0 / 9},
}

func (b *bench) compare(ctx context.Context) error {
	const rounds = 3
	var ours, peers [][]float64
	for range rounds {
		our, err := b.measure(ctx, b.fleetdrift("--kubeconfig", b.server.Kubeconfig))
		if err != nil {
			return err
		}
		peer, err := b.measure(ctx, b.peer())
		if err != nil {
			return err
		}
		ours, peers = append(ours, our), append(peers, peer)
	}

	fmt.Printf("%d clusters, %d updates; medians of %d runs\n", b.hub.Clusters, 2*len(b.before), rounds)
	fmt.Printf("%-28s %10s %19s %7s\n", "", "fleetdrift", "kube-state-metrics", "ratio")
	var missed error
	for i, figure := range figures {
		our, peer := median(ours, i), median(peers, i)
		fmt.Printf("%-28s %10.2f %19.2f %7.3f\n", figure.name, our, peer, our/peer)
		goal := figure.plain
		if b.hub.CEL {
			goal = figure.withCEL
		} else if b.hub.Whole {
			goal = figure.ofWhole
		}
		if goal > 0 && our/peer > goal {
			missed = errors.Join(missed, fmt.Errorf("%s is over the goal of %.3f", figure.name, goal))
		}
	}
	return missed
}

func (b *bench) measure(ctx context.Context, c contender) ([]float64, error) {
	p, err := c.start(ctx)
	if err != nil {
		return nil, err
	}
	defer p.stop()
	started := p.cpu()

	const scrapes = 20
	var body []byte
	for range scrapes {
		if body, err = scrape(ctx); err != nil {
			return nil, err
		}
	}
	scraped := p.cpu()
	series := bytes.Count(body, []byte("\n")) - bytes.Count(body, []byte("\n#")) - 1

	if err := b.churn(ctx); err != nil {
		return nil, err
	}
	p.settle()
	_, peak := p.memory()
	perScrape := (scraped - started) / scrapes / time.Millisecond.Seconds()
	return []float64{started, float64(series), perScrape, p.cpu() - scraped, peak}, nil
}

func median(runs [][]float64, figure int) float64 {
	values := make([]float64, len(runs))
	for i, run := range runs {
		values[i] = run[figure]
	}
	slices.Sort(values)
	return values[len(values)/2]
}
