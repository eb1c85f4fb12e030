package cluster

import (
	"fmt"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// Client talks to one API server.
type Client struct {
	host     string
	rest     rest.Interface
	dynamic  dynamic.Interface
	metadata metadata.Interface
}

// NewClient does not connect yet.
func NewClient(base *rest.Config) (*Client, error) {
	config := dynamic.ConfigFor(base)
	config.WarningHandler = rest.NoWarnings{} // A deprecation would be logged at every watch.
	config.QPS = -1                           // Each kind makes one request at a time.
	config.DisableCompression = true          // It costs both ends more CPU than reading does.
	client, err := rest.UnversionedRESTClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	onlyMetadata, err := metadata.NewForConfigAndClient(config, client.Client)
	if err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	return &Client{metadata: onlyMetadata, host: quote.URL(config.Host), rest: client, dynamic: dynamic.New(client)}, nil
}
