package main

import (
	"context"
	"fmt"
	"regexp"
	"time"
)

var goroutines = regexp.MustCompile(`\ngo_goroutines (\d+)`)

// soak prints what fleetdrift costs at rest, and whether it grows under strain.
func (b *bench) soak(ctx context.Context, length time.Duration) error {
	proxy, err := b.server.NewProxy()
	if err != nil {
		return err
	}
	defer proxy.Close()
	p, err := b.fleetdrift("--kubeconfig", proxy.Kubeconfig).start(ctx)
	if err != nil {
		return err
	}
	defer p.stop()

	before := p.cpu()
	time.Sleep(time.Minute)
	fmt.Printf("Idle for a minute: %.2f%% of a core\n", 100*(p.cpu()-before)/time.Minute.Seconds())

	for minute := time.Minute; minute <= length; minute += time.Minute {
		var body []byte
		for end := time.Now().Add(time.Minute); time.Now().Before(end); time.Sleep(10 * time.Second) {
			if body, err = scrape(ctx); err != nil {
				return err
			}
			if err := b.churn(ctx); err != nil {
				return err
			}
			proxy.Disconnect()
		}
		resident, peak := p.memory()
		fmt.Printf("%6s: %3.0f MiB, peak %3.0f MiB, %s goroutines\n", minute, resident, peak, goroutines.FindSubmatch(body)[1])
	}
	return nil
}
