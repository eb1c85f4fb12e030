package alerts

import (
	"fmt"
	"slices"
	"strings"
)

// checkUnseen has a series for each check whose findings cannot be seen now,
// because it is blind on every replica or because no replica is scraped.
const checkUnseen = "fleetdrift:check_unseen"

// unseenRecord comes first in its group and has the lookback of the findings,
// so its series begins in the very evaluation in which theirs end.
func unseenRecord(s *Settings) Rule {
	const blind = `fleetdrift_check_state{state="blind"}`
	return Rule{Record: checkUnseen, Expr: onEveryReplicaOr(blind, s.Lookback,
		fmt.Sprintf("group without (instance, pod, state) (%s)", lastWithin(blind, s.absenceMemory())))}
}

// held continues the alert's expression. An alert that fires goes on firing, with
// the value 0, while its check is unseen: a resolution would say that all is well.
// Afterwards it goes on while the finding stands, as a restart may have reset its age.
func (a findingAlert) held() string {
	var checks []string
	for _, sel := range a.selections {
		checks = append(checks, sel.check.ID)
	}
	ofRule := labelSeverity + a.settings.labelNames()
	kept := slices.DeleteFunc(a.findingLabels(), func(label string) bool { return slices.Contains(a.without, label) })
	ofFinding := strings.Join(append([]string{ofRule, "check"}, kept...), ", ")
	firing := fmt.Sprintf(`max without (alertname, alertstate) (ALERTS{alertname=%q, alertstate="firing"})`, a.Name)
	unseen := fmt.Sprintf("%s{check=~%q}", checkUnseen, strings.Join(slices.Compact(checks), "|"))
	standing := a.grouped(a.standing)
	return strings.Join([]string{
		fmt.Sprintf("or ignoring (%s) 0 * %s", ofRule, firing),
		fmt.Sprintf("and ignoring (%s) %s", ofFinding, unseen),
		fmt.Sprintf("or ignoring (%s) (%s)", ofRule, standing),
		fmt.Sprintf("and ignoring (%s) %s", ofRule, firing),
		fmt.Sprintf("and ignoring (%s) %s", ofFinding, lastWithin(unseen, a.longestThreshold().plus(a.settings.Lookback))),
	}, "\n")
}

func (a findingAlert) longestThreshold() (longest span) {
	if a.settings.blank {
		return span{blank: blankLongest}
	}
	for _, cover := range a.Covers {
		longest.length = max(longest.length, a.settings.threshold(a.Alert, cover.Reason))
	}
	return longest
}
