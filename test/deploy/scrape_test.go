package deploy

import (
	"crypto/tls"
	"crypto/x509"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	monitoringv1 "github.com/prometheus-operator/prometheus-operator/pkg/apis/monitoring/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/cert"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/test/apiserver"
	"github.com/fleetdrift/fleetdrift/test/binary"
	"github.com/fleetdrift/fleetdrift/test/cases"
	"github.com/fleetdrift/fleetdrift/test/repo"
)

// pod stands in for the kubelet and the certificate issuer.
type pod struct {
	*binary.Exporter
	t          *testing.T
	objects    cases.Objects
	root       string
	tlsMount   string
	serverName string
	trusted    *x509.CertPool
	scraper    caller
}

// caller is how a client proves who it is.
type caller struct {
	token       string
	certificate []tls.Certificate
}

// startPod runs the exporter with the arguments, files and rights that the objects give it.
func startPod(t *testing.T, server *apiserver.Server, objects cases.Objects) *pod {
	t.Helper()
	deployment, endpoint := one[appsv1.Deployment](t, objects, "Deployment"), one[monitoringv1.ServiceMonitor](t, objects, "ServiceMonitor").Spec.Endpoints[0]
	require.Equal(t, "fleetdrift."+deployment.Namespace+".svc", *endpoint.TLSConfig.ServerName)
	p := &pod{t: t, objects: objects, root: t.TempDir(), serverName: *endpoint.TLSConfig.ServerName, scraper: scraperOf(t, server, objects, endpoint)}
	spec := deployment.Spec.Template.Spec
	relocate := strings.NewReplacer("/etc/fleetdrift", p.root+"/etc/fleetdrift").Replace
	for _, mount := range spec.Containers[0].VolumeMounts {
		volume := spec.Volumes[slices.IndexFunc(spec.Volumes, func(v corev1.Volume) bool { return v.Name == mount.Name })]
		if volume.Secret != nil {
			p.tlsMount = relocate(mount.MountPath)
			continue
		}
		for name, content := range one[corev1.ConfigMap](t, objects, "ConfigMap/"+volume.ConfigMap.Name).Data {
			repo.Write(t, filepath.Join(relocate(mount.MountPath), name), relocate(content))
		}
	}
	p.issueCertificate()

	var args []string
	for _, arg := range spec.Containers[0].Args {
		if !strings.HasPrefix(arg, "--web.listen-address") {
			args = append(args, relocate(arg))
		}
	}
	kubeconfig := server.KubeconfigFor(t, &api.AuthInfo{Token: server.Token(t, deployment.Namespace, spec.ServiceAccountName)})
	p.Exporter = binary.Serve(t, append(args, "--kubeconfig", kubeconfig, "--stale-after=6s")...)
	return p
}

// issueCertificate also makes clients trust the new one alone.
func (p *pod) issueCertificate() {
	chain, key, err := cert.GenerateSelfSignedCertKey(p.serverName, nil, nil)
	require.NoError(p.t, err)
	repo.Write(p.t, filepath.Join(p.tlsMount, "tls.crt"), chain)
	repo.Write(p.t, filepath.Join(p.tlsMount, "tls.key"), key)
	p.trusted, err = cert.NewPoolFromBytes(chain)
	require.NoError(p.t, err)
}

func (p *pod) get(t require.TestingT, as caller, path string) (status int, body string) {
	client := &http.Client{Transport: &http.Transport{
		DisableKeepAlives: true,
		TLSClientConfig:   &tls.Config{RootCAs: p.trusted, ServerName: p.serverName, Certificates: as.certificate},
	}}
	return binary.Fetch(t, client, "https://"+p.Address+path, "Authorization", "Bearer "+as.token)
}

func (p *pod) expect(want int, as caller, paths ...string) {
	p.t.Helper()
	for _, path := range paths {
		status, body := p.get(p.t, as, path)
		assert.Equal(p.t, want, status, "%s: %.200s", path, body)
	}
}

func withCertificate(t *testing.T, server *apiserver.Server, name string) caller {
	t.Helper()
	user, err := server.Env.AddUser(envtest.User{Name: name}, nil)
	require.NoError(t, err)
	pair, err := tls.X509KeyPair(user.Config().CertData, user.Config().KeyData)
	require.NoError(t, err)
	return caller{certificate: []tls.Certificate{pair}}
}

const platformPrometheus = "system:serviceaccount:openshift-monitoring:prometheus-k8s"

// scraperOf is the caller that a ServiceMonitor describes.
func scraperOf(t *testing.T, server *apiserver.Server, objects cases.Objects, endpoint monitoringv1.Endpoint) caller {
	t.Helper()
	if endpoint.TLSConfig.CertFile != "" {
		return withCertificate(t, server, platformPrometheus)
	}
	secret := one[corev1.Secret](t, objects, "Secret/"+endpoint.Authorization.Credentials.Name)
	require.Equal(t, corev1.ServiceAccountTokenKey, endpoint.Authorization.Credentials.Key)
	return caller{token: server.Token(t, secret.Namespace, secret.Annotations[corev1.ServiceAccountNameKey])}
}

// uncovered begins a series of the case cases.DroppedCluster.
const uncovered = "fleetdrift_image_registry_cluster_uncovered_seconds{"

// awaitMetrics waits until every check can see, and the scraper gets these texts.
func (p *pod) awaitMetrics(texts ...string) {
	p.t.Helper()
	binary.Eventually(p.t, func(t *assert.CollectT) {
		_, metrics := p.get(t, p.scraper, "/metrics")
		assert.NotRegexp(t, `state="(blind|partial|forbidden)"} 1`, metrics)
		for _, text := range append(texts, `state="ok"} 1`) {
			assert.Contains(t, metrics, text)
		}
	})
}

func TestEachOverlayUpgradesItsReleaseAndServesOnlyItsScraper(t *testing.T) {
	for _, name := range stacks {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server, objects := startServer(t), build(t, overlayPath(name))
			upgrade(t, server, name)
			verifyPodIsRestricted(t, server, objects)
			require.NoError(t, server.Put(t.Context(), cases.Get(t, cases.DroppedCluster).Objects...))

			p := startPod(t, server, objects)
			p.awaitMetrics(uncovered)
			p.verifyAccess(server)

			p.issueCertificate()
			server.Stop()
			// The outage shows, instead of failing the scrape. The check of ManifestWorks is off.
			binary.Eventually(t, func(t *assert.CollectT) {
				_, metrics := p.get(t, p.scraper, "/metrics")
				assert.Equal(t, len(collectors.Default().Checks())-1, strings.Count(metrics, `state="blind"} 1`))
				assert.NotContains(t, metrics, uncovered)
			})
		})
	}
}

func (p *pod) verifyAccess(server *apiserver.Server) {
	t, scraper := p.t, p.scraper
	for _, account := range []string{"stranger", "person"} {
		server.Must(t, "create", "serviceaccount", account)
	}
	server.Must(t, "create", "clusterrolebinding", "person", "--clusterrole=fleetdrift-findings-reader", "--serviceaccount=default:person")
	guarded := []string{"/metrics", "/", "/api/findings", "/runbooks/", "/debug/pprof/"}

	p.expect(http.StatusOK, caller{}, "/healthz", "/readyz")
	p.expect(http.StatusUnauthorized, caller{}, guarded...)
	p.expect(http.StatusUnauthorized, caller{token: "made-up"}, guarded...)
	p.expect(http.StatusForbidden, caller{token: server.Token(t, "default", "stranger")}, guarded...)
	p.expect(http.StatusForbidden, scraper, "/", "/api/findings")
	p.expect(http.StatusOK, caller{token: server.Token(t, "default", "person")}, "/", "/api/findings")
	assert.Equal(t, http.StatusBadRequest, p.Status(t, "/metrics"), "without TLS")

	if scraper.token != "" {
		_, err := server.Kubectl(t.Context(), nil, "--kubeconfig", server.KubeconfigFor(t, &api.AuthInfo{Token: scraper.token}), "get", "--raw", "/metrics")
		require.ErrorContains(t, err, "Forbidden", "the scraper may not read the API server's own metrics")
	}
	if scraper.certificate != nil {
		p.expect(http.StatusForbidden, withCertificate(t, server, "stranger"), "/metrics")
		chain, key, err := cert.GenerateSelfSignedCertKey("other-issuer", nil, nil)
		require.NoError(t, err)
		foreign, err := tls.X509KeyPair(chain, key)
		require.NoError(t, err)
		p.expect(http.StatusUnauthorized, caller{certificate: []tls.Certificate{foreign}}, "/metrics")
	}
}
