package progress

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// limits take the place of those in the table.
type limits map[limitKey]time.Duration

type limitKey struct{ kind, reason string }

// or returns the limit that is set for a state, or else the usual one.
func (set limits) or(kind string, reason *check.Reason, usual time.Duration) time.Duration {
	return cmp.Or(set[limitKey{kind, reason.Name}], usual)
}

func (c *collector) settings() []check.Setting {
	return []check.Setting{
		check.ListSetting("progress.limit", "KIND/Reason=DURATION", "How long an object may be in a state, such as ManagedCluster/Offline=2h.", c.setLimit),
		check.ListSetting("progress.skip", "KIND", "A kind that the progress collector is not to read.", c.skip),
	}
}

func (c *collector) setLimit(entry string) error {
	state, text, _ := strings.Cut(entry, "=")
	kindName, reason, _ := strings.Cut(state, "/")
	limit, ok := check.ParseLimit(text)
	if !ok || reason == "" {
		return fmt.Errorf("%q is not a kind, a reason and a positive duration, such as ManagedCluster/Offline=2h", entry)
	}
	r, err := rowNamed(kindName)
	if err != nil {
		return err
	}
	var reasons []string
	for _, rule := range r.describe().Rules {
		reasons = append(reasons, rule.Reason)
	}
	if slices.Sort(reasons); !slices.Contains(reasons, reason) {
		return fmt.Errorf("%s has no reason %q; it has %s", kindName, reason, strings.Join(slices.Compact(reasons), ", "))
	}
	c.limits[limitKey{r.kind().Kind.Name, reason}] = limit
	return nil
}

func (c *collector) skip(kindName string) error {
	r, err := rowNamed(kindName)
	if err == nil {
		c.leaveOut(r)
	}
	return err
}

func (c *collector) leaveOut(rows ...kindRow) {
	c.use(slices.DeleteFunc(slices.Clone(c.rows), func(r kindRow) bool { return slices.Contains(rows, r) }))
}

func (c *collector) noteSkipped() []string {
	var skipped []string
	for _, r := range table {
		if !slices.Contains(c.rows, r) {
			skipped = append(skipped, r.kind().Kind.Name)
		}
	}
	switch len(skipped) {
	case 0:
		return nil
	case 1:
		return []string{"the progress collector skips the kind " + skipped[0]}
	default:
		return []string{"the progress collector skips the kinds " + strings.Join(skipped, ", ")}
	}
}

func rowNamed(kindName string) (kindRow, error) {
	var names []string
	for _, r := range table {
		if names = append(names, r.kind().Kind.Name); strings.EqualFold(r.kind().Kind.Name, kindName) {
			return r, nil
		}
	}
	return nil, fmt.Errorf("there is no kind %q among the built-in ones, which are %s; a kind from a check file is set in that file", kindName, strings.Join(names, ", "))
}
