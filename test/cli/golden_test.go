package cli

import (
	"flag"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

var update = flag.Bool("update", false, "rewrite the golden page instead of comparing with it")

var (
	runtimeMetrics = regexp.MustCompile(`(?m)^(# \w+ )?(go|process)_.*\n`)
	measuredValues = regexp.MustCompile(`(?m)^(fleetdrift_(last_evaluation|collector_duration|build_info)[a-z_]*(\{collector=.*\})?).*$`)
)

// After a change that is meant, `make golden` runs this with -update.
func TestTheGoldenMetricsPage(t *testing.T) {
	const golden = "test/cli/testdata/metrics.txt"
	page := binary.Serve(t, "--from", incidents, "--at=2026-06-01T00:00:00Z").Get(t, "/metrics")
	page = measuredValues.ReplaceAllString(runtimeMetrics.ReplaceAllString(page, ""), "$1 VARIES")
	if *update {
		repo.Write(t, repo.Path(golden), page)
	}
	assert.Equal(t, string(repo.Read(t, golden)), page)
}
