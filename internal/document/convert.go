package document

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	yamltree "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"
)

// MaxYAMLValues limits the values in one YAML object, as counted by their
// punctuation, since the parser needs some hundred bytes for each.
const MaxYAMLValues = 250_000

var (
	errTooManyValues = fmt.Errorf("an object has more than the limit of %d values", MaxYAMLValues)
	errAliases       = fmt.Errorf("aliases expand an object past the limit of %d MiB", MaxObjectSize>>20)
	errLoneReturns   = errors.New("lines end in a carriage return alone; save the file with LF or CRLF")

	anchor = regexp.MustCompile(`(?m)(^|[:,\[{?-]|!\S*)\s*&[\w-]`)
	// parserError stops at the first quote or colon: what follows is from the file, and may be secret.
	parserError = regexp.MustCompile(`^(?:\w+: )?(?:line (\d+): )?((?:'.'|[^'"` + "`" + `:\n])*)`)
)

// toJSON converts as kubectl does. firstLine is where text starts in its file.
func toJSON(text []byte, firstLine int) ([]byte, error) {
	if err := checkLimits(text); err != nil {
		return nil, atLine(firstLine, err)
	}
	json, err := yaml.YAMLToJSON(text)
	if err != nil {
		parts := parserError.FindStringSubmatch(err.Error())
		line, _ := strconv.Atoi(parts[1])
		cause := errors.New("invalid YAML: " + strings.TrimSpace(parts[2]))
		if line == 0 {
			return nil, fmt.Errorf("from line %d on: %w", firstLine, cause)
		}
		return nil, explainSyntaxError(text, firstLine, atLine(firstLine+line-1, cause))
	}
	if line, found := findElision(text, json); found {
		return nil, atLine(firstLine+line, errElided)
	}
	return json, nil
}

func checkLimits(text []byte) error {
	switch {
	case bytes.Contains(text, []byte("\r---")):
		return errLoneReturns // the parser would silently stop at the marker
	case len(text) > MaxYAMLValues && countPunctuation(text) > MaxYAMLValues:
		return errTooManyValues
	}
	if root := anchoredTree(text); root != nil && expandedSize(root, map[*yamltree.Node]int{}) > MaxObjectSize {
		return errAliases
	}
	return nil
}

func countPunctuation(text []byte) (count int) {
	for _, mark := range []string{"\n", ",", "[", "{", "- ", "? "} {
		count += bytes.Count(text, []byte(mark))
	}
	return count
}

func mayDefineAnchor(text []byte) bool { return bytes.IndexByte(text, '&') >= 0 && anchor.Match(text) }

func definesAnchor(text []byte) bool { return anchoredTree(text) != nil }

// anchoredTree parses the rare text that defines an anchor, and no other.
func anchoredTree(text []byte) *yamltree.Node {
	var root yamltree.Node
	if !mayDefineAnchor(text) || countPunctuation(text) > MaxYAMLValues || yamltree.Unmarshal(text, &root) != nil || !hasAnchor(&root) {
		return nil
	}
	return &root
}

func hasAnchor(node *yamltree.Node) bool {
	return node.Anchor != "" || slices.ContainsFunc(node.Content, hasAnchor)
}

// expandedSize estimates the JSON of a node, and saturates just past the limit.
func expandedSize(node *yamltree.Node, ofAnchors map[*yamltree.Node]int) int {
	const punctuation = 4
	if node.Alias != nil {
		return ofAnchors[node.Alias] // 0 within itself, which the conversion refuses
	}
	size := len(node.Value) + punctuation
	for _, child := range node.Content {
		size = min(size+expandedSize(child, ofAnchors), MaxObjectSize+1)
	}
	if node.Anchor != "" {
		ofAnchors[node] = size
	}
	return size
}
