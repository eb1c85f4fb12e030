package check

import (
	"flag"
	"fmt"
	"strings"
	"time"

	"github.com/xhit/go-str2duration/v2"
)

// Setting is a command-line flag of a collector. Its default is what Value holds to begin with.
type Setting struct {
	Name, Help string
	Value      flag.Value
	// Placeholder shows the form of a setting that has no default.
	Placeholder string
}

// ListSetting returns a setting that may be given many times, or with commas between its entries.
func ListSetting(name, placeholder, help string, add func(entry string) error) Setting {
	return Setting{name, help + " Repeatable.", list{name, add}, placeholder}
}

type list struct {
	name string
	add  func(string) error
}

func (list) String() string { return "" }

// IsCumulative tells the flag parser that the flag may be repeated.
func (list) IsCumulative() bool { return true }

func (l list) Set(text string) error {
	for entry := range strings.SplitSeq(text, ",") {
		if err := l.add(strings.TrimSpace(entry)); err != nil {
			return fmt.Errorf("--%s: %w", l.name, err)
		}
	}
	return nil
}

// DurationSetting returns a setting that refuses anything but a positive duration.
func DurationSetting(name, help string, value *time.Duration) Setting {
	return Setting{Name: name, Help: help, Value: positiveDuration{name, value}}
}

type positiveDuration struct {
	name  string
	value *time.Duration
}

func (d positiveDuration) String() string { return FormatDuration(*d.value) }

func (d positiveDuration) Set(text string) error {
	parsed, ok := ParseLimit(text)
	if !ok {
		return fmt.Errorf("--%s must be positive, such as 90m, and is %q", d.name, text)
	}
	*d.value = parsed
	return nil
}

// ParseLimit reads a positive duration. Unlike Go's own parser, it knows days.
func ParseLimit(text string) (limit time.Duration, ok bool) {
	limit, err := str2duration.ParseDuration(text)
	return limit, err == nil && limit > 0
}
