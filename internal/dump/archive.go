package dump

import (
	"archive/tar"
	"archive/zip"
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"

	"github.com/klauspost/compress/gzip"
	"github.com/mikelolasagasti/xz"
)

const (
	tarBlock       = 512
	tarMagicOffset = 257
)

var errCutOffArchive = errors.New("the archive is cut off")

// readStream reads a file or a pipe, which is whatever its first bytes say.
func (r *reader) readStream(ctx context.Context, name string, source io.Reader) error {
	content := bufio.NewReader(source)
	var (
		plain io.Reader
		err   error
	)
	switch magic, _ := content.Peek(tarBlock); {
	case bytes.HasPrefix(magic, []byte("PK\x03\x04")), bytes.HasPrefix(magic, []byte("PK\x05\x06")):
		return r.readZip(ctx, name, source, content)
	case bytes.HasPrefix(magic, []byte("\x1f\x8b")):
		plain, err = gzip.NewReader(content)
	case bytes.HasPrefix(magic, []byte("\xfd7zXZ\x00")):
		plain, err = xz.NewReader(content, xz.DefaultDictMax)
	default:
		plain = content
	}
	if err != nil {
		return archiveError(err)
	}

	content = bufio.NewReaderSize(plain, 64<<10)
	magic, err := content.Peek(tarBlock)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return archiveError(err)
	case len(magic) > tarMagicOffset && (bytes.HasPrefix(magic[tarMagicOffset:], []byte("ustar\x00")) || bytes.HasPrefix(magic[tarMagicOffset:], []byte("ustar  \x00"))):
		return archiveError(r.readTar(ctx, name, content))
	default:
		r.sinkFor(location{name: name, askedFor: true}).read(r.metered(ctx, content))
		return nil
	}
}

func archiveError(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, xz.ErrBuf) {
		return errCutOffArchive
	}
	return err
}

func (r *reader) readTar(ctx context.Context, name string, content io.Reader) error {
	var offset atomic.Int64
	archive := tar.NewReader(counting(r.metered(ctx, content), &offset, ctx.Err))
	for {
		entryEnd := offset.Load()
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF) && offset.Load()-entryEnd < tarBlock:
			return errCutOffArchive // between two entries, which archive/tar takes for the end
		case errors.Is(err, io.EOF):
			_, err = io.Copy(io.Discard, content) // the checksum comes last
			return err
		case err != nil:
			return err
		case header.Typeflag == tar.TypeReg:
			r.readEntry(ctx, r.trees.locate(name, header.Name), func() (io.ReadCloser, error) { return io.NopCloser(archive), nil })
		}
		if _, err := io.Copy(io.Discard, archive); err != nil { //nolint:gosec // nothing is kept
			return err
		}
	}
}

func (r *reader) readZip(ctx context.Context, name string, source, content io.Reader) error {
	file, size, err := seekable(source, content)
	if err != nil {
		return err
	}
	if file != source {
		defer file.Close()
	}
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return fmt.Errorf("%w or damaged: %w", errCutOffArchive, err)
	}
	for _, entry := range archive.File {
		if entry.Mode().IsRegular() {
			r.readEntry(ctx, r.trees.locate(name, entry.Name), entry.Open)
		}
	}
	return nil
}

// seekable spools a pipe to a file without a name, since a zip's index is at its end.
func seekable(source, content io.Reader) (*os.File, int64, error) {
	if file, ok := source.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return file, info.Size(), nil
		}
	}
	spool, err := os.CreateTemp("", "fleetdrift")
	if err != nil {
		return nil, 0, err
	}
	unlinked := os.Remove(spool.Name())
	size, err := io.Copy(spool, content)
	if err = errors.Join(unlinked, err); err != nil {
		return nil, 0, errors.Join(err, spool.Close())
	}
	return spool, size, nil
}
