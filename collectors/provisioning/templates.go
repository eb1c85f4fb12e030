package provisioning

import (
	"cmp"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

var (
	// templates are by API group, as a request uses those of its own.
	templates = map[string]snapshot.Typed[template]{currentGroup: declareTemplates(currentGroup), formerGroup: declareTemplates(formerGroup)}

	// hardwareTemplates held the hardware timeout up to 4.21.
	hardwareTemplates = snapshot.Declare[hardwareTemplate](snapshot.Input{Kind: object.Kind{
		Group: currentGroup, Version: "v1alpha1", Name: "HardwareTemplate", Resource: "hardwaretemplates", Namespace: "oran-o2ims",
	}})

	// templateConfigMaps hold two timeouts that no status repeats. The controller makes them immutable.
	templateConfigMaps = snapshot.Declare[configMap](snapshot.Input{
		Kind: object.Kind{Version: "v1", Name: "ConfigMap", Resource: "configmaps"}, Names: configMapsInUse,
	})

	templateInputs = []*snapshot.Input{templates[currentGroup].Input, templates[formerGroup].Input, hardwareTemplates.Input, templateConfigMaps.Input}
)

func declareTemplates(group string) snapshot.Typed[template] {
	return snapshot.Declare[template](snapshot.Input{Kind: object.Kind{Group: group, Version: "v1alpha1", Name: "ClusterTemplate", Resource: "clustertemplates"}})
}

// timeouts are the keys that the controller reads, wherever it finds them.
type timeouts struct {
	Hardware      object.Lenient[string] `json:"hardwareProvisioningTimeout"`
	Installation  object.Lenient[string] `json:"clusterInstallationTimeout"`
	Configuration object.Lenient[string] `json:"clusterConfigurationTimeout"`
	Upgrade       object.Lenient[string] `json:"clusterUpgradeTimeout"`
}

// of returns 0 unless a stage has a timeout that parses and is positive.
func (t *timeouts) of(s stage) time.Duration {
	if t == nil {
		return 0
	}
	var text string
	switch s {
	case stageHardware:
		text = t.Hardware.Value
	case stageInstallation:
		text = t.Installation.Value
	case stageConfiguration:
		text = t.Configuration.Value
	case stageUpgrade:
		text = t.Upgrade.Value
	default:
	}
	timeout, _ := time.ParseDuration(text)
	return max(0, timeout)
}

// template is a ClusterTemplate.
type template struct {
	object.Object
	Spec struct {
		Defaults *templateDefaults `json:"templateDefaults"`
		// Former is what 4.21 has in its place.
		Former templateDefaults `json:"templates"`
	} `json:"spec"`
	Status struct {
		Conditions object.Conditions `json:"conditions"`
	} `json:"status"`
}

type templateDefaults struct {
	Hardware               object.Lenient[timeouts] `json:"hwMgmtDefaults"`
	HardwareTemplate       object.Lenient[string]   `json:"hwTemplate"`
	InstallationConfigMap  object.Lenient[string]   `json:"clusterInstanceDefaults"`
	ConfigurationConfigMap object.Lenient[string]   `json:"policyTemplateDefaults"`
	Upgrade                object.Lenient[timeouts] `json:"upgradeDefaults"`
}

func (t *template) defaults() *templateDefaults { return cmp.Or(t.Spec.Defaults, &t.Spec.Former) }

// configMapOf returns the ConfigMap that has the timeout of the installation or of the configuration.
func (t *template) configMapOf(s stage) object.Key {
	if s == stageInstallation {
		return object.Key{Namespace: t.Namespace, Name: t.defaults().InstallationConfigMap.Value}
	}
	return object.Key{Namespace: t.Namespace, Name: t.defaults().ConfigurationConfigMap.Value}
}

type hardwareTemplate struct {
	object.Object
	Spec timeouts `json:"spec"`
}

type configMap struct {
	object.Object
	Data timeouts `json:"data"`
}

type templateID struct{ group, name string }

func (r *request) templateID() templateID {
	return templateID{r.Kind.Group, r.Spec.TemplateName + "." + r.Spec.TemplateVersion}
}

// validTemplates are those that the controller would use. It looks in every namespace.
var validTemplates = snapshot.Derive(func(s *snapshot.Snapshot) map[templateID]*template {
	valid := map[templateID]*template{}
	for group, ofGroup := range templates {
		for t := range ofGroup.In(s).All() {
			if id := (templateID{group, t.Name}); valid[id] == nil && t.Status.Conditions.Get("ClusterTemplateValidated").Status == object.True {
				valid[id] = t
			}
		}
	}
	return valid
})

// configMapsInUse names the ConfigMaps of the templates whose requests could stall.
func configMapsInUse(s *snapshot.Snapshot) (keys []object.Key) {
	valid := validTemplates(s)
	if len(valid) == 0 {
		return nil
	}
	for _, r := range allRequests(s) {
		if !r.active() {
			continue
		}
		if t := valid[r.templateID()]; t != nil {
			keys = append(keys, t.configMapOf(stageInstallation), t.configMapOf(stageConfiguration))
		}
	}
	return keys
}
