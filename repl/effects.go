package repl

import (
	"slices"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp"
)

// valueOf returns the expression whose value a statement echoes, or nil.
func valueOf(stmt ast.Stmt) ast.Expr {
	alone, ok := stmt.(*ast.ExprStmt)
	if !ok {
		return nil
	}
	switch alone.X.(type) {
	case *ast.Grid, *ast.Load, *ast.Solve:
		return nil
	}
	return alone.X
}

// mayPrint reports whether a statement is of a kind that tends to print something other than the board.
func mayPrint(stmt ast.Stmt) bool {
	switch stmt.(type) {
	case *ast.ExprStmt, *ast.If, *ast.While, *ast.For, *ast.Repeat:
		return true
	}
	return false
}

// isSolve reports whether a statement is solve, which prints its answer.
func isSolve(stmt ast.Stmt) bool {
	alone, ok := stmt.(*ast.ExprStmt)
	if ok {
		_, ok = alone.X.(*ast.Solve)
	}
	return ok
}

// makesBoard reports whether a statement starts a new board, which has no changes to mark.
func makesBoard(stmt ast.Stmt) bool {
	if alone, ok := stmt.(*ast.ExprStmt); ok {
		switch alone.X.(type) {
		case *ast.Grid, *ast.Load:
			return true
		}
	}
	return false
}

// onlyLooks reports whether statements surely change no variable. Those need no
// copy of the state, :undo passes over them, and they do not end the chance to :redo.
func onlyLooks(stmts []ast.Stmt, globals []interp.Variable) bool {
	var todo []ast.Expr
	for _, stmt := range stmts {
		switch stmt := stmt.(type) {
		case *ast.Show:
			todo = append(todo, stmt.Board)
		case *ast.Save:
			todo = append(todo, stmt.File)
		case *ast.Expect:
			todo = append(todo, stmt.Cond, stmt.Message)
		default:
			if valueOf(stmt) == nil {
				return false
			}
			todo = append(todo, valueOf(stmt))
		}
	}
	for len(todo) > 0 {
		parts, harmless := operands(todo[len(todo)-1], globals)
		if !harmless {
			return false
		}
		todo = append(todo[:len(todo)-1], parts...)
	}
	return true
}

// operands returns the parts of an expression, and whether it changes nothing provided that they do not.
func operands(x ast.Expr, globals []interp.Variable) (parts []ast.Expr, harmless bool) {
	switch x := x.(type) {
	case nil, *ast.Int, *ast.Float, *ast.String, *ast.Bool, *ast.None, *ast.Name:
		return nil, true
	case *ast.Paren:
		return []ast.Expr{x.X}, true
	case *ast.Unary:
		return []ast.Expr{x.X}, true
	case *ast.Field:
		return []ast.Expr{x.X}, true
	case *ast.Binary:
		return []ast.Expr{x.X, x.Y}, true
	case *ast.Index:
		return []ast.Expr{x.X, x.Key}, true
	case *ast.Slice:
		return []ast.Expr{x.X, x.Low, x.High, x.Step}, true
	case *ast.Tuple:
		return x.Items, true
	case *ast.List:
		return x.Items, true
	case *ast.Map:
		return slices.Concat(x.Keys, x.Values), true
	case *ast.Grid:
		return []ast.Expr{x.Rows, x.Cols, x.From}, true
	case *ast.Solve:
		return []ast.Expr{x.On, x.To, x.Within}, true
	case *ast.Call:
		name, ok := x.X.(*ast.Name)
		return x.Args, ok && !defines(globals, name.Text) && harmlessCall(name.Text, len(x.Args))
	}
	return nil, false
}

func harmlessCall(builtIn string, args int) bool {
	switch builtIn {
	case "sorted", "min", "max":
		return args == 1 // a second may be a function of the script's
	case "print", "len", "range", "str", "int", "float", "list", "tuple", "type", "abs", "sum", "round",
		"format", "reversed", "enumerate", "zip", "join", "split", "keys", "values", "items", "get",
		"after", "collisions", "distance":
		return true
	}
	return false
}

func defines(globals []interp.Variable, name string) bool {
	return slices.ContainsFunc(globals, func(v interp.Variable) bool { return v.Name == name })
}
