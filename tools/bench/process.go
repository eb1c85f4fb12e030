package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"time"

	"github.com/prometheus/procfs"
)

const (
	host          = "127.0.0.1"
	port          = "19874"
	telemetryPort = "19875"
	mebibyte      = 1 << 20
)

// contender is an exporter, and the series that show that it has read the whole hub.
type contender struct {
	command []string
	full    map[string]int
}

func (b *bench) fleetdrift(kubeconfig string) contender {
	return contender{
		command: []string{"bin/fleetdrift", "--kubeconfig", kubeconfig, "--web.listen-address", host + ":" + port},
		full:    map[string]int{"fleetdrift_provisioning_request_disagreement_seconds": min(b.hub.Stuck, 1), "fleetdrift_placement_clusters": 3 * b.hub.Placements},
	}
}

func (b *bench) peer() contender {
	return contender{
		command: []string{
			"bin/kube-state-metrics", "--kubeconfig", b.server.Kubeconfig, "--custom-resource-state-only",
			"--custom-resource-state-config-file", "tools/bench/kube-state-metrics.yaml",
			"--host", host, "--port", port, "--telemetry-host", host, "--telemetry-port", telemetryPort,
		},
		full: map[string]int{
			"kube_customresource_cluster_labels": b.hub.Clusters, "kube_customresource_phases": b.hub.Clusters,
			"kube_customresource_installs": b.hub.Clusters, "kube_customresource_decisions": b.decisions,
		},
	}
}

// process is a running contender, seen from outside.
type process struct {
	proc procfs.Proc
	stop func()
}

// start returns once a scrape gives the full answer. It scrapes only while the
// process is idle, so that asking does not add to what starting costs.
func (c contender) start(ctx context.Context) (*process, error) {
	command := exec.CommandContext(ctx, c.command[0], c.command[1:]...) //nolint:gosec // one of the two above
	if err := command.Start(); err != nil {
		return nil, err
	}
	p := &process{stop: func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	}}
	var err error
	p.proc, err = procfs.NewProc(command.Process.Pid)
	for deadline := time.Now().Add(5 * time.Minute); err == nil && ctx.Err() == nil && time.Now().Before(deadline); {
		p.settle()
		if body, _ := scrape(ctx); c.isFull(body) {
			return p, nil
		}
	}
	p.stop()
	return nil, errors.Join(fmt.Errorf("%s never gave a full answer", c.command[0]), err)
}

func (c contender) isFull(body []byte) bool {
	for metric, series := range c.full {
		if bytes.Count(body, []byte("\n"+metric+"{")) < series {
			return false
		}
	}
	return true
}

func (p *process) cpu() float64 {
	stat, _ := p.proc.Stat() // a process that is gone fails its next scrape
	return stat.CPUTime()
}

func (p *process) memory() (resident, peak float64) {
	status, _ := p.proc.NewStatus()
	return float64(status.VmRSS) / mebibyte, float64(status.VmHWM) / mebibyte
}

// settle outlasts fleetdrift's longest rest between passes.
func (p *process) settle() {
	for before := -1.0; p.cpu()-before > 0.015; {
		before = p.cpu()
		time.Sleep(1500 * time.Millisecond)
	}
}

func scrape(ctx context.Context) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+host+":"+port+"/metrics", nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept-Encoding", "identity")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	return io.ReadAll(response.Body)
}
