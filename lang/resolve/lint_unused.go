package resolve

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
)

// This file warns of values that are worked out and then lost.

// unusedValue checks an expression that is a statement.
func (l *linter) unusedValue(e ast.Expr) {
	if !l.isPure(e) {
		return
	}
	code := quote(e, "...")
	d := l.warn("unused-value", e.Span(), "nothing uses this value").
		WithHint("write print(%s) to see it, let x = %[1]s to keep it, or return %[1]s to give it back", code)
	switch x := e.(type) {
	case *ast.String:
		if d.WithHint("write print(%s) to show it; a comment starts with #", code); code == x.Value {
			d.WithHint("to make the move, write apply moves %s", code)
		}
	case *ast.Name:
		if b := l.Bindings[x]; b != nil && (b.Scope == Builtin || b.Func != nil) {
			d.WithHint("to call it, write %s()", code)
		}
	case *ast.Unary:
		if x.Op == "+" || x.Op == "-" {
			d.WithHint("to go on from the line above, end that line with the %s", x.Op)
		}
	case *ast.Binary:
		left, right := quote(x.X, "x"), quote(x.Y, "...")
		switch {
		case x.Op == "==" && !ast.Is[*ast.Index](x.X) && l.bindingOf(x.X) == nil:
			d.WithHint("to check it, write expect %s == %s", left, right)
		case x.Op == "==":
			d.WithHint("write %s = %s to assign, or expect %[1]s == %[2]s to check", left, right)
		case l.bindingOf(x.X) != nil && slices.Contains([]string{"+", "-", "*", "//"}, x.Op):
			d.WithHint("write %s %s= %s to change it, or return %s to give it back", left, x.Op, right, code)
		}
	case *ast.Call:
		if len(x.Args) > 0 && l.bindingOf(x.Args[0]) != nil && slices.Contains(givesChangedCopy, l.builtinCalled(x)) {
			kept := quote(x.Args[0], "x") + " = " + code
			rewrite(d, e, kept, e).WithHint("%s changes nothing, and gives a new value: write %s", l.builtinCalled(x), kept)
		}
	}
}

// givesChangedCopy are the built-in functions that a learner may expect to change their first argument.
var givesChangedCopy = strings.Fields("sorted reversed shuffled upper lower strip replace after put with_state abs round str")

// isPure reports whether all that an expression does is give a value.
func (l *linter) isPure(e ast.Expr) bool {
	switch x := e.(type) {
	case *ast.Grid, *ast.Load, *ast.Solve, *ast.Bad:
		return false
	case *ast.Name:
		return l.Bindings[x] != nil
	case *ast.Call:
		// int(text) alone is a way to check the text.
		b := l.bindingOf(x.X)
		return b != nil && b.Scope == Builtin && b.Builtin.Pure && b.Name != "int" && b.Name != "float"
	case *ast.Binary:
		if x.Op != "and" && x.Op != "or" {
			return true
		}
	}
	pure := true
	ast.Walk(e, func(node ast.Node) bool {
		if call, ok := node.(*ast.Call); ok {
			pure = pure && l.isPure(call)
		}
		return pure && !ast.Is[*ast.Func](node)
	})
	return pure
}

// needlessLet finds let total = total + x in a block, which leaves the outer total as it was.
func (l *linter) needlessLet(let *ast.Let) {
	b := l.bindingOf(let.Target)
	if b != nil && b.hidesOuter && len(b.Uses) == 0 && b.Name != "_" {
		l.warn("needless-let", let.Target.Span(), "this let makes a second %s, which nothing uses", b.Name).
			WithHint("to change the outer one, leave out the let: %s = %s", b.Name, quote(let.Value, "..."))
	}
}

// droppedRecursion finds a function that gives a value in its base case, and ends in a call of itself without return.
func (l *linter) droppedRecursion(decl *ast.FuncDecl) {
	body := decl.Func.Body.Stmts
	if len(body) == 0 {
		return
	}
	last, ok := body[len(body)-1].(*ast.ExprStmt)
	if !ok {
		return
	}
	call, ok := last.X.(*ast.Call)
	if !ok || l.bindingOf(call.X) != l.Bindings[decl.Name] {
		return
	}
	givesValue := false
	ast.Walk(decl.Func.Body, func(node ast.Node) bool {
		if result, ok := node.(*ast.Return); ok && result.Value != nil && !ast.Is[*ast.None](result.Value) {
			givesValue = true
		}
		return !ast.Is[ast.Expr](node) // which may be another function
	})
	if givesValue {
		d := l.warn("dropped-result", call.Span(), "nothing uses what this call gives, so %s gives none", decl.Name.Text)
		rewrite(d, call, "return "+quote(call, decl.Name.Text+"(...)"), call)
	}
}
