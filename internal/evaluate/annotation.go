package evaluate

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/internal/spelling"
)

// annotation is what the annotations of one object say. Objects that say the same have equal ones.
type annotation struct {
	list string
	report.Silence
	// ends is set if an end is given, even an empty one, or one under a misspelt key.
	ends bool
	// unknownKey is the first annotation that is meant for fleetdrift and has no meaning.
	unknownKey string
}

func annotationOf(o *object.Object) (a annotation) {
	for key, value := range o.Annotations {
		switch {
		case key == snapshot.IgnoreKey:
			a.list = value
		case key == snapshot.UntilKey:
			a.Until, a.ends = strings.TrimSpace(value), true
		case key == snapshot.ReasonKey:
			a.Reason = value
		case snapshot.IsOwnAnnotation(key):
			a.unknownKey = min(key, cmp.Or(a.unknownKey, key))
			a.ends = a.ends || strings.HasSuffix(key, "until") || spelling.Nearest(key, []string{snapshot.UntilKey}) != ""
		}
	}
	return a
}

// end is zero for a silence that never ends. A date means the start of that day in UTC.
func (a annotation) end() (time.Time, error) {
	if !a.ends {
		return time.Time{}, nil
	}
	for _, layout := range []string{time.DateOnly, time.RFC3339} {
		if end, err := time.Parse(layout, a.Until); err == nil {
			return end, nil
		}
	}
	return time.Time{}, fmt.Errorf("%s is %q, which is neither a date such as 2027-01-31 nor an RFC 3339 time, so nothing is silenced", snapshot.UntilKey, quote.Clip(a.Until, 40))
}

// covers takes a nil reason as all of the check's reasons.
func (a annotation) covers(c *check.Check, reason *check.Reason, now time.Time) bool {
	end, err := a.end()
	return err == nil && (!a.ends || now.Before(end)) && ParseSilences(a.list).cover(c, reason)
}

// validate says why the annotations do not do what their author meant.
func (a annotation) validate(known []*check.Check) error {
	silences := ParseSilences(a.list)
	switch _, err := a.end(); {
	case a.unknownKey != "":
		return fmt.Errorf("the annotation %s means nothing; fleetdrift reads %s, %s and %s", a.unknownKey, snapshot.IgnoreKey, snapshot.UntilKey, snapshot.ReasonKey)
	case err != nil:
		return err
	case len(silences) == 0:
		return errors.New(snapshot.IgnoreKey + " names no check, so nothing is silenced")
	}
	if err := silences.Validate(known); err != nil {
		return fmt.Errorf("an entry of %s silences nothing: %w", snapshot.IgnoreKey, err)
	}
	return nil
}
