// Package cluster reads objects from an API server, once or continuously. It
// only ever gets, lists and watches.
package cluster

import (
	"errors"
	"fmt"
	"strings"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/transport"
)

// LoadConfig finds the cluster as kubectl does, or from inside a pod.
func LoadConfig(kubeconfig, context, userAgent string) (*rest.Config, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath = kubeconfig
	overrides := &clientcmd.ConfigOverrides{CurrentContext: context}
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, overrides).ClientConfig()
	switch {
	case clientcmd.IsEmptyConfig(err):
		return nil, errors.New("no cluster is configured: log in, give --kubeconfig, or name files to read")
	case err != nil:
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	if !isServerURL(config) {
		// The parser's error, or a failure to connect, would quote part of the password as a host or a port.
		return nil, errors.New("kubeconfig: the server is not a valid URL; special characters in a password must be percent-encoded")
	}
	config.UserAgent = userAgent
	if config.BearerTokenFile != "" {
		// By default a rotated token is read only after a minute, even when the old one is refused.
		config.Wrap(transport.ResettableTokenSourceWrapTransport(transport.NewCachedFileTokenSource(config.BearerTokenFile)))
		config.BearerToken, config.BearerTokenFile = "", ""
	}
	return config, nil
}

func isServerURL(config *rest.Config) bool {
	server, _, err := rest.DefaultServerUrlFor(config)
	return err == nil && !strings.Contains(server.Path+server.RawQuery+server.Fragment, "@")
}
