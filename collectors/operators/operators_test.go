package operators_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fleetdrift/fleetdrift/test/cases"
)

func TestTheSubscriptionThatIsNamedIsTheOneCauseHoweverLongTheMessage(t *testing.T) {
	c := cases.Get(t, "operators/catalog-and-channel-gone")
	failing := func(message string) cases.Objects {
		one := c.Objects.Patch(t, "Subscription/tally", `{status: {conditions: [{type: ResolutionFailed, status: "True", message: "`+message+`"}]}}`).Without("Subscription/beacon")
		return one.With(one.Only("Subscription/tally").Patch(t, "Subscription", `{metadata: {name: tally-ho}}`))
	}
	inTally := func(message string) (found []cases.Finding) {
		return slices.DeleteFunc(c.Judge(t, failing(message)).Findings, func(f cases.Finding) bool { return f.Labels["object_namespace"] != "tally" })
	}

	found := inTally(strings.Repeat("a constraint, ", 40) + "subscription tally-ho exists")
	require.Len(t, found, 1, "the neighbour's generic finding gives way too")
	assert.Equal(t, "tally-ho", found[0].Labels["name"])
	assert.Contains(t, found[0].Message, "Other Subscriptions in the namespace that are held up: 1.")
	assert.Len(t, inTally("it is not referenced by a subscription"), 2)
}

func TestARuleThatNeedsAnUncollectedKindGivesWayToTheNext(t *testing.T) {
	c := cases.Get(t, "operators/catalog-and-channel-gone")
	report := c.Judge(t, c.Objects.Only("Subscription"))
	assert.Equal(t, []string{"CatalogMissing"}, report.Reasons("subscription_"))
	assert.Equal(t, "partial", report.States()["subscription_blocked"])
}

func TestAGroupCanShutOutTheMarketplacesCatalogs(t *testing.T) {
	c := cases.Get(t, "operators/blocked-by-leftovers")
	global := c.Objects.Patch(t, "CatalogSource/trial-index", `{metadata: {namespace: openshift-marketplace}}`)
	assert.Contains(t, c.Judge(t, global).Reasons(""), "CatalogDown")
	shut := global.Patch(t, "OperatorGroup", `{metadata: {annotations: {olm.operatorframework.io/exclude-global-namespace-resolution: "true"}}}`)
	assert.NotContains(t, c.Judge(t, shut).Reasons(""), "CatalogDown")
}
