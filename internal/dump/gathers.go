package dump

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"
)

// maxGap is how long after one gather ends another may start, and still show the same moment.
const maxGap = time.Hour

// period is from the first to the last of some times. It is zero if there are none.
type period struct{ first, last time.Time }

func (p period) including(other period) period {
	if p.first.IsZero() || !other.first.IsZero() && other.first.Before(p.first) {
		p.first = other.first
	}
	if other.last.After(p.last) {
		p.last = other.last
	}
	return p
}

// readTimestamps reads a file to which every inspect run appends Go's time.String().
func readTimestamps(content io.Reader) (all period) {
	for lines := bufio.NewScanner(content); lines.Scan(); {
		fields := strings.Fields(lines.Text())
		if t, err := time.Parse("2006-01-02 15:04:05.999999999 -0700", strings.Join(fields[:min(3, len(fields))], " ")); err == nil {
			all = all.including(period{t.UTC(), t.UTC()})
		}
	}
	return all
}

func (f *folder) addTimes(times period) {
	if f.taken != (period{}) && times != (period{}) && max(times.first.Sub(f.taken.last), f.taken.first.Sub(times.last)) > maxGap {
		f.retaken = times
	} else {
		f.taken = f.taken.including(times)
	}
}

// gather is one run of must-gather or inspect: the outermost folder with a timestamp file, and all below it.
type gather struct {
	name string
	// inRoots is by the cluster's clock. The other timestamps are by a workstation's.
	all, inRoots period
}

func (g gather) takenAt() time.Time { return cmp.Or(g.inRoots.last, g.all.last) }

func (g gather) begunAt() time.Time { return cmp.Or(g.inRoots.first, g.all.first) }

func (t trees) gathers() []gather {
	byName := map[string]gather{}
	for name, f := range t {
		if f.taken == (period{}) {
			continue
		}
		if again := "another " + name; f.retaken != (period{}) {
			byName[again] = gather{name: again, all: f.retaken}
		}
		outermost := name
		for parent, outer := range t.above(name) {
			if outer.taken != (period{}) {
				outermost = parent
			}
		}
		g := byName[outermost]
		if g.name, g.all = outermost, g.all.including(f.taken); f.isRoot {
			g.inRoots = g.inRoots.including(f.taken)
		}
		byName[outermost] = g
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b gather) int { return strings.Compare(a.name, b.name) })
}

// asOne joins gathers so that they can be judged together. It refuses
// those that are far apart, since an object that was deleted between them
// would contradict the later ones.
func asOne(gathers []gather) (together gather, err error) {
	if len(gathers) == 0 {
		return together, nil
	}
	earliest := slices.MinFunc(gathers, func(a, b gather) int { return a.all.last.Compare(b.all.last) })
	latest := slices.MaxFunc(gathers, func(a, b gather) int { return a.all.first.Compare(b.all.first) })
	if latest.all.first.Sub(earliest.all.last) > maxGap {
		return together, fmt.Errorf("%s was taken at %s and %s at %s, which is more than an hour later; "+
			"check one at a time, or compare them with `fleetdrift diff`",
			earliest.name, earliest.takenAt().Format(time.RFC3339), latest.name, latest.takenAt().Format(time.RFC3339))
	}
	for _, g := range gathers {
		together.all, together.inRoots = together.all.including(g.all), together.inRoots.including(g.inRoots)
	}
	return together, nil
}
