package custom

import (
	"regexp"
	"slices"

	"github.com/google/cel-go/cel"

	"github.com/fleetdrift/fleetdrift/internal/expression"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

var variableName = regexp.MustCompile(`^[a-z][A-Za-z0-9_]*$`)

// relation finds the objects that belong to a subject, by name or by an index.
type relation struct {
	variable        string
	objects         snapshot.Typed[item]
	name, namespace *formula
	key             *formula
	index           func(*snapshot.Snapshot) map[string][]expression.Value
}

func (c *compiler) relation(onSubject *cel.Env, variable string, spec RelatedSpec) *relation {
	path, at := "related."+variable, spec.Kind
	if !variableName.MatchString(variable) || slices.Contains([]string{varSubject, varObject, varNow}, variable) {
		c.failf(at, "%s: that cannot be the name of a variable", path)
	}
	byName, byIndex := spec.Name.Value != "", spec.Key.Value != "" && spec.Index.Value != ""
	if byName && spec.Key.Value+spec.Index.Value != "" || !byName && (!byIndex || spec.Namespace.Value != "") {
		c.failf(at, "%s needs either name (and namespace), or key and index", path)
	}

	wanted := new(expression.Fields)
	c.fields[varObject], c.fields[variable] = wanted, wanted
	index := c.formula(c.env(map[string]*cel.Type{varObject: objectType}), path+".index", spec.Index, stringResult)
	delete(c.fields, varObject)

	r := &relation{
		variable:  variable,
		objects:   c.input(path, spec.KindSpec, Text{}, wanted, index),
		name:      c.formula(onSubject, path+".name", spec.Name, stringResult),
		namespace: c.formula(onSubject, path+".namespace", spec.Namespace, stringResult),
		key:       c.formula(onSubject, path+".key", spec.Key, stringResult),
	}
	r.index = snapshot.Derive(func(s *snapshot.Snapshot) map[string][]expression.Value {
		byKey := map[string][]expression.Value{}
		for related := range r.objects.In(s).All() {
			byKey[related.indexKey] = append(byKey[related.indexKey], related.value)
		}
		return byKey
	})
	return r
}

// celType is dyn for one object, which may be null.
func (r *relation) celType() *cel.Type {
	if r.key != nil {
		return cel.ListType(objectType)
	}
	return cel.DynType
}

// find returns the value of the variable, or why it is not known.
func (r *relation) find(s *snapshot.Snapshot, in *scope) (expression.Value, error) {
	view := r.objects.In(s)
	if r.key != nil {
		key, err := evaluate(in, r.key, asString)
		switch {
		case err != nil || key == "":
			return []expression.Value{}, err
		case !view.Complete():
			return nil, unreadable(view.Detail)
		case len(view.Malformed()) > 0:
			return nil, unreadable(view.Malformed()[0].Problem())
		default:
			return r.index(s)[key], nil
		}
	}

	var key object.Key
	var err error
	if key.Name, err = evaluate(in, r.name, asString); err != nil || key.Name == "" {
		return nil, err
	}
	if key.Namespace, err = evaluate(in, r.namespace, asString); err != nil {
		return nil, err
	}
	if found := view.Get(key); found != nil {
		return found.value, nil
	}
	return nil, r.whyNotFound(view, key)
}

// whyNotFound returns nil if the object is proven absent.
func (r *relation) whyNotFound(view snapshot.View[item], key object.Key) error {
	if doubt := view.Doubt(key); doubt != "" {
		return unreadable(doubt)
	}
	// A lookup that can never succeed must not pass for a missing object.
	for other := range view.All() {
		if (other.Namespace == "") != (key.Namespace == "") {
			return unreadable("related." + r.variable + " must give a namespace if, and only if, " + r.objects.Kind.Name + " is namespaced")
		}
		break
	}
	return nil
}

// unreadable is a cause that is the same for every subject, so it names none.
type unreadable string

func (u unreadable) Error() string { return string(u) }
