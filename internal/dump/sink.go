package dump

import (
	"bytes"
	"cmp"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/document"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

// maxUntypedBytes limits the items that wait for their list's kind to be read.
const maxUntypedBytes = 256 << 20

var (
	errNoKind      = errors.New("it ends before its kind: the file is cut off")
	errNoObject    = errors.New("it holds no object: the file is cut off")
	errErrorBody   = errors.New("it holds an error message instead of objects")
	errManyUntyped = fmt.Errorf("its items name no kind and exceed the limit of %d MiB", maxUntypedBytes>>20)
)

// sink routes the documents of one file to the store. The items of a list are
// held until it ends, as part of a document is never trusted.
type sink struct {
	*reader
	at      location
	from    *source
	decoder jsontext.Decoder
	list    openList
	// yielded is set once the file has given an object, a list or an error.
	yielded bool
	// events counts the watch events so far.
	events    int
	bytesRead int
}

type openList struct {
	origin *object.Origin
	items  int
	held   []record
	// untyped items take their kind from the list, as in a raw API response.
	untyped      [][]byte
	untypedBytes int
}

func (r *reader) sinkFor(at location) *sink { return &sink{reader: r, at: at} }

// read also notices a file that inspect had only begun to write, which would pass for an object that is gone.
func (s *sink) read(content io.Reader) {
	s.splitter.Split(content, s)
	s.queue.Then(func() {
		if !s.yielded && s.at.group != "" && s.pathSuggestsAKind() {
			s.Broken(document.Damage{Cause: errNoObject})
		}
	})
}

func (s *sink) pathSuggestsAKind() bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(s.store.inputs)), s.at.suggests)
}

// origin is shared by a whole inspect tree, but otherwise by one document only:
// a neighbouring one may have been dumped with other flags.
func (s *sink) origin() *object.Origin {
	if s.at.root != nil {
		return &s.at.root.origin
	}
	if s.list.origin == nil {
		s.list.origin = new(object.Origin)
	}
	return s.list.origin
}

// Wants parses some objects of unread kinds too, in order to report damage to a file that a person put together.
// People edit only small files, and a large one is damaged by being cut off.
func (s *sink) Wants(kind string, last bool) bool {
	const editedByHand = 1 << 20
	firstReading := len(s.dump.tables) == 0
	return s.store.readsKindNamed(kind) || firstReading && s.at.root == nil && (s.bytesRead <= editedByHand || last)
}

func (s *sink) Skipped(isDocument, hasManagedFields bool) {
	if s.yielded = true; hasManagedFields {
		s.origin().ShowsManagedFields = true
	}
	if isDocument {
		s.list = openList{}
	} else {
		s.list.items++
	}
}

func (s *sink) Item(data []byte) {
	s.list.items++
	h := readHeader(&s.decoder, data)
	switch {
	case h.kind != "":
		s.hold(h, data)
	case h.metadata.Name.Value != "":
		if s.list.untypedBytes += len(data); s.list.untypedBytes <= maxUntypedBytes {
			s.list.untyped = append(s.list.untyped, bytes.Clone(data))
		}
	}
}

func (s *sink) Document(data []byte) {
	h := readHeader(&s.decoder, data)
	if h.kind == "" && h.apiVersion == "" {
		h, data = s.identify(h, data)
	}
	itemKind, isList := strings.CutSuffix(h.kind, "List")
	s.yielded = s.yielded || isList || h.kind != "" && h.metadata.Name.Value != ""
	if err := s.faultOf(h, isList, data); err != nil {
		s.Broken(document.Damage{Cause: err, Kinds: []string{itemKind}, Unbounded: true})
		return
	}
	if isList && s.store.kindsOf(h.apiVersion, h.kind) == nil {
		s.endList(h, itemKind)
	} else {
		s.hold(h, data)
	}
	held := s.list.held
	s.apply(s.at, func() {
		for _, r := range held {
			s.store.add(r)
		}
	})
	s.list = openList{}
}

// identify finds the object in a document that does not say what it is.
func (s *sink) identify(h header, data []byte) (header, []byte) {
	if h.metadata.Name.Value != "" {
		h.apiVersion, h.kind = s.trees.insightsKind(s.at.name)
		h.anonymised = true
		return h, data
	}
	var event struct {
		Type   string         `json:"type"`
		Object jsontext.Value `json:"object"`
	}
	if object.Unmarshal(data, &event) != nil || !slices.Contains([]string{"ADDED", "MODIFIED", "DELETED", "ERROR"}, event.Type) {
		return h, data
	}
	s.events++
	h = readHeader(&s.decoder, event.Object)
	h.event, h.deleted = s.events, event.Type == "DELETED"
	return h, event.Object
}

// faultOf says why a document that parses is still not a whole dump.
func (s *sink) faultOf(h header, isList bool, data []byte) error {
	group, _ := object.SplitAPIVersion(h.apiVersion)
	switch {
	case s.list.untypedBytes > maxUntypedBytes:
		return errManyUntyped
	case h.apiVersion == "v1" && h.kind == "Status":
		return document.ErrCommandFailed
	case h.kind == "" && isErrorBody(data):
		return errErrorBody
	case h.apiVersion != "" && s.list.items > 0 && !isList: // A List's kind follows its items.
		return errNoKind
	case h.apiVersion != "" && h.kind == "" && (s.at.group != "" || s.store.readsGroup(group)):
		return errNoKind
	default:
		return nil
	}
}

// isErrorBody recognises what a proxy or a command gives instead of objects, such as {"error": "unauthorized"}.
func isErrorBody(data []byte) bool {
	var body struct {
		Error       string `json:"error"`
		Description string `json:"error_description"`
		Message     string `json:"message"`
		Code        int    `json:"code"`
	}
	return object.Unmarshal(data, &body, json.RejectUnknownMembers(true)) == nil && body.Error != ""
}

func (s *sink) endList(list header, itemKind string) {
	for _, data := range s.list.untyped {
		h := readHeader(&s.decoder, data)
		h.apiVersion, h.kind = cmp.Or(h.apiVersion, list.apiVersion), itemKind
		s.hold(h, data)
	}
	for _, kind := range s.store.kindsOf(list.apiVersion, itemKind) {
		// A list of another namespace's objects says nothing about this one.
		if s.at.mayHold(kind) && (s.list.items == 0 || kind.Namespace == "") {
			s.apply(s.at, func() { s.store.markListed(kind, s.source()) })
		}
		if list.metadata.Continue.Value != "" {
			s.apply(s.at, func() { s.store.markDamaged(kind, s.at.name+" is one page of a longer list") })
		}
	}
}

func (s *sink) source() *source {
	if s.from == nil {
		s.from = &source{name: s.at.name, root: s.at.root, trees: s.trees, written: s.at.written}
	}
	return s.from
}

func (s *sink) hold(h header, data []byte) {
	origin := s.origin()
	origin.ShowsManagedFields = origin.ShowsManagedFields || h.hasManagedFields || s.dump.Whole
	if s.at.root != nil {
		s.at.root.namespaces[h.metadata.Namespace.Value] = true
	}
	for _, kind := range s.store.kindsOf(h.apiVersion, h.kind) {
		if kind.Namespace != "" && kind.Namespace != h.metadata.Namespace.Value {
			continue
		}
		for _, in := range s.store.inputs[kind] {
			entry := in.Decode(data, origin)
			entry.Base().APIVersion = h.apiVersion
			s.list.held = append(s.list.held, record{input: in, entry: entry, source: s.source(), provenance: h.provenance})
		}
	}
}
