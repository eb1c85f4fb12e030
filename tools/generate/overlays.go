package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"sigs.k8s.io/kustomize/kyaml/yaml"

	"github.com/fleetdrift/fleetdrift/alerts"
	"github.com/fleetdrift/fleetdrift/internal/strictyaml"
)

const (
	defaultOverlay = "deploy/overlays/openshift"
	fleetOverlay   = "deploy/overlays/acm/cluster"
	manifestsFile  = "manifests.yaml"
)

// overlays renders the chart for each overlay. Their kustomizations belong to the user, who names the image there.
func overlays(settings *alerts.Settings) (files, error) {
	made := files{}
	for _, overlay := range []string{defaultOverlay, "deploy/overlays/openshift-platform", "deploy/overlays/kube-prometheus-stack", fleetOverlay} {
		objects, err := render(settings.Namespace, overlay)
		if err == nil {
			made[filepath.Join(overlay, manifestsFile)], err = objects.yaml()
		}
		if err != nil {
			return nil, err
		}
	}
	return made, nil
}

// component is a Kustomize component that does what one value of the chart does.
type component struct {
	directory, comment, value string
	// patchOnly leaves the objects out, since they are the user's to make.
	patchOnly bool
}

func components(settings *alerts.Settings) (files, error) {
	without, err := render(settings.Namespace, "deploy/components")
	if err != nil {
		return nil, err
	}
	made := files{}
	for _, c := range []component{
		{"deploy/components/manifest-works", "Lets the exporter read ManifestWorks, which hold credentials. See docs/security.md.", "manifestWorks=true", false},
		{"deploy/components/custom-checks", "Runs the checks in the ConfigMap fleetdrift-checks. See docs/custom-checks.md.", `checks={"files":{},"rights":[],"rules":[]}`, true},
	} {
		with, err := render(settings.Namespace, "deploy/components", "--set-json", c.value)
		if err != nil {
			return nil, err
		}
		resources := "resources: [" + manifestsFile + "]\n"
		if c.patchOnly {
			resources = ""
		} else if made[filepath.Join(c.directory, manifestsFile)], err = with.without(without).yaml(); err != nil {
			return nil, err
		}
		patch := strictyaml.Encode(appended(without.find("Deployment", "fleetdrift"), with.find("Deployment", "fleetdrift")))
		made[filepath.Join(c.directory, "patch.yaml")] = generated(patch)
		made[filepath.Join(c.directory, "kustomization.yaml")] = generated(fmt.Appendf(nil, componentFrame, c.comment, resources))
	}
	return made, nil
}

const componentFrame = `# %s
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
%spatches:
  - target: {kind: Deployment, name: fleetdrift}
    path: patch.yaml
`

type patchOperation struct {
	Op    string     `yaml:"op"`
	Path  string     `yaml:"path"`
	Value *yaml.Node `yaml:"value"`
}

// appended returns a JSON patch that only appends to a Deployment's lists, so that components combine.
func appended(before, after *yaml.RNode) (patch []patchOperation) {
	for _, list := range [][]string{inContainer("args"), inContainer("volumeMounts"), inPod("volumes")} {
		for _, item := range at(after, list...).Content[len(at(before, list...).Content):] {
			patch = append(patch, patchOperation{"add", "/" + strings.Join(list, "/") + "/-", item})
		}
	}
	return patch
}
