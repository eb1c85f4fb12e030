package machines

import (
	"cmp"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// pausedAnnotation has an empty value: only its presence counts.
const pausedAnnotation = "cluster.x-k8s.io/paused"

// capiObject is a Cluster API MachineSet or Machine.
type capiObject struct {
	object.Object
	common
	counts  counts
	desired int64

	// infra is the only link to the provider object: old templates linger, labelled like the current one.
	infra         infraReference
	failureDomain string

	annotatedPaused bool
	paused          object.Condition
}

type infraReference struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

type capiMachineSpec struct {
	ProviderID    string         `json:"providerID"`
	FailureDomain string         `json:"failureDomain"`
	Infra         infraReference `json:"infrastructureRef"`
	Bootstrap     struct {
		DataSecretName string `json:"dataSecretName"`
	} `json:"bootstrap"`
	// MinReadySeconds is on the set in v1beta1, and on its template in v1beta2.
	MinReadySeconds int64 `json:"minReadySeconds"`
}

// capiDocument reads a set and a machine alike, in v1beta1 and v1beta2.
type capiDocument struct {
	object.Object
	Spec struct {
		capiMachineSpec
		Replicas            *int64 `json:"replicas"`
		V1beta1DeletePolicy string `json:"deletePolicy"`
		Deletion            struct {
			Order string `json:"order"`
		} `json:"deletion"`
		Template struct {
			Metadata templateMeta    `json:"metadata"`
			Spec     capiMachineSpec `json:"spec"`
		} `json:"template"`
	} `json:"spec"`
	Status struct {
		counts
		Conditions object.Conditions `json:"conditions"`
		// V1beta2 is where v1beta1 keeps the newer conditions.
		V1beta2 struct {
			Conditions object.Conditions `json:"conditions"`
		} `json:"v1beta2"`
	} `json:"status"`
}

func declareCAPI(kindName, resource string) snapshot.Typed[capiObject] {
	kind := object.Kind{Group: "cluster.x-k8s.io", Version: "v1beta2", Name: kindName, Resource: resource, Namespace: capiNamespace}
	return snapshot.DeclareFunc(snapshot.Input{Kind: kind}, func(data []byte) (*capiObject, error) {
		var d capiDocument
		if err := object.Unmarshal(data, &d); err != nil {
			return nil, err
		}
		c := &capiObject{
			Object: d.Object, counts: d.Status.counts,
			paused: cmp.Or(d.Status.V1beta2.Conditions.Get("Paused"), d.Status.Conditions.Get("Paused")),
		}
		_, c.annotatedPaused = d.Annotations[pausedAnnotation]
		if template := &d.Spec.Template; kindName == kindMachineSet {
			c.desired = *cmp.Or(d.Spec.Replicas, new(int64))
			c.readSet(&d.Object, d.Spec.Replicas, cmp.Or(d.Spec.Deletion.Order, d.Spec.V1beta1DeletePolicy),
				cmp.Or(template.Spec.MinReadySeconds, d.Spec.MinReadySeconds))
			c.readMachine(template.Metadata, &template.Spec)
		} else {
			c.providerID = ifSet(d.Spec.ProviderID)
			c.readMachine(templateMeta{d.Labels, d.Annotations}, &d.Spec.capiMachineSpec)
		}
		return c, nil
	})
}

func (c *capiObject) readMachine(meta templateMeta, spec *capiMachineSpec) {
	c.infra, c.failureDomain, c.userDataSecret = spec.Infra, spec.FailureDomain, spec.Bootstrap.DataSecretName
	c.labels = nodeLabels(meta.Labels)
	c.hooks = map[string]string{}
	for key, owner := range meta.Annotations {
		if strings.HasPrefix(key, preDrainPrefix) || strings.HasPrefix(key, preTerminatePrefix) {
			c.hooks[key] = owner
		}
	}
}

// providerObject is the result of following an infrastructureRef.
type providerObject struct {
	// provider is nil for one that has no converter, whose objects are not read.
	provider *provider
	infra    *infraObject
	lookup
}

func (c *capiObject) follow(s *snapshot.Snapshot) providerObject {
	p, input := providerOf(c.infra.Kind)
	if p == nil {
		return providerObject{}
	}
	infra, found := find(input.In(s), object.Key{Namespace: capiNamespace, Name: c.infra.Name})
	return providerObject{p, infra, found}
}
