package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/kyaml/kio"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

// manifests are Kubernetes objects.
type manifests []*yaml.RNode

// render runs Helm with the files of an overlay whose names end in values.yaml, and then with the arguments.
func render(namespace, overlay string, arguments ...string) (manifests, error) {
	valueFiles, err := filepath.Glob(filepath.Join(overlay, "*values.yaml"))
	if err != nil {
		return nil, err
	}
	helm := exec.CommandContext(context.Background(), "tools/helm", "template", "fleetdrift", chartDirectory, "--namespace", namespace) //nolint:gosec // no shell reads it
	for _, file := range valueFiles {
		helm.Args = append(helm.Args, "--values", file)
	}
	helm.Args, helm.Stderr = append(helm.Args, arguments...), os.Stderr
	text, err := helm.Output()
	if err != nil {
		return nil, fmt.Errorf("rendering the chart for %s: %w", overlay, err)
	}
	objects, err := (&kio.ByteReader{Reader: bytes.NewReader(text), OmitReaderAnnotations: true}).Read()
	for _, o := range objects {
		plain(o.YNode())
	}
	return objects, err
}

// plain drops comments and styles, which belong to the chart's sources.
func plain(node *yaml.Node) {
	node.HeadComment, node.LineComment, node.FootComment, node.Style = "", "", "", 0
	for _, child := range node.Content {
		plain(child)
	}
}

func (m manifests) yaml() ([]byte, error) {
	text, err := kio.StringAll(m)
	return generated([]byte(text)), err
}

// find returns nil if there is no such object.
func (m manifests) find(kind, name string) *yaml.RNode {
	if i := slices.IndexFunc(m, func(o *yaml.RNode) bool { return o.GetKind() == kind && o.GetName() == name }); i >= 0 {
		return m[i]
	}
	return nil
}

// without returns the objects that the others lack.
func (m manifests) without(others manifests) manifests {
	return slices.DeleteFunc(slices.Clone(m), func(o *yaml.RNode) bool { return others.find(o.GetKind(), o.GetName()) != nil })
}

// at returns the node at a path that the chart always has, and panics if it does not.
func at(object *yaml.RNode, path ...string) *yaml.Node {
	found, err := object.Pipe(yaml.Lookup(path...))
	if found == nil {
		panic(fmt.Sprintf("%s %s has no %v: %v", object.GetKind(), object.GetName(), path, err))
	}
	return found.YNode()
}

// The path to the pod in the Deployment.
func inPod(path ...string) []string { return append([]string{"spec", "template", "spec"}, path...) }

func inContainer(path ...string) []string {
	return inPod(append([]string{"containers", "0"}, path...)...)
}
