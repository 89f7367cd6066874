package resolve

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

func (r *resolver) exprs(list ...ast.Expr) {
	for _, e := range list {
		r.expr(e)
	}
}

// expr resolves an expression, which may be nil.
func (r *resolver) expr(e ast.Expr) {
	first, links := ast.Chain(e)
	name, isName := first.(*ast.Name)
	switch {
	case isName && len(links) > 0 && (r.foreignModule(name, links) || r.foreignStream(name, links)):
		return
	case isName && len(links) > 0 && needsNonFunction(links[0]):
		r.nonFunctions(name)
	case isName:
		r.read(name, callAfter(links, -1), constants...)
	default:
		r.operand(first)
	}
	for i, link := range links {
		switch x := link.(type) {
		case *ast.Binary:
			if needsNonFunction(x) {
				r.nonFunctions(x.Y)
			} else {
				r.expr(x.Y)
			}
		case *ast.Index:
			r.nonFunctions(x.Key)
		case *ast.Slice:
			r.nonFunctions(x.Low, x.High, x.Step)
		case *ast.Field:
			r.field(x, callAfter(links, i))
		case *ast.Call:
			r.arguments(x)
		}
	}
}

var constants = []string{"true", "false", "none"}

// needsNonFunction reports whether a link of a chain makes no sense on a function.
func needsNonFunction(link ast.Expr) bool {
	switch x := link.(type) {
	case *ast.Call:
		return false
	case *ast.Binary:
		switch x.Op {
		case "and", "or", "in", "not in":
			return false
		case "==", "!=":
			return isConstant(x.X) || isConstant(x.Y)
		}
	}
	return true
}

// variableLikeBuiltins are built-in functions whose names are as often those of variables. Where no
// function makes sense, as in count + 1, such a name is a variable that was not declared.
// That stops a script, so no word that a release already took for a function may be added.
var variableLikeBuiltins = strings.Fields("all any caption count floor index label log lower neighbours path set trail upper")

// nonFunctions resolves expressions, which may be nil, that make no sense as functions.
func (r *resolver) nonFunctions(list ...ast.Expr) {
	for _, e := range list {
		name, ok := e.(*ast.Name)
		switch {
		case !ok || !slices.Contains(variableLikeBuiltins, name.Text):
			r.expr(e)
		case r.isVariable(name.Text):
			b := r.lookup(name.Text)
			asFunction := b.asFunction
			r.read(name, nil)
			b.asFunction = asFunction
		default:
			r.reportUnknown(name, func() *diag.Diagnostic { return r.undeclaredVariable(name) })
		}
	}
}

// arguments resolves those of a call. Some of a built-in function's are known to be no functions.
func (r *resolver) arguments(call *ast.Call) {
	known := 0
	if b := r.result.bindingOf(call.X); b != nil && b.Scope == Builtin {
		switch b.Name {
		case "print", "range":
			known = len(call.Args)
		case "len", "str", "push", "pop", "sum", "sorted", "reversed", "join":
			known = min(1, len(call.Args))
		}
	}
	r.nonFunctions(call.Args[:known]...)
	r.exprs(call.Args[known:]...)
	r.checkArguments(call)
}

func (r *resolver) operand(e ast.Expr) {
	switch x := e.(type) {
	case *ast.Paren:
		r.expr(x.X)
	case *ast.Unary:
		r.nonFunctions(x.X)
	case *ast.Tuple:
		r.exprs(x.Items...)
	case *ast.List:
		r.exprs(x.Items...)
	case *ast.Map:
		r.exprs(x.Keys...)
		r.exprs(x.Values...)
	case *ast.Set:
		r.useWord(x.Span(), "set")
		r.exprs(x.Items...)
	case *ast.Comprehension:
		r.comprehension(x)
	case *ast.Conditional:
		r.useWord(x.Span(), "if")
		r.exprs(x.Then, x.Cond, x.Else)
	case *ast.Compare:
		r.nonFunctions(x.Operands...)
	case *ast.FString:
		r.exprs(x.Parts...)
	case *ast.Interpolation:
		if x.Format != nil {
			r.useWord(x.Span(), "format")
		}
		r.nonFunctions(x.X, x.Format)
	case *ast.Func:
		r.useWord(x.Span(), "fn")
		r.funcBody(x)
	case *ast.Grid:
		r.useWord(x.Span(), "grid")
		r.grid(x)
	case *ast.Load:
		r.useWord(x.Span(), "load")
		r.load(x)
	case *ast.Solve:
		r.useWord(x.Span(), "solve")
		r.solve(x)
	case *ast.Bad:
		r.bad(x)
	}
}

// comprehension resolves each for clause as a loop whose block is all that follows it.
func (r *resolver) comprehension(c *ast.Comprehension) {
	outer := r.scope
	for _, clause := range c.Clauses {
		r.nonFunctions(clause.X)
		if clause.Target == nil {
			r.useWord(clause.Span(), "if")
			continue
		}
		r.useWord(clause.Span(), "for")
		r.openScope(clause)
		for _, name := range namesIn(clause.Target) {
			b := r.declare(name)
			b.Extent, b.inComprehension, b.otherValues = c.Span(), true, true
		}
	}
	if c.Makes == ast.MakesSet {
		r.useWord(c.Span(), "set")
	}
	r.exprs(c.Key, c.Value)
	for r.scope != outer {
		r.closeScope()
	}
}

func (r *resolver) field(f *ast.Field, call *ast.Call) {
	if r.Predeclared.field(f.Name.Text) != nil && call == nil {
		r.useWord(f.Name.Span(), f.Name.Text)
	} else if f.Name.Text != "" && !r.dropsErrors() {
		r.report(f.Name.Span(), r.badField(f, call))
	}
}

// checkArguments checks a call of a built-in, or of a function whose name can stand for nothing else.
func (r *resolver) checkArguments(call *ast.Call) {
	b, given := r.result.bindingOf(call.X), len(call.Args)
	if b == nil {
		return
	}
	r.checkLatent(call.Span(), func() *diag.Diagnostic {
		switch {
		case b.Scope == Builtin && (given < b.Builtin.Min || given > b.Builtin.Max):
			return b.Builtin.WrongCount(given)
		case b.Func != nil && len(b.Decls) == 1 && !b.assigned && (given < b.Func.Required() || given > len(b.Func.Params)):
			return WrongCount(b.Name, ParamNames(b.Func), b.Func.Required(), given)
		}
		return nil
	})
}

// ParamNames returns the names of a function's parameters.
func ParamNames(f *ast.Func) []string {
	names := make([]string, len(f.Params))
	for i, param := range f.Params {
		names[i] = param.Text
	}
	return names
}

// callAfter returns the link of a chain that follows link i, if it is a call.
func callAfter(links []ast.Expr, i int) (call *ast.Call) {
	if i+1 < len(links) {
		call, _ = links[i+1].(*ast.Call)
	}
	return call
}

// argumentsOf returns the arguments of a call, which may be nil.
func argumentsOf(call *ast.Call) []ast.Expr {
	if call == nil {
		return nil
	}
	return call.Args
}
