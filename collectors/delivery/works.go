package delivery

import (
	"slices"
	"time"

	"github.com/fleetdrift/fleetdrift/collectors/kinds"
	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

var works = snapshot.Declare[work](snapshot.Input{
	Kind: object.Kind{Group: "work.open-cluster-management.io", Version: "v1", Name: "ManifestWork", Resource: "manifestworks"},
})

// work is a ManifestWork. Its spec and status.resourceStatus are never decoded,
// since that of a cluster's agent holds a kubeconfig and a pull secret.
type work struct {
	object.Object
	Status struct {
		// Conditions has at most Applied, Available and Complete.
		Conditions []workCondition `json:"conditions"`
	} `json:"status"`
}

type workCondition struct {
	Type       object.Word `json:"type"`
	Status     object.Word `json:"status"`
	Changed    object.Time `json:"lastTransitionTime"`
	Generation int64       `json:"observedGeneration"`
}

var (
	applied, available, complete = object.WordOf("Applied"), object.WordOf("Available"), object.WordOf("Complete")
	isTrue, isFalse              = object.WordOf(object.True), object.WordOf(object.False)
)

// Prepare implements snapshot.Preparer.
func (w *work) Prepare([]byte) error {
	w.Status.Conditions = slices.Clone(slices.DeleteFunc(w.Status.Conditions, func(c workCondition) bool {
		return c.Type != applied && c.Type != available && c.Type != complete
	}))
	return nil
}

func (w *work) condition(conditionType object.Word) workCondition {
	for _, c := range w.Status.Conditions {
		if c.Type == conditionType {
			return c
		}
	}
	return workCondition{}
}

const (
	neverDeleteWork = " Never delete a work to retry it, which deletes its objects, and never paste its YAML into a ticket."
	checkWorkAgent  = "Look at the pods in open-cluster-management-agent on the cluster." + neverDeleteWork
)

var (
	neverApplied    = check.Warn("NeverApplied", 30*time.Minute, "The agent of an available cluster has not answered a work.", checkWorkAgent)
	staleGeneration = check.Warn("StaleGeneration", 30*time.Minute, "The agent of an available cluster has not seen the last edit of a work.", checkWorkAgent)
	notApplied      = check.Warn("AvailableNotApplied", time.Hour, "An edit of a work could not be applied, so the old version runs and looks well.",
		"Read each manifest's Applied message in status.resourceStatus."+neverDeleteWork)
	workHeld = newDeletionHeld("A work was deleted, and is still there.")
)

const workConditions = "oc -n {{ $labels.object_namespace }} get manifestwork {{ $labels.name }} -o jsonpath='{.status.conditions}'"

var workStalled = check.Check{
	ID:        "manifest_work_stalled",
	Help:      "The agent of an available cluster does not apply or remove a ManifestWork.",
	Subjects:  []*snapshot.Input{works.Input},
	Required:  []*snapshot.Input{kinds.ManagedClusters.Input},
	OptIn:     "delivery.manifest-works",
	ByCluster: true,
	Reasons:   []*check.Reason{neverApplied, staleGeneration, notApplied, workHeld},
	Alerts: []*check.Alert{{
		Name: "FleetDriftManifestWorkStalled", Severity: check.Warning, Summary: "The agent of an available cluster does not apply a ManifestWork.",
		Reasons: []*check.Reason{neverApplied, staleGeneration, notApplied}, Per: check.PerHub, Subject: "ManifestWork " + check.SubjectPath, Command: workConditions,
	}, {
		Name: "FleetDriftManifestWorkDeletionHeld", Severity: check.Warning, Summary: "A ManifestWork was deleted, and is still there.",
		Reasons: []*check.Reason{workHeld}, Per: check.PerHub, Subject: "ManifestWork " + check.SubjectPath, Command: workConditions,
	}},
}

func judgeWorks(pass *check.Pass, h *hub) {
	for w := range works.In(pass.Snapshot).All() {
		pass.Examined(&w.Object)
		if w.Deleting() {
			h.judgeDeletion(pass, check.Finding{Subject: &w.Object, Reason: workHeld})
		} else if i, exists := h.index[w.Namespace]; exists && h.live.Test(i) && w.condition(complete).Status != isTrue {
			h.judgeWork(pass, w, i)
		}
	}
}

func (h *hub) judgeWork(pass *check.Pass, w *work, cluster uint) {
	f := check.Finding{Subject: &w.Object, Cluster: w.Namespace}
	switch last, running := w.condition(applied), w.condition(available); {
	case last.Type != applied:
		f.Reason, f.Since, f.Message = neverApplied, h.owedSince(cluster, w.Created), check.Messagef("The cluster is available, but the work has no Applied condition.")
	case last.Generation > 0 && last.Generation < w.Generation: // Old agents write no generation.
		f.Reason, f.Message = staleGeneration, check.Messagef("The work is at generation %d, but the agent last saw generation %d.", w.Generation, last.Generation)
	case last.Status == isFalse && running.Status == isTrue:
		f.Reason, f.Since, f.Message = notApplied, h.owedSince(cluster, last.Changed, running.Changed), check.Messagef("The work has Available=True, but Applied=False.")
	default:
		return
	}
	pass.Report(f)
}
