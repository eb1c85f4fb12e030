// Package apiserver runs a real kube-apiserver and etcd on loopback.
package apiserver

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	etcd "go.etcd.io/etcd/client/v3"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/fleetdrift/fleetdrift/test/repo"
)

// Server is a control plane without controllers.
type Server struct {
	Env *envtest.Environment
	// Kubeconfig is an administrator's.
	Kubeconfig string
	Dynamic    dynamic.Interface

	directory, assets string
	etcd              *etcd.Client
	// resources says where each kind is stored, by KIND.GROUP.
	resources map[string]string
}

// New starts a server that keeps its files in a directory.
func New(ctx context.Context, directory string) (*Server, error) {
	locate := exec.CommandContext(ctx, repo.Path("tools/envtest-assets"))
	locate.Stderr = os.Stderr
	assets, err := locate.Output()
	if err != nil {
		return nil, fmt.Errorf("finding kube-apiserver and etcd: %w", err)
	}
	s := &Server{directory: directory, assets: strings.TrimSpace(string(assets)), resources: map[string]string{}}
	s.Env = &envtest.Environment{
		UseExistingCluster: new(false), BinaryAssetsDirectory: s.assets,
		ControlPlaneStartTimeout: 2 * time.Minute, ControlPlaneStopTimeout: 2 * time.Second,
	}
	s.Env.ControlPlane.GetAPIServer().CertDir = directory // so that it survives a restart
	s.Env.ControlPlane.GetAPIServer().Configure().Set("advertise-address", "127.0.0.1").Set("endpoint-reconciler-type", "none")
	config, err := s.Env.Start()
	if err != nil {
		return nil, err
	}
	config.WarningHandler = rest.NoWarnings{}
	if s.Dynamic, err = dynamic.NewForConfig(config); err == nil {
		s.etcd, err = etcd.New(etcd.Config{Endpoints: []string{s.Env.ControlPlane.Etcd.URL.String()}})
	}
	if err == nil {
		s.Kubeconfig, err = s.WriteKubeconfig(config.Host, &api.AuthInfo{ClientCertificateData: config.CertData, ClientKeyData: config.KeyData})
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Close ends both processes. They are killed if they are slow, which is no error.
func (s *Server) Close() {
	if s.etcd != nil {
		_ = s.etcd.Close()
	}
	s.Stop()
	_ = s.Env.ControlPlane.Etcd.Stop()
}

// Stop ends kube-apiserver alone, as in an outage.
func (s *Server) Stop() { _ = s.Env.ControlPlane.APIServer.Stop() }

// Restart starts it again on the same address and data.
func (s *Server) Restart() error { return s.Env.ControlPlane.APIServer.Start() }

// WriteKubeconfig returns the path of a new kubeconfig.
func (s *Server) WriteKubeconfig(host string, user *api.AuthInfo) (string, error) {
	file, err := os.CreateTemp(s.directory, "kubeconfig")
	if err != nil {
		return "", err
	}
	cluster := &api.Cluster{Server: host}
	if strings.HasPrefix(host, "https:") {
		cluster.CertificateAuthorityData = s.Env.Config.CAData
	}
	return file.Name(), errors.Join(file.Close(), clientcmd.WriteToFile(api.Config{
		Clusters:       map[string]*api.Cluster{"test": cluster},
		AuthInfos:      map[string]*api.AuthInfo{"test": user},
		Contexts:       map[string]*api.Context{"test": {Cluster: "test", AuthInfo: "test"}},
		CurrentContext: "test",
	}, file.Name()))
}

// Kubectl runs kubectl as the administrator.
func (s *Server) Kubectl(ctx context.Context, stdin []byte, args ...string) (string, error) {
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, filepath.Join(s.assets, "kubectl"), "--kubeconfig", s.Kubeconfig, "--cache-dir=")
	command.Args, command.Stdin, command.Stderr = append(command.Args, args...), bytes.NewReader(stdin), &stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("kubectl %s: %w: %s", strings.Join(args, " "), err, &stderr)
	}
	return strings.TrimSpace(string(output)), nil
}
