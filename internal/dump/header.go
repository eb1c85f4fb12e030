package dump

import (
	"bytes"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// header is what routes a document.
type header struct {
	apiVersion, kind string
	metadata         struct {
		Name          object.Lenient[string]     `json:"name"`
		Namespace     object.Lenient[string]     `json:"namespace"`
		Continue      object.Lenient[string]     `json:"continue"`
		ManagedFields object.Lenient[[]struct{}] `json:"managedFields"`
	}
}

func (h *header) hasManagedFields() bool { return len(h.metadata.ManagedFields.Value) > 0 }

// readHeader stops as soon as it has the three members, which nearly always
// come first. Anything that is no Kubernetes object gives an empty header.
func readHeader(decoder *jsontext.Decoder, data []byte) (h header) {
	decoder.Reset(bytes.NewBuffer(data), object.JSONOptions)
	if start, err := decoder.ReadToken(); err != nil || start.Kind() != '{' {
		return h
	}
	for missing := 3; missing > 0 && decoder.PeekKind() == '"'; {
		token, err := decoder.ReadToken()
		if err != nil {
			break
		}
		switch name, next := token.String(), decoder.PeekKind(); {
		case name == "apiVersion" && next == '"':
			err, missing = json.UnmarshalDecode(decoder, &h.apiVersion), missing-1
		case name == "kind" && next == '"':
			err, missing = json.UnmarshalDecode(decoder, &h.kind), missing-1
		case name == "metadata" && next == '{':
			err, missing = json.UnmarshalDecode(decoder, &h.metadata), missing-1
		default:
			err = decoder.SkipValue()
		}
		if err != nil {
			break
		}
	}
	return h
}
