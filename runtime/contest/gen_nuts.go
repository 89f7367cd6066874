package contest

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/world"
)

// The limits of the nuts contest.
const (
	nutsMaxSide  = 19
	nutsMaxCount = 15
)

var errNoSteps = errors.New("only the robots contest has steps")

// A nutsCase is a random field, with Larry on it.
type nutsCase struct{ layout }

func checkNutsShape(s Shape) error {
	if s.Steps != Free {
		return errNoSteps
	}
	return checkRoom(s, 1, "nuts")
}

// randomNuts draws a case. The order and the ranges of its draws fix what a seed gives, so they must not change.
func randomNuts(r rng, shape Shape) randomCase {
	rows, cols := r.edgeBiased(1, nutsMaxSide), r.edgeBiased(1, nutsMaxSide)
	if r.oneIn(4) { // a small field is often full
		rows, cols = r.between(1, 4), r.between(1, 4)
	}
	if rows*cols <= shape.pieces() {
		side := sideFor(shape.pieces() + 1)
		rows, cols = max(rows, side), max(cols, side)
	}
	s := nutsCase{layout{rows: fixedOr(shape.Rows, rows), cols: fixedOr(shape.Cols, cols)}}
	// Larry slips between walls diagonally, so it takes many to be in his way.
	walls := s.wallCount(r, shape, 20, 50, 1+max(shape.Count, 0))
	s.addWalls(r, walls)
	s.scatter(r, 1, "L")
	s.scatter(r, fixedOr(shape.Count, min(r.edgeBiased(0, nutsMaxCount), s.rows*s.cols-1-walls)), "#")
	return s
}

// addWalls puts walls on an empty field so that all the other cells stay
// connected, and any nuts on them can be reached. It is invasion percolation:
// every cell gets a random rank, the open part grows from one cell by its
// neighbour of lowest rank, and what is left over at the end is wall.
func (s *nutsCase) addWalls(r rng, count int) {
	if count == 0 {
		return
	}
	const ranks = 64
	var frontier [ranks][]int32
	open, seen := make([]bool, s.rows*s.cols), make([]bool, s.rows*s.cols)
	start := r.IntN(len(open))
	frontier[0], seen[start] = []int32{int32(start)}, true
	for range len(open) - count {
		lowest := &frontier[slices.IndexFunc(frontier[:], func(cells []int32) bool { return len(cells) > 0 })]
		last := len(*lowest) - 1
		i := int((*lowest)[last])
		open[i], *lowest = true, (*lowest)[:last]
		for dir := range world.DownRight + 1 {
			if next := s.cell(i).Next(dir); next.In(s.rows, s.cols) && !seen[s.index(next)] {
				rank := r.IntN(ranks)
				frontier[rank], seen[s.index(next)] = append(frontier[rank], int32(s.index(next))), true
			}
		}
	}
	for i, isOpen := range open {
		if !isOpen {
			s.pieces = append(s.pieces, newPiece(s.cell(i), 'X'))
		}
	}
}

// distancesFrom returns Larry's fewest moves from a cell to every cell, or -1 where he cannot go.
func (s nutsCase) distancesFrom(from world.Cell) []int {
	cells, distances := s.cells(), slices.Repeat([]int{-1}, s.rows*s.cols)
	distances[s.index(from)] = 0
	for queue := []world.Cell{from}; len(queue) > 0; queue = queue[1:] {
		for dir := range world.DownRight + 1 {
			if next := queue[0].Next(dir); next.In(s.rows, s.cols) && cells[s.index(next)] != 'X' && distances[s.index(next)] < 0 {
				distances[s.index(next)], queue = distances[s.index(queue[0])]+1, append(queue, next)
			}
		}
	}
	return distances
}

// sites returns Larry's cell, and then those of the nuts.
func (s nutsCase) sites() []world.Cell {
	sites := make([]world.Cell, 1)
	for _, p := range s.pieces {
		switch p.letter {
		case 'L':
			sites[0] = p.cell()
		case '#':
			sites = append(sites, p.cell())
		}
	}
	return sites
}

// fits also refuses a field on which walls cut a nut off, as it has no answer.
func (s nutsCase) fits(shape Shape) bool {
	if !s.hasShape(shape, "#") {
		return false
	}
	if shape.Walls == 0 {
		return true
	}
	sites := s.sites()
	distances := s.distancesFrom(sites[0])
	return !slices.ContainsFunc(sites, func(c world.Cell) bool { return distances[s.index(c)] < 0 })
}

func (s nutsCase) appendTo(file []byte) []byte {
	return s.layout.appendTo(fmt.Appendf(file, "%d %d\n", s.rows, s.cols))
}

func (s nutsCase) shrinks() iter.Seq[randomCase] {
	return casesFrom(chain(s.withFewerPieces, s.cropped, s.withPieceMoved), func(l layout) (randomCase, bool) {
		return nutsCase{l}, l.count("L") == 1
	})
}

// cropped yields the field with fewer rows, with fewer columns, and with one less of each.
func (s nutsCase) cropped(yield func(layout) bool) {
	const small = 8
	for length := max(s.rows, s.cols) - 1; length > 0; length /= 2 {
		for _, c := range cuts(max(s.rows, s.cols), length) {
			if c.fits(s.rows) && !yield(s.without(c, cut{})) || c.fits(s.cols) && !yield(s.without(cut{}, c)) {
				return
			}
		}
	}
	if min(s.rows, s.cols) == 1 || max(s.rows, s.cols) > small {
		return
	}
	for _, rows := range cuts(s.rows, 1) {
		for _, cols := range cuts(s.cols, 1) {
			if !yield(s.without(rows, cols)) {
				return
			}
		}
	}
}

func (s nutsCase) board() nuts.Board {
	board, _ := nuts.Parse(string(s.layout.appendTo(nil))) // every case is a valid picture
	return board
}

func (nutsCase) lastMove() world.Dir { return world.DownRight }

func (s nutsCase) shortest(ctx context.Context) ([]world.Dir, error) {
	solution, err := nuts.Solve(ctx, s.board(), world.Effort{})
	return provenMoves(solution.Moves, solution.Optimal, err)
}

func (s nutsCase) replay(moves []world.Dir) (string, error) {
	after, err := s.board().Apply(moves)
	switch {
	case err != nil || after.Solved():
		return "", err
	case after.Count() > 0:
		return fmt.Sprintf("the nut at %v is still there", after.Nuts()[0]), nil
	}
	at, _ := after.Larry()
	home, _ := after.Home()
	return fmt.Sprintf("Larry is at %v, not at home at %v", at, home), nil
}
