package object

import (
	"bytes"
	"encoding/json/jsontext"
	"strings"
	"time"
)

// Time is a timestamp from an object. The zero Time means unknown, which is
// what an absent or null value decodes to.
type Time struct {
	time.Time
	// Garbled marks an unknown time that was there, and so could be any.
	Garbled bool
}

// UnmarshalJSONFrom implements json.UnmarshalerFrom.
func (t *Time) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	value, err := decoder.ReadValue()
	if err != nil {
		return err
	}
	if value.Kind() != 'n' {
		*t = ParseTime(string(bytes.Trim(value, `"`)))
	}
	return nil
}

// ParseTime reads an RFC 3339 time. Any other text but the empty one gives a garbled time, since the rest of its object is still good.
func ParseTime(text string) Time {
	// YAML tools rewrite the T between date and time as a space.
	parsed, err := time.Parse(time.RFC3339, strings.Replace(text, " ", "T", 1))
	if err != nil {
		return Time{Garbled: text != ""}
	}
	return KnownTime(parsed)
}

// KnownTime takes the epoch as unknown, since some writers put it for "never".
func KnownTime(t time.Time) Time {
	if t.Unix() <= 0 {
		return Time{}
	}
	return Time{Time: t.UTC()}
}

// Plus returns the time d later. Unknown stays unknown.
func (t Time) Plus(d time.Duration) Time {
	if t.IsZero() {
		return t
	}
	return Time{Time: t.Add(d)}
}

// Due returns the end of a limit that began at t, and whether that has passed by now. An unknown one never has.
func (t Time) Due(limit time.Duration, now time.Time) (end Time, passed bool) {
	end = t.Plus(limit)
	return end, !end.IsZero() && now.After(end.Time)
}

// Latest returns the latest of the times, or unknown if any of them is.
func Latest(times ...Time) Time {
	for _, t := range times {
		if t.IsZero() {
			return Time{}
		}
	}
	return LatestKnown(times...)
}

// LatestKnown returns the latest of the times that are there.
func LatestKnown(times ...Time) Time {
	var latest Time
	for _, t := range times {
		if t.Garbled {
			return t
		}
		if t.After(latest.Time) {
			latest = t
		}
	}
	return latest
}
