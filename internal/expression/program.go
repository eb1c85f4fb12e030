package expression

import (
	"errors"
	"fmt"
	"slices"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/interpreter"
)

// Program is a compiled expression. It is safe for concurrent use.
type Program struct {
	// AST is the checked expression.
	AST *cel.Ast

	program cel.Program
	tolls   *tolls
	entry   work
}

// Compile parses, checks and plans an expression.
func Compile(env *cel.Env, source string) (*Program, error) {
	parsed, issues := env.Parse(source)
	if issues.Err() != nil {
		return nil, firstOf(issues)
	}
	return plan(env, parsed)
}

// The type checker cannot be interrupted. Its time grows with the cube of the
// nesting and the square of the terms, and doubles with each map whose key type
// it has to infer.
const (
	maxDepth        = 32
	maxTerms        = 250
	maxInferredMaps = 2
)

// CompileUntrusted is Compile for an expression from an object. It refuses one
// that could take long to check. The caller limits the length of the source.
func CompileUntrusted(env *cel.Env, source string) (*Program, error) {
	parsed, issues := env.Parse(source)
	if issues.Err() != nil {
		return nil, firstOf(issues)
	}
	tree := parsed.NativeRep()
	switch {
	case count(tree, isInferredMap) > maxInferredMaps:
		return nil, fmt.Errorf("it has more than the limit of %d maps that are empty or have computed keys", maxInferredMaps)
	case ast.Heights(tree)[tree.Expr().ID()] > maxDepth:
		return nil, fmt.Errorf("it is nested deeper than the limit of %d", maxDepth)
	case count(tree, isTerm) > maxTerms:
		return nil, fmt.Errorf("it has more than the limit of %d terms", maxTerms)
	default:
		return plan(env, parsed)
	}
}

// Terms counts the parts of the expression that are not literals.
func (p *Program) Terms() int { return count(p.AST.NativeRep(), isTerm) }

func count(tree *ast.AST, matches func(ast.Expr) bool) (n int) {
	ast.PreOrderVisit(tree.Expr(), ast.NewExprVisitor(func(node ast.Expr) {
		if matches(node) {
			n++
		}
	}))
	return n
}

func isTerm(node ast.Expr) bool { return node.Kind() != ast.LiteralKind }

func isInferredMap(node ast.Expr) bool {
	computedKey := func(entry ast.EntryExpr) bool { return isTerm(entry.AsMapEntry().Key()) }
	return node.Kind() == ast.MapKind && (node.AsMap().Size() == 0 || slices.ContainsFunc(node.AsMap().Entries(), computedKey))
}

func plan(env *cel.Env, parsed *cel.Ast) (_ *Program, err error) {
	checked, issues := env.Check(parsed)
	if issues.Err() != nil {
		return nil, firstOf(issues)
	}
	p, metered := &Program{AST: checked}, ast.Copy(checked.NativeRep())
	p.tolls, p.entry = addTolls(metered)
	p.program, err = env.PlanProgram(metered, cel.CustomDecoratorV2(p.tolls.decorate), cel.OptimizeRegex(interpreter.MatchesRegexOptimization))
	return p, err
}

// firstOf gives one line, where the issues' own error draws the source.
func firstOf(issues *cel.Issues) error { return errors.New(issues.Errors()[0].Message) }

// Eval returns the result, and what it cost even if it failed.
func (p *Program) Eval(variables cel.Activation) (result ref.Val, cost int, err error) {
	m := &meter{Activation: variables, spent: p.entry, arguments: make([]ref.Val, p.tolls.arguments)}
	if result, _, err = p.program.Eval(m); isCancelled(err) {
		err = ErrCostLimit
	}
	return result, min(m.spent, maxWork) / step, err
}
