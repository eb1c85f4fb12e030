package dump

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// header is what routes a document.
type header struct {
	provenance
	apiVersion, kind string
	metadata         struct {
		Name          object.Lenient[string]     `json:"name"`
		Namespace     object.Lenient[string]     `json:"namespace"`
		Continue      object.Lenient[string]     `json:"continue"`
		ManagedFields object.Lenient[[]struct{}] `json:"managedFields"`
	}
}

// provenance tells copies of one object apart.
type provenance struct {
	hasManagedFields bool
	// anonymised objects are from an Insights archive, which blanks some values.
	anonymised bool
	// deleted marks a watch event that says that the object is gone.
	deleted bool
	// event is the number of the watch event in its file, or 0.
	event int
}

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
	h.hasManagedFields = len(h.metadata.ManagedFields.Value) > 0
	return h
}
