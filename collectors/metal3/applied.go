package metal3

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"reflect"
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/quote"
)

const reconcileManifest = "The next `oc apply` of that manifest undoes the edit: put the live value in the manifest, or apply it again on purpose."

// Both are info, because the product's own documentation prescribes `oc edit` and `oc patch`.
var (
	changed = &check.Reason{
		Name: "Changed", Severity: check.Info, Next: reconcileManifest,
		Meaning: "A field has another value than in the last applied manifest.",
	}
	removed = &check.Reason{
		Name: "Removed", Severity: check.Info, Next: reconcileManifest,
		Meaning: "A field of the last applied manifest is now empty.",
	}
)

var appliedDrift = &check.Check{
	ID:       "metal3_provisioning_applied_drift",
	Help:     "A Provisioning was edited after its manifest was last applied.",
	Subjects: subjects,
	Labels:   fieldLabel,
	Reasons:  []*check.Reason{changed, removed},
	Run: inEffect(func(pass *check.Pass, p *provisioning) {
		for _, key := range differingKeys(p.appliedSpec, p.liveSpec, "") {
			applied, live := p.appliedSpec[key], p.liveSpec[key]
			switch {
			case key == "provisioningMacAddresses" && isEmpty(applied): // the operator fills it in
			case isEmpty(live):
				pass.Report(p.finding(removed, "spec."+key, check.Messagef("spec.%s is empty, but was applied as %s.", key, show(applied))))
			default:
				pass.Report(p.finding(changed, "spec."+key, check.Messagef("spec.%s is %s, but was applied as %s.", key, show(live), show(applied))))
			}
		}
	}),
}

// schemaKeys are the keys that the CRD has, by their parent. The server prunes
// any other from the object, but it stays in the annotation.
var schemaKeys = map[string][]string{
	"": {
		"additionalNTPServers", "bootIsoSource", "disableVirtualMediaTLS", "externalIPs", "preProvisioningOSDownloadURLs",
		"prometheusExporter", "provisioningDHCPExternal", "provisioningDHCPRange", "provisioningDNS", "provisioningIP",
		"provisioningInterface", "provisioningMacAddresses", "provisioningNetwork", "provisioningNetworkCIDR",
		"provisioningNetworkGateway", "provisioningOSDownloadURL", "unsupportedConfigOverrides",
		"virtualMediaViaExternalNetwork", "watchAllNamespaces",
	},
	"preProvisioningOSDownloadURLs": {"initramfsURL", "isoURL", "kernelURL", "rootfsURL"},
	"prometheusExporter":            {"disableDefaultPrometheusRules", "enabled", "sensorCollectionInterval"},
	"unsupportedConfigOverrides":    {"ironicAgentImage"},
}

// differingKeys looks at applied keys only, since the CRD and the operator add others.
func differingKeys(applied, live freeForm, parent string) (keys []string) {
	for key, wanted := range applied {
		actual, stored := live[key]
		if (stored || slices.Contains(schemaKeys[parent], key)) && differs(wanted, actual, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

func differs(wanted, actual any, key string) bool {
	if nested, isMap := wanted.(freeForm); isMap {
		actual, _ := actual.(freeForm)
		return len(differingKeys(nested, actual, key)) > 0
	}
	// The operator's own writes drop false and "".
	return (!isEmpty(wanted) || !isEmpty(actual)) && !reflect.DeepEqual(wanted, actual)
}

var withoutCredentials = json.WithMarshalers(json.MarshalToFunc(func(encoder *jsontext.Encoder, text string) error {
	return encoder.WriteToken(jsontext.String(quote.URL(text)))
}))

// show quotes a value of the spec. Any string in it may be an image URL, even a malformed one.
func show[T any](value T) string {
	text, _ := json.Marshal(value, json.Deterministic(true), object.JSONOptions, withoutCredentials) // It was decoded from JSON.
	return string(text)
}
