package evaluate

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
	"github.com/fleetdrift/fleetdrift/internal/report"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// The annotations that make a silence.
const (
	ignoreKey = snapshot.AnnotationPrefix + "ignore"
	untilKey  = ignoreKey + "-until"
	reasonKey = ignoreKey + "-reason"
)

// annotation is what the annotations of one object say. Objects that say the same have equal ones.
type annotation struct {
	list string
	report.Silence
	// unknownKey is the first annotation that has fleetdrift's prefix and no meaning. It may be a misspelt end date.
	unknownKey string
}

func annotationOf(o *object.Object) (a annotation) {
	for key, value := range o.Annotations {
		switch {
		case key == ignoreKey:
			a.list = value
		case key == untilKey:
			a.Until = strings.TrimSpace(value)
		case key == reasonKey:
			a.Reason = value
		case strings.HasPrefix(key, snapshot.AnnotationPrefix) && (a.unknownKey == "" || key < a.unknownKey):
			a.unknownKey = key
		}
	}
	return a
}

// end is zero for a silence that never ends. A date means the start of that day in UTC.
func (a annotation) end() (time.Time, error) {
	if a.Until == "" {
		return time.Time{}, nil
	}
	for _, layout := range []string{time.DateOnly, time.RFC3339} {
		if end, err := time.Parse(layout, a.Until); err == nil {
			return end, nil
		}
	}
	return time.Time{}, fmt.Errorf("%s is %q, which is neither a date such as 2027-01-31 nor an RFC 3339 time, so nothing is silenced", untilKey, quote.Clip(a.Until, 40))
}

// covers takes a nil reason as all of the check's reasons.
func (a annotation) covers(c *check.Check, reason *check.Reason, now time.Time) bool {
	end, err := a.end()
	return err == nil && a.unknownKey == "" && (a.Until == "" || now.Before(end)) && ParseSilences(a.list).cover(c, reason)
}

// validate says why the annotations do not do what their author meant.
func (a annotation) validate(known []*check.Check) error {
	silences := ParseSilences(a.list)
	switch _, err := a.end(); {
	case err != nil:
		return err
	case a.unknownKey != "":
		return fmt.Errorf("the annotation %s means nothing, so nothing is silenced; fleetdrift reads %s, %s and %s", a.unknownKey, ignoreKey, untilKey, reasonKey)
	case len(silences) == 0:
		return errors.New(ignoreKey + " names no check, so nothing is silenced")
	}
	if err := silences.Validate(known); err != nil {
		return fmt.Errorf("an entry of %s silences nothing: %w", ignoreKey, err)
	}
	return nil
}
