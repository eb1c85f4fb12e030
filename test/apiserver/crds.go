package apiserver

import (
	"strings"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/envtest"

	apiextensions "k8s.io/apiextensions-api/pkg/apis/apiextensions/v1"

	"github.com/fleetdrift/fleetdrift/collectors"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
	"github.com/fleetdrift/fleetdrift/test/cases"
)

// BuiltInKinds returns the kinds that the built-in checks read, each with a version.
func BuiltInKinds() (kinds []object.Kind) {
	for kind := range snapshot.ByKind(collectors.Default().Inputs()) {
		if kind.Version == "" {
			kind.Version = "v1alpha1"
		}
		kinds = append(kinds, kind)
	}
	return kinds
}

// Install creates or replaces a CRD without a schema for each kind that is not built in.
func (s *Server) Install(kinds ...object.Kind) error {
	clusterScoped, err := cases.ClusterScoped()
	if err != nil {
		return err
	}
	options := envtest.CRDInstallOptions{MaxTime: time.Minute}
	for _, kind := range kinds {
		if kind.Group == "" {
			// Nodes are still stored under their first name.
			s.resources[kind.Name] = "/registry/" + strings.Replace(kind.Resource, "nodes", "minions", 1) + "/"
			continue
		}
		options.CRDs = append(options.CRDs, crdOf(kind, clusterScoped[kind.Name+"."+kind.Group]))
		s.resources[kind.Name+"."+kind.Group] = "/registry/" + kind.Group + "/" + kind.Resource + "/"
	}
	_, err = envtest.InstallCRDs(s.Env.Config, options)
	return err
}

func crdOf(kind object.Kind, clusterScoped bool) *apiextensions.CustomResourceDefinition {
	scope := apiextensions.NamespaceScoped
	if clusterScoped {
		scope = apiextensions.ClusterScoped
	}
	return &apiextensions.CustomResourceDefinition{
		Name: kind.String(),
		Spec: apiextensions.CustomResourceDefinitionSpec{
			Group: kind.Group, Scope: scope,
			Names: apiextensions.CustomResourceDefinitionNames{Kind: kind.Name, Plural: kind.Resource, Singular: strings.ToLower(kind.Name)},
			Versions: []apiextensions.CustomResourceDefinitionVersion{{
				Name: kind.Version, Served: true, Storage: true,
				Schema: &apiextensions.CustomResourceValidation{
					OpenAPIV3Schema: &apiextensions.JSONSchemaProps{Type: "object", XPreserveUnknownFields: new(true)},
				},
			}},
		},
	}
}
