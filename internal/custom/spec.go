// Package custom turns users' YAML and CEL into ordinary checks.
package custom

import "github.com/fleetdrift/fleetdrift/internal/strictyaml"

// Text is a value with the line that it is on.
type Text = strictyaml.Text

// document is one YAML document of a check file. It is either a check or a row.
type document struct {
	Spec     `yaml:",inline"`
	Progress *RowSpec `yaml:"progress"`
}

// Spec is one check as its author writes it. The JSON Schema is generated from these tags.
type Spec struct {
	ID      Text                   `yaml:"id" json:"id" jsonschema:"The check's name, in snake_case. Its metric is fleetdrift_ID_seconds."`
	Help    Text                   `yaml:"help" json:"help" jsonschema:"What is wrong when the check fails, in one sentence. It is the alert's summary."`
	Runbook Text                   `yaml:"runbook" json:"runbook,omitzero" jsonschema:"URL of the runbook."`
	Subject SubjectSpec            `yaml:"subject" json:"subject" jsonschema:"The objects that findings are about. Expressions see each as subject."`
	Related map[string]RelatedSpec `yaml:"related" json:"related,omitzero" jsonschema:"Other objects to look up, by the name of the variable that holds them."`
	Cluster Text                   `yaml:"cluster" json:"cluster,omitzero" jsonschema:"CEL, string. The managed cluster that a finding concerns."`
	Reasons []ReasonSpec           `yaml:"reasons" json:"reasons" jsonschema:"The ways to fail. Each is judged on its own."`
}

// KindSpec names a kind.
type KindSpec struct {
	APIVersion Text `yaml:"apiVersion" json:"apiVersion" jsonschema:"As in the objects. If that version is not served, the preferred one is read."`
	Kind       Text `yaml:"kind" json:"kind" jsonschema:"As in the objects."`
	Resource   Text `yaml:"resource" json:"resource,omitzero" jsonschema:"The plural, for RBAC, if it is irregular."`
}

// SubjectSpec picks the subjects.
type SubjectSpec struct {
	KindSpec  `yaml:",inline"`
	Namespace Text `yaml:"namespace" json:"namespace,omitzero" jsonschema:"The one namespace to read."`
	Selector  Text `yaml:"selector" json:"selector,omitzero" jsonschema:"A label selector, as for oc get -l."`
	Where     Text `yaml:"where" json:"where,omitzero" jsonschema:"CEL, bool. Only the objects for which it is true are subjects."`
}

// RelatedSpec finds one object by its name, or several by an index.
type RelatedSpec struct {
	KindSpec  `yaml:",inline"`
	Name      Text `yaml:"name" json:"name,omitzero" jsonschema:"CEL on subject, string. The variable is the object of this name, or null."`
	Namespace Text `yaml:"namespace" json:"namespace,omitzero" jsonschema:"CEL on subject, string. The namespace of that object; leave it out for a cluster-scoped kind."`
	Key       Text `yaml:"key" json:"key,omitzero" jsonschema:"CEL on subject, string. The variable is the list of objects whose index equals it."`
	Index     Text `yaml:"index" json:"index,omitzero" jsonschema:"CEL on object, string. The key under which each related object is found."`
}

// ReasonSpec is one way to fail.
type ReasonSpec struct {
	Name       Text            `yaml:"name" json:"name" jsonschema:"The value of the reason label, in CamelCase."`
	ForEach    Text            `yaml:"forEach" json:"forEach,omitzero" jsonschema:"CEL, a list. The reason is judged once for each member, which when, labels, since and message see as item."`
	When       Text            `yaml:"when" json:"when" jsonschema:"CEL, bool. True gives a finding."`
	Message    Text            `yaml:"message" json:"message" jsonschema:"What disagrees. Each ${...} is a CEL expression."`
	Severity   Text            `yaml:"severity" json:"severity,omitzero" jsonschema:"info, warning (the default) or critical."`
	AlertAfter Text            `yaml:"alertAfter" json:"alertAfter,omitzero" jsonschema:"The age at which it alerts; 0s is never. The default is 15m, and never for info."`
	Since      Text            `yaml:"since" json:"since,omitzero" jsonschema:"CEL, a timestamp, an RFC 3339 string or null. When the finding began; by default, when it was first seen."`
	Labels     map[string]Text `yaml:"labels" json:"labels,omitzero" jsonschema:"More labels. Each is CEL, string, and gives a name or a value from a small set, never free text."`
	Next       Text            `yaml:"next" json:"next,omitzero" jsonschema:"The first thing for on-call to do."`
}

// RowSpec teaches the progress collector a kind. A state is a value of Field, or a condition such as Ready=False.
type RowSpec struct {
	KindSpec     `yaml:",inline"`
	Namespace    Text            `yaml:"namespace" json:"namespace,omitzero" jsonschema:"The one namespace to read."`
	Field        Text            `yaml:"field" json:"field,omitzero" jsonschema:"The field that holds the state, such as status.phase. Leave it out if all states are conditions."`
	Settled      []Text          `yaml:"settled" json:"settled" jsonschema:"The states in which an object may stay. Each is a value of the field, or a condition such as Ready=True or Ready=False/Suspended."`
	Transitional map[string]Text `yaml:"transitional" json:"transitional,omitzero" jsonschema:"The states that an object passes through, each with how long it may take. * is any state that is not listed."`
	Failed       map[string]Text `yaml:"failed" json:"failed,omitzero" jsonschema:"The states that mean failure, each with how long it may last."`
	Deletion     Text            `yaml:"deletion" json:"deletion,omitzero" jsonschema:"How long a deleted object may remain. The default is 1h."`
	Since        Text            `yaml:"since" json:"since,omitzero" jsonschema:"The field that says when the object took its present value of field. By default, managedFields tell."`
	Message      Text            `yaml:"message" json:"message,omitzero" jsonschema:"The field in which the controller explains the state, such as status.message."`
	Cluster      Text            `yaml:"cluster" json:"cluster,omitzero" jsonschema:"The field that names the managed cluster, such as metadata.namespace."`
	Next         Text            `yaml:"next" json:"next,omitzero" jsonschema:"The first thing for on-call to do."`
}
