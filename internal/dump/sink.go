package dump

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/fleetdrift/fleetdrift/internal/document"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

// maxUntypedBytes limits the items that wait for their list's kind to be read.
const maxUntypedBytes = 256 << 20

var (
	errNoKind      = errors.New("it ends before its kind: the file is cut off")
	errNoObject    = errors.New("it holds no object: the file is cut off")
	errManyUntyped = fmt.Errorf("its items name no kind and exceed the limit of %d MiB", maxUntypedBytes>>20)
)

// sink routes the documents of one file to the store. The items of a list are
// held until it ends, as part of a document is never trusted.
type sink struct {
	*reader
	at      location
	decoder jsontext.Decoder
	list    openList
	// yielded is set once the file has given an object, a list or an error.
	yielded bool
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
	if !s.yielded && s.at.group != "" && s.pathSuggestsAKind() {
		s.Broken(errNoObject, nil)
	}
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

// Skips has a file that a person put together parsed whole once, so that no
// damage to it goes unmentioned.
func (s *sink) Skips(kind string, yaml []byte) bool {
	if firstReading := len(s.dump.tables) == 0; s.store.readsKindNamed(kind) || firstReading && s.at.root == nil {
		return false
	}
	if origin := s.origin(); !origin.ShowsManagedFields {
		origin.ShowsManagedFields = managedFieldsKey.Match(yaml)
	}
	s.yielded = true
	if !bytes.HasPrefix(bytes.TrimLeft(yaml, " "), []byte("- ")) {
		s.list = openList{} // it was a whole document
	}
	return true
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
	itemKind, isList := strings.CutSuffix(h.kind, "List")
	s.yielded = s.yielded || isList || h.kind != "" && h.metadata.Name.Value != ""
	switch {
	case s.list.untypedBytes > maxUntypedBytes:
		s.Broken(errManyUntyped, []string{itemKind})
		return
	case h.apiVersion != "" && (s.list.items > 0 && !isList || h.kind == "" && s.at.group != ""):
		s.Broken(errNoKind, nil) // a List's kind follows its items
		return
	case isList && s.store.kindsOf(h.apiVersion, h.kind) == nil:
		s.endList(h, itemKind)
	default:
		s.hold(h, data)
	}
	for _, r := range s.list.held {
		s.store.add(r)
	}
	s.list = openList{}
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
			s.store.markListed(kind)
		}
		if list.metadata.Continue.Value != "" {
			s.store.markDamaged(kind, s.at.name+" is one page of a longer list")
		}
	}
}

func (s *sink) hold(h header, data []byte) {
	origin := s.origin()
	origin.ShowsManagedFields = origin.ShowsManagedFields || h.hasManagedFields()
	for _, kind := range s.store.kindsOf(h.apiVersion, h.kind) {
		if kind.Namespace != "" && kind.Namespace != h.metadata.Namespace.Value {
			continue
		}
		for _, in := range s.store.inputs[kind] {
			entry := in.Decode(data, origin)
			entry.Base().APIVersion = h.apiVersion
			s.list.held = append(s.list.held, record{input: in, entry: entry, file: s.at.name, hasManagedFields: h.hasManagedFields()})
		}
	}
}

func (s *sink) Broken(cause error, mentioned []string) {
	for kind := range s.store.inputs {
		held := slices.ContainsFunc(s.list.held, func(r record) bool { return r.input.Kind == kind })
		named := slices.Contains(mentioned, kind.Name) || slices.Contains(mentioned, kind.Name+"List")
		if held || s.at.suggests(kind) || named && s.at.group == "" {
			s.store.markDamaged(kind, s.at.name+" is broken")
		}
	}
	// What follows the break in a List of anybody's making may be of any kind.
	lostTail := len(s.list.held) > 0 || len(mentioned) > 0 && errors.Is(cause, document.ErrTooLarge)
	if lostTail && s.at.group == "" && !s.pathSuggestsAKind() {
		s.store.lostTail = s.at.name + " is broken"
	}
	s.list, s.yielded = openList{}, true
	if s.at.askedFor {
		s.dump.fail(fmt.Errorf("%s: %w", s.at.name, cause))
	} else {
		s.dump.note("%s was not read in full: %v", s.at.name, cause)
	}
}
