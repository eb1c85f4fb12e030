package dump

import (
	"archive/tar"
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/mholt/archives"
)

// formats leaves out those of the library that have no signature, which it
// would now and then see in plain text.
var formats = []archives.Format{archives.Gz{}, archives.Xz{}, archives.Bz2{}, archives.Zstd{}, archives.Zip{}, archives.Tar{}}

// signatureSize has room for a tar header with extended attributes.
const signatureSize = 16 << 10

// readContent reads a file or a pipe, which is whatever its first bytes say.
func (r *reader) readContent(ctx context.Context, at location, source io.Reader) {
	if at.expansion == nil {
		at.expansion, source = newExpansion(source)
	}
	content := bufio.NewReaderSize(source, signatureSize)
	signature, err := content.Peek(signatureSize)
	i := slices.IndexFunc(formats, func(format archives.Format) bool {
		match, _ := format.Match(ctx, "", bytes.NewReader(signature))
		return match.ByStream
	})
	switch {
	case err != nil && !errors.Is(err, io.EOF):
	case i < 0:
		if at.mayBeADump(signature) {
			r.parse(ctx, at, content)
		}
		return
	case at.layers == maxLayers:
		r.loseArchive(at, errTooManyLayers)
		return
	default:
		at.layers++
		err = r.unpack(ctx, at, formats[i], source, content)
	}
	if err != nil && (i >= 0 || at.layers > 0) {
		err = fmt.Errorf("the archive is cut off or damaged: %w", err)
	}
	if err != nil {
		r.loseArchive(at, cmp.Or(at.expansion.exceeded(), withoutPath(err)))
	}
}

func (r *reader) unpack(ctx context.Context, at location, format archives.Format, source io.Reader, content *bufio.Reader) error {
	switch format := format.(type) {
	case archives.Decompressor:
		plain, err := format.OpenReader(content)
		if err != nil {
			return err
		}
		defer plain.Close()
		r.readContent(ctx, at, at.expansion.expanding(plain))
		return nil
	case archives.Zip:
		return r.readZip(ctx, at, source, content)
	default:
		return r.readTars(ctx, at, content)
	}
}

// readTars goes on after the end of an archive, because `cat` may have put another one there.
func (r *reader) readTars(ctx context.Context, at location, content *bufio.Reader) error {
	// The library takes an input that ends between two entries for a whole archive.
	strict := readFunc(func(into []byte) (int, error) {
		n, err := content.Read(into)
		if errors.Is(err, io.EOF) {
			err = io.ErrUnexpectedEOF
		}
		return n, err
	})
	for {
		if err := (archives.Tar{}).Extract(ctx, strict, r.entryHandler(at)); err != nil {
			return err
		}
		if more, err := skipPadding(content); !more {
			return err
		}
	}
}

func skipPadding(content *bufio.Reader) (more bool, err error) {
	for {
		next, err := content.Peek(signatureSize)
		padding := len(next) - len(bytes.TrimLeft(next, "\x00"))
		_, _ = content.Discard(padding)
		switch {
		case padding < len(next):
			return true, nil
		case errors.Is(err, io.EOF):
			return false, nil
		case err != nil:
			return false, err
		}
	}
}

// readZip copies anything but a plain file to a temporary one, since a zip's index is at its end.
func (r *reader) readZip(ctx context.Context, at location, source, content io.Reader) error {
	file, isFile := source.(*os.File)
	if !isFile {
		var err error
		if file, err = os.CreateTemp("", "fleetdrift"); err != nil {
			return err
		}
		defer file.Close()
		if err := os.Remove(file.Name()); err != nil {
			return err
		}
		if _, err := io.Copy(file, content); err != nil {
			return err
		}
	}
	return archives.Zip{}.Extract(ctx, file, r.entryHandler(at))
}

// entryHandler ignores links, which could only repeat a file or point outside the archive.
func (r *reader) entryHandler(archive location) archives.FileHandler {
	return func(ctx context.Context, entry archives.FileInfo) error {
		if entry.Mode().IsRegular() && entry.LinkTarget == "" {
			at := r.trees.locate(archive.name, entry.NameInArchive)
			at.packing, at.written = archive.packing, archive.written
			if header, inTar := entry.Header.(*tar.Header); inTar { // The times in a zip have no zone.
				at.written = header.ModTime
			}
			r.readEntry(ctx, at, func() (io.ReadCloser, error) {
				content, err := entry.Open()
				return struct {
					io.Reader
					io.Closer
				}{archive.expansion.expanding(content), content}, err
			})
		}
		return archive.expansion.exceeded()
	}
}
