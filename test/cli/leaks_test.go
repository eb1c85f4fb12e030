package cli

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

func write[Content string | []byte](t *testing.T, name string, content Content) string {
	t.Helper()
	return repo.Write(t, filepath.Join(t.TempDir(), name), content)
}

func kubeconfigFor(t *testing.T, server string) string {
	t.Helper()
	return write(t, "kubeconfig", `{"clusters": [{"name": "c", "cluster": {"server": "`+server+`"}}],
"users": [{"name": "u", "user": {"token": "t"}}], "contexts": [{"name": "c", "context": {"cluster": "c", "user": "u"}}], "current-context": "c"}`)
}

func TestNoOutputHoldsTheCredentialsOfAURL(t *testing.T) {
	const url = "https://svc:pa/S3CRET@mirror.example.com/a?sig=S3CRET"
	objects := cases.Get(t, cases.DroppedCluster).Objects.
		Patch(t, "Placement", `{spec: {predicates: [{requiredClusterSelector: {celSelector: {celExpressions: ["managedCluster.metadata.name == '`+url+`'"]}}}]}}`).
		Patch(t, "ManagedCluster", `{spec: {source: "`+url+`", short: "https://svc:S3CRET@mirror"}}`)
	dump := write(t, "dump.json", objects.JSON(t))
	checks := write(t, "check.yaml", `
id: source
help: It quotes a URL.
subject: {apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster}
reasons:
  - {name: Shown, when: "true", message: "It is ${subject.spec.source}.", labels: {source: subject.spec.short}}
  - {name: Failing, when: "subject.spec[subject.spec.source]", message: Never.}`)

	exporter := binary.Serve(t, "--from", dump, "--checks", checks, "--log.level=debug")
	for name, output := range map[string]string{
		"text":    binary.Run(t, nil, "check", dump, "--checks", checks).Stdout,
		"explain": binary.Run(t, nil, "explain", "placement", "mirrors/disconnected", "--from", dump, "-o", "json").Stdout,
		"JSON":    exporter.Get(t, "/api/findings"), "page": exporter.Get(t, "/"), "metrics": exporter.Get(t, "/metrics"), "log": exporter.Log(),
	} {
		assert.Contains(t, output, "https://***@mirror", name)
		assert.NotContains(t, output, "S3CRET", name)
	}
}

func TestThePasswordInAKubeconfigsServerIsNeverShown(t *testing.T) {
	address := binary.FreeAddress(t)
	for _, server := range []string{"https://me:S3CRET@", "me:S3CRET@", "https://me:S3CRET/x@", "https://127.0.0.1:1/S3CRET@", "https://me:S3CRET%zz@"} {
		result := binary.Run(t, nil, "check", "--kubeconfig", kubeconfigFor(t, server+address))
		assert.Equal(t, 2, result.Status)
		assert.NotContains(t, result.Stdout+result.Stderr, "S3CRET")
	}

	exporter := binary.Serve(t, "--kubeconfig", kubeconfigFor(t, "https://me:S3CRET@"+address), "--log.level=debug")
	binary.Eventually(t, func(t *assert.CollectT) { assert.Contains(t, exporter.Get(t, "/api/findings"), "connection refused") })
	assert.NotContains(t, exporter.Get(t, "/api/findings")+exporter.Log(), "S3CRET")
}
