package apiserver

import (
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/client-go/tools/clientcmd/api"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Start returns a server with CRDs for these kinds, which runs until the test ends.
func Start(tb testing.TB, kinds ...object.Kind) *Server {
	tb.Helper()
	s, err := New(tb.Context(), tb.TempDir())
	require.NoError(tb, err)
	tb.Cleanup(s.Close)
	require.NoError(tb, s.Install(kinds...))
	return s
}

// Must runs kubectl, which has to succeed.
func (s *Server) Must(tb testing.TB, args ...string) string {
	tb.Helper()
	output, err := s.Kubectl(tb.Context(), nil, args...)
	require.NoError(tb, err)
	return output
}

// Apply applies manifests.
func (s *Server) Apply(tb testing.TB, manifests []byte) {
	tb.Helper()
	_, err := s.Kubectl(tb.Context(), manifests, "apply", "-f", "-")
	require.NoError(tb, err)
}

// Token returns a new token of a ServiceAccount.
func (s *Server) Token(tb testing.TB, namespace, name string) string {
	tb.Helper()
	return s.Must(tb, "-n", namespace, "create", "token", name)
}

// KubeconfigFor returns the path of a kubeconfig for a user.
func (s *Server) KubeconfigFor(tb testing.TB, user *api.AuthInfo) string {
	tb.Helper()
	path, err := s.WriteKubeconfig(s.Env.Config.Host, user)
	require.NoError(tb, err)
	return path
}

// Proxy returns a proxy that runs until the test ends.
func (s *Server) Proxy(tb testing.TB) *Proxy {
	tb.Helper()
	p, err := s.NewProxy()
	require.NoError(tb, err)
	tb.Cleanup(p.Close)
	return p
}
