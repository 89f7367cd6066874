package nuts

import (
	"context"

	"github.com/gridlang/gridlang/runtime/nuts/internal/terrain"
	"github.com/gridlang/gridlang/runtime/world"
)

// Path returns the moves of a shortest way between two cells: as many as
// Distance counts, and always the same ones. The budget may be nil.
func (b Board) Path(ctx context.Context, from, to world.Cell, budget *world.Budget) (moves []world.Dir, reachable bool, err error) {
	length, reachable, err := b.Distance(ctx, from, to, budget)
	if !reachable {
		return nil, false, err
	}
	moves = terrain.AppendStraight(nil, from, to)
	at, isOpen := from, len(moves) == length
	for _, dir := range moves {
		at = at.Next(dir)
		isOpen = isOpen && !b.isWall(at)
	}
	charge := chargeTo(ctx, budget)
	if isOpen {
		err = charge(int64(len(moves)))
	} else if err = charge(int64(b.rows*b.cols) / 16); err == nil { // for the bitboard
		moves, err = terrain.NewBFS(terrain.NewBitboard(b.terrain(), []world.Cell{from, to})).Route(0, 1, charge)
	}
	return moves, err == nil, err
}
