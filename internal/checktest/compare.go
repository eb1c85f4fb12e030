package checktest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
)

// Report is the part of the JSON of `check` that a test compares.
type Report struct {
	Checks []struct {
		ID      string      `json:"id"`
		State   check.State `json:"state"`
		Detail  string      `json:"detail"`
		Objects int         `json:"objects"`
	} `json:"checks"`
	Findings []Finding `json:"findings"`
}

// CompareStates expects ok of a check for which the test gives no state. One of own that the
// test does not name may also be not applicable, as long as the test is left with something to show.
func (t *Test) CompareStates(got Report, own []string) (differences []string) {
	named, examined := t.Named(), 0
	for _, c := range got.Checks {
		isNamed := slices.Contains(named, c.ID)
		if !isNamed && (!slices.Contains(own, c.ID) || c.State == check.NotApplicable) {
			continue
		}
		if want := cmp.Or(check.State(t.States[c.ID].Value), check.OK); c.State != want {
			differences = append(differences, strings.TrimSuffix(fmt.Sprintf("%s is %s, not %s: %s", c.ID, c.State, want, c.Detail), ": "))
		}
		examined += c.Objects
	}
	if len(named)+examined+len(differences) == 0 {
		return []string{"the checks examined no object, so the test shows nothing"}
	}
	return differences
}

// CompareFindings pairs findings by their check and labels.
func (t *Test) CompareFindings(got Report, own []string) (differences []string) {
	compared, unpaired := slices.Concat(t.Named(), own), map[string]Finding{}
	for _, f := range got.Findings {
		if slices.Contains(compared, f.Check) {
			unpaired[f.identity()] = f
		}
	}
	for _, want := range t.Findings {
		identity := want.identity()
		if found, isThere := unpaired[identity]; isThere {
			differences = append(differences, want.differencesFrom(found)...)
		} else {
			differences = append(differences, "missing:    "+identity)
		}
		delete(unpaired, identity)
	}
	for _, identity := range slices.Sorted(maps.Keys(unpaired)) {
		differences = append(differences, "unexpected: "+identity)
	}
	return differences
}

// identity is one line of YAML, which can be pasted into a test.
func (f Finding) identity() string {
	labels := maps.Clone(f.Labels)
	maps.DeleteFunc(labels, func(_, value string) bool { return value == "" })
	return strictyaml.OneLine(Finding{Check: f.Check, Labels: labels})
}

func (f Finding) differencesFrom(got Finding) (differences []string) {
	differs := func(key, gotValue, wantValue string) {
		differences = append(differences, fmt.Sprintf("different:  %s has %s %s, not %s", f.identity(), key, gotValue, wantValue))
	}
	if f.Severity != "" && f.Severity != got.Severity {
		differs("the severity", got.Severity, f.Severity)
	}
	if f.Since != "" && !object.ParseTime(f.Since).Equal(object.ParseTime(got.Since).Time) {
		differs("since", cmp.Or(got.Since, undated), f.Since)
	}
	if f.Pending != nil && *f.Pending != *got.Pending {
		differs("pending", fmt.Sprint(*got.Pending), fmt.Sprint(*f.Pending))
	}
	if !strings.Contains(got.Message, strings.TrimSpace(f.Message)) {
		differs("the message", fmt.Sprintf("%q", got.Message), fmt.Sprintf("one with %q", f.Message))
	}
	return differences
}
