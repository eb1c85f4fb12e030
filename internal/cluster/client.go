package cluster

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

const discoveryTimeout = 10 * time.Second

var errNotServed = errors.New("the API is not installed")

// Client talks to one API server.
type Client struct {
	host    string
	rest    rest.Interface
	dynamic dynamic.Interface
}

// NewClient does not connect yet.
func NewClient(base *rest.Config) (*Client, error) {
	config := dynamic.ConfigFor(base)
	config.NegotiatedSerializer = passthrough{}.negotiator()
	config.WarningHandler = rest.NoWarnings{} // a deprecation would be logged at every watch
	config.QPS = -1                           // each kind makes one request at a time
	config.DisableCompression = true          // it costs both ends more CPU than reading does
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return divertingTransport{next} })
	client, err := rest.UnversionedRESTClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("kubeconfig: %w", err)
	}
	return &Client{host: config.Host, rest: client, dynamic: dynamic.New(client)}, nil
}

// discover finds where a kind is served. It asks about that group alone, so
// that someone else's broken APIService is no obstacle.
func (c *Client) discover(ctx context.Context, kind object.Kind) (dynamic.ResourceInterface, error) {
	ctx, cancel := context.WithTimeout(ctx, discoveryTimeout)
	defer cancel()
	prefix, versions, err := c.versions(ctx, kind)
	if err != nil {
		return nil, err
	}
	for _, version := range versions {
		var served metav1.APIResourceList
		if err := c.rest.Get().AbsPath(prefix, version).Do(ctx).Into(&served); err != nil && !apierrors.IsNotFound(err) {
			return nil, err
		}
		i := slices.IndexFunc(served.APIResources, func(r metav1.APIResource) bool {
			return r.Kind == kind.Name && !strings.Contains(r.Name, "/")
		})
		if i < 0 {
			continue
		}
		resource := served.APIResources[i]
		if kind.Namespace != "" && !resource.Namespaced {
			return nil, fmt.Errorf("it is cluster-scoped, but namespace %s was asked for", kind.Namespace)
		}
		gvr := schema.GroupVersionResource{Group: kind.Group, Version: version, Resource: resource.Name}
		return c.dynamic.Resource(gvr).Namespace(kind.Namespace), nil
	}
	return nil, errNotServed
}

// versions returns the group's path and its versions, best first.
func (c *Client) versions(ctx context.Context, kind object.Kind) (prefix string, versions []string, err error) {
	if kind.Group == "" {
		return "/api", []string{"v1"}, nil
	}
	prefix = path.Join("/apis", kind.Group)
	var group metav1.APIGroup
	err = c.rest.Get().AbsPath(prefix).Do(ctx).Into(&group)
	if apierrors.IsNotFound(err) {
		return "", nil, errNotServed
	}
	for _, v := range group.Versions { // in the server's order of preference
		if v.Version == kind.Version {
			versions = slices.Insert(versions, 0, v.Version)
		} else {
			versions = append(versions, v.Version)
		}
	}
	return prefix, versions, err
}
