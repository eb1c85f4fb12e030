package machines

import (
	"cmp"
	"maps"
	"strconv"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

const (
	capiNamespace = "openshift-cluster-api"

	kindMachineSet = "MachineSet"
	kindMachine    = "Machine"
)

// common is what both APIs say of a set or a machine, whatever its provider.
// Its values are unknown where a field is for the other kind.
type common struct {
	replicas, deletePolicy, minReadySeconds, providerID value
	userDataSecret                                      string
	// labels and hooks are merged into the mirror, which may have more.
	labels, hooks map[string]string
	// size is from a set's annotations.
	size size
}

// counts are the status of a set, or the phase of a machine.
type counts struct {
	Replicas  int64  `json:"replicas"`
	Ready     int64  `json:"readyReplicas"`
	Available int64  `json:"availableReplicas"`
	Phase     string `json:"phase"`
}

type templateMeta struct {
	Labels      map[string]string `json:"labels"`
	Annotations map[string]string `json:"annotations"`
}

func (c *common) readSet(o *object.Object, replicas *int64, deletePolicy string, minReadySeconds int64) {
	c.providerID, c.replicas = value{rule: unknown}, value{rule: unknown}
	if replicas != nil {
		c.replicas = text(strconv.FormatInt(*replicas, 10))
	}
	c.deletePolicy = text(cmp.Or(deletePolicy, "Random"))
	c.minReadySeconds = text(number(minReadySeconds))
	c.size = annotatedSize(o.Annotations)
}

// nodeLabels overlays the layers, and spells roles as the converter does. It
// drops the labels that controllers put on one side only.
func nodeLabels(layers ...map[string]string) map[string]string {
	labels := map[string]string{}
	for _, layer := range layers {
		maps.Copy(labels, layer)
	}
	for _, key := range []string{"machine.openshift.io/cluster-api-machine-role", "machine.openshift.io/cluster-api-machine-type"} {
		if role := "node-role.kubernetes.io/" + labels[key]; labels[key] != "" && labels[role] == "" {
			labels[role] = ""
		}
		delete(labels, key)
	}
	for _, key := range []string{"instance-type", "region", "zone"} {
		delete(labels, "machine.openshift.io/"+key)
	}
	maps.DeleteFunc(labels, func(key, _ string) bool { return strings.Contains(key, "cluster.x-k8s.io/") })
	return labels
}

// The annotations in which Cluster API keeps lifecycle hooks.
const (
	preDrainPrefix     = "pre-drain.delete.hook.machine.cluster.x-k8s.io/"
	preTerminatePrefix = "pre-terminate.delete.hook.machine.cluster.x-k8s.io/"
)
