package provisioning

import (
	"iter"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// Requests lets the installs collector tell which clusters a request speaks for.
var Requests = snapshot.Loan[kinds.Requests]{
	Inputs: requestInputs(),
	In:     func(s *snapshot.Snapshot) kinds.Requests { return lentRequests{s} },
}

type lentRequests struct{ *snapshot.Snapshot }

func (l lentRequests) Behind(instance *kinds.ClusterInstance) (kinds.Request, bool) {
	for _, group := range requests {
		if r := group.In(l.Snapshot).Get(object.Key{Name: instance.Request(group.Kind.Group)}); r != nil {
			return r.summary(), true
		}
	}
	return kinds.Request{}, false
}

func (l lentRequests) FailedEarly() iter.Seq[kinds.Request] {
	return func(yield func(kinds.Request) bool) {
		for _, r := range allRequests(l.Snapshot) {
			if r.phase() == phaseFailed && r.Status.Extensions.Cluster.InstallStarted.IsZero() && !done(r.progress.installation) && !yield(r.summary()) {
				return
			}
		}
	}
}

func (r *request) summary() kinds.Request {
	return kinds.Request{
		Object: &r.Object, Cluster: r.cluster, Template: r.Spec.TemplateName, TemplateVersion: r.Spec.TemplateVersion,
		Fulfilled: r.phase() == phaseFulfilled,
	}
}
