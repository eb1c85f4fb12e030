package machines

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"strings"

	jsonv1 "encoding/json"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// providers are those that the sync controller has converters for.
var providers = []*provider{aws, openStack, powerVS}

// mapping is a provider's file in brief. M is its Machine API providerSpec,
// C the spec of its Cluster API machine, and S what both spell alike and embed.
type mapping[M, C, S any] struct {
	// configKind is the kind in the providerSpec; machineKind that of the Cluster API machine.
	configKind, machineKind, version string
	// zoneField is the field that Cluster API holds as the Machine's failureDomain.
	zoneField string
	fields    []field[M, C]

	sharedFields []sharedField[S]
	ofConfig     func(*M) *S
	ofSpec       func(*C) *S

	// shape is what the capacity gauges need of a Cluster API machine.
	shape func(*C) shape
}

// field says how each side reaches the normal form of one compared field.
type field[M, C any] struct {
	name string
	mapi func(*M) value
	capi func(*C) value
}

type sharedField[S any] struct {
	name   string
	normal func(*S) value
}

// provider is a mapping with its types erased.
type provider struct {
	configKind, zoneField string
	fieldNames            []string
	// normalise reads a providerSpec.
	normalise           func(config []byte) (form, error)
	machines, templates snapshot.Typed[infraObject]
}

// infraObject is a provider's machine or machine template.
type infraObject struct {
	object.Object
	form   form
	shape  shape
	paused bool
}

func (m mapping[M, C, S]) provider() *provider {
	for _, f := range m.sharedFields {
		m.fields = append(m.fields, field[M, C]{
			f.name, func(config *M) value { return f.normal(m.ofConfig(config)) }, func(spec *C) value { return f.normal(m.ofSpec(spec)) },
		})
	}
	p := &provider{configKind: m.configKind, zoneField: m.zoneField}
	for _, f := range m.fields {
		p.fieldNames = append(p.fieldNames, f.name)
	}
	p.normalise = func(data []byte) (form, error) {
		config := new(M)
		if err := unmarshalConfig(data, config); err != nil {
			return nil, err
		}
		normal := make(form, len(m.fields))
		for i, f := range m.fields {
			normal[i] = f.mapi(config)
		}
		return normal, nil
	}
	p.machines = m.declare(m.machineKind, func(spec *infraSpec[C]) *C { return &spec.machine })
	p.templates = m.declare(m.machineKind+"Template", func(spec *infraSpec[C]) *C { return &spec.template.Template.Spec })
	return p
}

// unmarshalConfig ignores case, as the controllers do: no schema checks a providerSpec.
func unmarshalConfig[T any](data []byte, into *T) error {
	return object.Unmarshal(data, into, json.MatchCaseInsensitiveNames(true), jsonv1.MatchCaseSensitiveDelimiter(true))
}

// infraSpec reads a spec both as a machine's and as a template's.
type infraSpec[C any] struct {
	machine  C
	template struct {
		Template struct {
			Spec C `json:"spec"`
		} `json:"template"`
	}
}

func (s *infraSpec[C]) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	data, err := decoder.ReadValue()
	if err != nil {
		return err
	}
	if err := object.Unmarshal(data, &s.machine); err != nil {
		return err
	}
	return object.Unmarshal(data, &s.template)
}

func (m mapping[M, C, S]) declare(kindName string, machineSpec func(*infraSpec[C]) *C) snapshot.Typed[infraObject] {
	kind := object.Kind{
		Group: "infrastructure.cluster.x-k8s.io", Version: m.version,
		Name: kindName, Resource: strings.ToLower(kindName) + "s", Namespace: capiNamespace,
	}
	return snapshot.DeclareFunc(snapshot.Input{Kind: kind}, func(data []byte) (*infraObject, error) {
		var decoded struct {
			object.Object
			Spec   infraSpec[C] `json:"spec"`
			Status struct {
				Capacity size `json:"capacity"`
			} `json:"status"`
		}
		if err := object.Unmarshal(data, &decoded); err != nil {
			return nil, err
		}
		spec := machineSpec(&decoded.Spec)
		infra := &infraObject{Object: decoded.Object, form: make(form, len(m.fields)), shape: m.shape(spec)}
		for i, f := range m.fields {
			if f.capi != nil {
				infra.form[i] = f.capi(spec)
			}
		}
		infra.shape.size = decoded.Status.Capacity.or(infra.shape.size)
		_, infra.paused = infra.Annotations[pausedAnnotation]
		return infra, nil
	})
}

// providerOf returns the provider and input of the kind in an infrastructureRef, or nil.
func providerOf(kind string) (*provider, snapshot.Typed[infraObject]) {
	for _, p := range providers {
		switch kind {
		case p.machines.Kind.Name:
			return p, p.machines
		case p.templates.Kind.Name:
			return p, p.templates
		}
	}
	return nil, snapshot.Typed[infraObject]{}
}
