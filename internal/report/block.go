package report

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

// Block is findings that are alike: they have one check, reason, kind and severity. Outputs show the first few of each.
type Block struct {
	// Groups are worst first.
	Groups []*Group
	Count  int
	// Effect means that other findings explain these.
	Effect bool
}

// BlocksOf sorts groups into blocks, worst first.
func BlocksOf(groups []*Group) (blocks []Block) {
	type likeness struct {
		check    *check.Check
		reason   *check.Reason
		kind     string
		severity check.Severity
	}
	index := map[likeness]int{}
	for _, g := range slices.SortedStableFunc(slices.Values(groups), compareGroups) {
		key := likeness{g.Check, g.Reason, g.Subject.Kind.Name, g.Severity}
		i, known := index[key]
		if !known {
			i, index[key], blocks = len(blocks), len(blocks), append(blocks, Block{})
		}
		blocks[i].Groups, blocks[i].Count = append(blocks[i].Groups, g), blocks[i].Count+g.Count
	}
	return blocks
}

// First returns up to so many of the block's findings, worst first.
func (b Block) First(size int) []Finding { return Window(b.Groups, 0, size) }

// Worst returns the first finding.
func (b Block) Worst() Finding { return b.Groups[0].worst }

func compareGroups(a, b *Group) int { return CompareUrgency(a.worst, b.worst) }

// Window returns up to size findings of some groups, from an offset on. Only the groups that it touches are expanded.
func Window(groups []*Group, offset, size int) (findings []Finding) {
	for _, g := range groups {
		if offset < g.Count && len(findings) < size {
			findings = append(findings, g.ByUrgency()[offset:offset+min(g.Count-offset, size-len(findings))]...)
		}
		offset = max(0, offset-g.Count)
	}
	return findings
}
