package document

import (
	"bytes"
	"regexp"
)

var (
	plainKind        = regexp.MustCompile(`^(\w+)\r?\n`)
	managedFieldsKey = regexp.MustCompile(`\n {2,6}managedFields:\r?\n`)
)

// skips never declines a text with two kinds, since damage may have joined a wanted object to it.
func (d *yamlDocument) skips(text []byte, kindKey string, isDocument, last bool) bool {
	_, rest, _ := bytes.Cut(text, []byte(kindKey))
	kind := plainKind.FindSubmatch(rest)
	if kind == nil || bytes.HasSuffix(kind[1], []byte("List")) || d.out.sink.Wants(string(kind[1]), last) ||
		bytes.Contains(rest, []byte(kindKey)) {
		return false
	}
	hasManagedFields := HasManagedFields(text)
	d.queue.Then(func() {
		d.out.sink.Skipped(isDocument, hasManagedFields)
		d.out.produced = true
	})
	return true
}

// HasManagedFields reports whether some YAML that is not parsed shows an object's managedFields.
func HasManagedFields(yaml []byte) bool {
	const key, indentation = "  managedFields:", len("\n    ")
	for from := 0; ; from += len(key) {
		next := bytes.Index(yaml[from:], []byte(key)) // This is far faster than the expression.
		if from += next; next < 0 {
			return false
		}
		if managedFieldsKey.Match(yaml[max(0, from-indentation):min(len(yaml), from+len(key)+len("\r\n"))]) {
			return true
		}
	}
}
