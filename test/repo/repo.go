// Package repo finds the repository's files from any test.
package repo

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
)

var root = sync.OnceValue(func() string {
	directory, _ := os.Getwd()
	for {
		if _, err := os.Stat(filepath.Join(directory, "go.mod")); err == nil || directory == filepath.Dir(directory) {
			return directory
		}
		directory = filepath.Dir(directory)
	}
})

// Path returns the absolute path of a file of the repository.
func Path(parts ...string) string { return filepath.Join(append([]string{root()}, parts...)...) }

// Read returns a file of the repository.
func Read(tb testing.TB, parts ...string) []byte {
	tb.Helper()
	content, err := os.ReadFile(Path(parts...))
	if err != nil {
		tb.Fatal(err)
	}
	return content
}

// Write creates a file and its directories, and returns its path.
func Write[Text string | []byte](tb testing.TB, path string, content Text) string {
	tb.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}
