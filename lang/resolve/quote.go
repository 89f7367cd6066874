package resolve

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

// quote returns the code of an expression for a message, or fallback if it is nil or would not read well there.
func quote(e ast.Expr, fallback string) string {
	const longest = 40
	if e == nil || e.Span().End-e.Span().Start > longest || strings.Contains(e.Span().Text(), "\n") {
		return fallback
	}
	return e.Span().Text()
}

// quoteOperand is quote for code that will stand beside an operator.
func quoteOperand(e ast.Expr, fallback string) string {
	switch e.(type) {
	case *ast.Unary, *ast.Binary, *ast.Compare, *ast.Conditional, *ast.Func, *ast.Grid, *ast.Load, *ast.Solve:
		if code := quote(e, ""); code != "" && !isConstant(e) {
			return "(" + code + ")"
		}
	}
	return quote(e, fallback)
}

// mostArguments is how many arguments a hint quotes.
const mostArguments = 6

// callOf returns the code of a call, for a hint.
func callOf(function string, args []ast.Expr) string {
	var quoted []string
	for _, arg := range args[:min(len(args), mostArguments)] {
		quoted = append(quoted, quote(arg, "..."))
	}
	return function + "(" + strings.Join(quoted, ", ") + ")"
}

// rewrite gives d the hint to write code, which quotes parts, in place of a node, and returns d.
// That is a fix as well, unless one of the parts was too long to quote. A part may be nil.
func rewrite(d *diag.Diagnostic, node ast.Node, code string, parts ...ast.Expr) *diag.Diagnostic {
	if !slices.ContainsFunc(parts, func(e ast.Expr) bool { return e != nil && quote(e, "") == "" }) {
		d.WithChange(node.Span(), code)
	}
	return d.WithHint("write %s", code)
}

// rewriteCall is rewrite for a call of a function. The call that it replaces may be nil.
func rewriteCall(d *diag.Diagnostic, call *ast.Call, function string, args []ast.Expr) {
	if call == nil || len(args) > mostArguments {
		d.WithHint("write %s", callOf(function, args))
	} else {
		rewrite(d, call, callOf(function, args), args...)
	}
}
