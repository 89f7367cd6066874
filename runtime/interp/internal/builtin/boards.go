package builtin

import (
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
)

func init() {
	define([]vm.Native{
		{Name: "after", Min: 2, Max: 2, Effect: vm.ReadOnly, Run: after},
		{Name: "collisions", Min: 2, Max: 2, Effect: vm.ReadOnly, Run: collisions},
		{Name: "distance", Min: 3, Max: 3, Effect: vm.ReadOnly, Run: distance},
		{Name: "cases", Min: 2, Max: 2, Run: cases},
	})
}

func after(m *vm.Machine, args []value.Value) (value.Value, error) {
	board, ok := value.As[worlds.Board](args[0])
	if !ok {
		return wrongType("after", "a board", args[0])
	}
	if _, isCount := args[1].Number(); !isCount {
		mover, moves, err := worlds.ReadMoves(&m.Account, board, "after with moves", args[1])
		if err != nil {
			return args[1], err
		}
		return worlds.Value(mover.Apply(&m.Account, moves))
	}
	if m.Module.Rules.NoStepping {
		return args[1], fault.Hinted("work the steps out yourself", "this exercise forbids step, and so after with a count")
	}
	stepper, steps, err := worlds.ReadSteps(&m.Account, board, "after with a count", args[1])
	if err != nil {
		return args[1], err
	}
	return worlds.Value(stepper.After(&m.Account, steps))
}

func collisions(m *vm.Machine, args []value.Value) (value.Value, error) {
	board, ok := value.As[worlds.Board](args[0])
	if !ok {
		return wrongType("collisions", "a board", args[0])
	}
	stepper, steps, err := worlds.ReadSteps(&m.Account, board, "collisions", args[1])
	if err != nil {
		return args[1], err
	}
	return stepper.Collisions(&m.Account, steps)
}

func distance(m *vm.Machine, args []value.Value) (value.Value, error) {
	board, ok := value.As[worlds.Board](args[0])
	if !ok {
		return wrongType("distance", "a board", args[0])
	}
	walker, err := worlds.Need[worlds.Walker](&m.Account, board, "distance")
	if err != nil {
		return args[0], err
	}
	from, err := worlds.CellOn(board, args[1])
	if err != nil {
		return args[1], err
	}
	to, err := worlds.CellOn(board, args[2])
	if err != nil {
		return args[2], err
	}
	return walker.Distance(&m.Account, from, to)
}

func cases(m *vm.Machine, args []value.Value) (value.Value, error) {
	if !args[0].Is(value.KindString) {
		return wrongType("cases", "the kind as a string", args[0])
	}
	kind, err := worlds.Named(args[0].Str())
	if err != nil {
		return args[0], err
	}
	source, err := m.ReadFile(args[1])
	if err != nil {
		return args[1], err
	}
	return kind.Cases(&m.Account, source)
}
