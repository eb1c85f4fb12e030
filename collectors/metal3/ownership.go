package metal3

import (
	"slices"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

const leaveOwnership = "Doing nothing is safe. Before any server-side apply, read `fleetdrift runbook DashboardOnlyFindings`: done wrongly, it deletes fields."

// The operator never reads managedFields, so only the record of who set what is lost.
var (
	managedFieldsAbsent = &check.Reason{
		Name: "ManagedFieldsAbsent", Severity: check.Info, Next: leaveOwnership,
		Meaning: "The object has no managedFields, and ordinary updates do not bring them back.",
	}
	fieldUnowned = &check.Reason{
		Name: "FieldUnowned", Severity: check.Info, Next: leaveOwnership,
		Meaning: "A field of the spec is set, but no manager owns it.",
	}
)

var ownershipMissing = &check.Check{
	ID:       "metal3_provisioning_ownership_missing",
	Help:     "A Provisioning has lost the record of who set its fields.",
	Subjects: subjects,
	Labels:   fieldLabel,
	Reasons:  []*check.Reason{managedFieldsAbsent, fieldUnowned},
	Run: inEffect(func(pass *check.Pass, p *provisioning) {
		switch {
		case p.hasManagedFields:
			for key, value := range p.liveSpec {
				if !isEmpty(value) && !slices.ContainsFunc(p.owners, func(o owner) bool { return o.key == key }) {
					pass.Report(p.finding(fieldUnowned, "spec."+key, check.Messagef("spec.%s is %s, but no manager owns it.", key, show(value))))
				}
			}
		case p.Origin == nil || p.Origin.ShowsManagedFields:
			pass.Report(p.finding(managedFieldsAbsent, "metadata.managedFields", check.Messagef("metadata.managedFields is empty.")))
		default:
			// A list that `oc get` hid looks exactly like one that was cleared.
			pass.Blind("cannot judge; dump again with --show-managed-fields (if still absent, check the live cluster)")
		}
	}),
}

var fieldOwner = &check.Gauge{
	Name:   "fleetdrift_metal3_provisioning_field_owner_info",
	Help:   "Always 1, for each manager of each top-level field of a Provisioning's spec.",
	Labels: []string{check.LabelNamespace, check.LabelName, "field", "manager", "operation"},
}

func measureOwners(s *snapshot.Snapshot, samples *check.Samples) {
	for p := range provisionings.In(s).All() {
		for _, o := range p.owners {
			samples.Set(fieldOwner, 1, p.Namespace, p.Name, "spec."+o.key, o.manager, o.operation)
		}
	}
}
