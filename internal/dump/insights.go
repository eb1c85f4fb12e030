package dump

import (
	"path/filepath"
	"regexp"
)

// insightsFiles are where an Insights archive keeps objects without their kind.
var insightsFiles = []struct {
	path             *regexp.Regexp
	apiVersion, kind string
}{
	{insightsPath(`config/infrastructure`), "config.openshift.io/v1", "Infrastructure"},
	{insightsPath(`config/version`), "config.openshift.io/v1", "ClusterVersion"},
	{insightsPath(`config/clusteroperator/[^/]+`), "config.openshift.io/v1", "ClusterOperator"},
	{insightsPath(`config/node/[^/]+`), "v1", "Node"},
	{insightsPath(`config/machineconfigpools/[^/]+`), "machineconfiguration.openshift.io/v1", "MachineConfigPool"},
	{insightsPath(`config/machines/([^/]+/)?[^/]+`), "machine.openshift.io/v1beta1", "Machine"},
	{insightsPath(`machinesets/([^/]+/)?[^/]+`), "machine.openshift.io/v1beta1", "MachineSet"},
}

func insightsPath(pattern string) *regexp.Regexp {
	return regexp.MustCompile(`(^|/)` + pattern + `\.json$`)
}

// insightsKind returns the kind that a file of this name has in an Insights
// archive, if any, and then marks the folder above as such an archive.
func (t trees) insightsKind(name string) (apiVersion, kind string) {
	for _, known := range insightsFiles {
		if match := known.path.FindStringIndex(name); match != nil {
			t.at(filepath.Clean(name[:match[0]])).isInsights = true
			return known.apiVersion, known.kind
		}
	}
	return "", ""
}

// inInsights is known for sure only once the whole path has been read.
func (t trees) inInsights(name string) bool {
	for _, f := range t.above(name) {
		if f.isInsights {
			return true
		}
	}
	return false
}
