package dump

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fleetdrift/fleetdrift/internal/document"
)

// reader reads one of the paths of a dump.
type reader struct {
	dump     *Dump
	store    *store
	splitter *document.Splitter
	// queue puts all that the files have to say in their order, although they are parsed at the same time.
	queue *document.Queue
	trees trees
	// postponed are the effects of doubtful files.
	postponed []func()
}

func (r *reader) readPath(ctx context.Context, path string) error {
	var err error
	if path == Stdin {
		r.readContent(ctx, location{name: displayName(path), askedFor: true}, r.dump.stdin)
	} else {
		err = r.readNamed(ctx, path)
	}
	r.queue.Flush()
	if err = errors.Join(withoutPath(err), ctx.Err()); err != nil {
		return fmt.Errorf("%s: %w", displayName(path), err)
	}
	for _, apply := range r.postponed {
		apply()
	}
	return nil
}

func (r *reader) readNamed(ctx context.Context, path string) error {
	file, err := os.Open(path) //nolint:gosec // The user names the files to read.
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
		r.readContent(ctx, location{name: path, askedFor: true, parts: []string{filepath.Base(path)}, written: info.ModTime()}, file)
		return nil
	}
}

// apply carries out what a file has to say, unless the file is noise. An
// archive's entries come in any order, so that may be known only at the end.
func (r *reader) apply(at location, effect func()) {
	r.queue.Then(func() {
		if at.doubtful == "" {
			effect()
			return
		}
		r.postponed = append(r.postponed, func() {
			if !r.trees.isGathered(at.doubtful) {
				effect()
			}
		})
	})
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
			r.sinkFor(at).unreadable(err)
		case entry.IsDir() && at.isPodFolder():
			return fs.SkipDir
		case entry.Type().IsRegular() || linksToFile(tree, path, entry):
			if info, err := fs.Stat(tree, path); err == nil {
				at.written = info.ModTime()
			}
			r.readEntry(ctx, at, func() (io.ReadCloser, error) { return tree.Open(path) })
		case entry.Type()&fs.ModeSymlink != 0:
			at.doubtful = at.name
			r.apply(at, func() { r.dump.note("%s is a link and was not followed; name it on its own to check it", at.name) })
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
	use := r.useFor(ctx, at)
	if use == nil {
		return
	}
	content, err := open()
	if err != nil {
		r.sinkFor(at).unreadable(err)
		return
	}
	defer content.Close()
	use(content)
}

// useFor returns nil for a file that is not worth opening.
func (r *reader) useFor(ctx context.Context, at location) func(io.Reader) {
	role := at.role()
	if role == possibleDump || role == unlabelled {
		at.doubtful = at.name
	}
	switch {
	case at.hostedCluster != "":
		r.apply(at, func() {
			r.dump.note("%s is another cluster's and was skipped; name it on its own to check it", at.hostedCluster)
		})
		return nil
	case role == noise, at.doubtful != "" && r.trees.isGathered(at.doubtful):
		return nil
	case role == timestampFile:
		return func(content io.Reader) {
			times := readTimestamps(content)
			r.apply(at, func() { r.trees.at(filepath.Dir(at.name)).addTimes(times) })
		}
	case at.group == "":
		return func(content io.Reader) { r.readContent(ctx, at, content) }
	case r.store.readsFile(at):
		return func(content io.Reader) { r.parse(ctx, at, content) }
	case !at.root.origin.ShowsManagedFields:
		return func(content io.Reader) { r.lookForManagedFields(at.root, content) }
	default:
		return nil
	}
}

// lookForManagedFields takes the one fact that a file of an unused group can give.
func (r *reader) lookForManagedFields(root *folder, content io.Reader) {
	start, _ := io.ReadAll(io.LimitReader(content, 16<<10)) // An unreadable file proves nothing.
	if document.HasManagedFields(start) {
		r.queue.Then(func() { root.origin.ShowsManagedFields = true })
	}
}

func withoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// parse counts what it reads, and lets an interrupt end a long read.
func (r *reader) parse(ctx context.Context, at location, content io.Reader) {
	if at.expansion != nil {
		content = at.expansion.parsing(content)
	}
	s := r.sinkFor(at)
	s.read(readFunc(func(into []byte) (int, error) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		n, err := content.Read(into)
		r.dump.BytesRead.Add(int64(n))
		s.bytesRead += n
		return n, err
	}))
}
