package progress

import (
	"time"

	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// This row follows the namespace controller of kubernetes/kubernetes.

// The conditions of a Namespace that is being deleted. Each is False while all is well.
const (
	discoveryFailure    = "NamespaceDeletionDiscoveryFailure"
	parsingFailure      = "NamespaceDeletionGroupVersionParsingFailure"
	contentFailure      = "NamespaceDeletionContentFailure"
	finalizersRemaining = "NamespaceFinalizersRemaining"
	contentRemaining    = "NamespaceContentRemaining"
)

var namespaceConditions = []string{discoveryFailure, parsingFailure, contentFailure, finalizersRemaining, contentRemaining}

type namespace struct {
	object.Object
	Spec struct {
		Finalizers []string `json:"finalizers"`
	} `json:"spec"`
	Status struct {
		Conditions object.KeptConditions `json:"conditions"`
	} `json:"status"`
}

// Conditions implements snapshot.Conditioned.
func (n *namespace) Conditions() *object.KeptConditions { return &n.Status.Conditions }

// Prepare implements snapshot.Preparer.
func (n *namespace) Prepare([]byte) error {
	if !n.Deleting() {
		return snapshot.ErrUnwanted
	}
	return nil
}

func (n *namespace) specFinalizers() string {
	return listed("Its spec.finalizers are", n.Spec.Finalizers)
}

var namespaces = row[namespace]{
	input: snapshot.Declare[namespace](snapshot.Input{
		Kind: object.Kind{Version: "v1", Name: "Namespace", Resource: "namespaces", FieldSelector: "status.phase=Terminating"},
		KeepConditions: object.Wanted{
			discoveryFailure: object.False, parsingFailure: object.False, contentFailure: object.False, finalizersRemaining: object.False, contentRemaining: object.False,
		},
	}),
	deleted: []rule[namespace]{
		{reason: discoveryFailed, limit: 30 * time.Minute, on: isTrue(discoveryFailure, parsingFailure), quote: namespaceConditions, says: (*namespace).specFinalizers},
		{reason: contentRemains, limit: 30 * time.Minute, on: isTrue(contentFailure, finalizersRemaining, contentRemaining), quote: namespaceConditions, says: (*namespace).specFinalizers},
		{reason: finalizer, limit: 30 * time.Minute, when: unless(has[namespace](isTrue(namespaceConditions...))), says: (*namespace).specFinalizers},
	},
	remedy: Remedy{Command: "oc describe namespace $NAME", Then: contentRemains.Next, Never: "empty spec.finalizers, which strands the namespace's contents in etcd"},
}
