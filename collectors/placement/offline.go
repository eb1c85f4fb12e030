package placement

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// klusterletConfigs help to tell a cluster that is merely offline from one that may be deadlocked.
var klusterletConfigs = snapshot.Declare[klusterletConfig](snapshot.Input{
	Kind:   object.Kind{Group: "config.open-cluster-management.io", Version: "v1alpha1", Name: "KlusterletConfig", Resource: "klusterletconfigs"},
	Demand: hasRegistries, EagerInDumps: true,
})

func hasRegistries(s *snapshot.Snapshot) bool { return registries.In(s).Len() > 0 }

// globalConfig is the KlusterletConfig that every cluster's own one is laid over.
const globalConfig = "global"

type klusterletConfig struct {
	object.Object
	Spec struct {
		// Registries is nil if the field is absent. An empty list overrides the global one.
		Registries *[]struct{} `json:"registries"`
		PullSecret struct {
			Name string `json:"name"`
		} `json:"pullSecret"`
	} `json:"spec"`
}

var asleep = []string{"Stopping", "WaitingForMachinesToStop", "Hibernating", "StartingMachines", "WaitingForMachines", "FailedToStartMachines"}

// sameOutage is how much earlier than the hub Hive may lose a cluster. If it did so before that, the cause may be a firewall.
const sameOutage = 15 * time.Minute

// alibis are the objects that can show that an unreachable cluster is not deadlocked.
type alibis struct {
	configs     snapshot.View[klusterletConfig]
	deployments snapshot.View[kinds.ClusterDeployment]
}

func alibisIn(s *snapshot.Snapshot) alibis {
	return alibis{klusterletConfigs.In(s), kinds.ClusterDeployments.In(s)}
}

func deploymentKey(c *kinds.ManagedCluster) object.Key {
	return object.Key{Namespace: c.Name, Name: c.Name}
}

func configKeys(c *kinds.ManagedCluster) [2]object.Key {
	return [2]object.Key{{Name: cmp.Or(c.Annotations[kinds.KlusterletConfigAnnotation], globalConfig)}, {Name: globalConfig}}
}

// of says why the missing mirrors are not what keeps a cluster away, or returns "".
func (a alibis) of(c *kinds.ManagedCluster) string {
	switch d := a.deployments.Get(deploymentKey(c)); {
	case d == nil:
	case slices.Contains(asleep, d.Status.PowerState):
		return "Its ClusterDeployment has the power state " + d.Status.PowerState + "."
	case lostTogether(c, d):
		return "Hive cannot reach its API server either, so the whole cluster is down."
	}
	return a.otherMirrors(c)
}

func lostTogether(c *kinds.ManagedCluster, d *kinds.ClusterDeployment) bool {
	byHive, byHub := d.Conditions().Get("Unreachable"), c.AvailabilityChanged()
	return byHive.Status == object.True && !byHub.IsZero() && !byHive.Changed.Before(byHub.Add(-sameOutage))
}

// otherMirrors merges the configs as the import controller does. A hosted agent takes none from them.
func (a alibis) otherMirrors(c *kinds.ManagedCluster) string {
	var (
		source     *klusterletConfig
		pullSecret string
	)
	for _, key := range configKeys(c) {
		if source == nil && a.configs.Obstacle(key) != "" {
			return ""
		}
		if config := a.configs.Get(key); config != nil {
			if pullSecret = cmp.Or(pullSecret, config.Spec.PullSecret.Name); source == nil && config.Spec.Registries != nil {
				source = config
			}
		}
	}
	switch mode := strings.ToLower(c.Annotations[kinds.DeployModeAnnotation]); {
	case source == nil || len(*source.Spec.Registries) == 0 || mode == "hosted" || mode == "singletonhosted":
		return ""
	case pullSecret == "":
		return "Its agent has mirrors from " + source.Title() + ", but falls back to the hub's default pull secret."
	default:
		return "Its agent has mirrors from " + source.Title() + "."
	}
}

// doubt says why a cluster without an alibi may have one all the same.
func (a alibis) doubt(c *kinds.ManagedCluster) string {
	keys := configKeys(c)
	return cmp.Or(a.configs.Obstacle(keys[0]), a.configs.Obstacle(keys[1]), a.deployments.Obstacle(deploymentKey(c)))
}

// lastHeldAt is the latest time at which a cluster may still have had an alibi.
func (a alibis) lastHeldAt(c *kinds.ManagedCluster) object.Time {
	if d := a.deployments.Get(deploymentKey(c)); d != nil {
		return object.LatestKnown(d.Conditions().Get("Unreachable").Changed, d.Conditions().Get("Hibernating").Changed)
	}
	return object.Time{}
}
