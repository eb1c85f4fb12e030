// Package spelling finds the name that a misspelt one was meant to be.
package spelling

import (
	"slices"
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

// Closest returns up to so many valid names, the most like a wrong one first. Those that hold it come before all others.
func Closest(wrong string, valid []string, most int) []string {
	const longest = 253 // No name is longer, and the distance to a very long text is slow to work out.
	wrong = strings.ToLower(wrong[:min(len(wrong), longest)])
	edits := make(map[string]int, len(valid))
	for _, name := range valid {
		if lower := strings.ToLower(name); !strings.Contains(lower, wrong) {
			edits[name] = levenshtein.ComputeDistance(wrong, lower)
		}
	}
	closest := slices.SortedStableFunc(slices.Values(valid), func(a, b string) int { return edits[a] - edits[b] })
	return closest[:min(most, len(closest))]
}
