// Package strictyaml reads the files in which people configure fleetdrift,
// where a misspelt key must be an error and not a setting that does nothing.
package strictyaml

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"go.yaml.in/yaml/v3"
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

// Decode returns the documents of a file that are not empty, each decoded over a fresh default.
func Decode[T any](file string, data []byte, defaults func() *T) ([]*T, error) {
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

var (
	position   = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)
	unknownKey = regexp.MustCompile(`^field (.*) not found in type .*`)
	wrongType  = regexp.MustCompile(`(?s)^cannot unmarshal !!(\w+)( .*)? into .*`)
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
		cause := wrongType.ReplaceAllString(unknownKey.ReplaceAllString(parts[2], `unknown key "$1"`), "the $1$2 is of the wrong type for this key")
		faults[i] = &Error{File: file, Line: line, Cause: errors.New(cause)}
	}
	return errors.Join(faults...)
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
