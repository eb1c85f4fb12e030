// Package dump reads objects from what people have at hand: files, standard
// input, directories, must-gather trees, and archives of those.
package dump

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/document"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// Dump is the objects found in some paths. It is not safe for concurrent use,
// BytesRead aside.
type Dump struct {
	// BytesRead grows while reading, for a progress indicator.
	BytesRead atomic.Int64
	// At is the time at which the user wants the dump judged, or zero. It overrides what the dump says of its own times.
	At time.Time
	// Whole means that the paths hold all that a cluster has, as its API server gives it. What they lack then does not exist.
	Whole bool

	paths []string
	stdin io.Reader

	tables  snapshot.Tables
	takenAt time.Time
	notes   []string
	losses  []string
	broken  []error
}

// New reads nothing yet.
func New(paths []string, stdin io.Reader) *Dump {
	return &Dump{paths: paths, stdin: stdin, tables: snapshot.Tables{}}
}

// Read returns the tables of the inputs, reading the paths for those it has
// not read before.
func (d *Dump) Read(ctx context.Context, inputs []*snapshot.Input) (snapshot.Tables, error) {
	for {
		// What can be read only once has to be read for every input that may be in demand.
		due := slices.Clone(inputs)
		if d.rereadable() {
			demanded := snapshot.Demanded(inputs, d.tables)
			due = slices.DeleteFunc(due, func(in *snapshot.Input) bool { return !in.EagerInDumps && !slices.Contains(demanded, in) })
		}
		due = slices.DeleteFunc(due, func(in *snapshot.Input) bool { return d.tables[in] != nil })
		switch {
		case len(due) == 0:
			maps.DeleteFunc(d.tables, func(in *snapshot.Input, _ *snapshot.Table) bool { return !slices.Contains(inputs, in) })
			return maps.Clone(d.tables), nil
		case len(d.tables) > 0 && !d.rereadable():
			return nil, errors.New("a pipe cannot be read a second time")
		}
		if err := d.readFor(ctx, due); err != nil {
			return nil, err
		}
	}
}

func (d *Dump) rereadable() bool {
	return !slices.ContainsFunc(d.paths, func(path string) bool {
		info, err := os.Stat(path)
		return path == Stdin || err == nil && !info.IsDir() && !info.Mode().IsRegular()
	})
}

func (d *Dump) readFor(ctx context.Context, inputs []*snapshot.Input) error {
	var gathers []gather
	found, queue := newStore(d, inputs), new(document.Queue)
	splitter := document.NewSplitter(queue)
	for _, path := range d.paths {
		r := &reader{dump: d, store: found, splitter: splitter, queue: queue, trees: trees{}}
		if err := r.readPath(ctx, path); err != nil {
			return err
		}
		gathers = append(gathers, r.trees.gathers()...)
	}
	whole, err := asOne(gathers)
	if err != nil || found.conflict != nil {
		return cmp.Or(found.conflict, err)
	}
	var writtenAt, begunAt time.Time
	if d.takenAt = whole.takenAt(); d.At.IsZero() && d.takenAt.IsZero() {
		writtenAt = found.writtenAt()
	} else if !d.At.After(d.takenAt) {
		begunAt = whole.begunAt()
	}
	for in, table := range found.tables() {
		table.WrittenAt, table.BegunAt, d.tables[in] = writtenAt, begunAt, table
	}
	return nil
}

// TakenAt is when a must-gather or inspect ended, or zero if the dump does not say.
func (d *Dump) TakenAt() time.Time { return d.takenAt }

// Notes tell what was skipped, and why.
func (d *Dump) Notes() []string { return d.notes }

// Losses name the files that could not be read in full, and say why.
func (d *Dump) Losses() []string { return d.losses }

// Err names the files that were asked for by name and do not parse. Whatever
// else was read is still good.
func (d *Dump) Err() error { return errors.Join(d.broken...) }

// Unusable says why the paths gave no object at all, which is never "healthy".
func (d *Dump) Unusable() error {
	switch {
	case !d.tables.Empty():
		return nil
	case d.broken != nil:
		return d.Err()
	}
	names := make([]string, len(d.paths))
	for i, path := range d.paths {
		names[i] = displayName(path)
	}
	why := ""
	if len(d.notes) > 0 {
		why = " (" + strings.Join(d.notes[:min(len(d.notes), 3)], "; ") + ")"
	}
	return fmt.Errorf("%s: found no object that fleetdrift checks%s", strings.Join(names, ", "), why)
}

func displayName(path string) string {
	if path == Stdin {
		return "standard input"
	}
	return path
}

// maxNotes keeps a tree of broken files from burying the findings.
const maxNotes = 50

// note drops repeats, which a second reading of the paths brings.
func (d *Dump) note(format string, args ...any) {
	text := quote.Redact(fmt.Sprintf(format, args...))
	if len(d.notes) >= maxNotes {
		text = "further notes are left out"
	}
	if !slices.Contains(d.notes, text) {
		d.notes = append(d.notes, text)
	}
}

func (d *Dump) fail(err error) {
	if len(d.broken) < maxNotes && !slices.ContainsFunc(d.broken, func(e error) bool { return e.Error() == err.Error() }) {
		d.broken = append(d.broken, err)
	}
}
