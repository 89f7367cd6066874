package resolve

import (
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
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
	case *ast.Binary, *ast.Compare, *ast.Conditional, *ast.Func, *ast.Grid, *ast.Load, *ast.Solve:
		if code := quote(e, ""); code != "" {
			return "(" + code + ")"
		}
	}
	return quote(e, fallback)
}

// callOf returns the code of a call, for a hint.
func callOf(function string, args []ast.Expr) string {
	const most = 6
	var quoted []string
	for _, arg := range args[:min(len(args), most)] {
		quoted = append(quoted, quote(arg, "..."))
	}
	return function + "(" + strings.Join(quoted, ", ") + ")"
}
