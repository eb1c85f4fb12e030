package main

import (
	"slices"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// policyFrame turns templates off, since ACM would take the {{ }} of alert annotations for its own.
const policyFrame = `apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata:
  name: fleetdrift
  namespace: fleetdrift-policies
spec:
  disabled: false
  remediationAction: enforce
  policy-templates:
    - objectDefinition:
        apiVersion: policy.open-cluster-management.io/v1
        kind: ConfigurationPolicy
        metadata:
          name: fleetdrift
          annotations:
            policy.open-cluster-management.io/disable-templates: "true"
        spec:
          remediationAction: enforce
          severity: medium
          pruneObjectBehavior: DeleteIfCreated
`

// completedByControllers get fields that a policy must leave alone. All others
// are replaced, or a rule or an argument that a release drops would stay.
var completedByControllers = []string{"Namespace", "ServiceAccount", "Secret", "Service"}

// rolloutPolicy returns a Policy that enforces what a kustomization builds.
func rolloutPolicy(directory string) ([]byte, error) {
	options := krusty.MakeDefaultOptions()
	options.Reorder = krusty.ReorderOptionLegacy // a namespace before what is in it
	built, err := krusty.MakeKustomizer(options).Run(filesys.MakeFsOnDisk(), directory)
	if err != nil {
		return nil, err
	}
	policy := yaml.MustParse(policyFrame)
	templates, err := policy.Pipe(yaml.LookupCreate(yaml.SequenceNode, "spec", "policy-templates", "0", "objectDefinition", "spec", "object-templates"))
	if err != nil {
		return nil, err
	}
	for _, resource := range built.Resources() {
		template := yaml.MustParse("complianceType: mustonlyhave\nmetadataComplianceType: musthave")
		if slices.Contains(completedByControllers, resource.GetKind()) {
			template = yaml.MustParse("complianceType: musthave")
		}
		// The round trip drops comments and styles, which belong to the sources.
		text, err := resource.AsYAML()
		if err != nil {
			return nil, err
		}
		if err := template.PipeE(yaml.SetField("objectDefinition", yaml.MustParse(string(text)))); err != nil {
			return nil, err
		}
		templates.YNode().Content = append(templates.YNode().Content, template.YNode())
	}
	text, err := policy.String()
	return []byte(text), err
}
