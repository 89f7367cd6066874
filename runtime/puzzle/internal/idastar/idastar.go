// Package idastar finds shortest solutions by iterative-deepening A* (IDA*), with
// no tables. It suits boards that are small, or of any size and near their goal.
//
// An iteration follows every sequence of moves, depth first, for as long as the
// moves made plus a lower bound on the moves left stay within a threshold. If it
// finds no solution the threshold goes up by 2, since all solutions of a board
// have the same parity; so the first solution found is a shortest. The bound is
// the Manhattan distance plus linear conflicts: 2 for each tile that must step out
// of its own row or column to let others pass.
package idastar

import (
	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

// Search is the search for one position's shortest solution. It runs in slices,
// so that its caller can do other work between them.
type Search struct {
	start     position.Position
	manhattan int
	estimate  int // the start's lower bound
	threshold int

	board *board
	path  []step
}

// A step is a board on the path that the search is following.
type step struct {
	untried uint8     // a bit for each direction still to try from here
	move    world.Dir // the move that led here
	change  change    // what that move did
	slack   int32     // by how much the threshold passes the moves made plus the bound
}

// New prepares the search for a solvable position.
func New(p position.Position) *Search {
	s := &Search{start: p, manhattan: p.Manhattan(), board: newBoard(p.Crop(0))}
	s.estimate = s.manhattan
	for _, conflicts := range s.board.lineConflicts {
		s.estimate += conflicts
	}
	s.beginIteration(s.estimate)
	return s
}

// Bound returns the length that the search is trying. No solution is shorter.
func (s *Search) Bound() int { return s.threshold }

// RaiseBound tells the search that no solution is shorter than bound.
func (s *Search) RaiseBound(bound int) {
	if bound > s.threshold {
		for len(s.path) > 1 {
			s.backtrack()
		}
		s.beginIteration(bound)
	}
}

func (s *Search) beginIteration(threshold int) {
	// Each step beyond the unsolved part pushes a tile off its home, which wastes
	// two moves, so the threshold keeps the blank within a margin.
	if len(s.board.Homes) < len(s.start.Homes) {
		s.board = newBoard(s.start.Crop((threshold - s.manhattan) / 2))
	}
	s.threshold = threshold
	s.path = append(s.path[:0], step{untried: s.board.legalMoves[s.board.Blank], slack: int32(threshold - s.estimate)})
}

// Run searches for about so many units of work, or to the end of the iteration, and
// returns the units that it took. The moves are nil until it has found the
// first of the shortest solutions, in the order U, D, L, R.
func (s *Search) Run(units int64) (moves []world.Dir, spent int64) {
	b := s.board
	b.work = 0
	for len(s.path) <= s.threshold {
		if b.work >= units*workPerUnit {
			return nil, units
		}
		at := &s.path[len(s.path)-1]
		if at.untried != 0 {
			s.tryNext(at)
			continue
		}
		if len(s.path) == 1 {
			s.beginIteration(s.threshold + 2)
			return nil, 1 + (b.work+int64(len(s.start.Homes)))/workPerUnit
		}
		s.backtrack()
	}
	moves = make([]world.Dir, s.threshold)
	for i := range moves {
		moves[i] = s.path[i+1].move
	}
	return moves, 1 + b.work/workPerUnit
}

func (s *Search) backtrack() {
	last := len(s.path) - 1
	s.board.undo(s.path[last].move, s.path[last].change)
	s.path = s.path[:last]
}

// tryNext takes a step's next move, if that stays within the threshold.
func (s *Search) tryNext(at *step) {
	d := position.FirstDir(at.untried)
	at.untried &= at.untried - 1
	if c, made := s.board.try(d, at.slack); made {
		s.path = append(s.path, step{position.WithoutReverse(s.board.legalMoves[s.board.Blank], d), d, c, at.slack - int32(c.rise)})
	}
}
