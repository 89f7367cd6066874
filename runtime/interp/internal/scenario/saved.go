package scenario

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
)

// savedBoard is a script that save has written: a grid statement and, where a
// picture cannot tell all, one more that adds the state or an empty grid's walls.
type savedBoard struct {
	grid  *ast.Grid
	state ast.Expr // nil if it has none
}

// IsSaved reports whether a script holds a board as save writes one, and nothing else.
func IsSaved(file *ast.File) bool {
	_, ok := readSaved(file)
	return ok
}

// scriptIn returns the script in a .grid file that starts with a grid statement, and nil for any other file.
func scriptIn(source *diag.Source) *ast.File {
	if !strings.EqualFold(filepath.Ext(source.Name), ".grid") {
		return nil
	}
	file, err := lang.Parse(source)
	if err != nil || firstGrid(file) == nil {
		return nil
	}
	return file
}

func firstGrid(file *ast.File) *ast.Grid {
	if len(file.Stmts) > 0 {
		if first, ok := file.Stmts[0].(*ast.ExprStmt); ok {
			g, _ := first.X.(*ast.Grid)
			return g
		}
	}
	return nil
}

func readSaved(file *ast.File) (saved savedBoard, ok bool) {
	if saved.grid = firstGrid(file); saved.grid == nil || len(file.Stmts) > 2 || !IsConstant(saved.grid) {
		return saved, false
	}
	isEmptyGrid := saved.grid.Kind == ""
	if len(file.Stmts) == 1 {
		return saved, isEmptyGrid || saved.grid.Rows == nil
	}
	switch second := file.Stmts[1].(type) {
	case *ast.Place:
		if len(second.Cells) == 1 {
			walls, isField := second.Cells[0].(*ast.Field)
			return saved, isEmptyGrid && second.Thing == "wall" && isField && IsConstant(walls.X)
		}
	case *ast.Assign:
		args := argumentsOf(second.Value, "with_state")
		if second.Op == "" && isName(second.Target, "board") && len(args) == 2 && isName(args[0], "board") {
			saved.state = args[1]
			return saved, IsConstant(saved.state)
		}
	}
	return saved, false
}

func isName(e ast.Expr, text string) bool {
	name, ok := e.(*ast.Name)
	return ok && name.Text == text
}

// argumentsOf returns the arguments of e, if it is a call of the named function.
func argumentsOf(e ast.Expr, function string) []ast.Expr {
	if call, ok := e.(*ast.Call); ok && isName(call.X, function) {
		return call.Args
	}
	return nil
}

// IsConstant reports whether an expression is a value as worlds.Literal writes it.
func IsConstant(e ast.Expr) bool {
	all := func(items []ast.Expr) bool {
		return !slices.ContainsFunc(items, func(e ast.Expr) bool { return !IsConstant(e) })
	}
	switch e := e.(type) {
	case nil, *ast.Int, *ast.Float, *ast.String, *ast.Bool, *ast.None:
		return true
	case *ast.Paren:
		return IsConstant(e.X)
	case *ast.Unary:
		return e.Op == "-" && IsConstant(e.X)
	case *ast.Tuple:
		return all(e.Items)
	case *ast.List:
		return all(e.Items)
	case *ast.Grid:
		return all(GridOperands(e))
	case *ast.Call:
		return (len(argumentsOf(e, "with_state")) == 2 || len(argumentsOf(e, "range")) > 0 && len(e.Args) <= 3) && all(e.Args)
	}
	return false
}

// board returns the board that the script declares, without running it.
func (s savedBoard) board(r *run.Run, kind *worlds.Kind) (value.Value, error) {
	board, err := ConstantBoard(r, kind, s.grid)
	if err != nil || s.state == nil {
		return board, err
	}
	state, err := constantValue(r, s.state)
	if err != nil {
		return board, err
	}
	b, err := worlds.WithState(&r.Account, board, state)
	return worlds.Value(b, at(s.state, err))
}

// ConstantBoard returns the board of a grid expression for which IsConstant holds.
func ConstantBoard(r *run.Run, kind *worlds.Kind, g *ast.Grid) (_ value.Value, err error) {
	var operands [2]value.Value
	for i, e := range GridOperands(g) {
		if operands[i], err = constantValue(r, e); err != nil {
			return value.None(), err
		}
	}
	return gridOf(r, kind, g, operands[:])
}

// constantValue returns the value of an expression for which IsConstant holds.
func constantValue(r *run.Run, e ast.Expr) (v value.Value, err error) {
	all := func(items []ast.Expr) (values []value.Value) {
		values, err = value.MakeItems(&r.Account, len(items))
		for i := 0; i < len(values) && err == nil; i++ {
			values[i], err = constantValue(r, items[i])
		}
		return values
	}
	switch e := e.(type) {
	case nil:
		v = value.Unset()
	case *ast.Int:
		v = value.Int(e.Value)
	case *ast.Float:
		v = value.Float(e.Value)
	case *ast.String:
		v = value.String(e.Value)
	case *ast.Bool:
		v = value.Bool(e.Value)
	case *ast.Paren:
		v, err = constantValue(r, e.X)
	case *ast.Unary:
		if v, err = constantValue(r, e.X); err == nil {
			v, err = value.Unary(value.Subtract, v)
		}
	case *ast.Tuple:
		v = value.Tuple(all(e.Items)...)
	case *ast.List:
		v = (&value.List{Items: all(e.Items)}).Value()
	case *ast.Grid:
		var kind *worlds.Kind
		if kind, err = worlds.Named(r.Module, e.Kind); err == nil {
			v, err = ConstantBoard(r, kind, e)
		}
	case *ast.Call:
		if args := all(e.Args); err == nil && isName(e.X, "range") {
			var numbers value.Range
			numbers, err = value.MakeRange(args)
			v = numbers.Value()
		} else if err == nil {
			v, err = worlds.Value(worlds.WithState(&r.Account, args[0], args[1]))
		}
	default:
		v = value.None()
	}
	return v, at(e, err)
}
