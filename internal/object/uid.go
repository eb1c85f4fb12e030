package object

import (
	"encoding/json/jsontext"
	"encoding/json/v2"

	"github.com/cespare/xxhash/v2"
)

// UID tells an object from an earlier one of the same name. It is a hash of metadata.uid,
// which takes an eighth of the memory. It is zero for an object that has none.
type UID uint64

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (u *UID) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	var text string
	err := json.UnmarshalDecode(decoder, &text)
	if text != "" {
		*u = UID(xxhash.Sum64String(text))
	}
	return err
}
