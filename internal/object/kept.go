package object

import (
	"time"
	"unique"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// Message is free text that a controller wrote. It is cut down while it is
// decoded, so that no token in a URL is ever stored.
type Message string

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (m *Message) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	var text string
	err := json.UnmarshalDecode(decoder, &text)
	*m = Message(quote.Excerpt(text))
	return err
}

// Wanted maps each type of condition that something reads to the status in
// which all is well. The message of a condition in that status is not kept.
type Wanted map[string]string

// Unquoted stands in Wanted for a condition whose message is never kept.
const Unquoted = "*"

// KeptConditions is a status.conditions list for a kind of which a hub has
// tens of thousands. Conditions that differ only in their time are stored once
// for all objects, so each takes 16 bytes.
type KeptConditions struct {
	// decoded is there only until Keep is called.
	decoded *Conditions
	// kept is nil only if the object has no conditions at all.
	kept []keptCondition
}

type keptCondition struct {
	words unique.Handle[conditionWords]
	// changed is in Unix seconds, or is 0 or garbled.
	changed int64
}

type conditionWords struct{ conditionType, status, reason, message string }

const garbled = -1

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (cs *KeptConditions) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	cs.decoded = new(Conditions)
	return json.UnmarshalDecode(decoder, cs.decoded)
}

// Keep drops all but the wanted conditions. Until it is called, Get finds none.
func (cs *KeptConditions) Keep(wanted Wanted) {
	decoded := cs.decoded
	if cs.decoded = nil; decoded == nil || len(*decoded) == 0 {
		return
	}
	cs.kept = make([]keptCondition, 0, min(len(wanted), len(*decoded)))
	for _, c := range *decoded {
		well, isWanted := wanted[c.Type]
		if !isWanted || cs.Get(c.Type).Present() {
			continue
		}
		words := conditionWords{c.Type, c.Status, c.Reason, ""}
		if well != c.Status && well != Unquoted {
			words.message = quote.Excerpt(c.Message)
		}
		changed := max(c.Changed.Unix(), 0)
		if c.Changed.Garbled {
			changed = garbled
		}
		cs.kept = append(cs.kept, keptCondition{unique.Make(words), changed})
	}
}

// None reports that the object has no conditions at all, wanted or not.
func (cs *KeptConditions) None() bool { return cs.kept == nil }

// Get returns the condition of that type, or the zero Condition.
func (cs *KeptConditions) Get(conditionType string) Condition {
	for _, c := range cs.kept {
		if words := c.words.Value(); words.conditionType == conditionType {
			changed := KnownTime(time.Unix(c.changed, 0))
			changed.Garbled = c.changed == garbled
			return Condition{words.conditionType, words.status, words.reason, words.message, changed}
		}
	}
	return Condition{}
}

// Is reports whether the object has a condition with that status.
func (cs *KeptConditions) Is(conditionType, status string) bool {
	for _, c := range cs.kept {
		if words := c.words.Value(); words.conditionType == conditionType {
			return words.status == status
		}
	}
	return false
}
