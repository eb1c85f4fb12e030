package snapshot

import (
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/spelling"
)

// The annotations that make a silence. Every input keeps them.
const (
	IgnoreKey = "fleetdrift.io/ignore"
	UntilKey  = IgnoreKey + "-until"
	ReasonKey = IgnoreKey + "-reason"
)

// IsOwnAnnotation picks the annotations that are meant for fleetdrift. It takes misspelt ones too, so that they can be reported.
func IsOwnAnnotation(key string) bool {
	return strings.HasPrefix(key, "fleetdrift.io/") || strings.HasPrefix(key, "fl") && spelling.Nearest(key, []string{IgnoreKey, UntilKey, ReasonKey}) != ""
}
