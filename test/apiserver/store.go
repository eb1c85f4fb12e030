package apiserver

import (
	"context"
	"fmt"
	"path"
	"slices"

	etcd "go.etcd.io/etcd/client/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
)

// batch is within etcd's limits on operations and bytes in a transaction.
const batch = 50

// Put writes straight to etcd, which keeps the status, generation, timestamps
// and managedFields that the API would overwrite. Watches see every write.
func (s *Server) Put(ctx context.Context, objects ...*unstructured.Unstructured) error {
	return s.commit(ctx, objects, func(key string, o *unstructured.Unstructured) (etcd.Op, error) {
		o = o.DeepCopy()
		o.SetResourceVersion("")
		if o.GetUID() == "" {
			o.SetUID(types.UID(key))
		}
		data, err := o.MarshalJSON()
		return etcd.OpPut(key, string(data)), err
	})
}

// Serves reports whether an object's kind was installed.
func (s *Server) Serves(o *unstructured.Unstructured) bool {
	return s.resources[o.GroupVersionKind().GroupKind().String()] != ""
}

// Remove deletes objects whatever their finalizers.
func (s *Server) Remove(ctx context.Context, objects ...*unstructured.Unstructured) error {
	return s.commit(ctx, objects, func(key string, _ *unstructured.Unstructured) (etcd.Op, error) { return etcd.OpDelete(key), nil })
}

func (s *Server) commit(ctx context.Context, objects []*unstructured.Unstructured, opFor func(string, *unstructured.Unstructured) (etcd.Op, error)) error {
	for chunk := range slices.Chunk(objects, batch) {
		ops := make([]etcd.Op, len(chunk))
		for i, o := range chunk {
			kind := o.GroupVersionKind().GroupKind().String()
			prefix, installed := s.resources[kind]
			if !installed {
				return fmt.Errorf("no CRD was installed for %s", kind)
			}
			var err error
			if ops[i], err = opFor(path.Join(prefix, o.GetNamespace(), o.GetName()), o); err != nil {
				return err
			}
		}
		if _, err := s.etcd.Txn(ctx).Then(ops...).Commit(); err != nil {
			return err
		}
	}
	return nil
}
