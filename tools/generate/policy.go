package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/kustomize/kyaml/yaml"

	"github.com/fleetdrift/fleetdrift/alerts"
)

// policyFrame turns the managed cluster's templates off, since ACM would take the {{ }}
// of alert annotations for its own. The hub still resolves {{hub hub}}.
//
// Renaming the Policy or its ConfigurationPolicy, or moving an object out of it, would delete what it has made.
const policyFrame = `apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata:
  name: %[1]s
  namespace: fleetdrift-policies
spec:
  disabled: false
  remediationAction: enforce
  policy-templates:
    - objectDefinition:
        apiVersion: policy.open-cluster-management.io/v1
        kind: ConfigurationPolicy
        metadata:
          name: %[1]s
          annotations:
            policy.open-cluster-management.io/disable-templates: "true"
        spec:
          remediationAction: enforce
          severity: medium
          pruneObjectBehavior: DeleteIfCreated
          object-templates: []
`

// The hub templates that fit one Policy to each cluster.
const (
	clusterName = `{{hub .ManagedClusterName hub}}`
	onHubOrElse = `{{hub if eq (index .ManagedClusterLabels "local-cluster") "true" hub}}%s{{hub else hub}}%s{{hub end hub}}`
	// ACM drops the quotes around a template that has toInt, which makes it a number.
	oneOnASingleNode = `{{hub $replicas := %s hub}}` +
		`{{hub with (lookup "cluster.open-cluster-management.io/v1" "ManagedCluster" "" .ManagedClusterName).status hub}}{{hub range .clusterClaims hub}}` +
		`{{hub if and (eq .name "controlplanetopology.openshift.io") (eq .value "SingleReplica") hub}}{{hub $replicas = 1 hub}}{{hub end hub}}` +
		`{{hub end hub}}{{hub end hub}}{{hub $replicas | toInt hub}}`
)

// hubName names the Policy that adds the hub's rights and rules on the hub's own cluster, and what it holds.
const hubName = "fleetdrift-hub"

const hubValuesFile = "hub.yaml"

// policies returns the Policy that every cluster gets, and the one that only the hub gets besides.
func policies(settings *alerts.Settings) (files, error) {
	managed, managedErr := buildForFleet(settings.Namespace)
	hub, hubErr := buildForFleet(settings.Namespace, "--values", filepath.Join(fleetOverlay, hubValuesFile))
	if err := errors.Join(managedErr, hubErr); err != nil {
		return nil, err
	}
	additions, err := hubAdditions(hub, managed)
	if err != nil {
		return nil, err
	}
	deployment := managed.find("Deployment", "fleetdrift")
	onHub := hub.find("Deployment", "fleetdrift")
	if err := errors.Join(checkMemoryLimit(onHub), checkNoHubTemplates(managed), chooseOnHub(deployment.YNode(), onHub.YNode())); err != nil {
		return nil, err
	}
	replicas := at(deployment, "spec", "replicas")
	replicas.SetString(fmt.Sprintf(oneOnASingleNode, replicas.Value))

	forAll, forAllErr := enforcing("fleetdrift", managed)
	forHub, forHubErr := enforcing(hubName, additions)
	return files{"deploy/overlays/acm/policy.yaml": forAll, "deploy/overlays/acm/hub-policy.yaml": forHub}, errors.Join(forAllErr, forHubErr)
}

// substituted is the disk with one file replaced.
type substituted struct {
	filesys.FileSystem
	pathSuffix string
	content    []byte
}

func (s substituted) ReadFile(path string) ([]byte, error) {
	if strings.HasSuffix(path, s.pathSuffix) {
		return s.content, nil
	}
	return s.FileSystem.ReadFile(path)
}

// buildForFleet builds the clusters' kustomization, with whatever the user added to it, over another rendering of the chart.
func buildForFleet(namespace string, arguments ...string) (manifests, error) {
	rendered, err := render(namespace, fleetOverlay, append(arguments, "--set-literal", "alerts.cluster="+clusterName)...)
	if err != nil {
		return nil, err
	}
	text, err := rendered.yaml()
	if err != nil {
		return nil, err
	}
	options := krusty.MakeDefaultOptions()
	options.Reorder = krusty.ReorderOptionLegacy // a namespace before what is in it
	built, err := krusty.MakeKustomizer(options).Run(substituted{filesys.MakeFsOnDisk(), filepath.Join(fleetOverlay, manifestsFile), text}, fleetOverlay)
	if err != nil {
		return nil, err
	}
	return built.ToRNodeSlice(), nil
}

// chooseOnHub makes a template of each value that differs on the hub.
func chooseOnHub(managed, hub *yaml.Node) error {
	if len(managed.Content) != len(hub.Content) {
		return fmt.Errorf("%s gives the hub's pods a setting that the others lack; set it in values.yaml too", hubValuesFile)
	}
	if managed.Value != hub.Value {
		managed.SetString(fmt.Sprintf(onHubOrElse, hub.Value, managed.Value))
	}
	for i := range managed.Content {
		if err := chooseOnHub(managed.Content[i], hub.Content[i]); err != nil {
			return err
		}
	}
	return nil
}

// checkMemoryLimit keeps a limit that is meant for managed clusters from starving the hub's exporter.
func checkMemoryLimit(onHub *yaml.RNode) error {
	memory := func(bound string) resource.Quantity {
		text, _ := onHub.GetString("spec.template.spec.containers[0].resources." + bound + ".memory") // It is empty if unset.
		quantity, _ := resource.ParseQuantity(text)
		return quantity
	}
	if limit, request := memory("limits"), memory("requests"); !limit.IsZero() && limit.Cmp(request) < 0 {
		return fmt.Errorf("the hub would get a memory limit of %s, below its request of %s; set resources.limits.memory in %s", &limit, &request, hubValuesFile)
	}
	return nil
}

// checkNoHubTemplates refuses text in a user's check that ACM would run as a template.
func checkNoHubTemplates(objects manifests) error {
	if checks := objects.find("ConfigMap", "fleetdrift-checks"); checks != nil {
		for name, text := range checks.GetDataMap() {
			if strings.Contains(text, "{{hub") {
				return fmt.Errorf("the check file %s holds {{hub, which ACM would take for a template; write it as '{{' + 'hub'", name)
			}
		}
	}
	return nil
}

// hubAdditions returns the hub's rights, and the rules and objects that a managed cluster lacks.
func hubAdditions(hub, managed manifests) (manifests, error) {
	additions := hub.without(managed)
	for _, kind := range []string{"ClusterRole", "ClusterRoleBinding", "PrometheusRule"} {
		original := hub.find(kind, "fleetdrift")
		if original == nil { // The values may turn the rules off.
			continue
		}
		added := original.Copy()
		if err := added.SetName(hubName); err != nil {
			return nil, err
		}
		switch additions = append(additions, added); kind {
		case "ClusterRoleBinding":
			at(added, "roleRef", "name").SetString(hubName)
		case "PrometheusRule":
			dropRulesOf(managed.find(kind, "fleetdrift"), added)
		}
	}
	return additions, nil
}

func dropRulesOf(known, from *yaml.RNode) {
	nameOf := func(rule *yaml.Node) string {
		alert, _ := yaml.NewRNode(rule).GetString("alert") // A rule has one of the two.
		record, _ := yaml.NewRNode(rule).GetString("record")
		return alert + record
	}
	isKnown := map[string]bool{}
	for _, group := range at(known, "spec", "groups").Content {
		for _, rule := range at(yaml.NewRNode(group), "rules").Content {
			isKnown[nameOf(rule)] = true
		}
	}
	groups := at(from, "spec", "groups")
	groups.Content = slices.DeleteFunc(groups.Content, func(group *yaml.Node) bool {
		rules := at(yaml.NewRNode(group), "rules")
		rules.Content = slices.DeleteFunc(rules.Content, func(rule *yaml.Node) bool { return isKnown[nameOf(rule)] })
		return len(rules.Content) == 0
	})
}

// completedByControllers get fields that a policy must leave alone. All others
// are replaced, or a rule or an argument that a release drops would stay.
var completedByControllers = []string{"Namespace", "ServiceAccount", "Secret", "Service"}

func enforcing(name string, objects manifests) ([]byte, error) {
	policy := yaml.MustParse(fmt.Sprintf(policyFrame, name))
	templates := at(policy, "spec", "policy-templates", "0", "objectDefinition", "spec", "object-templates")
	for _, object := range objects {
		template := yaml.MustParse("complianceType: mustonlyhave\nmetadataComplianceType: musthave")
		if slices.Contains(completedByControllers, object.GetKind()) {
			template = yaml.MustParse("complianceType: musthave")
		}
		if err := template.PipeE(yaml.SetField("objectDefinition", object)); err != nil {
			return nil, err
		}
		templates.Content = append(templates.Content, template.YNode())
	}
	plain(templates)
	flowLeaves(templates)
	return manifests{policy}.yaml()
}

// flowLeaves puts short lists and maps of scalars on one line, since a Policy is deeply indented.
func flowLeaves(node *yaml.Node) {
	const longScalar = 80
	if !slices.ContainsFunc(node.Content, func(child *yaml.Node) bool { return child.Kind != yaml.ScalarNode || len(child.Value) > longScalar }) && node.Kind != yaml.ScalarNode {
		node.Style = yaml.FlowStyle
	}
	for _, child := range node.Content {
		flowLeaves(child)
	}
}
