package check

import (
	"fmt"
	"time"
)

var durationUnits = []struct {
	size   time.Duration
	suffix string
}{{24 * time.Hour, "d"}, {time.Hour, "h"}, {time.Minute, "m"}, {time.Second, "s"}}

// FormatDuration rounds down to the two largest units, as in "3d4h" or "15m".
func FormatDuration(d time.Duration) string {
	for i, unit := range durationUnits {
		if d < unit.size {
			continue
		}
		text := fmt.Sprintf("%d%s", d/unit.size, unit.suffix)
		if i+1 < len(durationUnits) {
			if next := durationUnits[i+1]; d%unit.size >= next.size {
				text += fmt.Sprintf("%d%s", d%unit.size/next.size, next.suffix)
			}
		}
		return text
	}
	return "0s"
}
