package cluster

import (
	"context"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"io"
	"path"
	"strconv"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// watchGrace is how late the server may be in ending a watch.
const watchGrace = 5 * time.Second

var errSilent = errors.New("the server has not answered")

// endpoint is where one kind is served.
//
// Lists and watches read the response as it arrives, and hand each object over
// as JSON. The dynamic client would build a map of every object, which costs
// four times the CPU of decoding the few fields that checks use.
type endpoint struct {
	// samples gives only metadata, since one object can be a megabyte. It has none of
	// the kind's selectors, with which the server might have to read every object to find one.
	samples metadata.ResourceInterface
	get     func(through rest.Interface) *rest.Request
	client  *Client
}

func (c *Client) endpoint(resource schema.GroupVersionResource, kind object.Kind) *endpoint {
	selectors := &metav1.ListOptions{LabelSelector: kind.LabelSelector, FieldSelector: kind.FieldSelector}
	scope := path.Join(groupPath(resource.Group), resource.Version)
	if kind.Namespace != "" {
		scope = path.Join(scope, "namespaces", kind.Namespace)
	}
	return &endpoint{
		samples: c.metadata.Resource(resource).Namespace(kind.Namespace),
		client:  c,
		get: func(through rest.Interface) *rest.Request {
			return through.Get().AbsPath(scope, resource.Resource).SpecificallyVersionedParams(selectors, metav1.ParameterCodec, metav1.SchemeGroupVersion)
		},
	}
}

// watch passes the events after a version to use, which must not keep the
// bytes. It returns nil only if the server ended the watch, which it is asked
// to do after the given length. client-go's own watch cannot tell that from a
// dropped connection.
func (e *endpoint) watch(ctx context.Context, version string, length time.Duration, use func(watch.EventType, []byte)) error {
	ctx, cancel := context.WithTimeoutCause(ctx, length+watchGrace, errSilent)
	defer cancel()
	body, err := e.get(e.client.watching).MaxRetries(0).Param("watch", "true").Param("allowWatchBookmarks", "true").
		Param("resourceVersion", version).Param("timeoutSeconds", strconv.Itoa(int(length.Seconds()))).Stream(ctx)
	if err == nil {
		defer body.Close()
		err = readEvents(&bufferedOnceBusy{Reader: body}, use)
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

func readEvents(body io.Reader, use func(watch.EventType, []byte)) error {
	var event struct {
		Type   watch.EventType `json:"type"`
		Object jsontext.Value  `json:"object"`
	}
	for decoder := jsontext.NewDecoder(body, object.JSONOptions); ; event.Type = "" {
		switch err := json.UnmarshalDecode(decoder, &event); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		}
		switch event.Type {
		case watch.Added, watch.Modified, watch.Deleted, watch.Bookmark:
			use(event.Type, event.Object)
		case watch.Error:
			failure := new(apierrors.StatusError)
			return errors.Join(failure, object.Unmarshal(event.Object, &failure.ErrStatus))
		default:
			return errNoAPIServer
		}
	}
}
