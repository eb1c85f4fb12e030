package check

import (
	"flag"
	"fmt"
	"time"

	"github.com/xhit/go-str2duration/v2"
)

// Setting is a command-line flag of a collector. Its default is what Value holds to begin with.
type Setting struct {
	Name, Help string
	Value      flag.Value
}

// DurationSetting returns a setting that refuses anything but a positive duration.
func DurationSetting(name, help string, value *time.Duration) Setting {
	return Setting{name, help, positiveDuration{name, value}}
}

type positiveDuration struct {
	name  string
	value *time.Duration
}

func (d positiveDuration) String() string { return FormatDuration(*d.value) }

func (d positiveDuration) Set(text string) error {
	parsed, err := str2duration.ParseDuration(text) // Unlike Go's own parser, this one knows days.
	if err != nil || parsed <= 0 {
		return fmt.Errorf("--%s must be positive, such as 90m, and is %q", d.name, text)
	}
	*d.value = parsed
	return nil
}
