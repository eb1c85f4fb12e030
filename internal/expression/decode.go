package expression

import (
	"bytes"
	"encoding/json/jsontext"
	"strconv"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Value is JSON as CEL sees a Kubernetes object: maps, lists, strings, bools,
// nil, and numbers that are int64 where they can be.
type Value = any

// Decode returns the wanted parts of a JSON value.
func Decode(data []byte, wanted *Fields) (Value, error) {
	return decode(jsontext.NewDecoder(bytes.NewBuffer(data), object.JSONOptions), wanted)
}

func decode(decoder *jsontext.Decoder, wanted *Fields) (Value, error) {
	token, err := decoder.ReadToken()
	if err != nil {
		return nil, err
	}
	switch token.Kind() {
	case '{':
		return decodeObject(decoder, wanted)
	case '[':
		return decodeArray(decoder)
	case '"':
		return token.String(), nil
	case 't', 'f':
		return token.Bool(), nil
	case '0':
		if integer, err := strconv.ParseInt(token.String(), 10, 64); err == nil {
			return integer, nil
		}
		return strconv.ParseFloat(token.String(), 64)
	default:
		return nil, nil //nolint:nilnil // JSON's null
	}
}

func decodeObject(decoder *jsontext.Decoder, wanted *Fields) (Value, error) {
	members := map[string]Value{}
	err := eachWantedMember(decoder, wanted, func(name string, inner *Fields) (err error) {
		members[name], err = decode(decoder, inner)
		return err
	})
	if err != nil {
		return nil, err
	}
	return members, nil
}

// eachWantedMember reads an open object to its end. read has to consume the member's value.
func eachWantedMember(decoder *jsontext.Decoder, wanted *Fields, read func(name string, inner *Fields) error) error {
	for {
		token, err := decoder.ReadToken()
		if err != nil || token.Kind() == '}' {
			return err
		}
		name := token.String()
		if inner := wanted.member(name); inner != nil {
			err = read(name, inner)
		} else {
			err = decoder.SkipValue()
		}
		if err != nil {
			return err
		}
	}
}

func decodeArray(decoder *jsontext.Decoder) (Value, error) {
	elements := []Value{}
	for decoder.PeekKind() != ']' {
		element, err := decode(decoder, everything)
		if err != nil {
			return nil, err
		}
		elements = append(elements, element)
	}
	_, err := decoder.ReadToken()
	return elements, err
}
