package metal3

import (
	"time"

	"github.com/fleetdrift/fleetdrift/internal/check"
)

var (
	missing         = invalidBecause("Missing", "A field that this mode needs is empty.")
	malformed       = invalidBecause("Malformed", "An address, CIDR, range or image URL does not parse.")
	outsideCIDR     = invalidBecause("OutsideCIDR", "An address is outside provisioningNetworkCIDR.")
	insideDHCPRange = invalidBecause("InsideDHCPRange", "A fixed address is inside provisioningDHCPRange.")
	prefixTooShort  = invalidBecause("PrefixTooShort", "A managed IPv6 network is larger than /64.")
	notAllowed      = invalidBecause("NotAllowed", "A gateway is set, but the network is not Managed.")
	unusable        = invalidBecause("Unusable", "The gateway is provisioningIP, or the network's first or last address.")
)

func invalidBecause(name, meaning string) *check.Reason {
	return check.Warn(name, 5*time.Minute, meaning,
		"Correct the field, in Git if it is managed there. Until then the operator applies nothing, upgrades of metal3 included.")
}

// specInvalid exists because the validating webhook fails open, and is absent during install.
var specInvalid = &check.Check{
	ID:       "metal3_provisioning_spec_invalid",
	Help:     "A Provisioning was stored with a spec that its operator refuses.",
	Subjects: subjects,
	Labels:   fieldLabel,
	Reasons:  []*check.Reason{missing, malformed, outsideCIDR, insideDHCPRange, prefixTooShort, notAllowed, unusable},
	Alerts: []*check.Alert{{
		Name: "FleetDriftMetal3ProvisioningSpecInvalid", Severity: check.Warning,
		Summary: "A Provisioning has a spec that its operator refuses.",
		Subject: "Field {{ $labels.field }} of Provisioning {{ $labels.name }}", Command: getProvisioning,
	}},
	Run: inEffect(func(pass *check.Pass, p *provisioning) {
		if p.addressesMasked() {
			pass.Blind("the dump masks the provisioning addresses; check the live cluster")
			return
		}
		for key, fault := range validate(&p.Spec) {
			finding := p.finding(fault.reason, "spec."+key, check.Messagef("spec.%s %s.", key, fault.problem))
			finding.Since = p.SpecSince()
			pass.Report(finding)
		}
	}),
}
