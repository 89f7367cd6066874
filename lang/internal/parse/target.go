package parse

import (
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/internal/advice"
)

// declared builds the name, or the names, after let or for.
func (p *parser) declared(word string, targets ...*operand) ast.Expr {
	items := make([]ast.Expr, len(targets))
	for i, o := range targets {
		items[i] = p.target(p.chain(o), word)
	}
	if len(items) == 1 {
		return items[0]
	}
	return &ast.Tuple{At: join(p.spanOf(targets[0].Tokens), p.spanOf(targets[len(targets)-1].Tokens)), Items: items}
}

// target checks that x can be given a value by the word or the operator how,
// and returns it without needless parentheses.
func (p *parser) target(x ast.Expr, how string) ast.Expr {
	declares := how == "let" || how == "for"
	switch x := x.(type) {
	case *ast.Name:
		return x
	case *ast.Paren:
		return p.target(x.X, how)
	case *ast.Index:
		if !declares {
			return x
		}
	case *ast.Tuple:
		if len(x.Items) > 0 && (declares || how == "=") {
			for i, item := range x.Items {
				x.Items[i] = p.target(item, how)
			}
			return x
		}
	}
	p.report(badTarget(x, how, declares))
	return x
}

// badTarget explains why x can be given no value by the word or the operator how.
func badTarget(x ast.Expr, how string, declares bool) *diag.Diagnostic {
	span, quoted := x.Span(), advice.Quote(x.Span())
	d := diag.New(span, "cannot assign to `%s`", quoted)
	if declares {
		d = diag.New(span, "`%s` needs a name here, not `%s`", how, quoted)
	}
	switch x := x.(type) {
	case *ast.String:
		if x.Value == x.Span().Text() {
			return advice.MoveAsName(span)
		}
	case *ast.Bool, *ast.None:
		return advice.ReservedAsName(span, quoted)
	case *ast.Grid:
		return advice.ReservedAsName(span, "grid")
	case *ast.Solve:
		return advice.ReservedAsName(span, "solve")
	case *ast.Index:
		return d.WithHint("to change an item, leave out let; to make a list, write let xs = [0] * n")
	case *ast.Field:
		return d.WithHint(`fields can only be read; keep your own data in a map, as in m["key"] = 1`)
	case *ast.Slice:
		return d.WithHint("assign to one item at a time, or build a new list with +")
	case *ast.List:
		return d.WithHint("several names go in parentheses: (a, b)")
	case *ast.Call:
		return d.WithHint("an item of a list is xs[i], and a function is made with fn f(a) { ... }")
	case *ast.Tuple:
		if len(x.Items) > 0 {
			return diag.New(span, "%s works on one variable at a time", how)
		}
	}
	if declares {
		return d.WithHint("a name is a letter followed by letters, digits or _")
	}
	return d.WithHint("the name goes on the left, as in x = 1; to compare, write ==")
}
