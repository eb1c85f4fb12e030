package object

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"unique"
)

// Word is a text that many objects repeat. It is stored once, and takes eight bytes in each. The zero Word is empty.
type Word struct{ handle unique.Handle[string] }

// WordOf interns a text.
func WordOf(text string) Word {
	if text == "" {
		return Word{}
	}
	return Word{unique.Make(text)}
}

func (w Word) String() string {
	if w == (Word{}) {
		return ""
	}
	return w.handle.Value()
}

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (w *Word) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	var text string
	err := json.UnmarshalDecode(decoder, &text)
	*w = WordOf(text)
	return err
}
