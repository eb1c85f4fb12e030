package document

import (
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"io"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

var errCutOff = errors.New("it ends in the middle of a value: the file is cut off")

// meteredInput feeds a JSON decoder, which buffers a whole value, and stops it
// at one that is too large.
type meteredInput struct {
	*Splitter
	decoder *jsontext.Decoder
	handed  int64
}

func (m *meteredInput) Read(into []byte) (int, error) {
	if m.handed-m.decoder.InputOffset() > MaxObjectSize {
		return 0, ErrTooLarge
	}
	n, err := m.in.Read(into[:min(len(into), bufferSize)])
	m.handed += int64(n)
	m.line += bytes.Count(into[:n], []byte("\n"))
	return n, err
}

// readJSON reads values for as long as objects follow each other.
func (s *Splitter) readJSON() error {
	input := &meteredInput{Splitter: s}
	decoder := jsontext.NewDecoder(input, object.JSONOptions)
	input.decoder = decoder

	err := s.emit(decoder)
	for err == nil && decoder.PeekKind() == '{' {
		err = s.emit(decoder)
	}
	s.unread(decoder.UnreadBuffer())
	if err == nil {
		return nil
	}

	s.lose(s.head)
	if errors.Is(err, ErrTooLarge) {
		s.lose(s.peek(bufferSize))
		return atLine(s.line, ErrTooLarge)
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		err = syntax.Err // its position is in bytes, and in names from the file
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err, s.lost.Unbounded = errCutOff, true
	}
	err = atLine(s.line, err)
	if fatal := s.skipToNextDocument(); fatal != nil {
		return fatal
	}
	s.broken(err)
	return nil
}

// skipToNextDocument relies on documents starting in the first column, as they
// do both in indented JSON and with one value to a line.
func (s *Splitter) skipToNextDocument() (err error) {
	for {
		if s.item, err = s.appendLine(s.item[:0]); err != nil {
			return err
		}
		s.lose(s.item)
		next := s.peek(len("apiVersion:"))
		if len(next) == 0 || next[0] == '{' || markerLength(next) > 0 || bytes.HasPrefix(next, []byte("apiVersion:")) {
			return nil
		}
	}
}

// emit passes one top-level value to the sink. An array is a list without a kind, as `jq .items` prints.
func (d *delivery) emit(decoder *jsontext.Decoder) error {
	d.head = d.head[:0]
	switch decoder.PeekKind() {
	case '{':
	case '[':
		err := eachElement(decoder, d.sink.Item)
		if err == nil {
			d.sink.Document([]byte("{}"))
			d.produced = true
		}
		return err
	default:
		return decoder.SkipValue()
	}

	if _, err := decoder.ReadToken(); err != nil {
		return err
	}
	d.head = append(d.head, '{')
	for decoder.PeekKind() != '}' {
		if err := d.emitMember(decoder); err != nil {
			return err
		}
	}
	if _, err := decoder.ReadToken(); err != nil {
		return err
	}
	d.head = append(bytes.TrimSuffix(d.head, []byte(",")), '}')
	d.sink.Document(d.head)
	d.produced = true
	return nil
}

func (d *delivery) emitMember(decoder *jsontext.Decoder) error {
	name, err := decoder.ReadValue()
	if err != nil {
		return err
	}
	isItems, before := string(name) == `"items"`, len(d.head)
	d.head = append(append(d.head, name...), ':')
	if isItems && decoder.PeekKind() == '[' {
		d.head = d.head[:before]
		return eachElement(decoder, d.sink.Item)
	}
	value, err := decoder.ReadValue()
	if err != nil {
		return err
	}
	if d.head = append(append(d.head, value...), ','); len(d.head) > MaxObjectSize {
		return ErrTooLarge
	}
	return nil
}

func eachElement(decoder *jsontext.Decoder, use func([]byte)) error {
	if _, err := decoder.ReadToken(); err != nil {
		return err
	}
	for decoder.PeekKind() != ']' {
		element, err := decoder.ReadValue()
		if err != nil {
			return err
		}
		use(element)
	}
	_, err := decoder.ReadToken()
	return err
}
