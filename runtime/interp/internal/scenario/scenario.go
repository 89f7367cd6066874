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
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
)

// Action runs a statement. Its args are the statement's operands in the order
// of the syntax tree's fields; one that is left out is Unset.
type Action = func(m *vm.Machine, args []value.Value) (value.Value, error)

// current returns the global board, for the statement that what names.
func current(m *vm.Machine, what string) (worlds.Board, error) {
	v := m.Module.Globals[value.BoardSlot]
	if b, ok := value.As[worlds.Board](v); ok {
		return b, nil
	}
	if v == value.None() {
		return nil, resolve.NoGrid(what)
	}
	return nil, fault.Hinted(resolve.NoGrid(what).Hint, "%s needs a grid, but the variable board holds %s", what, v.Noun())
}

// operandOrCurrent returns the board that an operand gives or, without it, the global one.
func operandOrCurrent(m *vm.Machine, what string, operand ast.Expr, v value.Value) (worlds.Board, error) {
	if operand == nil {
		return current(m, what)
	}
	b, ok := value.As[worlds.Board](v)
	if !ok {
		return nil, at(operand, fault.Hinted("print(x) prints any value", "%s needs a board, not %s", what, v.Noun()))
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
func change(what string, next func(m *vm.Machine, b worlds.Board, args []value.Value) (worlds.Board, error)) Action {
	return func(m *vm.Machine, args []value.Value) (value.Value, error) {
		b, err := current(m, what)
		if err == nil {
			err = catchUp(m)
		}
		if err == nil {
			b, err = next(m, b, args)
		}
		if err != nil {
			return value.None(), err
		}
		return replace(m, b)
	}
}

// kindNamed returns the kind that the running code names.
func kindNamed(m *vm.Machine, name string) (*worlds.Kind, error) {
	kind, err := worlds.Of(m.Module).Named(name)
	if err != nil { // the resolver has seen a declaration
		return nil, resolve.NoKindYet(name)
	}
	return kind, nil
}

// Seed is the seed statement.
func Seed(m *vm.Machine, args []value.Value) (value.Value, error) {
	seed, whole := args[0].Whole()
	if !whole {
		return args[0], fault.New("a seed must be an int, not %s", value.Brief(args[0]))
	}
	random, err := m.Random()
	if err == nil {
		random.Seed(seed, 0)
	}
	return value.None(), err
}
