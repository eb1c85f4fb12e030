// Package strictyaml reads the files in which people configure fleetdrift,
// where a misspelt key must be an error and not a setting that does nothing.
package strictyaml

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Error is a fault at a line of a file.
type Error struct {
	File  string
	Line  int // 0 if unknown
	Cause error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Cause)
	}
	return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Cause)
}

func (e *Error) Unwrap() error { return e.Cause }

// maxFileSize is also the most that a ConfigMap holds.
const maxFileSize = 1 << 20

// ReadFile refuses a file that is larger than any that a person writes.
func ReadFile(name string) ([]byte, error) {
	file, err := os.Open(name) //nolint:gosec // the user names the files to read
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if len(content) > maxFileSize {
		return nil, fmt.Errorf("%s: it is larger than the limit of 1 MiB", name)
	}
	return content, err
}

// Decode returns the documents of a file that are not empty, each decoded over a fresh default.
func Decode[T any](file string, data []byte, defaults func() *T) ([]*T, error) {
	if line := lineOfTag(data); line > 0 {
		return nil, &Error{file, line, errors.New("YAML drops a leading ! as a tag; put the value in quotes")}
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	var documents []*T
	for {
		document := defaults()
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return documents, nil
		case err != nil:
			return nil, explain(file, err)
		case document != nil:
			documents = append(documents, document)
		}
	}
}

// UTF8 returns the text of a file, whichever encoding its byte order mark names. Decode reports bad text.
func UTF8(data []byte) string {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	return text
}

// lineOfTag finds a value that starts with "!", which would invert a condition without a word. It is 0 if none does.
func lineOfTag(data []byte) int {
	text := UTF8(data)
	lines := strings.Split(text, "\n")
	var find func(*yaml.Node) int
	find = func(node *yaml.Node) (line int) {
		for _, child := range node.Content {
			line = cmp.Or(line, find(child))
		}
		// The parser keeps no trace of a bare "!" but the node's position.
		if node.Kind == yaml.ScalarNode && node.Line <= len(lines) {
			if source := []rune(lines[node.Line-1]); node.Column <= len(source) && source[node.Column-1] == '!' {
				return node.Line
			}
		}
		return line
	}
	var line int
	for decoder, document := yaml.NewDecoder(strings.NewReader(text)), new(yaml.Node); line == 0 && decoder.Decode(document) == nil; {
		line = find(document)
	}
	return line
}

var (
	position   = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)
	unknownKey = regexp.MustCompile(`^field (.*) not found in type .*`)
	wrongType  = regexp.MustCompile(`(?s)^cannot unmarshal !!(\w+)( .*)? into (.*)`)
)

// explain says what the library says, without the names of Go types.
func explain(file string, err error) error {
	messages := []string{err.Error()}
	if several, ok := errors.AsType[*yaml.TypeError](err); ok {
		messages = several.Errors
	}
	faults := make([]error, len(messages))
	for i, message := range messages {
		parts := position.FindStringSubmatch(message)
		line, _ := strconv.Atoi(parts[1])
		cause := unknownKey.ReplaceAllString(parts[2], `unknown key "$1"`)
		if wrong := wrongType.FindStringSubmatch(cause); wrong != nil {
			cause = fmt.Sprintf("the %s%s is of the wrong type for this key, which takes %s", wrong[1], wrong[2], shapeOf(wrong[3]))
		}
		faults[i] = &Error{File: file, Line: line, Cause: errors.New(cause)}
	}
	return errors.Join(faults...)
}

func shapeOf(goType string) string {
	switch {
	case strings.HasPrefix(goType, "[]"):
		return "a list"
	case strings.HasPrefix(goType, "map["), strings.HasPrefix(goType, "struct"), strings.Contains(goType, "."):
		return "keys with values"
	case goType == "bool":
		return "true or false"
	case goType == "string":
		return "one value"
	default:
		return "a number"
	}
}

// Text is a scalar that knows its line.
type Text struct {
	Value string
	Line  int
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (t *Text) UnmarshalYAML(node *yaml.Node) error {
	t.Line = node.Line
	return node.Decode(&t.Value)
}

// Encode returns a value as YAML in the style of the generated files.
func Encode[T any](value T) []byte {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(value), encoder.Close()); err != nil {
		panic(err) // only a type that YAML cannot hold fails
	}
	return out.Bytes()
}

// OneLine returns a value as YAML in flow style.
func OneLine[T any](value T) string {
	var node yaml.Node
	if err := node.Encode(value); err != nil {
		panic(err) // only a type that YAML cannot hold fails
	}
	node.Style = yaml.FlowStyle
	return strings.TrimSpace(string(Encode(&node)))
}
