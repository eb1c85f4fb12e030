package custom

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/fleetdrift/fleetdrift/internal/expression"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

// stored is an object of any kind, cut down to what a check's expressions read.
type stored struct {
	object.Object
	value expression.Value
	// indexKey is the result of a relation's index, unless that failed.
	indexKey   string
	indexError error
}

// credentialKinds are refused, since a message could show them to anyone who reads findings.
var credentialKinds = []string{
	"secrets", "oauthaccesstokens.oauth.openshift.io", "useroauthaccesstokens.oauth.openshift.io",
	"oauthauthorizetokens.oauth.openshift.io", "oauthclients.oauth.openshift.io",
}

var apiVersion = regexp.MustCompile(`^(v1|[a-z0-9][a-z0-9.-]*/v\d\w*)$`)

func (c *compiler) kind(key string, spec KindSpec, namespace Text) object.Kind {
	if c.required(key+".apiVersion", spec.APIVersion) && !apiVersion.MatchString(spec.APIVersion.Value) {
		c.failf(spec.APIVersion, "%s.apiVersion %q is not GROUP/VERSION, or v1", key, spec.APIVersion.Value)
	}
	if c.required(key+".kind", spec.Kind) && !camelCase.MatchString(spec.Kind.Value) {
		c.failf(spec.Kind, "%s.kind %q is not a kind such as Deployment", key, spec.Kind.Value)
	}
	c.dnsLabel(key+".resource", spec.Resource)
	c.dnsLabel(key+".namespace", namespace)

	group, version := object.SplitAPIVersion(spec.APIVersion.Value)
	regular := object.Kind{Group: group, Version: version, Name: spec.Kind.Value, Resource: plural(strings.ToLower(spec.Kind.Value))}
	kind := regular
	kind.Resource = cmp.Or(spec.Resource.Value, regular.Resource)
	if slices.Contains(credentialKinds, kind.String()) || slices.Contains(credentialKinds, regular.String()) {
		c.failf(spec.Kind, "%s: Secrets and OAuth credentials cannot be read, since messages would leak them", key)
	}
	kind.Namespace = namespace.Value
	return kind
}

var (
	endsInSibilant   = regexp.MustCompile(`(s|x|z|ch|sh)$`)
	endsInConsonantY = regexp.MustCompile(`[^aeiou]y$`)
)

// plural is English's own rule. apimachinery's guess would give "gatewaies".
func plural(name string) string {
	switch {
	case endsInSibilant.MatchString(name):
		return name + "es"
	case endsInConsonantY.MatchString(name):
		return name[:len(name)-1] + "ies"
	default:
		return name + "s"
	}
}

func (c *compiler) dnsLabel(key string, text Text) {
	if text.Value != "" && len(validation.IsDNS1123Label(text.Value)) > 0 {
		c.failf(text, "%s %q is not a lower-case name", key, text.Value)
	}
}

// input decodes the fields that are wanted by the time it is first used, when all expressions are compiled.
func (c *compiler) input(key string, spec KindSpec, namespace Text, wanted *expression.Fields, index *formula) snapshot.Typed[stored] {
	kind := c.kind(key, spec, namespace)
	return snapshot.DeclareFunc(snapshot.Input{Kind: kind}, func(data []byte) (*stored, error) {
		decoded := new(stored)
		err := object.Unmarshal(data, &decoded.Object)
		if err == nil {
			decoded.value, err = expression.Decode(data, wanted)
		}
		// The items of a list of a built-in kind say neither.
		if members, isObject := decoded.value.(map[string]expression.Value); isObject {
			members["apiVersion"], members["kind"] = cmp.Or(decoded.APIVersion, spec.APIVersion.Value), kind.Name
		}
		if err == nil && index != nil {
			decoded.indexKey, decoded.indexError = evaluate(&scope{variables: expression.Variables{varObject: decoded.value}}, index, asString)
		}
		return decoded, err
	})
}
