// Package document splits a stream of YAML and JSON into single objects, as
// JSON. A List of any length is read one item at a time.
package document

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxObjectSize limits one object, or one item of a List, before and after
// YAML aliases are expanded. etcd stores at most 1.5 MiB.
const MaxObjectSize = 8 << 20

const bufferSize = 32 << 10

// ErrTooLarge loses the rest of its stream, too.
var ErrTooLarge = fmt.Errorf("an object is larger than the limit of %d MiB, so the rest of the file was not read", MaxObjectSize>>20)

var (
	errBinary  = errors.New("it is neither text nor a tar, tar.gz, tar.xz or zip archive")
	errForEyes = errors.New("this is the output of `oc describe` or a table; dump the objects with `oc get -o yaml`")

	byteOrderMark    = []byte("\ufeff")
	jsonStart        = regexp.MustCompile(`^\s*(\{\s*["}]|\[)`)
	forEyes          = regexp.MustCompile(`(?m)\A\s*(NAMESPACE +)?NAME {2,}[A-Z]|^Name: {2,}\S`)
	controlCharacter = regexp.MustCompile(`[\x00-\x08]`)
	kindMention      = regexp.MustCompile(`\bkind"?: *"?(\w+)`)
)

// Sink receives what Split finds. It must not keep the bytes it is given.
type Sink interface {
	// Item is an element of the "items" of the document that is being read, or of one that is an array.
	Item(json []byte)
	// Document ends a document, and is all of it but those items.
	Document(json []byte)
	// Broken ends a document that does not parse, whose items are void.
	// Kinds are those that its lost text mentions.
	Broken(cause error, kinds []string)
	// Skips may decline a YAML object by its kind, to save parsing it.
	Skips(kind string, yaml []byte) bool
}

// Splitter splits one stream after another, and reuses its buffers.
type Splitter struct {
	sink Sink
	file *bufio.Reader
	text pushback
	in   *bufio.Reader
	// line is the number of the line that in is at.
	line int
	// lost are the kinds mentioned in what is being discarded.
	lost []string
	head []byte
	item []byte
}

// NewSplitter returns a splitter with its buffers.
func NewSplitter() *Splitter {
	return &Splitter{file: bufio.NewReaderSize(nil, bufferSize), in: bufio.NewReaderSize(nil, bufferSize)}
}

// Split reads documents to the end of r, going on after those that are broken
// unless they are past a limit or r fails.
func (s *Splitter) Split(r io.Reader, sink Sink) {
	s.file.Reset(r)
	s.text = pushback{source: transform.NewReader(s.file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))}
	s.in.Reset(&s.text)
	s.sink, s.line, s.lost = sink, 1, nil

	switch start := s.peek(256); {
	case forEyes.Match(start):
		s.broken(errForEyes)
		return
	case controlCharacter.Match(start):
		s.broken(errBinary)
		return
	}
	for {
		var err error
		switch next := s.peek(256); {
		case len(next) == 0:
			if s.text.err != nil {
				s.broken(s.text.err)
			}
			return
		case jsonStart.Match(next):
			err = s.readJSON()
		default:
			err = s.readYAML()
		}
		if err != nil {
			s.broken(err)
			return
		}
	}
}

// peek returns up to n bytes. Joined files bring byte-order marks of their own, which it drops.
func (s *Splitter) peek(n int) []byte {
	next, _ := s.in.Peek(n) // an error shows as a short result, and stays in s.text
	for bytes.HasPrefix(next, byteOrderMark) {
		_, _ = s.in.Discard(len(byteOrderMark))
		next, _ = s.in.Peek(n)
	}
	return next
}

// appendLine reads a line of any length up to the limit.
func (s *Splitter) appendLine(to []byte) ([]byte, error) {
	for {
		part, err := s.in.ReadSlice('\n')
		if to = append(to, part...); len(to) > MaxObjectSize {
			s.lose(to[:bufferSize])
			return nil, atLine(s.line, ErrTooLarge)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			s.line++
			return to, s.text.err
		}
	}
}

// unread puts back what a JSON decoder read beyond its last value.
func (s *Splitter) unread(data []byte) {
	buffered, _ := s.in.Peek(s.in.Buffered())
	s.text.pending = slices.Concat(data, buffered, s.text.pending)
	s.in.Reset(&s.text)
	s.line -= bytes.Count(data, []byte("\n"))
}

func (s *Splitter) lose(text []byte) {
	const plenty = 100
	for _, match := range kindMention.FindAllSubmatch(text, -1) {
		if kind := string(match[1]); len(s.lost) < plenty && !slices.Contains(s.lost, kind) {
			s.lost = append(s.lost, kind)
		}
	}
}

func (s *Splitter) broken(cause error) {
	s.sink.Broken(cause, s.lost)
	s.lost = nil
}

func atLine(line int, err error) error { return fmt.Errorf("line %d: %w", line, err) }

// pushback is a reader that can be given back what was read from it.
type pushback struct {
	pending []byte
	source  io.Reader
	err     error // other than io.EOF
}

func (p *pushback) Read(into []byte) (int, error) {
	if len(p.pending) > 0 {
		n := copy(into, p.pending)
		p.pending = p.pending[n:]
		return n, nil
	}
	n, err := p.source.Read(into)
	if err != nil && !errors.Is(err, io.EOF) {
		p.err = err
	}
	return n, err
}
