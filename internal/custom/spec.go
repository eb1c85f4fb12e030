// Package custom turns users' YAML and CEL into ordinary checks.
package custom

import "github.com/fleetdrift/fleetdrift/internal/strictyaml"

// Text is a value with the line that it is on.
type Text = strictyaml.Text

// Spec is one check as its author writes it. The JSON Schema is generated from these tags.
type Spec struct {
	ID      Text                   `yaml:"id" json:"id" jsonschema:"The check's name, in snake_case. Its metric is fleetdrift_ID_seconds."`
	Help    Text                   `yaml:"help" json:"help" jsonschema:"What is wrong when the check fails, in one sentence. It is the alert's summary."`
	Runbook Text                   `yaml:"runbook" json:"runbook,omitzero" jsonschema:"URL of the runbook."`
	Subject SubjectSpec            `yaml:"subject" json:"subject" jsonschema:"The objects that findings are about. Expressions see each as subject."`
	Related map[string]RelatedSpec `yaml:"related" json:"related,omitzero" jsonschema:"Other objects to look up, by the name of the variable that holds them."`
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
