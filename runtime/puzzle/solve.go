package puzzle

import (
	"context"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/solver"
	"github.com/gridlang/gridlang/runtime/world"
)

// Solution is a way from one board to another.
type Solution struct {
	Moves   []world.Dir
	Optimal bool // whether it is proven that no way is shorter
	Bound   int  // no way has fewer moves than this
}

// Solve returns moves that lead from start to goal: the fewest, if it can prove
// that within the effort, and otherwise the fewest that it has found. Up to 9
// cells the answer is always proven. A proven answer has the same moves on every
// run. Solve may be called from several goroutines at once.
//
// If no moves lead to the goal, the error is a *world.UnsolvableError. If the
// context ends or the budget is spent, Solve returns that error together with
// its best answer so far, which has no moves if there was none.
func Solve(ctx context.Context, start, goal Board, effort world.Effort) (Solution, error) {
	if start.size != goal.size {
		return Solution{}, msg.Error("the board is %d x %d, but the goal is %d x %d",
			start.Rows(), start.Cols(), goal.Rows(), goal.Cols())
	}
	if err := checkSize(start.Rows(), start.Cols()); err != nil {
		return Solution{}, err
	}
	if !start.reaches(goal) {
		return Solution{}, wrongParity(start)
	}
	answer, err := solver.Solve(ctx, position.Between(start.Rows(), start.Cols(), start.Tiles(), goal.Tiles()), effort)
	return Solution{Moves: answer.Moves, Optimal: answer.Proven(), Bound: answer.Bound}, err
}
