package cluster

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Lists are paged rather than streamed, which every server supports. Only one
// page is in memory at a time, so start-up needs no more than steady state.
const (
	pageSize    = 200
	pageTimeout = 40 * time.Second
)

// store holds the objects of one kind, once for each input that reads it.
type store map[*snapshot.Input]map[object.Key]snapshot.Entry

func newStore(inputs []*snapshot.Input) store {
	s := make(store, len(inputs))
	for _, in := range inputs {
		s[in] = map[object.Key]snapshot.Entry{}
	}
	return s
}

// put adds or replaces an object, and returns its metadata.
func (s store) put(data []byte) (meta object.Meta) {
	for in, entries := range s {
		entry := in.Decode(data, nil)
		meta = entry.Base().Meta
		entries[meta.Key] = entry
	}
	return meta
}

func (s store) remove(key object.Key) {
	for _, entries := range s {
		delete(entries, key)
	}
}

func (s store) size() (objects int) {
	for _, entries := range s {
		objects = max(objects, len(entries))
	}
	return objects
}

func (s store) table(in *snapshot.Input, status snapshot.Status, detail string) *snapshot.Table {
	entries := slices.AppendSeq(make([]snapshot.Entry, 0, len(s[in])), maps.Values(s[in]))
	return snapshot.NewTable(status, detail, entries)
}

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
	response, err := resource.List(ctx, options)
	if err != nil {
		return metav1.ListMeta{}, err
	}
	body, _ := response.Object[rawBody].([]byte)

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
	if err := json.Unmarshal(body, &page, object.JSONOptions, json.WithUnmarshalers(putItem)); err != nil {
		return metav1.ListMeta{}, err
	}
	if page.Metadata.ResourceVersion == "" {
		return metav1.ListMeta{}, errors.New("the answer is not a list of objects")
	}
	return page.Metadata, nil
}
