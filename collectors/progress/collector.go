// Package progress finds objects that have been failing, half way, ignored or
// half deleted for too long. It is one engine, and a table with a row for each kind.
//
// To add a kind, write its row in the file of its family, list it in hubRows or clusterRows, and add a case.
package progress

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

var (
	// hubRows are for the kinds that only a hub has.
	hubRows = []kindRow{
		&managedClusters, &addOns, &policies, &hubs, &engines, &groupUpgrades,
		&clusterDeployments, &clusterDeprovisions, &clusterSyncs,
		&agentClusterInstalls, &infraEnvs, &agents, &hostedClusters, &nodePools,
	}
	clusterRows = []kindRow{
		&hosts, &machines, &machineSets, &configPools, &clusterVersions, &clusterOperators,
		&catalogs, &subscriptions, &installPlans, &serviceVersions,
		&namespaces,
	}
	table = slices.Concat(hubRows, clusterRows)
)

// declaration is one of the four checks, which share out the reasons between them.
type declaration struct {
	id, alert, help string
	reasons         []*check.Reason
}

var declarations = []declaration{
	{"object_failed", "FleetDriftObjectFailed", "An object has been reporting a failure for longer than its limit.", failures},
	{"object_stalled", "FleetDriftObjectStalled", "An object has been on its way for longer than that takes.", stalls},
	{"object_unreconciled", "FleetDriftObjectUnreconciled", "No controller is acting on an object.", neglects},
	{"object_deletion_stuck", "FleetDriftObjectDeletionStuck", "An object was deleted and is still there.", holds},
}

func checkOf(reason *check.Reason) declaration {
	return declarations[slices.IndexFunc(declarations, func(d declaration) bool { return slices.Contains(d.reasons, reason) })]
}

const labelStockAlert = "stock_alert"

type collector struct {
	checks []*check.Check
	// rows are those that are switched on, and inputs has the kind of each.
	rows   []kindRow
	inputs []*snapshot.Input
	limits limits
	// own are the rows from users' check files. They are in rows too.
	own []*check.Row
}

// New returns the collector.
func New() *check.Collector { return (&collector{limits: limits{}}).declare(table) }

func (c *collector) declare(rows []kindRow) *check.Collector {
	verdictsOf := snapshot.Derive(c.judge)
	for _, d := range declarations {
		c.checks = append(c.checks, &check.Check{
			ID: d.id, Help: d.help, Reasons: d.reasons, Alerts: []*check.Alert{d.newAlert()},
			Generic: true, ByCluster: true, Labels: []string{check.LabelKind, labelStockAlert},
			Run:  func(pass *check.Pass) { verdictsOf(pass.Snapshot).report(pass, d.reasons) },
			Next: c.remedyFor, Tally: c.tally,
		})
	}
	c.use(rows)
	return &check.Collector{
		Name: "progress", Help: "objects of many kinds for being stuck",
		Checks: c.checks, Settings: c.settings(), Gauges: gauges, Measure: c.measure,
		Notes:        func(s *snapshot.Snapshot) []string { return append(c.noteSkipped(), c.noteAbsent(s)...) },
		SkipHubKinds: func() { c.leaveOut(hubRows...) }, WithRows: c.withRows,
	}
}

func (c *collector) use(rows []kindRow) {
	c.rows, c.inputs = rows, nil
	for _, r := range rows {
		c.inputs = append(c.inputs, r.kind())
	}
	for _, each := range c.checks {
		each.Subjects = c.inputs
	}
}

func (c *collector) judge(s *snapshot.Snapshot) *verdicts {
	h, out := newHub(s, c.inputs), new(verdicts)
	for _, r := range c.rows {
		r.judge(h, c.limits, out)
	}
	return out
}

// report gives a check the findings of its reasons. No kind is required, so it is blind only if nothing could be judged.
func (v *verdicts) report(pass *check.Pass, reasons []*check.Reason) {
	pass.Judged(v.judged)
	for _, f := range v.findings {
		if slices.Contains(reasons, f.Reason) {
			pass.Report(f)
		}
	}
	for _, u := range v.unjudged {
		pass.Unjudged(u.subject, u.why)
	}
	for _, why := range v.incomplete {
		pass.Partial(why)
	}
	for _, skipped := range v.skipped {
		if pass.Skipped(skipped.kind, skipped.why); v.judged == 0 {
			pass.Blind(skipped.why)
		}
	}
	if v.judged == 0 {
		pass.NotApplicable("there is no object of a kind that the progress collector reads")
	}
}

func (c *collector) remedyFor(f *check.Fault) string {
	i := slices.IndexFunc(c.inputs, func(in *snapshot.Input) bool { return in.Kind == *f.Subject.Kind })
	return c.rows[i].advice().For(f) // A finding's kind has a row.
}
