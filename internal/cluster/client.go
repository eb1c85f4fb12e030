package cluster

import (
	"errors"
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
	// bulk is for lists. It speaks HTTP/1.1, since the flow control of HTTP/2 costs as much CPU as a scan of the JSON.
	bulk rest.Interface
	// lists holds a token for each list that is under way.
	lists chan struct{}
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
	onlyMetadata, metadataErr := metadata.NewForConfigAndClient(config, client.Client)
	config.NextProtos = []string{"http/1.1"}
	bulk, bulkErr := rest.UnversionedRESTClientFor(config)
	if err := errors.Join(metadataErr, bulkErr); err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	return &Client{
		host: quote.URL(config.Host), rest: client, dynamic: dynamic.New(client), metadata: onlyMetadata,
		bulk: bulk, lists: make(chan struct{}, maxLists),
	}, nil
}
