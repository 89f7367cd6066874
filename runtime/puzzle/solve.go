package puzzle

import (
	"context"
	"fmt"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/world"
)

// Solution is a way from one board to another.
type Solution struct {
	Moves   []world.Dir
	Optimal bool // whether it is proven that no way is shorter
	Bound   int  // no way has fewer moves than this
}

// Solve returns moves that lead from start to goal.
func Solve(ctx context.Context, start, goal Board, effort world.Effort) (Solution, error) {
	if start.size != goal.size {
		return Solution{}, fmt.Errorf("the board is %d x %d, but the goal is %d x %d",
			start.Rows(), start.Cols(), goal.Rows(), goal.Cols())
	}
	if !start.Reaches(goal) {
		return Solution{}, wrongParity(start)
	}
	m := meter.Start(ctx, effort)
	cols, home := start.Cols(), make([]int, start.size.cells())
	for cell, tile := range goal.Tiles() {
		home[tile] = cell
	}
	distance := func(tile, cell int) int {
		dr, dc := cell/cols-home[tile]/cols, cell%cols-home[tile]%cols
		return max(dr, -dr) + max(dc, -dc)
	}
	total := 0
	for cell, tile := range start.Tiles() {
		if tile != 0 {
			total += distance(tile, cell)
		}
	}
	var moves []world.Dir
	var search func(b Board, h, left int) bool
	search = func(b Board, h, left int) bool {
		if h == 0 || h > left || m.Charge(1) != nil {
			return h == 0
		}
		for d := world.Up; d <= world.Right; d++ {
			next, ok := b.Move(d)
			if !ok || len(moves) > 0 && moves[len(moves)-1] == d.Opposite() {
				continue
			}
			tile := b.tile(int(next.blank))
			moves = append(moves, d)
			if search(next, h+distance(tile, int(b.blank))-distance(tile, int(next.blank)), left-1) {
				return true
			}
			moves = moves[:len(moves)-1]
		}
		return false
	}
	for bound := total; m.Err() == nil; bound += 2 {
		if search(start, total, bound) {
			return Solution{Moves: moves, Optimal: true, Bound: bound}, nil
		}
	}
	return Solution{}, m.Err()
}
