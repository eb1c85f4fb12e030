package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"github.com/alecthomas/kingpin/v2"
	"k8s.io/client-go/rest"

	"github.com/fleetdrift/fleetdrift/internal/cluster"
	"github.com/fleetdrift/fleetdrift/internal/dump"
	"github.com/fleetdrift/fleetdrift/internal/logging"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/internal/terminal"
)

const pathsHelp = "YAML or JSON file, directory, must-gather or archive to read instead of a cluster; - is standard input."

// sourceFlags say where objects come from, and when to judge them.
type sourceFlags struct {
	kubeconfig, context string
	paths               []string
	at                  string
	// ownTime judges a dump that gives no time at that of its files, and not now.
	ownTime bool
}

func defineSourceFlags(clause *kingpin.CmdClause) *sourceFlags {
	f := new(sourceFlags)
	clause.Flag("kubeconfig", "Kubeconfig of the cluster. By default it is found as kubectl finds it, or in-cluster.").PlaceHolder("FILE").StringVar(&f.kubeconfig)
	clause.Flag("context", "Context of that kubeconfig.").PlaceHolder("NAME").StringVar(&f.context)
	clause.Flag("at", "Time to judge at. By default it is a must-gather's own timestamp, or now.").PlaceHolder("RFC3339").StringVar(&f.at)
	return f
}

func (f *sourceFlags) defineFrom(clause *kingpin.CmdClause) {
	clause.Flag("from", pathsHelp+" Repeatable.").PlaceHolder("PATH").StringsVar(&f.paths)
}

// validate returns the time of --at.
func (f *sourceFlags) validate() (at time.Time, err error) {
	if len(f.paths) > 0 && f.kubeconfig+f.context != "" {
		return at, errors.New("give either files or --kubeconfig and --context, not both")
	}
	if i := slices.Index(f.paths, loneDash); i >= 0 {
		f.paths[i] = dump.Stdin
	}
	if slices.Contains(f.paths, loneDash) || slices.Contains(f.paths, "") {
		return at, errors.New("a path is empty, or standard input is named twice")
	}
	if f.at != "" {
		if at, err = time.Parse(time.RFC3339, f.at); err != nil {
			return at, fmt.Errorf("--at %q is not a time such as 2025-09-27T01:05:00Z", f.at)
		}
	}
	return at, nil
}

func (f *sourceFlags) connect() (*rest.Config, *cluster.Client, error) {
	config, err := cluster.LoadConfig(f.kubeconfig, f.context, "fleetdrift/"+version)
	if err != nil {
		return nil, nil, err
	}
	client, err := cluster.NewClient(config)
	return config, client, err
}

// reading is one look at a cluster or a dump.
type reading struct {
	source snapshot.Source
	tables snapshot.Tables
	// fixedTime is zero if the time is now.
	fixedTime     time.Time
	notes, losses []string
	// broken names the files that do not parse, beside which tables are still good.
	broken error
}

func (r *reading) now() time.Time {
	if r.fixedTime.IsZero() {
		return time.Now()
	}
	return r.fixedTime
}

func (f *sourceFlags) read(ctx context.Context, inputs []*snapshot.Input) (*reading, error) {
	at, err := f.validate()
	if err != nil {
		return nil, err
	}
	r := &reading{fixedTime: at}
	if len(f.paths) > 0 {
		err := r.readDump(ctx, dump.New(f.paths, os.Stdin), inputs)
		if err == nil && r.fixedTime.IsZero() {
			r.guessTime(snapshot.New(r.tables, inputs, time.Now()), f)
		}
		return r, err
	}

	logging.New(io.Discard, "", "") // the report says all that client-go would log
	config, client, err := f.connect()
	if err != nil {
		return nil, err
	}
	defer terminal.Progress(os.Stderr, func() string { return "Listing objects" })()
	if r.tables, err = client.Read(ctx, inputs); err == nil && r.tables.Empty() {
		err = fmt.Errorf("the cluster at %s has no object that fleetdrift checks", quote.URL(config.Host))
	}
	return r, err
}

func (r *reading) readDump(ctx context.Context, files *dump.Dump, inputs []*snapshot.Input) (err error) {
	defer terminal.Progress(os.Stderr, func() string { return fmt.Sprintf("Reading: %d MB", files.BytesRead.Load()/1e6) })()
	files.At = r.fixedTime
	if r.tables, err = files.Read(ctx, inputs); err != nil {
		return err
	}
	if err := files.Unusable(); err != nil {
		return err
	}
	r.source, r.notes, r.losses, r.broken = files, files.Notes(), files.Losses(), files.Err()
	r.fixedTime = cmp.Or(r.fixedTime, files.TakenAt())
	return nil
}

// guessTime is for a dump that does not say when it was taken.
func (r *reading) guessTime(s *snapshot.Snapshot, f *sourceFlags) {
	written := s.SeenAt().UTC().Format(time.RFC3339)
	note := "the input does not say when it was taken, so it is judged as of now; --at sets another time"
	switch {
	case f.ownTime:
		r.fixedTime, note = s.SeenAt(), fmt.Sprintf("%s does not say when it was taken, so it is judged as of %s; --old-at and --new-at set other times", f.paths[0], written)
	case s.Now.Sub(s.SeenAt()) > time.Minute:
		note += ". An object counts as stuck only if it was when the files were written, at " + written
	}
	r.notes = append(slices.Clip(r.notes), note)
}
