package document

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

var (
	itemsKey  = regexp.MustCompile(`^items:\s*(#.*\s*)?$`)
	plainKind = regexp.MustCompile(`^(\w+)\r?\n`)
)

// yamlDocument is the state of reading one document. A YAML parser holds a
// whole document in some twenty times its size, so the items of a List are cut
// apart by their indentation and parsed one by one.
type yamlDocument struct {
	*Splitter
	// outer is the text outside the items.
	outer                 []byte
	outerLine, itemLine   int
	hasVersion, hasKind   bool
	inItems, itemsAliased bool
	// dash starts an item: its indentation and a hyphen.
	dash    []byte
	failure error
}

// readYAML reads one document, and the marker that ends it.
func (s *Splitter) readYAML() error {
	d := &yamlDocument{Splitter: s, outerLine: s.line}
	s.item = s.item[:0]
	for first := true; ; first = false {
		next := s.peek(64)
		if length := markerLength(next); length > 0 {
			_, _ = s.in.Discard(length)
			break
		}
		if len(next) == 0 || !first && d.startsAnother(next) {
			break
		}
		if err := d.readLine(next); err != nil {
			return err
		}
	}
	d.flushItem()
	d.finish()
	return nil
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
	d.flushItem()

	from := len(d.outer)
	if d.outer, err = d.appendLine(d.outer); err != nil {
		return err
	}
	line := d.outer[from:]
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
			d.flushItem()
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

func (d *yamlDocument) flushItem() {
	if len(d.item) == 0 {
		return
	}
	kindKey := "\n" + strings.Repeat(" ", len(d.dash)+1) + "kind: "
	if d.itemsAliased || !d.skips(d.item, kindKey) {
		d.parse(d.item, d.itemLine, func(decoder *jsontext.Decoder) error { return eachElement(decoder, d.sink.Item) })
	}
	d.item = d.item[:0]
}

func (d *yamlDocument) finish() {
	if d.dash != nil || !d.skips(d.outer, "\nkind: ") {
		d.parse(d.outer, d.outerLine, d.emit)
	}
	if d.failure != nil {
		d.broken(d.failure)
	}
}

func (d *yamlDocument) skips(text []byte, kindKey string) bool {
	_, rest, _ := bytes.Cut(text, []byte(kindKey))
	kind := plainKind.FindSubmatch(rest)
	return kind != nil && !bytes.HasSuffix(kind[1], []byte("List")) && d.sink.Skips(string(kind[1]), text)
}

func (d *yamlDocument) parse(text []byte, firstLine int, use func(*jsontext.Decoder) error) {
	if d.failure == nil {
		var json []byte
		if json, d.failure = toJSON(text, firstLine); d.failure == nil {
			d.failure = use(jsontext.NewDecoder(bytes.NewBuffer(json), object.JSONOptions))
		}
	}
	if d.failure != nil {
		d.lose(text)
	}
}
