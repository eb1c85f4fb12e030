package machines

import (
	"cmp"
	"encoding/json/jsontext"
	"errors"
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// The values of authoritativeAPI.
const (
	machineAPI = "MachineAPI"
	clusterAPI = "ClusterAPI"
	migrating  = "Migrating"
)

var errNoConfig = errors.New("it is absent or not an object")

// mapiObject is a Machine API MachineSet or Machine.
type mapiObject struct {
	object.Object
	common
	counts counts
	// desired is the replicas of a set.
	desired int64
	shape   shape

	// authority is the fact, from the status; requested is from the spec.
	authority, requested string
	synchronized, paused object.Condition
	// synchronizedGeneration is that of the authoritative set or machine, never of its provider object.
	synchronizedGeneration int64

	// configs is the providerSpec as each provider that it could be for reads it.
	configs   []config
	configErr error
}

type config struct {
	provider *provider
	form     form
	err      error
}

type mapiMachineSpec struct {
	Metadata   templateMeta `json:"metadata"`
	ProviderID string       `json:"providerID"`
	Provider   struct {
		Value jsontext.Value `json:"value"`
	} `json:"providerSpec"`
	Hooks struct {
		PreDrain     []mapiHook `json:"preDrain"`
		PreTerminate []mapiHook `json:"preTerminate"`
	} `json:"lifecycleHooks"`
}

type mapiHook struct {
	Name  string `json:"name"`
	Owner string `json:"owner"`
}

// mapiDocument reads a set and a machine alike.
type mapiDocument struct {
	object.Object
	Spec struct {
		mapiMachineSpec
		Authority       string `json:"authoritativeAPI"`
		Replicas        *int64 `json:"replicas"`
		DeletePolicy    string `json:"deletePolicy"`
		MinReadySeconds int64  `json:"minReadySeconds"`
		Template        struct {
			Metadata templateMeta    `json:"metadata"`
			Spec     mapiMachineSpec `json:"spec"`
		} `json:"template"`
	} `json:"spec"`
	Status struct {
		counts
		Authority              string            `json:"authoritativeAPI"`
		SynchronizedGeneration int64             `json:"synchronizedGeneration"`
		Conditions             object.Conditions `json:"conditions"`
	} `json:"status"`
}

// declareMAPI shares the watch of a kind. It adds the normal form of the providerSpec, which no other collector may keep.
func declareMAPI(kind object.Kind) snapshot.Typed[mapiObject] {
	return snapshot.DeclareFunc(snapshot.Input{Kind: kind}, func(data []byte) (*mapiObject, error) {
		var d mapiDocument
		if err := object.Unmarshal(data, &d); err != nil {
			return nil, err
		}
		m := &mapiObject{
			Object: d.Object, counts: d.Status.counts,
			authority: d.Status.Authority, requested: cmp.Or(d.Spec.Authority, machineAPI),
			synchronized: d.Status.Conditions.Get("Synchronized"), paused: d.Status.Conditions.Get("Paused"),
			synchronizedGeneration: d.Status.SynchronizedGeneration,
		}
		if kind.Name == kindMachineSet {
			m.desired = *cmp.Or(d.Spec.Replicas, new(int64(1)))
			m.readSet(&d.Object, &m.desired, d.Spec.DeletePolicy, d.Spec.MinReadySeconds)
			m.readMachine(d.Spec.Template.Metadata.Labels, &d.Spec.Template.Spec)
		} else {
			m.providerID = ifSet(d.Spec.ProviderID)
			m.readMachine(d.Labels, &d.Spec.mapiMachineSpec)
		}
		return m, nil
	})
}

func (m *mapiObject) readMachine(labels map[string]string, spec *mapiMachineSpec) {
	data := spec.Provider.Value
	m.shape = configShape(data)
	if m.authority == "" {
		return // nothing will be compared, as on every cluster without the feature gate
	}

	m.labels = nodeLabels(labels, spec.Metadata.Labels)
	m.hooks = map[string]string{}
	for prefix, hooks := range map[string][]mapiHook{preDrainPrefix: spec.Hooks.PreDrain, preTerminatePrefix: spec.Hooks.PreTerminate} {
		for _, hook := range hooks {
			m.hooks[prefix+hook.Name] = hook.Owner
		}
	}

	var header struct {
		Kind           object.Lenient[string] `json:"kind"`
		UserDataSecret named                  `json:"userDataSecret"`
	}
	if m.configErr = errNoConfig; data.Kind() == '{' {
		m.configErr = unmarshalConfig(data, &header)
	}
	if m.configErr != nil {
		return
	}
	m.userDataSecret = header.UserDataSecret.Name
	// The mirror's infrastructureRef decides the provider. Without it at hand,
	// go by the providerSpec's kind, which nothing requires to be there.
	candidates := providers
	if i := slices.IndexFunc(providers, func(p *provider) bool { return p.configKind == header.Kind.Value }); i >= 0 {
		candidates = providers[i : i+1]
	}
	for _, p := range candidates {
		normal, err := p.normalise(data)
		m.configs = append(m.configs, config{p, normal, err})
	}
}

// formFor returns the providerSpec's normal form. A nil provider has no fields.
func (m *mapiObject) formFor(p *provider) (form, error) {
	if m.configErr != nil || p == nil {
		return nil, m.configErr
	}
	for _, c := range m.configs {
		if c.provider == p {
			return c.form, c.err
		}
	}
	return nil, errors.New("it is not of kind " + p.configKind)
}

// isPaused falls back on the authority for releases that write no condition.
func (m *mapiObject) isPaused() bool {
	if m.paused.Present() {
		return m.paused.Status == object.True
	}
	return m.authority == clusterAPI
}
