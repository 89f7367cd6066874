package resolve

import (
	"slices"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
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

// Number returns the value of an expression that is a number written out.
func Number(e ast.Expr) (value.Value, bool) {
	switch x := e.(type) {
	case *ast.Int:
		return value.Int(x.Value), true
	case *ast.Float:
		return value.Float(x.Value), true
	case *ast.Unary:
		if n, ok := Number(x.X); ok && x.Op == "-" {
			negated, err := value.Unary(value.Subtract, n)
			return negated, err == nil
		}
	}
	return value.Unset(), false
}

func (r *resolver) exprs(list []ast.Expr) {
	for _, e := range list {
		r.expr(e)
	}
}

// expr resolves an expression, which may be nil.
func (r *resolver) expr(e ast.Expr) {
	first, links := Chain(e)
	if module, ok := first.(*ast.Name); ok && len(links) > 0 && r.foreignModule(module, links[0]) {
		return
	}
	r.operand(first)
	for i, link := range links {
		switch x := link.(type) {
		case *ast.Binary:
			r.expr(x.Y)
			r.foreseeDivision(x)
		case *ast.Index:
			r.expr(x.Key)
		case *ast.Slice:
			r.exprs([]ast.Expr{x.Low, x.High, x.Step})
		case *ast.Field:
			called := false
			if i+1 < len(links) {
				_, called = links[i+1].(*ast.Call)
			}
			r.field(x, called)
		case *ast.Call:
			r.exprs(x.Args)
			r.foreseeArguments(x)
		}
	}
}

func (r *resolver) operand(e ast.Expr) {
	switch x := e.(type) {
	case *ast.Name:
		r.read(x, "true", "false", "none")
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
	case *ast.Func:
		r.permit(x.Span(), "fn")
		r.body(x)
	case *ast.Grid:
		r.permit(x.Span(), "grid")
		r.grid(x)
	case *ast.Load:
		r.permit(x.Span(), "load")
		r.file(x.File)
	case *ast.Solve:
		r.permit(x.Span(), "solve")
		r.exprs([]ast.Expr{x.On, x.To, x.Within})
		if x.On == nil {
			r.useBoard(x.Span(), "solve", false)
		}
	}
}

func (r *resolver) field(f *ast.Field, called bool) {
	_, known := manual.Lookup(manual.Field, f.Name.Text)
	if known && !called {
		r.permit(f.Name.Span(), f.Name.Text)
		return
	}
	r.report(f.Name.Span(), badField(f, known, called))
}

func (r *resolver) grid(g *ast.Grid) {
	if g.Picture != nil {
		board, err := scenario.Picture(r.Account, g)
		r.report(g.Span(), err)
		r.result.Pictures[g] = board
		return
	}
	if name, ok := g.Rows.(*ast.Name); ok && g.Kind == "" {
		r.read(name, worlds.Names()...)
	} else {
		r.expr(g.Rows)
	}
	r.expr(g.Cols)
	r.expr(g.From)
	rows, literal := Number(g.Rows)
	if cols, ok := Number(g.Cols); literal && (ok || g.Cols == nil) {
		r.foresee(g.Span(), func() error {
			_, err := scenario.Sized(r.Account, g.Kind, rows, cols)
			return err
		})
	}
}

func (r *resolver) foreseeCount(count ast.Expr, what string) {
	if n, ok := Number(count); ok {
		r.foresee(count.Span(), func() error {
			_, err := worlds.Count(n, what)
			return err
		})
	}
}

func (r *resolver) foreseeDivision(b *ast.Binary) {
	if divisor, ok := Number(b.Y); ok && (b.Op == "/" || b.Op == "//") {
		r.foresee(b.OpSpan, func() error {
			_, err := value.Binary(r.Account, value.Divide, value.Int(0), divisor)
			return err
		})
	}
}

// foreseeArguments checks a call of a built-in, or of a function whose name can stand for nothing else.
func (r *resolver) foreseeArguments(call *ast.Call) {
	name, _ := call.X.(*ast.Name)
	v := r.result.Variables[name]
	if v == nil {
		return
	}
	r.foresee(call.Span(), func() error {
		switch {
		case v.Place == Builtin:
			return v.Native.CheckCount(len(call.Args))
		case v.function != nil && v.Declarations == 1 && !v.assigned && len(v.function.Params) != len(call.Args):
			return vm.WrongCount(name.Text, ParamNames(v.function), len(call.Args))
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
