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

const (
	bufferSize = 32 << 10
	// lookahead is enough of a line, or of a file, to tell what it is.
	lookahead = 256
)

// ErrTooLarge loses the rest of its stream, too.
var ErrTooLarge = fmt.Errorf("an object is larger than the limit of %d MiB, so the rest of the file was not read", MaxObjectSize>>20)

var (
	errEmpty = errors.New("it is empty or holds only text, as when `oc get` fails")

	byteOrderMark = []byte("\ufeff")
	jsonStart     = regexp.MustCompile(`^\s*(\{\s*["}]|\[)`)
	commentStart  = regexp.MustCompile(`^[\s-]*#`)
	kindMention   = regexp.MustCompile(`(?m)(?:^[ \t-]*|[{,]\s*)"?kind"?: *"?(\w+)`)
)

// Damage describes a document that could not be read.
type Damage struct {
	Cause error
	// Kinds are those that the lost text mentions.
	Kinds []string
	// Unbounded means that objects of any kind may be missing. It is false for a
	// syntax error in one document, which may not be a Kubernetes object at all.
	Unbounded bool
}

// Sink receives what Split finds. It must not keep the bytes it is given.
type Sink interface {
	// Item is an element of the "items" of the document that is being read, or of one that is an array.
	Item(json []byte)
	// Document ends a document, and is all of it but those items.
	Document(json []byte)
	// Broken ends a document that cannot be read. Its items are void.
	Broken(Damage)
	// Wants may decline a YAML object by its kind, to save parsing it. Unlike the others, it is called before its turn.
	// An object is last if it ends a List or a stream, or runs into another. That is where a file that was cut off shows it.
	Wants(kind string, last bool) bool
	// Skipped takes the place of Item, or of Document, for an object that was declined.
	Skipped(isDocument, hasManagedFields bool)
}

// Splitter splits one stream after another, and reuses its buffers.
type Splitter struct {
	// delivery is that of the present stream. Only a step of the queue may use it, unless the queue is empty.
	*delivery
	queue *Queue
	file  *bufio.Reader
	text  pushback
	in    *bufio.Reader
	// line is the number of the line that in is at.
	line int
	// startMarked means that the document began with "---", as those that end with "..." on purpose do.
	startMarked bool
	item        []byte
}

// delivery hands the documents of one stream to its sink.
type delivery struct {
	sink Sink
	// lost describes what is being discarded.
	lost Damage
	// produced is set once the sink has been told anything.
	produced bool
	head     []byte
}

// NewSplitter returns a splitter that parses YAML through a queue. A sink has been told everything only once that is flushed.
func NewSplitter(queue *Queue) *Splitter {
	return &Splitter{queue: queue, file: bufio.NewReaderSize(nil, bufferSize), in: bufio.NewReaderSize(nil, bufferSize)}
}

// Split reads documents to the end of r, going on after those that are broken
// unless they are past a limit or r fails.
func (s *Splitter) Split(r io.Reader, sink Sink) {
	s.file.Reset(r)
	s.text = pushback{source: transform.NewReader(s.file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))}
	s.in.Reset(&s.text)
	out := &delivery{sink: sink}
	s.delivery, s.line, s.startMarked = out, 1, false

	start := s.peek(lookahead)
	if err := neverADump(start); err != nil {
		s.queue.Then(func() { out.failed(err) })
		return
	}
	mayBeAllComments := commentStart.Match(start)
	for next := start; len(next) > 0; next = s.peek(lookahead) {
		var err error
		if jsonStart.Match(next) && !isPrompt(next) {
			s.queue.Flush()
			err = s.readJSON()
		} else {
			err = s.readYAML()
		}
		if err != nil {
			s.queue.Flush()
			out.lost.Unbounded = len(out.lost.Kinds) > 0 || s.text.err != nil
			out.broken(err)
			return
		}
	}
	readErr := s.text.err
	s.queue.Then(func() {
		switch {
		case readErr != nil:
			out.failed(readErr)
		case !out.produced && !mayBeAllComments:
			out.failed(errEmpty)
		}
	})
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
			s.queue.Flush()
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

func (d *delivery) lose(text []byte) {
	const plenty = 100
	for _, match := range kindMention.FindAllSubmatch(text, -1) {
		if kind := string(match[1]); len(d.lost.Kinds) < plenty && !slices.Contains(d.lost.Kinds, kind) {
			d.lost.Kinds = append(d.lost.Kinds, kind)
		}
	}
}

func (d *delivery) broken(cause error) {
	d.lost.Cause = cause
	d.sink.Broken(d.lost)
	d.lost, d.produced = Damage{}, true
}

// failed reports that a dump is missing, with no sign of what it would have held.
func (d *delivery) failed(cause error) {
	d.lost.Unbounded = true
	d.broken(cause)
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
