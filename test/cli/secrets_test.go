package cli

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/davecgh/go-spew/spew"
	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

const (
	marker    = "S3CRET"
	secretURL = `"https://me:S3CRET@images.example.com/byapikey/S3CRET?api_key=S3CRET"`
)

// secretFields has a patch for each kind, which puts the marker in every field that can hold a credential.
var secretFields = map[string]string{
	"ManagedCluster":    `{spec: {managedClusterClientConfigs: [{url: URL, caBundle: S3CRET}]}}`,
	"ClusterDeployment": `{spec: {provisioning: {installerEnv: [{name: a, value: S3CRET}]}}}`,
	"ClusterInstance": `{spec: {installConfigOverrides: S3CRET, proxy: {httpProxy: URL}, nodes: [{bmcAddress: S3CRET, ignitionConfigOverride: S3CRET}]},
 status: {reinstall: {history: [{clusterInstanceSpecDiff: S3CRET}]}}}`,
	"ImageClusterInstall": `{spec: {proxy: {httpProxy: URL}, sshKey: S3CRET}}`,
	"ManifestWork":        `{spec: {workload: {manifests: [{data: {kubeconfig: S3CRET}}]}}, status: {resourceStatus: {manifests: [{statusFeedback: S3CRET}]}}}`,
	"ClusterSync":         `{status: {syncSets: [{failureMessage: S3CRET}], selectorSyncSets: [{failureMessage: S3CRET}]}}`,
	"AgentClusterInstall": `{spec: {proxy: {httpProxy: URL}, ignitionEndpoint: {url: URL}},
 status: {debugInfo: {eventsURL: URL, logsURL: URL, stateInfo: S3CRET}}}`,
	"InfraEnv": `{spec: {ignitionConfigOverride: S3CRET, proxy: {httpsProxy: URL}, kernelArguments: [{value: S3CRET}]},
 status: {isoDownloadURL: URL, bootArtifacts: {initrd: URL}, debugInfo: {eventsURL: URL}}}`,
	"Agent": `{spec: {ignitionConfigOverrides: S3CRET, installerArgs: S3CRET, ignitionEndpointHTTPHeaders: {a: S3CRET}},
 status: {debugInfo: {eventsURL: URL}, inventory: {bmcAddress: S3CRET}}}`,
	"BareMetalHost": `{spec: {bmc: {address: S3CRET}, image: {url: URL}}, status: {errorMessage: URL, provisioning: {image: {url: URL}}}}`,
	"Machine":       `{spec: {providerSpec: {value: {customData: S3CRET}}}, status: {errorMessage: URL}}`,
	"MachineSet":    `{spec: {template: {spec: {providerSpec: {value: {customData: S3CRET}}}}}}`,
	"Subscription":  `{spec: {config: {env: [{name: a, value: S3CRET}]}}}`,
	"InstallPlan":   `{status: {plan: [{resource: {manifest: S3CRET}}], bundleLookups: [{properties: S3CRET}]}}`,
	"Policy": `{spec: {policy-templates: [{objectDefinition: {spec: {data: S3CRET}}}]},
 status: {details: [{compliant: NonCompliant, templateMeta: {name: a}, history: [{lastTimestamp: "2026-10-01T00:00:00Z", message: "template-error; S3CRET"}]}]}}`,
}

// withSecrets returns the objects of the cases in some areas, with the marker in their secret fields, annotations and messages.
func withSecrets(t *testing.T, areas ...string) (objects cases.Objects) {
	t.Helper()
	for _, c := range cases.All(t) {
		if area, _, _ := strings.Cut(c.Name, "/"); slices.Contains(areas, area) {
			objects = append(objects, c.Objects...)
		}
	}
	for kind, patch := range secretFields {
		objects = objects.Patch(t, kind, strings.ReplaceAll(patch, ": URL", ": "+secretURL))
	}
	for _, o := range objects {
		annotations := o.GetAnnotations()
		if annotations == nil {
			annotations = map[string]string{}
		}
		annotations["kubectl.kubernetes.io/last-applied-configuration"] = marker
		annotations["agent-install.openshift.io/install-config-overrides"] = marker
		o.SetAnnotations(annotations)
	}
	// Every message comes to begin with a URL. Those of the scheduler quote none.
	objects = objects.Without("Placement")
	return cases.Parse(t, strings.ReplaceAll(string(objects.JSON(t)), `"message":"`, `"message":`+strings.TrimSuffix(secretURL, `"`)+" "))
}

func TestNoSecretFieldIsKeptOrShown(t *testing.T) {
	objects, at := withSecrets(t, "progress", "installs", "delivery"), "--at="+time.Date(2027, 1, 3, 0, 0, 0, 0, time.UTC).Format(time.RFC3339)
	path := write(t, "dump.json", objects.JSON(t))
	exporter := binary.Serve(t, "--from", path, at, "--log.level=debug")

	var kept strings.Builder
	// Whole clusters are read only for a placement whose CEL asks for them.
	inputs := slices.DeleteFunc(collectors.Default().Inputs(), func(in *snapshot.Input) bool { return in.Demand != nil })
	for _, table := range cases.Tables(t, inputs, objects.JSON(t)) {
		for entry := range table.AllLastKnown() {
			(&spew.ConfigState{DisableMethods: true}).Fdump(&kept, entry)
		}
	}
	for name, output := range map[string]string{
		"memory": kept.String(), "text": binary.Run(t, nil, "check", path, at).Stdout,
		"JSON": exporter.Get(t, "/api/findings"), "page": exporter.Get(t, "/"),
	} {
		assert.True(t, strings.Contains(output, "https://images.example.com"), name) //nolint:testifylint // A failure would print megabytes.
		assert.Empty(t, regexp.MustCompile(`.{0,100}`+marker).FindString(output), name)
	}
	assert.NotContains(t, exporter.Get(t, "/metrics")+exporter.Log(), marker)
}
