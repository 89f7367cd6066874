// Package deepen finds shortest solutions by iterative deepening (IDA*), with no
// tables. It suits boards that are small, or of any size and near their goal.
//
// A round follows every sequence of moves, depth first, for as long as the moves
// made plus a lower bound on the moves left stay within a limit. If it finds no
// solution, the limit goes up. The bound is the sum of the tiles' distances from
// home, plus 2 for each tile that must step out of its own row or column to let
// others pass (a "linear conflict").
package deepen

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
	limit     int

	board *board
	path  []step
}

// A step is a board on the path that the search is following.
type step struct {
	untried uint8     // a bit for each direction still to try from here
	move    world.Dir // the move that led here
	change  change    // what that move did
	slack   int32     // by how much the limit passes the moves made plus the bound
}

// New prepares the search for a solvable position.
func New(p position.Position) *Search {
	s := &Search{start: p, manhattan: p.Manhattan(), board: newBoard(p.Crop(0))}
	s.estimate = s.manhattan
	for _, conflicts := range s.board.inLine {
		s.estimate += conflicts
	}
	s.beginRound(s.estimate)
	return s
}

// Bound returns the length that the search is trying. No solution is shorter.
func (s *Search) Bound() int { return s.limit }

// Raise tells the search that no solution is shorter than bound.
func (s *Search) Raise(bound int) {
	if bound > s.limit {
		for len(s.path) > 1 {
			s.retreat()
		}
		s.beginRound(bound)
	}
}

func (s *Search) beginRound(limit int) {
	// Each step beyond the unsolved part pushes a tile off its home, which wastes
	// two moves, so the limit keeps the blank within a margin.
	if len(s.board.Homes) < len(s.start.Homes) {
		s.board = newBoard(s.start.Crop((limit - s.manhattan) / 2))
	}
	s.limit = limit
	s.path = append(s.path[:0], step{untried: s.board.exits[s.board.Blank], slack: int32(limit - s.estimate)})
}

// Run searches for about so many units of work, or to the end of the round, and
// returns the units that it took. The moves are nil until it has found the
// first of the shortest solutions, in the order U, D, L, R.
func (s *Search) Run(units int64) (moves []world.Dir, spent int64) {
	b := s.board
	b.work = 0
	for len(s.path) <= s.limit {
		if b.work >= units*workPerUnit {
			return nil, units
		}
		at := &s.path[len(s.path)-1]
		if at.untried != 0 {
			s.tryNext(at)
			continue
		}
		if len(s.path) == 1 {
			s.beginRound(s.limit + 2)
			return nil, 1 + (b.work+int64(len(s.start.Homes)))/workPerUnit
		}
		s.retreat()
	}
	moves = make([]world.Dir, s.limit)
	for i := range moves {
		moves[i] = s.path[i+1].move
	}
	return moves, 1 + b.work/workPerUnit
}

func (s *Search) retreat() {
	last := len(s.path) - 1
	s.board.undo(s.path[last].move, s.path[last].change)
	s.path = s.path[:last]
}

// tryNext takes a step's next move, if that stays within the limit.
func (s *Search) tryNext(at *step) {
	d := position.FirstDir(at.untried)
	at.untried &= at.untried - 1
	if c, made := s.board.try(d, at.slack); made {
		s.path = append(s.path, step{position.Onward(s.board.exits[s.board.Blank], d), d, c, at.slack - int32(c.waste)})
	}
}
