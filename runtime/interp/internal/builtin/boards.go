package builtin

import (
	"cmp"
	"math"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/world"
)

// onBoard returns the named function, whose first argument is a board.
func onBoard(name string, action func(*run.Run, worlds.Board, []value.Value) (value.Value, error)) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		if board, ok := worlds.BoardOf(args[0]); ok {
			return action(r, board, args)
		}
		return value.None(), vm.WrongType(name, "a board", args[0])
	}
}

func after(r *run.Run, board worlds.Board, args []value.Value) (value.Value, error) {
	// A number counts steps, unless the board is of a declared world that has moves and no steps.
	kind, how := board.World(), args[1]
	if _, isNumber := how.Number(); !isNumber || kind.IsDeclared() && kind.Moves() && !kind.Steps() {
		mover, moves, err := worlds.ReadMoves(r, board, "after with moves", how)
		if err != nil {
			return how, err
		}
		end, err := mover.Apply(r, moves)
		if err != nil {
			return how, worlds.ExplainCounts(how, err)
		}
		return value.Of(end), nil
	}
	if r.Module.NoStepping {
		return how, fault.New("this exercise forbids step, and so after with a count").WithHint("work the steps out yourself")
	}
	stepper, steps, err := worlds.ReadSteps[worlds.Stepper](&r.Account, board, "after with a count", how)
	if err != nil {
		return how, err
	}
	return worlds.Value(stepper.After(r, steps))
}

func collisions(r *run.Run, board worlds.Board, args []value.Value) (value.Value, error) {
	collider, steps, err := worlds.ReadSteps[worlds.Collider](&r.Account, board, "collisions", args[1])
	if err != nil {
		return args[1], err
	}
	return collider.Collisions(&r.Account, steps)
}

// betweenCells returns the named function, whose arguments are a board and two of its cells.
func betweenCells(name msg.Text, answer func(worlds.Walker, *value.Account, world.Cell, world.Cell) (value.Value, error)) run.Action {
	return onBoard(string(name), func(r *run.Run, board worlds.Board, args []value.Value) (value.Value, error) {
		walker, err := worlds.Need[worlds.Walker](&r.Account, board, name)
		if _, isCanvas := board.(worlds.Canvas); isCanvas {
			// To give the board rules, as the usual hint says, would not help here.
			return args[0], diag.From(err).WithHint("only nuts has fixed walls and steps; here, search outwards with queue() and neighbours(b, cell), or let solve find the way in a world of your own")
		}
		from, fromErr := worlds.CellOn(board, args[1])
		to, toErr := worlds.CellOn(board, args[2])
		if err := cmp.Or(err, fromErr, toErr); err != nil {
			return args[0], err
		}
		return answer(walker, &r.Account, from, to)
	})
}

func put(r *run.Run, args []value.Value) (value.Value, error) {
	switch {
	case len(args) == 3:
		return worlds.Put(&r.Account, args[0], args[1], args[2])
	case args[1].Is(value.KindMap):
		return worlds.PutMap(&r.Account, args[0], args[1].Map())
	}
	return value.None(), vm.WrongType("put", "a cell and what goes there, or else a map of them", args[1])
}

func find(r *run.Run, args []value.Value) (value.Value, error) {
	return worlds.Find(&r.Account, args[0], args[1])
}

func neighbours(r *run.Run, board worlds.Board, args []value.Value) (value.Value, error) {
	cell, err := worlds.CellOn(board, args[1])
	switch {
	case err != nil:
		return args[1], err
	case len(args) == 2 || args[2] == value.Int(4):
		return worlds.Neighbours(&r.Account, board, cell, 4)
	case args[2] == value.Int(8):
		return worlds.Neighbours(&r.Account, board, cell, 8)
	}
	return args[2], fault.New("a cell has 4 or 8 neighbours, not %s", value.Brief(args[2])).WithHint("8 takes in the diagonal ones")
}

func toward(_ *run.Run, args []value.Value) (value.Value, error) {
	row, col, err := worlds.RowAndCol(args[0])
	if err != nil {
		return args[0], err
	}
	down, right, ok := worlds.Offset(args[1])
	if !ok {
		return args[1], fault.New("%s is not a direction", value.Brief(args[1])).
			WithHint("the directions are U, D, L, R, UL, UR, DL and DR; a pair such as (2, -1) gives rows and columns")
	}
	downFits, rightFits := true, true
	if len(args) == 3 {
		if !args[2].IsInt() {
			return value.None(), vm.WrongType("toward", "the number of steps as an int", args[2])
		}
		down, downFits = value.MultiplyInts(down, args[2].Int())
		right, rightFits = value.MultiplyInts(right, args[2].Int())
	}
	row, rowFits := value.AddInts(row, down)
	col, colFits := value.AddInts(col, right)
	if !downFits || !rightFits || !rowFits || !colFits {
		return args[0], value.Overflow()
	}
	return value.Pair(row, col), nil
}

func withState(r *run.Run, args []value.Value) (value.Value, error) {
	return worlds.Value(worlds.WithState(&r.Account, args[0], args[1]))
}

func explore(r *run.Run, board worlds.Board, args []value.Value) (_ value.Value, err error) {
	most := int64(math.MaxInt64)
	if len(args) == 2 {
		if most, err = worlds.Count(args[1], "boards"); err != nil {
			return args[1], err
		}
	}
	return worlds.Explore(r, board, most)
}

func ways(r *run.Run, board worlds.Board, _ []value.Value) (value.Value, error) {
	count, err := worlds.Ways(r, board)
	return value.Int(count), err
}

func cases(r *run.Run, args []value.Value) (value.Value, error) {
	kind, err := worlds.Named(r.Module, args[0].Str())
	if err != nil {
		return args[0], err
	}
	source, err := r.ReadFile(args[1])
	if err != nil {
		return args[1], err
	}
	return kind.Files.Cases(r, source)
}
