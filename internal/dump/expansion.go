package dump

import (
	"fmt"
	"io"
	"os"
)

// An archive may expand by far more than real dumps and logs do, and a small one by any factor.
const (
	maxLayers = 8
	maxRatio  = 200
	// What is only skipped, such as logs, costs much less than what is parsed.
	expandedAllowance = 4 << 30
	parsedAllowance   = 256 << 20
)

var (
	errTooManyLayers = fmt.Errorf("it is packed in more than the limit of %d layers of archives and compression", maxLayers)
	errExpands       = fmt.Errorf("it expands to more than the limit of %d times its size; unpack it first if you trust it", maxRatio)
)

// packing is what a file has in common with the archives around it.
type packing struct {
	layers    int
	expansion *expansion
	// doubtful names the file, or the archive around it, that is noise if it turns out to be inside a root.
	doubtful string
}

// expansion counts the bytes that have come out of one outermost file, at all of its layers.
type expansion struct{ packed, expanded, parsed int64 }

// newExpansion returns a plain file as it is, so that a zip can be read in place.
func newExpansion(source io.Reader) (*expansion, io.Reader) {
	e := new(expansion)
	if file, isFile := source.(*os.File); isFile {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			e.packed = info.Size()
			return e, file
		}
	}
	return e, e.counting(source, &e.packed)
}

func (e *expansion) expanding(source io.Reader) io.Reader { return e.counting(source, &e.expanded) }
func (e *expansion) parsing(source io.Reader) io.Reader   { return e.counting(source, &e.parsed) }

func (e *expansion) counting(source io.Reader, total *int64) io.Reader {
	return readFunc(func(into []byte) (int, error) {
		if err := e.exceeded(); err != nil {
			return 0, err
		}
		n, err := source.Read(into)
		*total += int64(n)
		return n, err
	})
}

func (e *expansion) exceeded() error {
	if earned := maxRatio * e.packed; e.expanded > earned+expandedAllowance || e.parsed > earned+parsedAllowance {
		return errExpands
	}
	return nil
}

type readFunc func([]byte) (int, error)

func (f readFunc) Read(into []byte) (int, error) { return f(into) }
