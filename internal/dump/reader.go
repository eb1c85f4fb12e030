package dump

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/fleetdrift/fleetdrift/internal/document"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// reader is one pass over the paths of a dump.
type reader struct {
	dump     *Dump
	store    *store
	trees    trees
	splitter *document.Splitter
	// unopened are the archives and links to folders that were passed over.
	unopened []string
}

func newReader(d *Dump, inputs []*snapshot.Input) *reader {
	return &reader{dump: d, store: newStore(d, inputs), trees: trees{}, splitter: document.NewSplitter()}
}

func (r *reader) readPath(ctx context.Context, path string) error {
	var err error
	if path == Stdin {
		err = r.readStream(ctx, displayName(path), r.dump.stdin)
	} else {
		err = r.readNamed(ctx, path)
	}
	if err == nil {
		err = ctx.Err()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", displayName(path), withoutPath(err))
	}
	return nil
}

func (r *reader) readNamed(ctx context.Context, path string) error {
	file, err := os.Open(path) //nolint:gosec // the user names the files to read
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return r.readTree(ctx, path, os.DirFS(path))
	default:
		return r.readStream(ctx, path, file)
	}
}

// noteUnopened says nothing of those that are part of every must-gather.
func (r *reader) noteUnopened() {
	for _, name := range r.unopened {
		if !r.trees.underRoot(name) {
			r.dump.note("%s was not opened; name it on its own to check it", name)
		}
	}
}

// readTree reads a directory.
func (r *reader) readTree(ctx context.Context, container string, tree fs.FS) error {
	return fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		at := r.trees.locate(container, path)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil && path == ".":
			return err
		case err != nil:
			r.sinkFor(at).Broken(withoutPath(err), nil)
		case entry.IsDir() && at.isPodFolder():
			return fs.SkipDir
		case entry.Type().IsRegular() || linksToFile(tree, path, entry):
			r.readEntry(ctx, at, func() (io.ReadCloser, error) { return tree.Open(path) })
		case entry.Type()&fs.ModeSymlink != 0:
			r.unopened = append(r.unopened, at.name)
		}
		return nil
	})
}

func linksToFile(tree fs.FS, path string, entry fs.DirEntry) bool {
	if entry.Type()&fs.ModeSymlink == 0 {
		return false
	}
	target, err := fs.Stat(tree, path)
	return err == nil && target.Mode().IsRegular()
}

// readEntry reads a file of a directory or an archive, if it can matter.
func (r *reader) readEntry(ctx context.Context, at location, open func() (io.ReadCloser, error)) {
	var use func(io.Reader)
	switch {
	case at.hostedCluster != "":
		r.dump.note("%s is another cluster's and was skipped; name it on its own to check it", at.hostedCluster)
		return
	case at.isTimestamp():
		use = r.trees.at(filepath.Dir(at.name)).readTimestamps
	case at.isArchive():
		r.unopened = append(r.unopened, at.name)
		return
	case !at.isManifestFile():
		return
	case at.group == "" || r.store.readsGroup(at.group):
		use = r.sinkFor(at).read
	case !at.root.origin.ShowsManagedFields:
		use = at.root.lookForManagedFields
	default:
		return
	}
	content, err := open()
	if err != nil {
		r.sinkFor(at).Broken(withoutPath(err), nil)
		return
	}
	defer content.Close()
	use(r.metered(ctx, content))
}

func withoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// metered counts what is parsed, and lets an interrupt end a long read.
func (r *reader) metered(ctx context.Context, source io.Reader) io.Reader {
	return counting(source, &r.dump.BytesRead, ctx.Err)
}

type readFunc func([]byte) (int, error)

func (f readFunc) Read(into []byte) (int, error) { return f(into) }

func counting(source io.Reader, total *atomic.Int64, interrupted func() error) io.Reader {
	return readFunc(func(into []byte) (int, error) {
		if err := interrupted(); err != nil {
			return 0, err
		}
		n, err := source.Read(into)
		total.Add(int64(n))
		return n, err
	})
}
