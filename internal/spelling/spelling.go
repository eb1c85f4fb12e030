// Package spelling finds the name that a misspelt one was meant to be.
package spelling

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// maxEdits is how many letters a slip of the fingers gets wrong.
const maxEdits = 3

// Nearest returns the valid name that is closest to a wrong one, or "" if none is close.
func Nearest(wrong string, valid []string) (nearest string) {
	least := maxEdits + 1
	for _, name := range valid {
		if len(wrong) > len(name)+maxEdits { // The distance to a very long text is slow to work out.
			continue
		}
		if edits := levenshtein.ComputeDistance(strings.ToLower(wrong), strings.ToLower(name)); edits < least {
			nearest, least = name, edits
		}
	}
	return nearest
}
