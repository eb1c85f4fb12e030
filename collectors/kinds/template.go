package kinds

import (
	"bytes"
	"cmp"
	"encoding/json/jsontext"
	"fmt"
	"strings"
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Template is all that is kept of one template of a policy, since it can hold Secrets.
type Template struct {
	// Hash covers its kind, its name and its spec.
	Hash uint64
	// ResolvedOnHub means that it has hub templates, so each replica may differ from it.
	ResolvedOnHub bool
	Enforced      bool
}

// knownTemplates has the templates that were decoded lately, by a hash of their
// JSON. A hub has thousands of replicas of each, and putting JSON in order is slow.
var knownTemplates = struct {
	sync.Mutex
	byJSON map[uint64]Template
}{byJSON: map[uint64]Template{}}

const maxKnownTemplates = 4096

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (t *Template) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	data, err := decoder.ReadValue()
	if err != nil {
		return err
	}
	key := xxhash.Sum64(data)
	knownTemplates.Lock()
	known, found := knownTemplates.byJSON[key]
	knownTemplates.Unlock()
	if *t = known; found {
		return nil
	}
	if *t, err = templateOf(data); err != nil {
		return err
	}
	knownTemplates.Lock()
	defer knownTemplates.Unlock()
	if len(knownTemplates.byJSON) >= maxKnownTemplates {
		clear(knownTemplates.byJSON)
	}
	knownTemplates.byJSON[key] = *t
	return nil
}

func templateOf(data []byte) (Template, error) {
	var definition struct {
		Kind     string         `json:"kind"`
		Metadata object.Key     `json:"metadata"`
		Spec     jsontext.Value `json:"spec"`
	}
	if err := object.Unmarshal(data, &definition); err != nil {
		return Template{}, err
	}
	var spec struct {
		Action object.Lenient[string] `json:"remediationAction"`
	}
	if definition.Spec.Kind() == '{' {
		if err := cmp.Or(definition.Spec.Canonicalize(object.JSONOptions), object.Unmarshal(definition.Spec, &spec)); err != nil {
			return Template{}, err
		}
	}
	return Template{
		Hash:          xxhash.Sum64(fmt.Appendf(definition.Spec, "%q%q", definition.Kind, definition.Metadata.Name)),
		ResolvedOnHub: bytes.Contains(data, []byte("{{hub")), Enforced: enforces(spec.Action.Value),
	}, nil
}

func enforces(action string) bool { return strings.EqualFold(action, "enforce") }
