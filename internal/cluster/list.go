package cluster

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"

	"github.com/fleetdrift/fleetdrift/internal/object"
)

// Lists are paged, which every server supports, unlike streaming lists. Each
// item is decoded as it arrives, so start-up needs no more than steady state.
const (
	pageSize    = 250
	pageTimeout = 40 * time.Second
)

// list reads all objects into the store, and returns the version to watch from.
func list(ctx context.Context, resource dynamic.ResourceInterface, into store) (resourceVersion string, err error) {
	options := metav1.ListOptions{Limit: pageSize}
	for {
		page, err := listPage(ctx, resource, options, into)
		if err != nil || page.Continue == "" {
			return page.ResourceVersion, err
		}
		options.Continue = page.Continue
	}
}

func listPage(ctx context.Context, resource dynamic.ResourceInterface, options metav1.ListOptions, into store) (metav1.ListMeta, error) {
	ctx, cancel := context.WithTimeout(ctx, pageTimeout)
	defer cancel()

	type item struct{}
	var page struct {
		Metadata metav1.ListMeta `json:"metadata"`
		Items    []item          `json:"items"`
	}
	putItem := json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, _ *item) error {
		data, err := decoder.ReadValue()
		if err == nil {
			into.put(data)
		}
		return err
	})
	readPage := func(body io.Reader) error {
		return json.UnmarshalRead(body, &page, object.JSONOptions, json.WithUnmarshalers(putItem))
	}
	if _, err := resource.List(withBodyReader(ctx, readPage), options); err != nil {
		return metav1.ListMeta{}, err
	}
	if page.Metadata.ResourceVersion == "" {
		return metav1.ListMeta{}, errors.New("the answer is not a list of objects")
	}
	return page.Metadata, nil
}
