package machines

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
)

var (
	claimedSynchronized = check.Warn("ClaimedSynchronized", pastResync,
		"A field differs although the sync controller says that the pair is up to date.",
		"The authoritative side decides what is built. Do not switch authority: the stale copy would take over. Restart the machine-api-migration container. "+restartSync)
	driftSyncFailing = &check.Reason{
		Name: "SyncFailing", Severity: check.Info,
		Meaning: "A field differs while Synchronized is False.",
		Next:    "See this object's machine_sync_failing finding.",
	}
	driftSyncPending = &check.Reason{
		Name: "SyncPending", Severity: check.Info,
		Meaning: "A field differs and the sync controller has not caught up.",
		Next:    "See this object's machine_sync_lagging finding.",
	}
)

// specDrift never dates a finding: a template may be older than the reference to it.
var specDrift = declare(check.Check{
	ID:      "machine_spec_drift",
	Help:    "A field of a MachineSet or Machine differs between Machine API and Cluster API.",
	Labels:  []string{"field"},
	Reasons: []*check.Reason{claimedSynchronized, driftSyncFailing, driftSyncPending},
	Alerts: []*check.Alert{{
		Name: "FleetDriftMachineSpecDrift", Severity: check.Warning,
		Summary: "Machine API and Cluster API disagree although they claim to be synchronized.",
		Subject: "Field {{ $labels.field }} of " + machineSubject,
	}},
}, eachMirrored(judgeDrift))

func judgeDrift(pass *check.Pass, p *pair) {
	provider, infra := p.provided.provider, p.provided.infra
	if p.provided.doubt != "" {
		pass.Unjudged(&p.mapi.Object, p.provided.doubt)
	}
	if provider != nil && (infra == nil || infra.Deleting()) {
		return
	}
	config, err := p.mapi.formFor(provider)
	if err != nil {
		pass.Unjudged(&p.mapi.Object, fmt.Sprintf("the providerSpec of %s does not decode: %v", p.mapi.Title(), err))
		return
	}

	holderKind, holderName := p.capi.Kind.Name, p.capi.Name
	compare := func(field string, mapi, capi value) {
		if mapi.differsFrom(capi) {
			pass.Report(p.finding(p.driftReason(), object.Time{}, check.Messagef(
				"%s is %s in Machine API but %s in Cluster API (%s %s). %s is authoritative.", field, mapi, capi, holderKind, holderName, p.mapi.authority), field))
		}
	}
	compareOneWay := func(field string, mapi, capi map[string]string) {
		if mapiPart, capiPart := p.unmirrored(mapi, capi); mapiPart != nil {
			compare(field, excerpt(mapiPart), excerpt(capiPart))
		}
	}

	m, c := &p.mapi.common, &p.capi.common
	compare("replicas", m.replicas, c.replicas)
	compare("deletePolicy", m.deletePolicy, c.deletePolicy)
	compare("minReadySeconds", m.minReadySeconds, c.minReadySeconds)
	compare("providerID", m.providerID, c.providerID)
	compareOneWay("labels", m.labels, c.labels)
	compareOneWay("lifecycleHooks", m.hooks, c.hooks)
	if provider == nil {
		return
	}
	compare("userDataSecret", text(m.userDataSecret), text(c.userDataSecret))
	if i := slices.Index(provider.fieldNames, provider.zoneField); i >= 0 {
		compare(provider.zoneField, config[i], text(p.capi.failureDomain))
	}
	holderKind, holderName = p.capi.infra.Kind, p.capi.infra.Name
	for i, field := range provider.fieldNames {
		if field != provider.zoneField {
			compare(field, config[i], infra.form[i])
		}
	}
}

// excerpt spells the entries in which two maps differ, and leaves out the rest.
func excerpt(entries map[string]string) value {
	if len(entries) == 0 {
		return text("without that entry")
	}
	return text(strings.TrimSuffix(dictionary(entries), "}") + ", ...}")
}

func (p *pair) driftReason() *check.Reason {
	switch {
	case p.current():
		return claimedSynchronized
	case p.mapi.synchronized.Status == object.False:
		return driftSyncFailing
	default:
		return driftSyncPending
	}
}

// unmirrored returns, of each side, the entries in which the mirror falls
// short of the authoritative side. The sync merges, so extras are normal.
func (p *pair) unmirrored(mapi, capi map[string]string) (mapiPart, capiPart map[string]string) {
	if p.mapi.authority == clusterAPI {
		capiPart, mapiPart = shortfall(capi, mapi)
		return mapiPart, capiPart
	}
	return shortfall(mapi, capi)
}

func shortfall(authoritative, mirror map[string]string) (wanted, found map[string]string) {
	for key, want := range authoritative {
		got, present := mirror[key]
		if present && got == want {
			continue
		}
		if wanted == nil {
			wanted, found = map[string]string{}, map[string]string{}
		}
		if wanted[key] = want; present {
			found[key] = got
		}
	}
	return wanted, found
}
