// Package approx finds short solutions of boards of any size, without proof.
//
// A board is solved a line at a time: once an outer row or column is home, what
// is left is a smaller board. Before each line, a beam search moves all the
// tiles nearer to their homes for as long as that pays. The wider the
// beam, the more of the work it does, and the shorter the solution.
package approx

import (
	"slices"
	"time"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

// linesTimePerStep is ample time for LineByLine, for each step that a tile is from home.
const linesTimePerStep = 500 * time.Nanosecond

// LineByLine solves a solvable position quickly, with no search. It heeds the
// meter's errors, on which it returns nil, but not its time.
func LineByLine(m *meter.Meter, p position.Position) []world.Dir {
	r := newPartialSolution(p)
	for !r.solved() {
		if m.Charge(r.solveLine()) != nil {
			return nil
		}
	}
	return r.moves
}

// BeamSearch solves a solvable position with a beam of the given width, and calls
// report now and then. When time runs short it finishes by lines alone, and complete
// is false. If the meter stops even that, there are no moves.
func BeamSearch(m *meter.Meter, p position.Position, width int, report func()) (moves []world.Dir, complete bool) {
	r := newPartialSolution(p)
	deadline := m.Allowed() - time.Duration(r.rest.Manhattan())*linesTimePerStep
	b := beam{width: width, spend: func(units int) bool {
		report()
		return m.Spend(int64(units)) && m.Used() < deadline
	}}
	for complete = true; !r.solved(); {
		if complete {
			moves, complete = b.search(r.rest)
			r.play(moves)
		}
		if !r.solved() && !m.Spend(r.solveLine()) {
			return nil, false
		}
	}
	return r.moves, complete
}

// MaxWidth returns the widest beam that is modest in memory, and quick to stop, on a board of so many cells.
func MaxWidth(cells int) int { return min(1<<24/cells, 1<<17) }

// BeamCost returns about how many units of work BeamSearch takes for a solution of some length.
func BeamCost(width, length int) int64 {
	return int64(length) * int64(width*unitsPerState+cellsPerRelaxation)
}

// Reversed returns the moves that undo the given ones.
func Reversed(moves []world.Dir) []world.Dir {
	back := slices.Clone(moves)
	for i, d := range moves {
		back[len(moves)-1-i] = d.Opposite()
	}
	return back
}

// A partialSolution is the moves so far, and the part of the board that they leave unsolved.
type partialSolution struct {
	moves []world.Dir
	rest  position.Position
}

func newPartialSolution(p position.Position) partialSolution {
	return partialSolution{moves: []world.Dir{}, rest: p.Crop(0)}
}

func (r *partialSolution) solved() bool { return r.rest.Solved() }

// play adds moves. One that undoes the last takes it back instead.
func (r *partialSolution) play(moves []world.Dir) {
	for _, d := range moves {
		r.rest.Move(d)
		if last := len(r.moves) - 1; last >= 0 && r.moves[last] == d.Opposite() {
			r.moves = r.moves[:last]
		} else {
			r.moves = append(r.moves, d)
		}
	}
	r.rest = r.rest.Crop(0)
}

// solveLine solves a short side of the board, the one farther from the blank's
// home, and returns the units of work that it took.
func (r *partialSolution) solveLine() int64 {
	p := r.rest
	if len(p.Homes) == 4 {
		r.play(solveSquare(p))
		return 1
	}
	symmetry := position.Canonical(p)
	moves := solveTopRow(symmetry.Apply(p))
	symmetry.Unmap(moves)
	r.play(moves)
	return int64(2*len(moves) + len(p.Homes))
}

// solveSquare solves 2 x 2 cells, where the blank can only circle one way or the other.
func solveSquare(p position.Position) []world.Dir {
	clockwise := [4]world.Dir{world.Right, world.Down, world.Up, world.Left}
	anticlockwise := [4]world.Dir{world.Down, world.Left, world.Right, world.Up}
	circle := func(from [4]world.Dir) (moves []world.Dir) {
		for p := p.Clone(); !p.Solved(); {
			moves = append(moves, from[p.Blank])
			p.Move(from[p.Blank])
		}
		return moves
	}
	// Twelve moves either way come back to the start.
	if moves := circle(clockwise); len(moves) <= 6 {
		return moves
	}
	return circle(anticlockwise)
}
