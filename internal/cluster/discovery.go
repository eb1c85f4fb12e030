package cluster

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

const discoveryTimeout = 10 * time.Second

var (
	errNotInstalled = errors.New("the API is not installed")
	// errPresumedNotInstalled is the best guess when the exporter may not get the CRD.
	errPresumedNotInstalled = fmt.Errorf("%w, as far as discovery shows", errNotInstalled)
	errNotServed            = errors.New("its CRD exists, but the server does not serve it")
	errNoAPIServer          = errors.New("what answers is not a working API server")

	crds = schema.GroupVersionResource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"}
)

// discover finds where a kind is served. It asks about that group alone, so
// that someone else's broken APIService is no obstacle.
func (c *Client) discover(ctx context.Context, kind object.Kind) (*endpoint, error) {
	ctx, cancel := context.WithTimeout(ctx, discoveryTimeout)
	defer cancel()
	versions, err := c.versions(ctx, kind)
	if err != nil {
		return nil, err
	}
	for _, version := range versions {
		var served metav1.APIResourceList
		if err := c.getIfThere(ctx, path.Join(groupPath(kind.Group), version), &served); err != nil {
			return nil, err
		}
		i := slices.IndexFunc(served.APIResources, func(r metav1.APIResource) bool {
			return strings.EqualFold(r.Kind, kind.Name) && !strings.Contains(r.Name, "/")
		})
		if i < 0 {
			continue
		}
		resource := served.APIResources[i]
		if resource.Kind != kind.Name {
			return nil, fmt.Errorf("its kind is spelt %s, not %s", resource.Kind, kind.Name)
		}
		if kind.Namespace != "" && !resource.Namespaced {
			return nil, fmt.Errorf("it is cluster-scoped, but namespace %s was asked for", kind.Namespace)
		}
		return c.endpoint(schema.GroupVersionResource{Group: kind.Group, Version: version, Resource: resource.Name}, kind), nil
	}
	return nil, c.whyUndiscovered(ctx, kind)
}

// versions returns the versions of a kind's group, best first.
func (c *Client) versions(ctx context.Context, kind object.Kind) (versions []string, err error) {
	if kind.Group == "" {
		return []string{"v1"}, nil
	}
	var group metav1.APIGroup
	err = c.getIfThere(ctx, groupPath(kind.Group), &group)
	for _, v := range group.Versions { // They come in the server's order of preference.
		if v.Version == kind.Version {
			versions = slices.Insert(versions, 0, v.Version)
		} else {
			versions = append(versions, v.Version)
		}
	}
	return versions, err
}

func groupPath(group string) string {
	if group == "" {
		return "/api"
	}
	return "/apis/" + group
}

// getIfThere leaves the document empty if the server answers 404.
func (c *Client) getIfThere(ctx context.Context, path string, document runtime.Object) error {
	result := c.rest.Get().AbsPath(path).Do(ctx)
	switch body, _ := result.Raw(); {
	case apierrors.IsNotFound(result.Error()):
		return nil
	case result.Error() != nil:
		return result.Error()
	case object.Unmarshal(body, &document) != nil || document.GetObjectKind().GroupVersionKind().Kind == "":
		return errNoAPIServer
	default:
		return nil
	}
}

// whyUndiscovered asks for the kind's CRD. Discovery alone cannot tell an API
// that is not installed from one that is switched off, or from a proxy that
// answers 404 to everything.
func (c *Client) whyUndiscovered(ctx context.Context, kind object.Kind) error {
	_, err := c.dynamic.Resource(crds).Get(ctx, kind.String(), metav1.GetOptions{})
	status, answered := errors.AsType[*apierrors.StatusError](err)
	switch {
	case err == nil:
		return errNotServed
	case !answered, !apierrors.IsNotFound(err) && !apierrors.IsForbidden(err):
		return err
	case status.ErrStatus.Details == nil || status.ErrStatus.Details.Name != kind.String():
		return errNoAPIServer // A real one names the object that it lacks or refuses.
	case apierrors.IsForbidden(err):
		return errPresumedNotInstalled
	default:
		return errNotInstalled
	}
}
