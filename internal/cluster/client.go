package cluster

import (
	"cmp"
	"fmt"
	"time"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/fleetdrift/fleetdrift/internal/quote"
)

// These are how long a connection that has caught up waits for more.
const (
	watchPause = 50 * time.Millisecond
	listPause  = 5 * time.Millisecond
)

// Client talks to one API server.
type Client struct {
	host     string
	rest     rest.Interface
	dynamic  dynamic.Interface
	metadata metadata.Interface
	// Lists and watches carry nearly all bytes, so each has connections of its own that trade a little delay for CPU.
	listing, watching rest.Interface
	// lists holds a token for each list that is under way.
	lists chan struct{}
}

// NewClient does not connect yet.
func NewClient(base *rest.Config) (*Client, error) {
	config := dynamic.ConfigFor(base)
	config.WarningHandler = rest.NoWarnings{} // A deprecation would be logged at every watch.
	config.QPS = -1                           // Each kind makes one request at a time.
	config.DisableCompression = true          // It costs both ends more CPU than reading does.
	forLists, forWatches := *config, *config
	forLists.Dial, forWatches.Dial = dialUnhurried(listPause), dialUnhurried(watchPause)
	forLists.NextProtos = []string{"http/1.1"} // The flow control of HTTP/2 costs as much CPU as a scan of the JSON.

	client, err := rest.UnversionedRESTClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	onlyMetadata, metadataErr := metadata.NewForConfigAndClient(config, client.Client)
	listing, listingErr := rest.UnversionedRESTClientFor(&forLists)
	watching, watchingErr := rest.UnversionedRESTClientFor(&forWatches)
	if err := cmp.Or(metadataErr, listingErr, watchingErr); err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	return &Client{
		host: quote.URL(config.Host), rest: client, dynamic: dynamic.New(client), metadata: onlyMetadata,
		listing: listing, watching: watching, lists: make(chan struct{}, maxLists),
	}, nil
}
