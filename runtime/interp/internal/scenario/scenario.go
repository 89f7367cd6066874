// Package scenario does the statements that work on boards.
//
// Each function here takes what is known when a statement is compiled, and
// returns the code that runs it on the values of its operands. That code sets
// the global board last, so a statement that fails leaves it as it was.
package scenario

import (
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
)

// current returns the global board, for the statement that what names.
func current(r *run.Run, what string) (worlds.Board, error) {
	if b, ok := globalBoard(r.Module); ok {
		return b, nil
	}
	v := r.Module.Globals[value.BoardSlot]
	if v == value.None() {
		return nil, resolve.NoGrid(what)
	}
	return nil, fault.New("%s needs a grid, but the variable board holds %s", what, v.Noun()).Hinting(resolve.NoGrid(what).Words().Hint)
}

// operandOrCurrent returns the board that an operand gives or, without it, the global one.
func operandOrCurrent(r *run.Run, what string, operand ast.Expr, v value.Value) (worlds.Board, error) {
	if operand == nil {
		return current(r, what)
	}
	b, ok := value.As[worlds.Board](v)
	if !ok {
		return nil, at(operand, fault.New("%s needs a board, not %s", what, v.Noun()).WithHint("print(x) prints any value"))
	}
	return b, nil
}

// at points an error at an operand, if that was written.
func at(operand ast.Expr, err error) error {
	if err == nil || operand == nil {
		return err
	}
	return fault.At(operand.Span(), err)
}

// change runs a statement that makes a new board from the global one.
func change(what string, next func(r *run.Run, b worlds.Board, args []value.Value) (worlds.Board, error)) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		b, err := current(r, what)
		if err == nil {
			err = catchUp(r)
		}
		if err == nil {
			b, err = next(r, b, args)
		}
		if err != nil {
			return value.None(), err
		}
		return replace(r, b)
	}
}

// kindNamed returns the kind that the running code names.
func kindNamed(r *run.Run, name string) (*worlds.Kind, error) {
	kind, err := worlds.Named(r.Module, name)
	if err != nil { // the resolver has seen a declaration
		return nil, resolve.NoKindYet(name)
	}
	return kind, nil
}

// Seed is the seed statement.
func Seed(r *run.Run, args []value.Value) (value.Value, error) {
	seed, whole := args[0].Whole()
	if !whole {
		return args[0], fault.New("a seed must be an int, not %s", value.Brief(args[0]))
	}
	random, err := r.Random()
	if err == nil {
		random.Seed(seed, 0)
	}
	return value.None(), err
}
