package expression

import (
	"slices"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
)

// Fields is the part of a JSON value that some expressions can reach, so that
// nothing else need be decoded or kept. The zero Fields wants no member.
type Fields struct {
	whole   bool
	members map[string]*Fields
}

var everything = &Fields{whole: true}

// Add wants all that is at a path.
func (f *Fields) Add(path ...string) {
	for _, name := range path {
		if f.members[name] == nil {
			if f.members == nil {
				f.members = map[string]*Fields{}
			}
			f.members[name] = new(Fields)
		}
		f = f.members[name]
	}
	f.whole = true
}

// Covers reports whether all that is at a path is wanted.
func (f *Fields) Covers(path []string) bool {
	for _, name := range path {
		if f = f.member(name); f == nil {
			return false
		}
	}
	return f.whole
}

// member returns what is wanted of a member, or nil.
func (f *Fields) member(name string) *Fields {
	if f.whole {
		return everything
	}
	return f.members[name]
}

// Paths returns the paths along which the program reads a variable. Each ends
// where the program does anything with a value but pick a fixed member of it.
// Methods gives the path that each such function reads of its receiver.
func (p *Program) Paths(variable string, methods map[string][]string) (paths [][]string) {
	isVariable := func(e ast.NavigableExpr) bool { return e.Kind() == ast.IdentKind && e.AsIdent() == variable }
	for _, node := range ast.MatchDescendants(ast.NavigateAST(p.AST.NativeRep()), isVariable) {
		paths = append(paths, pathFrom(node, methods))
	}
	return paths
}

func pathFrom(node ast.NavigableExpr, methods map[string][]string) []string {
	parent, hasParent := node.Parent()
	switch {
	case !hasParent:
		return nil
	case parent.Kind() == ast.SelectKind:
		return append([]string{parent.AsSelect().FieldName()}, pathFrom(parent, methods)...)
	case parent.Kind() != ast.CallKind:
		return nil
	}

	call := parent.AsCall()
	if call.IsMemberFunction() && call.Target().ID() == node.ID() {
		return methods[call.FunctionName()]
	}
	picks := slices.Contains([]string{operators.Index, operators.OptIndex, operators.OptSelect}, call.FunctionName())
	if picks && call.Args()[0].ID() == node.ID() && call.Args()[1].Kind() == ast.LiteralKind {
		if name, isName := call.Args()[1].AsLiteral().Value().(string); isName {
			return append([]string{name}, pathFrom(parent, methods)...)
		}
	}
	return nil
}
