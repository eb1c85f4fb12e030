package expression

import (
	"bytes"
	"encoding/json/jsontext"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Trim returns the wanted parts of a JSON value, as JSON.
func Trim(data []byte, wanted *Fields) ([]byte, error) {
	return appendTrimmed(nil, jsontext.NewDecoder(bytes.NewBuffer(data), object.JSONOptions), wanted)
}

func appendTrimmed(out []byte, decoder *jsontext.Decoder, wanted *Fields) ([]byte, error) {
	if wanted.whole || decoder.PeekKind() != '{' {
		value, err := decoder.ReadValue()
		return append(out, value...), err
	}
	if _, err := decoder.ReadToken(); err != nil {
		return nil, err
	}
	out = append(out, '{')
	err := eachWantedMember(decoder, wanted, func(name string, inner *Fields) (err error) {
		out, _ = jsontext.AppendQuote(out, name) // the decoder has mended any bad UTF-8
		out, err = appendTrimmed(append(out, ':'), decoder, inner)
		out = append(out, ',')
		return err
	})
	return append(bytes.TrimSuffix(out, []byte(",")), '}'), err
}
