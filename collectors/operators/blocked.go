package operators

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const (
	letsUpgradesRun = " That lets all pending upgrades in the namespace run."
	leaveOneGroup   = "Leave exactly one OperatorGroup in the namespace." + letsUpgradesRun
	installAgain    = "Save the Subscription, delete it and any leftover CSV, and create it again with startingCSV at the version that ran. " +
		"Read the operator's own guide first, since it is down meanwhile. Never delete its CRDs."
)

var (
	noGroup        = check.Warn("NoOperatorGroup", time.Hour, "The namespace has no OperatorGroup, so OLM installs nothing there.", leaveOneGroup)
	severalGroups  = check.Warn("SeveralOperatorGroups", time.Hour, "The namespace has several OperatorGroups, so OLM installs nothing there.", leaveOneGroup)
	catalogMissing = check.Warn("CatalogMissing", time.Hour, "A Subscription names a catalog that does not exist, or is out of its reach.",
		"Correct spec.source, which often breaks when a mirror is renamed."+letsUpgradesRun)
	orphanedCSV = check.Warn("OrphanedCSV", time.Hour, "A leftover version of the operator is in the way, and OLM does not adopt it.", installAgain)
	catalogDown = check.Warn("CatalogDown", time.Hour, "A catalog does not answer. OLM asks all of them, so even an unused one stops it.",
		"Repair that catalog, or remove or disable it."+letsUpgradesRun)
	unresolvable = check.Warn("Unresolvable", time.Hour, "OLM finds no version that satisfies the Subscription.",
		"See in `oc get packagemanifests` whether the channel or the package has left the catalog. If the message blames a catalog that is gone or well, restart catalog-operator.")
)

var blocked = &check.Check{
	ID:       "subscription_blocked",
	Help:     "OLM cannot work out what to install in a Subscription's namespace.",
	Subjects: []*snapshot.Input{kinds.Subscriptions.Input},
	Optional: []*snapshot.Input{operatorGroups.Input, kinds.CSVs.Input, kinds.Catalogs.Input},
	Labels:   []string{"cause"},
	Reasons:  []*check.Reason{noGroup, severalGroups, catalogMissing, orphanedCSV, catalogDown, unresolvable},
	Alerts: []*check.Alert{{
		Name: "FleetDriftSubscriptionBlocked", Severity: check.Warning, Summary: "OLM installs and upgrades nothing in a namespace.",
		Reasons: []*check.Reason{noGroup, severalGroups, orphanedCSV, unresolvable}, Per: perNamespace, Subject: subjectAndCause, Command: listOperators,
	}, {
		Name: "FleetDriftOperatorCatalogUnusable", Severity: check.Warning, Summary: "A catalog that is missing or down keeps operators from being upgraded.",
		Reasons: []*check.Reason{catalogMissing, catalogDown}, Per: &check.Grouping{Labels: []string{"cause"}}, Subject: subjectAndCause,
		Command: "oc get catalogsources -A",
	}},
	Run: eachSubscription(reportBlocked, notOneGroup, sourceMissing, whileUnresolved(leftoverCSV), whileUnresolved(catalogInTheWay), whileUnresolved(blamed)),
}

func reportBlocked(s subscription, v *verdict) {
	others := 0
	for other := range kinds.Subscriptions.In(s.pass.Snapshot).In(s.Namespace) {
		if other != s.Subscription && (other.Unresolved() || v.reason == noGroup || v.reason == severalGroups) {
			others++
		}
	}
	// Unless OLM names the Subscription, it may only share the failure of another.
	if others > 0 && (v.reason != unresolvable || slices.Contains(s.Blamed, s.Name)) {
		v.message += fmt.Sprintf(" Other Subscriptions in the namespace that are held up: %d.", others)
	}
	s.pass.Report(s.finding(v, v.cause))
}

// notOneGroup stops OLM, and no condition says why.
func notOneGroup(s subscription) *verdict {
	groups, known := allIn(s, operatorGroups, s.Namespace)
	if !known || len(groups) == 1 {
		return nil
	}
	// An installed CSV then fails, which a stock alert reports.
	if installed, known := beside(s, kinds.CSVs, s.Status.Installed); installed != nil || !known {
		return new(verdict)
	}
	if len(groups) == 0 {
		v := &verdict{reason: noGroup, message: "The namespace has no OperatorGroup."}
		if s.Status.Current == "" { // Otherwise there once was one, and its deletion has left no time.
			v.since = s.Created
		}
		return v
	}
	slices.SortStableFunc(groups, func(a, b *operatorGroup) int { return a.Created.Compare(b.Created.Time) })
	return &verdict{reason: severalGroups, since: object.Latest(s.Created, groups[1].Created), message: fmt.Sprintf(
		"The namespace has %d OperatorGroups, of which the oldest are %s and %s.", len(groups), groups[0].Name, groups[1].Name)}
}

func (s subscription) source() object.Key {
	return object.Key{Namespace: s.Spec.CatalogNamespace, Name: s.Spec.Catalog}
}

func sourceMissing(s subscription) *verdict {
	unhealthy, source := s.Conditions().Get("CatalogSourcesUnhealthy"), s.source()
	if unhealthy.Status != object.True {
		return nil
	}
	for _, entry := range s.Status.InReach {
		if entry.Catalog == source {
			return nil
		}
	}
	_, exists := kinds.Catalogs.In(s.pass.Snapshot).LastKnown(source)
	if exists && (source.Namespace == s.Namespace || source.Namespace == kinds.MarketplaceNamespace) {
		return nil
	}
	return &verdict{reason: catalogMissing, since: unhealthy.Changed, cause: source.Path(), through: linkToCatalog(source), message: fmt.Sprintf(
		"It names the catalog %s, which is in neither its own namespace nor %s.", source.Path(), kinds.MarketplaceNamespace)}
}

func linkToCatalog(key object.Key) []check.Link {
	return []check.Link{{Kind: kinds.Catalogs.Kind.Name, Key: key}}
}

// whileUnresolved dates a finding by the last change of the status, since a failed resolution has no time of its own.
func whileUnresolved(r rule) rule {
	return func(s subscription) (v *verdict) {
		if s.Unresolved() {
			if v = r(s); v != nil {
				v.since = s.Status.Updated
			}
		}
		return v
	}
}

func leftoverCSV(s subscription) *verdict {
	if s.Status.Installed != "" {
		return nil
	}
	versions, _ := allIn(s, kinds.CSVs, s.Namespace)
	neighbours, known := allIn(s, kinds.Subscriptions, s.Namespace)
	for _, v := range versions {
		adopted := slices.ContainsFunc(neighbours, func(other *kinds.Subscription) bool { return other.Status.Installed == v.Name })
		if known && !adopted && v.Package != "" && v.Package == s.Spec.Package {
			return &verdict{reason: orphanedCSV, cause: v.Name, message: fmt.Sprintf("%s is of the same package, but belongs to no Subscription.", v.Title())}
		}
	}
	return nil
}

func down(c *kinds.Catalog) bool {
	return c.Status.Connection.State != "READY" && c.Status.Connection.State != "IDLE"
}

func catalogInTheWay(s subscription) *verdict {
	if s.Conditions().Get("ResolutionFailed").Reason != "ErrorPreventedResolution" {
		return nil
	}
	asked, _ := allIn(s, kinds.Catalogs, s.Namespace)
	if groups, _ := allIn(s, operatorGroups, s.Namespace); s.Namespace != kinds.MarketplaceNamespace && (len(groups) != 1 || !groups[0].ownCatalogsOnly) {
		global, _ := allIn(s, kinds.Catalogs, kinds.MarketplaceNamespace)
		asked = append(asked, global...)
	}
	dead := slices.DeleteFunc(asked, func(c *kinds.Catalog) bool { return !down(c) })
	switch {
	case len(dead) == 0:
		return nil
	case s.source().Namespace == kinds.MarketplaceNamespace && slices.ContainsFunc(dead, func(c *kinds.Catalog) bool { return c.Key == s.source() }):
		return new(verdict) // The stock alert OperatorHubSourceError says the same.
	}
	c := slices.MinFunc(dead, func(a, b *kinds.Catalog) int { return strings.Compare(a.Path(), b.Path()) })
	return &verdict{reason: catalogDown, cause: c.Path(), through: linkToCatalog(c.Key), message: fmt.Sprintf(
		"%s has the connection state %s, and OLM resolves nothing without its answer.", c.Title(), cmp.Or(c.Status.Connection.State, "none"))}
}

// blamed picks the Subscription that the message names, and not those that merely share its failure.
func blamed(s subscription) *verdict {
	versions, known := allIn(s, kinds.CSVs, s.Namespace)
	if !known || slices.ContainsFunc(versions, func(v *kinds.CSV) bool { return v.Status.Phase == "Replacing" }) {
		return nil
	}
	neighbours, _ := allIn(s, kinds.Subscriptions, s.Namespace)
	if !slices.Contains(s.Blamed, s.Name) && slices.ContainsFunc(neighbours, func(other *kinds.Subscription) bool { return slices.Contains(s.Blamed, other.Name) }) {
		return nil
	}
	return &verdict{reason: unresolvable, message: s.quote("ResolutionFailed")}
}

func (s subscription) quote(conditionType string) string {
	return "It has " + strings.TrimSuffix(s.Conditions().Get(conditionType).Quoted(), ".") + "."
}
