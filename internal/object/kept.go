package object

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"math"
	"sync"
	"time"
	"unique"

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

// And adds types that are all well in one status.
func (w Wanted) And(well string, types ...string) Wanted {
	for _, conditionType := range types {
		w[conditionType] = well
	}
	return w
}

// Unquoted stands in Wanted for a condition whose message is never kept.
const Unquoted = "*"

// KeptConditions is a status.conditions list for a kind of which a hub has
// tens of thousands. Conditions that differ only in their time are stored once
// for all objects, so each takes 16 bytes.
type KeptConditions struct {
	// decoded is there only until Keep is called.
	decoded *[]probedCondition
	// kept is nil only if the object has no conditions at all.
	kept []keptCondition
}

type probedCondition struct {
	Condition
	Probed Time `json:"lastProbeTime"`
}

type keptCondition struct {
	words           unique.Handle[conditionWords]
	changed, probed seconds
}

type conditionWords struct{ conditionType, status, reason, message string }

// seconds is a Time in four bytes, which last until the year 2106.
type seconds uint32

const garbled seconds = math.MaxUint32

func secondsOf(t Time) seconds {
	if t.Garbled {
		return garbled
	}
	return seconds(min(max(t.Unix(), 0), int64(garbled-1)))
}

func (s seconds) time() Time {
	if s == garbled {
		return Time{Garbled: true}
	}
	return KnownTime(time.Unix(int64(s), 0))
}

// scratchConditions spares the garbage collector what would be half of its work at start.
var scratchConditions = sync.Pool{New: func() any { return new([]probedCondition) }}

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (cs *KeptConditions) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	cs.decoded = scratchConditions.Get().(*[]probedCondition) //nolint:forcetypeassert // The pool holds nothing else.
	return json.UnmarshalDecode(decoder, cs.decoded)
}

// Keep drops all but the wanted conditions. Until it is called, Get finds none.
func (cs *KeptConditions) Keep(wanted Wanted) {
	decoded := cs.decoded
	if cs.decoded = nil; decoded == nil {
		return
	}
	defer scratchConditions.Put(decoded)
	if len(*decoded) == 0 {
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
		cs.kept = append(cs.kept, keptCondition{unique.Make(words), secondsOf(c.Changed), secondsOf(c.Probed)})
	}
}

// None reports that the object has no conditions at all, wanted or not.
func (cs *KeptConditions) None() bool { return cs.kept == nil }

func (cs *KeptConditions) find(conditionType string) (keptCondition, conditionWords) {
	for _, c := range cs.kept {
		if words := c.words.Value(); words.conditionType == conditionType {
			return c, words
		}
	}
	return keptCondition{}, conditionWords{}
}

// Get returns the condition of that type, or the zero Condition.
func (cs *KeptConditions) Get(conditionType string) Condition {
	c, words := cs.find(conditionType)
	return Condition{words.conditionType, words.status, words.reason, words.message, c.changed.time()}
}

// Pick returns the conditions of some types, with the zero Condition for each that is absent.
func (cs *KeptConditions) Pick(types ...string) []Condition {
	picked := make([]Condition, len(types))
	for i, conditionType := range types {
		picked[i] = cs.Get(conditionType)
	}
	return picked
}

// Is reports whether the object has a condition with that status.
func (cs *KeptConditions) Is(conditionType, status string) bool {
	_, words := cs.find(conditionType)
	return words.status == status
}

// Probed returns a condition's lastProbeTime, which in Hive moves with its reason too.
func (cs *KeptConditions) Probed(conditionType string) Time {
	c, _ := cs.find(conditionType)
	return c.probed.time()
}
