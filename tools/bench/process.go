package main

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os/exec"
	"time"

	"github.com/prometheus/procfs"
)

const (
	host          = "127.0.0.1"
	port          = "19874"
	telemetryPort = "19875"
	address       = host + ":" + port
	mebibyte      = 1 << 20
)

// contender is an exporter, and the series that show that it has read the whole hub.
type contender struct {
	command   []string
	readyPath string
	full      map[string]int
}

func (b *bench) fleetdrift(flags ...string) contender {
	return contender{
		command: append([]string{"bin/fleetdrift", "--web.listen-address", address}, flags...),
		// It is ready once it has read and judged every kind.
		readyPath: "/readyz",
		full:      map[string]int{"fleetdrift_provisioning_request_disagreement_seconds": min(b.hub.Stuck, 1), "fleetdrift_placement_clusters": 3 * b.hub.Placements},
	}
}

var (
	//go:embed kube-state-metrics.yaml
	peerConfig string
	//go:embed kube-state-metrics-whole.yaml
	peerConfigForWhole string
)

func (b *bench) peer() contender {
	config, clusters := peerConfig, b.hub.Clusters
	series := map[string]int{"cluster_labels": clusters, "phases": clusters, "installs": clusters, "decisions": b.decisions}
	if b.hub.Whole {
		config += peerConfigForWhole
		maps.Copy(series, map[string]int{
			"deployments": clusters, "installers": clusters, "images": clusters, "agents": clusters, "hosts": clusters, "addons": 5 * clusters, "policies": 5 * clusters,
		})
	}
	c := contender{readyPath: "/healthz", full: map[string]int{}, command: []string{
		"bin/kube-state-metrics", "--kubeconfig", b.server.Kubeconfig, "--custom-resource-state-only", "--custom-resource-state-config", config,
		"--host", host, "--port", port, "--telemetry-host", host, "--telemetry-port", telemetryPort,
	}}
	for name, count := range series {
		c.full["kube_customresource_"+name] = count
	}
	return c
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
		if p.settle(); get(ctx, c.readyPath, io.Discard) != nil {
			continue
		}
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
	var body bytes.Buffer
	err := get(ctx, "/metrics", &body)
	return body.Bytes(), err
}

func get(ctx context.Context, path string, into io.Writer) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://"+address+path, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Accept-Encoding", "identity")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answers %s", path, response.Status)
	}
	_, err = io.Copy(into, response.Body)
	return err
}
