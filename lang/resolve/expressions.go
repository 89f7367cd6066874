package resolve

import (
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// Chain takes a chain such as a + b + c or a[i].f(x) apart: it returns what
// stands leftmost, and then the links in the order in which they apply.
func Chain(e ast.Expr) (first ast.Expr, links []ast.Expr) {
	for {
		switch x := e.(type) {
		case *ast.Binary:
			links, e = append(links, x), x.X
		case *ast.Index:
			links, e = append(links, x), x.X
		case *ast.Slice:
			links, e = append(links, x), x.X
		case *ast.Field:
			links, e = append(links, x), x.X
		case *ast.Call:
			links, e = append(links, x), x.X
		default:
			slices.Reverse(links)
			return e, links
		}
	}
}

func (r *resolver) exprs(list []ast.Expr) {
	for _, e := range list {
		r.expr(e)
	}
}

// expr resolves an expression, which may be nil.
func (r *resolver) expr(e ast.Expr) {
	first, links := Chain(e)
	if module, ok := first.(*ast.Name); ok && len(links) > 0 && r.foreignModule(module, links) {
		return
	}
	if name, ok := first.(*ast.Name); ok {
		r.read(name, callAfter(links, -1), "true", "false", "none")
	} else {
		r.operand(first)
	}
	for i, link := range links {
		switch x := link.(type) {
		case *ast.Binary:
			r.expr(x.Y)
		case *ast.Index:
			r.expr(x.Key)
		case *ast.Slice:
			r.exprs([]ast.Expr{x.Low, x.High, x.Step})
		case *ast.Field:
			r.field(x, callAfter(links, i))
		case *ast.Call:
			r.exprs(x.Args)
			r.checkArguments(x)
		}
	}
}

func (r *resolver) operand(e ast.Expr) {
	switch x := e.(type) {
	case *ast.Paren:
		r.expr(x.X)
	case *ast.Unary:
		r.expr(x.X)
	case *ast.Tuple:
		r.exprs(x.Items)
	case *ast.List:
		r.exprs(x.Items)
	case *ast.Map:
		r.exprs(x.Keys)
		r.exprs(x.Values)
	case *ast.Set:
		r.useWord(x.Span(), "set")
		r.exprs(x.Items)
	case *ast.Comprehension:
		r.comprehension(x)
	case *ast.Conditional:
		r.useWord(x.Span(), "if")
		r.exprs([]ast.Expr{x.Then, x.Cond, x.Else})
	case *ast.Compare:
		r.exprs(x.Operands)
	case *ast.FString:
		r.exprs(x.Parts)
	case *ast.Interpolation:
		if x.Format != nil {
			r.useWord(x.Span(), "format")
		}
		r.exprs([]ast.Expr{x.X, x.Format})
	case *ast.Func:
		r.useWord(x.Span(), "fn")
		r.body(x)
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
		r.expr(clause.X)
		if clause.Target == nil {
			r.useWord(clause.Span(), "if")
			continue
		}
		r.useWord(clause.Span(), "for")
		r.openScope(clause)
		for _, name := range appendNames(nil, clause.Target) {
			b := r.declare(name)
			b.Extent, b.inComprehension, b.opaque = c.Span(), true, true
		}
	}
	if c.Makes == ast.MakesSet {
		r.useWord(c.Span(), "set")
	}
	r.expr(c.Key)
	r.expr(c.Value)
	for r.scope != outer {
		r.closeScope()
	}
}

func (r *resolver) field(f *ast.Field, call *ast.Call) {
	if r.Predeclared.field(f.Name.Text) != nil && call == nil {
		r.useWord(f.Name.Span(), f.Name.Text)
	} else if f.Name.Text != "" && !r.full() {
		r.report(f.Name.Span(), r.badField(f, call))
	}
}

// checkArguments checks a call of a built-in, or of a function whose name can stand for nothing else.
func (r *resolver) checkArguments(call *ast.Call) {
	name, _ := call.X.(*ast.Name)
	b, given := r.result.Bindings[name], len(call.Args)
	if b == nil {
		return
	}
	r.checkLatent(call.Span(), func() *diag.Diagnostic {
		switch {
		case b.Scope == Builtin && (given < b.Builtin.Min || given > b.Builtin.Max):
			return b.Builtin.WrongCount(given)
		case b.Func != nil && len(b.Decls) == 1 && !b.assigned && (given < b.Func.Required() || given > len(b.Func.Params)):
			return WrongCount(name.Text, ParamNames(b.Func), b.Func.Required(), given)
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
