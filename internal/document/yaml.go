package document

import (
	"bytes"
	"cmp"
	"encoding/json/jsontext"
	"errors"
	"regexp"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

var itemsKey = regexp.MustCompile(`^items:\s*(#.*\s*)?$`)

var errTwoLists = errors.New("a second List begins before the first has ended: the first is cut off")

// yamlDocument is the state of reading one document. A YAML parser holds a
// whole document in some twenty times its size, so the items of a List are cut
// apart by their indentation and parsed one by one.
type yamlDocument struct {
	*Splitter
	// out stays that of this stream when the splitter goes on to the next.
	out *delivery
	// outer is the text outside the items.
	outer                 []byte
	outerLine, itemLine   int
	hasVersion, hasKind   bool
	inItems, itemsAliased bool
	// dash starts an item: its indentation and a hyphen.
	dash []byte
	// failure belongs to the steps of the queue, like out.
	failure error
	// errorLine is that of an error message from oc, which may come before or after the objects that it did get.
	errorLine int
}

// readYAML reads one document, and the marker that ends it.
func (s *Splitter) readYAML() error {
	d := &yamlDocument{Splitter: s, out: s.delivery, outerLine: s.line}
	s.item = s.item[:0]
	for ended := false; !ended; {
		var err error
		if ended, err = d.advance(); err != nil {
			return err
		}
	}
	d.flushItem(true)
	d.finish()
	return nil
}

// advance reads one line, unless the document ends before it.
func (d *yamlDocument) advance() (ended bool, err error) {
	next := d.peek(lookahead)
	switch {
	case len(next) == 0:
		return true, nil
	case next[0] == ' ': // This is nearly every line, and none of the cases below.
		return false, d.readLine(next)
	case markerLength(next) > 0:
		return d.readMarker(next)
	case d.line > d.outerLine && d.startsAnother(next):
		return true, nil
	case isPrompt(next):
		return true, d.dropCommand()
	case commandError.Match(next) && (d.hasKind || len(bytes.TrimSpace(d.outer)) == 0):
		d.errorLine = cmp.Or(d.errorLine, d.line)
		return false, d.dropLine()
	case commandNoise.Match(next):
		return false, d.dropLine()
	default:
		return false, d.readLine(next)
	}
}

// fail waits for its turn, since an earlier item may turn out to have failed first.
func (d *yamlDocument) fail(err error) {
	d.queue.Then(func() { d.failure = cmp.Or(d.failure, err) })
}

// dropCommand drops a shell prompt, and the lines on which its command is continued.
func (d *yamlDocument) dropCommand() error {
	for {
		line, err := d.appendLine(nil)
		if err != nil || !bytes.HasSuffix(bytes.TrimRight(line, "\r\n"), []byte(`\`)) {
			return err
		}
	}
}

// dropLine leaves an empty line, so that the parser still counts lines as the file does.
func (d *yamlDocument) dropLine() error {
	_, err := d.appendLine(nil)
	d.outer = append(d.outer, '\n')
	return err
}

// readMarker tells YAML's own "..." at the end of a document from the same
// three dots where a person has left part of an object out.
func (d *yamlDocument) readMarker(line []byte) (ended bool, err error) {
	if line[0] != '.' || !d.hasKind && !d.hasVersion {
		d.startMarked = line[0] == '-'
		_, _ = d.in.Discard(markerLength(line))
		return true, nil
	}
	elided := atLine(d.line, errElided)
	if err := d.dropLine(); err != nil {
		return true, err
	}
	after := bytes.TrimLeft(d.peek(lookahead), "\r\n")
	ended = len(bytes.TrimSpace(after)) == 0 || after[0] == '#' || after[0] == '%' || markerLength(after) > 0 || d.startsAnother(after) || isPrompt(after)
	if !ended || !d.startMarked && d.dash == nil {
		d.fail(elided)
	}
	return ended, nil
}

// marker also takes the fence of a dump that was pasted from a ticket.
var marker = regexp.MustCompile("^(---|\\.\\.\\.|```\\w*)(\\s|$)")

// markerLength is 0 unless the line ends a document.
func markerLength(line []byte) int {
	if len(line) < 3 || line[0] != line[1] || line[0] == ' ' { // spares nearly every line the expression
		return 0
	}
	if match := marker.FindSubmatch(line); match != nil {
		return len(match[1])
	}
	return 0
}

func endsToken(rest []byte) bool { return len(rest) == 0 || strings.IndexByte(" \t\r\n", rest[0]) >= 0 }

// startsAnother recognises dumps that were joined with no marker between them.
func (d *yamlDocument) startsAnother(line []byte) bool {
	return line[0] == '{' && jsonStart.Match(line) ||
		d.hasVersion && bytes.HasPrefix(line, []byte("apiVersion:")) ||
		d.hasKind && bytes.HasPrefix(line, []byte("kind:"))
}

func (d *yamlDocument) readLine(start []byte) (err error) {
	if d.inItems && d.belongsToItems(start) {
		if len(d.item) == 0 {
			d.itemLine = d.line
		}
		d.item, err = d.appendLine(d.item)
		return err
	}
	d.flushItem(true)

	from := len(d.outer)
	if d.outer, err = d.appendLine(d.outer); err != nil {
		return err
	}
	line := d.outer[from:]
	if d.dash != nil && !d.hasKind && itemsKey.Match(line) {
		d.fail(atLine(d.line-1, errTwoLists))
	}
	d.hasVersion = d.hasVersion || bytes.HasPrefix(line, []byte("apiVersion:"))
	d.hasKind = d.hasKind || bytes.HasPrefix(line, []byte("kind:"))
	if line[0] == '%' { // a directive, which says nothing about the objects
		d.outer = append(d.outer[:from], '\n')
	}
	d.inItems = line[0] == 'i' && itemsKey.Match(line) && !mayDefineAnchor(d.outer) || d.inItems && d.dash == nil && isBlank(line)
	return nil
}

// belongsToItems also parses the previous item when the line starts a new one.
func (d *yamlDocument) belongsToItems(line []byte) bool {
	if d.dash == nil {
		text := bytes.TrimLeft(line, " ")
		if !bytes.HasPrefix(text, []byte("-")) || !endsToken(text[1:]) {
			return false
		}
		d.dash = bytes.Clone(line[:len(line)-len(text)+1])
	}
	if rest, isDash := bytes.CutPrefix(line, d.dash); isDash && endsToken(rest) {
		// Any later item may refer to an anchor, so from the first one on they are parsed together.
		if d.itemsAliased = d.itemsAliased || definesAnchor(d.item); !d.itemsAliased {
			d.flushItem(false)
		}
		return true
	}
	return line[0] == ' ' || isBlank(line)
}

// isBlank reports whether the first line of text is empty or a comment.
func isBlank(text []byte) bool {
	text = bytes.TrimLeft(text, " \t\r")
	return len(text) == 0 || text[0] == '\n' || text[0] == '#'
}

func (d *yamlDocument) flushItem(last bool) {
	if len(d.item) == 0 {
		return
	}
	kindKey := "\n" + strings.Repeat(" ", len(d.dash)+1) + "kind: "
	if d.itemsAliased || !d.skips(d.item, kindKey, false, last) {
		d.parse(bytes.Clone(d.item), d.itemLine, func(decoder *jsontext.Decoder) error { return eachElement(decoder, d.out.sink.Item) })
	}
	d.item = d.item[:0]
}

func (d *yamlDocument) finish() {
	next := d.peek(len("kind:"))
	if d.dash != nil || !d.skips(d.outer, "\nkind: ", true, len(next) == 0 || string(next) == "kind:") {
		d.parse(d.outer, d.outerLine, d.out.emit)
	}
	d.queue.Then(func() {
		if d.failure != nil {
			d.out.lost.Unbounded = d.hasVersion && d.dash != nil // The rest of a List may be of any kind.
			d.out.broken(d.failure)
		}
		if d.errorLine > 0 {
			d.out.failed(atLine(d.errorLine, ErrCommandFailed))
		}
	})
}

// parse keeps the text until its turn has come.
func (d *yamlDocument) parse(text []byte, firstLine int, use func(*jsontext.Decoder) error) {
	var json []byte
	var err error
	d.queue.Go(len(text), func() { json, err = toJSON(text, firstLine) }, func() {
		if d.failure = cmp.Or(d.failure, err); d.failure == nil {
			d.failure = use(jsontext.NewDecoder(bytes.NewBuffer(json), object.JSONOptions))
		}
		if d.failure != nil {
			d.out.lose(text)
		}
	})
}
