package interp

import (
	"context"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/builtin"
	"github.com/gridlang/gridlang/runtime/interp/internal/compile"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/scene"
)

// Eval runs statements for a prompt. It returns the value of a last one that is
// an expression, or nil if there is none or the value is none.
func (s *Session) Eval(ctx context.Context, statements *ast.File) (*Value, error) {
	const longest = 10_000
	result, err := s.evaluate(ctx, statements)
	if err != nil || result == value.None() {
		return nil, err
	}
	shown := describe(result, longest)
	shown.Board = drawnIn(s.module, scene.Frame{Board: shown.Board}).Board
	return &shown, nil
}

// ReadOnly reports whether statements surely leave the session's state as it is.
// A prompt needs no copy of the state to take those back.
func (s *Session) ReadOnly(stmts []ast.Stmt) bool {
	readOnly := true
	for _, stmt := range stmts {
		ast.Walk(stmt, func(node ast.Node) bool {
			readOnly = readOnly && s.onlyReads(node)
			return readOnly
		})
	}
	return readOnly
}

// onlyReads reports whether a node changes nothing, provided that its parts do not.
func (s *Session) onlyReads(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.ExprStmt:
		return Echoes(node)
	case *ast.Call:
		name, ok := node.X.(*ast.Name)
		if !ok || s.Defines(name.Text) {
			return false
		}
		native := builtin.Lookup(name.Text)
		return native != nil && (native.Effect == vm.ReadOnly || native.Effect == vm.CallsKey && len(node.Args) == 1)
	case *ast.Show, *ast.Save, *ast.Expect:
		return true
	case *ast.Func:
		return false // its parameters could hide a built-in function
	}
	_, isExpression := node.(ast.Expr)
	return isExpression
}

// Echoes reports whether a statement is an expression whose value Eval returns.
// Grid, load and solve are not: standing alone, they set a variable instead.
func Echoes(stmt ast.Stmt) bool {
	alone, ok := stmt.(*ast.ExprStmt)
	return ok && !compile.SetsGlobal(alone.X)
}
