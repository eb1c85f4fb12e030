package custom

import (
	"regexp"
	"slices"
	"strings"

	"cel.dev/cel-go/cel"

	"github.com/fleetdrift/fleetdrift/internal/check"
	"github.com/fleetdrift/fleetdrift/internal/expression"
	"github.com/fleetdrift/fleetdrift/internal/object"
	"github.com/fleetdrift/fleetdrift/internal/snapshot"
)

var variableName = regexp.MustCompile(`^[a-z][A-Za-z0-9_]*$`)

// relation finds the objects that belong to a subject, by name or by an index.
type relation struct {
	variable        string
	objects         snapshot.Typed[stored]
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

// nameStrays makes the check partial for each related object that could belong
// to any subject. The subjects are judged with the others, so that one bad
// object does not hide every finding.
func (r *relation) nameStrays(pass *check.Pass) {
	if r.key == nil {
		return
	}
	view := r.objects.In(pass.Snapshot)
	for _, entry := range view.Malformed() {
		pass.Partial(entry.Problem())
	}
	for related := range view.All() {
		if related.indexError != nil {
			pass.Partial(related.Title() + " cannot be indexed: " + related.indexError.Error())
		}
	}
}

// find returns the value of the variable, or why it is not known.
func (r *relation) find(s *snapshot.Snapshot, in *scope) (expression.Value, error) {
	view := r.objects.In(s)
	switch {
	case view.Status == snapshot.NotServed: // A misspelt kind would look just the same.
		return nil, unreadable(view.Detail + "; check the apiVersion and kind of related." + r.variable)
	case r.key != nil:
		return r.findByIndex(s, in)
	default:
		return r.findByName(view, in)
	}
}

func (r *relation) findByIndex(s *snapshot.Snapshot, in *scope) (expression.Value, error) {
	key, err := evaluate(in, r.key, asString)
	if err != nil || key == "" {
		return []expression.Value{}, err
	}
	view, found := r.objects.In(s), r.index(s)[key]
	if view.Status != snapshot.Listed {
		return nil, unreadable(view.Detail)
	}
	// An index can match in any namespace, unless its keys start with the one to look in.
	var namespace string
	if isNamespaced(view, true) {
		namespace, _, _ = strings.Cut(key, "/")
	}
	if len(found) == 0 && view.Gap(namespace) != "" {
		return nil, unreadable("the input may not hold all " + r.objects.Kind.String())
	}
	return found, nil
}

// isNamespaced goes by any one object, and returns the default if there is none.
func isNamespaced(view snapshot.View[stored], byDefault bool) bool {
	for related := range view.All() {
		return related.Namespace != ""
	}
	return byDefault
}

func (r *relation) findByName(view snapshot.View[stored], in *scope) (expression.Value, error) {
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
func (r *relation) whyNotFound(view snapshot.View[stored], key object.Key) error {
	if doubt := view.Doubt(key); doubt != "" {
		return unreadable(doubt)
	}
	// A lookup that can never succeed must not pass for a missing object.
	if given := key.Namespace != ""; isNamespaced(view, given) != given {
		return unreadable("related." + r.variable + " must give a namespace if, and only if, " + r.objects.Kind.Name + " is namespaced")
	}
	return nil
}

// unreadable is a cause that is the same for every subject, so it names none.
type unreadable string

func (u unreadable) Error() string { return string(u) }
