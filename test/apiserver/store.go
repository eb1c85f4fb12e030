package apiserver

import (
	"context"
	"fmt"
	"path"

	etcd "go.etcd.io/etcd/client/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
)

// batch is within etcd's limits on operations and bytes in a transaction.
const batch, batchBytes = 50, 512 << 10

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
	var ops []etcd.Op
	size := 0
	for i, o := range objects {
		kind := o.GroupVersionKind().GroupKind().String()
		prefix, installed := s.resources[kind]
		if !installed {
			return fmt.Errorf("no CRD was installed for %s", kind)
		}
		op, err := opFor(path.Join(prefix, o.GetNamespace(), o.GetName()), o)
		if err != nil {
			return err
		}
		if ops, size = append(ops, op), size+len(op.ValueBytes()); len(ops) < batch && size < batchBytes && i < len(objects)-1 {
			continue
		}
		if _, err := s.etcd.Txn(ctx).Then(ops...).Commit(); err != nil {
			return err
		}
		ops, size = nil, 0
	}
	return nil
}
