package nuts

import (
	"cmp"
	"context"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/nuts/internal/terrain"
	"github.com/gridlang/gridlang/runtime/world"
)

// CanMove reports whether Larry may move in a direction.
func (b Board) CanMove(dir world.Dir) bool {
	if !b.hasLarry || dir > world.DownRight {
		return false
	}
	next := b.larry.Next(dir)
	return next.In(b.rows, b.cols) && !b.isWall(next)
}

// Apply returns the board after Larry has made the moves and collected the
// nuts on his way. An illegal move gives a *world.MoveError.
func (b Board) Apply(moves []world.Dir) (Board, error) {
	if !b.hasLarry {
		return Board{}, ErrNoLarry
	}
	d := b.edit(0)
	at := b.larry
	for i, dir := range moves {
		if dir > world.DownRight {
			return Board{}, world.NewMoveError(i, dir, msg.New("it is none of Larry's eight directions"))
		}
		next := at.Next(dir)
		if !next.In(b.rows, b.cols) {
			return Board{}, world.NewMoveError(i, dir, msg.New("Larry is at %v and would leave the board", at))
		}
		switch d.at(next) {
		case cells.Wall:
			return Board{}, world.NewMoveError(i, dir, msg.New("Larry is at %v and there is a wall at %v", at, next))
		case nut:
			d.set(next, cells.Empty)
		}
		at = next
	}
	d.board.larry = at
	return d.finish(), nil
}

// Distance returns Larry's fewest moves between two cells. They cannot be
// reached from each other if either is a wall or walls lie all the way between
// them. The search round walls is paid from the budget, which may be nil.
func (b Board) Distance(ctx context.Context, from, to world.Cell, budget *world.Budget) (moves int, reachable bool, err error) {
	if err := b.checkCells(from, to); err != nil {
		return 0, false, err
	}
	if b.walls == 0 {
		return terrain.KingMoves(from, to), true, nil
	}
	if b.isWall(from) || b.isWall(to) {
		return 0, false, nil
	}
	return terrain.Distance(b.terrain(), from, to, chargeTo(ctx, budget))
}

// chargeTo pays for a search from a budget, and stops it when that or the context ends.
func chargeTo(ctx context.Context, budget *world.Budget) terrain.ChargeFunc {
	return func(units int64) error { return cmp.Or(budget.Spend(units), ctx.Err()) }
}

func (b Board) terrain() terrain.Grid {
	return terrain.Grid{Rows: b.rows, Cols: b.cols, Cells: b.cells}
}
