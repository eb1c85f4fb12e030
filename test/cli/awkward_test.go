package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/test/binary"
)

func TestAwkwardInputs(t *testing.T) {
	for args, want := range map[string]struct {
		status       int
		says, notSay string
	}{
		"@/paste/elided.yaml":                     {2, `elided.yaml: line 11: part of the object was left out`, "SpecNotObserved"},
		"@/paste/prompt.yaml":                     {1, `infrastructure_status_incomplete/Missing`, "invalid"},
		"@/insights":                              {1, `infrastructure_status_incomplete/Missing`, "Incomplete"},
		"@/two-gathers":                           {2, `day1 was taken at 2027-01-01T10:00:00Z and .*day2 at 2027-01-02T10:00:00Z.*fleetdrift diff`, "CRITICAL"},
		"@/two-gathers/day1 @/two-gathers/day2":   {2, `more than an hour later`, "CRITICAL"},
		"@/urls/slash.json":                       {1, `https://\*\*\*@mirror.example.com`, "S3CRET"},
		"@/urls/signed.json":                      {1, `rhcos.qcow2.gz\?\*\*\*`, "S3CRET"},
		"@/hostile/nested-maps.json " + incidents: {1, `(?s)Deadlocked.*Placement tenant/nest is unjudged`, "crashed"},
		"@/hostile/replace.json " + incidents:     {1, `(?s)Deadlocked.*Placement mirrors/replace is unjudged`, "crashed"},
		"--checks @/checks/vault-capacity.yaml @/checks/backups.yaml": {1, `(?s)VaultOverfull.*partial\): Backup other-team/draft cannot be indexed`, "blind"},
	} {
		result := binary.Run(t, nil, strings.Fields("check "+strings.ReplaceAll(args, "@", "test/cli/testdata"))...)
		assert.Equal(t, want.status, result.Status, args)
		assert.Regexp(t, want.says, result.Stdout+result.Stderr)
		assert.NotContains(t, result.Stdout+result.Stderr, want.notSay, args)
	}
}
