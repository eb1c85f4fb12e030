package cluster

import (
	"context"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/watch"
)

var (
	errWentBack = errors.New("the server's resourceVersion went back, as it does when etcd is restored")
	errNoEvents = errors.New("watches deliver nothing")
)

// probe lists one object, and returns it unless the kind is empty. It fails if
// the server is behind a version that it has already given out. A watch from
// such a version is accepted, and then silently skips every change.
func (e *endpoint) probe(ctx context.Context, reached string) (sample []metav1.PartialObjectMetadata, err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, watchGrace, errSilent)
	defer cancel()
	list, err := e.samples.List(ctx, metav1.ListOptions{Limit: 1})
	if err != nil {
		return nil, err
	}
	// An aggregated API may have versions that cannot be compared.
	if order, err := resourceversion.CompareResourceVersion(list.GetResourceVersion(), reached); err == nil && order < 0 {
		return nil, errWentBack
	}
	return list.Items, nil
}

// deliversEvents tells a quiet kind from a path that swallows events. A watch
// from version 0 starts with the objects that exist, so it must deliver this one.
func (e *endpoint) deliversEvents(ctx context.Context, existing *metav1.PartialObjectMetadata) error {
	ctx, cancel := context.WithTimeoutCause(ctx, watchGrace, errSilent)
	defer cancel()
	only := fields.Set{"metadata.name": existing.GetName()}
	if existing.GetNamespace() != "" {
		only["metadata.namespace"] = existing.GetNamespace()
	}
	events, err := e.samples.Watch(ctx, metav1.ListOptions{ResourceVersion: "0", FieldSelector: only.String(), TimeoutSeconds: new(int64(1))})
	if err != nil {
		return err
	}
	defer events.Stop()
	if first := <-events.ResultChan(); first.Type != watch.Added {
		return errNoEvents
	}
	return nil
}
