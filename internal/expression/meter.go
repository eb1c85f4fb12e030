package expression

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/overloads"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/interpreter"
)

// CostLimit bounds one evaluation, as in Kubernetes and the placement controller.
const CostLimit = 1_000_000

// ErrCostLimit ends an evaluation that would cost more than CostLimit.
var ErrCostLimit = fmt.Errorf("the cost limit of %d is exceeded", CostLimit)

// No source text can spell these names.
const (
	tollFunction  = "@toll"
	meterVariable = "@meter"
)

// meter counts the work of one evaluation. CEL's own cost tracking charges for
// a call after it has been made, and by then one replace() can have used up all
// memory. So a program gets tolls in front of its calls and in its loops.
type meter struct {
	cel.Activation
	spent work
	// arguments holds the values that have passed a toll, until their call is priced.
	arguments []ref.Val
}

// ResolveName implements cel.Activation.
func (m *meter) ResolveName(name string) (any, bool) {
	if name == meterVariable {
		return m, true
	}
	return m.Activation.ResolveName(name)
}

func (m *meter) charge(amount work) {
	if m.spent += amount; m.spent >= maxWork {
		// Unlike an error value, this cannot be absorbed by || or exists().
		panic(interpreter.EvalCancelledError{Cause: interpreter.CostLimitExceeded})
	}
}

func isCancelled(err error) bool {
	_, cancelled := errors.AsType[interpreter.EvalCancelledError](err)
	return cancelled
}

// toll is a step of a program that passes a value on unchanged, and shows it to the meter.
type toll struct {
	interpreter.InterpretableV2
	id  int64
	pay func(*meter, ref.Val)
}

func (t *toll) ID() int64 { return t.id }

func (t *toll) Eval(variables cel.Activation) ref.Val {
	return interpreter.EvalActivation(variables, t.Exec)
}

func (t *toll) Exec(frame *interpreter.ExecutionFrame) ref.Val {
	value := t.InterpretableV2.Exec(frame)
	bound, _ := frame.ResolveName(meterVariable)
	t.pay(bound.(*meter), value) //nolint:forcetypeassert // Eval binds it.
	return value
}

// tolls are those of one program.
type tolls struct {
	factory   ast.ExprFactory
	nextID    int64
	byID      map[int64]func(*meter, ref.Val)
	arguments int
	compiling work
}

// addTolls changes a checked expression so that its evaluation is metered.
func addTolls(checked *ast.AST) (_ *tolls, entry work) {
	t := &tolls{factory: ast.NewExprFactory(), nextID: ast.MaxID(checked), byID: map[int64]func(*meter, ref.Val){}}
	return t, t.visit(checked.Expr())
}

// decorate turns the placeholder calls into tolls while the program is planned.
func (t *tolls) decorate(planned interpreter.InterpretableV2) (interpreter.InterpretableV2, error) {
	if call, isCall := planned.(interpreter.InterpretableCall); isCall && call.Function() == tollFunction {
		return &toll{call.Args()[0], call.ID(), t.byID[call.ID()]}, nil
	}
	return planned, nil
}

// visit adds the tolls below a node, and returns the work of the steps that have none.
func (t *tolls) visit(node ast.Expr) (fixed work) {
	switch node.Kind() {
	case ast.LiteralKind:
		return 2
	case ast.SelectKind:
		return step + t.visit(node.AsSelect().Operand())
	case ast.CallKind:
		return step + t.visitCall(node)
	case ast.ComprehensionKind:
		return 5*step + t.visitLoop(node)
	case ast.ListKind:
		return 5*step + t.visitAll(node.AsList().Elements())
	case ast.MapKind:
		return 30*step + t.visitMap(node)
	default:
		return step
	}
}

func (t *tolls) visitAll(nodes []ast.Expr) (fixed work) {
	for _, node := range nodes {
		fixed += t.visit(node)
	}
	return fixed
}

func (t *tolls) visitCall(node ast.Expr) work {
	call := node.AsCall()
	function, args := call.FunctionName(), slices.Clone(call.Args())
	if call.IsMemberFunction() {
		args = append([]ast.Expr{call.Target()}, args...)
	}
	fixed := t.visitAll(args)
	switch price := priceOf(function); {
	case price == nil:
	case function == operators.Index || function == operators.OptIndex:
		node.SetKindCase(t.factory.NewCall(node.ID(), function, args[0], t.key(args[1])))
	case function == overloads.Matches && t.precompiles(args[1]):
		pattern := args[1].AsLiteral()
		args[0] = t.wrap(args[0], func(m *meter, value ref.Val) { m.charge(matchingPrice([]ref.Val{value, pattern})) })
		node.SetKindCase(t.factory.NewCall(node.ID(), function, args[0], args[1]))
	case call.IsMemberFunction():
		args = t.priced(price, args...)
		node.SetKindCase(t.factory.NewMemberCall(node.ID(), function, args[0], args[1:]...))
	default:
		node.SetKindCase(t.factory.NewCall(node.ID(), function, t.priced(price, args...)...))
	}
	return fixed
}

// precompiles reports whether a pattern is compiled once, with the program. That
// is so for valid literals, as long as they are cheap enough all together.
func (t *tolls) precompiles(pattern ast.Expr) bool {
	if pattern.Kind() != ast.LiteralKind {
		return false
	}
	if t.compiling += compilingPrice(text(pattern.AsLiteral())); t.compiling > maxWork/100 {
		return false
	}
	_, err := regexp.Compile(text(pattern.AsLiteral()))
	return err == nil
}

// visitLoop charges for each round in the loop's condition, which always runs.
func (t *tolls) visitLoop(node ast.Expr) work {
	loop := node.AsComprehension()
	round := t.visit(loop.LoopCondition()) + t.visit(loop.LoopStep())
	condition := t.wrap(loop.LoopCondition(), func(m *meter, _ ref.Val) { m.charge(round) })
	node.SetKindCase(t.factory.NewComprehensionTwoVar(node.ID(), loop.IterRange(), loop.IterVar(), loop.IterVar2(),
		loop.AccuVar(), loop.AccuInit(), condition, loop.LoopStep(), loop.Result()))
	return t.visitAll([]ast.Expr{loop.IterRange(), loop.AccuInit(), loop.Result()})
}

func (t *tolls) visitMap(node ast.Expr) (fixed work) {
	entries := make([]ast.EntryExpr, node.AsMap().Size())
	for i, each := range node.AsMap().Entries() {
		entry := each.AsMapEntry()
		fixed += 5*step + t.visit(entry.Key()) + t.visit(entry.Value())
		entries[i] = t.factory.NewMapEntry(each.ID(), t.key(entry.Key()), entry.Value(), entry.IsOptional())
	}
	node.SetKindCase(t.factory.NewMap(node.ID(), entries))
	return fixed
}

// key charges for hashing a key that is computed, and so may be of any length.
func (t *tolls) key(node ast.Expr) ast.Expr {
	if node.Kind() == ast.LiteralKind {
		return node
	}
	return t.priced(textPrice, node)[0]
}

// priced relies on arguments being evaluated in order: the last one pays for the call.
func (t *tolls) priced(price price, args ...ast.Expr) []ast.Expr {
	first, wrapped := t.arguments, make([]ast.Expr, len(args))
	t.arguments += len(args)
	for i, arg := range args {
		wrapped[i] = t.wrap(arg, func(m *meter, value ref.Val) {
			if m.arguments[first+i] = value; i == len(args)-1 {
				m.charge(price(m.arguments[first : first+len(args)]))
			}
		})
	}
	return wrapped
}

func (t *tolls) wrap(node ast.Expr, pay func(*meter, ref.Val)) ast.Expr {
	t.nextID++
	t.byID[t.nextID] = pay
	return t.factory.NewCall(t.nextID, tollFunction, node)
}
