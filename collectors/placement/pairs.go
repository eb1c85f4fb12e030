package placement

import "slices"

// pairs are a cluster's labels or claims, as a label selector reads them. For
// so few, a slice is half the size of a map and quicker to search.
type pairs []pair

type pair struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func pairsOf(entries map[string]string) pairs {
	ps := make(pairs, 0, len(entries))
	for name, value := range entries {
		ps = append(ps, pair{name, value})
	}
	return ps
}

// Lookup lets the last of two claims of one name win, as the scheduler does.
func (ps *pairs) Lookup(name string) (value string, found bool) {
	for _, p := range slices.Backward(*ps) {
		if p.Name == name {
			return p.Value, true
		}
	}
	return "", false
}

func (ps *pairs) Has(name string) bool {
	_, found := ps.Lookup(name)
	return found
}

func (ps *pairs) Get(name string) string {
	value, _ := ps.Lookup(name)
	return value
}
