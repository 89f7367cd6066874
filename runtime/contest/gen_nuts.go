package contest

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// The limits of the nuts contest.
const (
	nutsMaxSide  = 19
	nutsMaxCount = 15
)

var errNoSteps = errors.New("only the robots contest has steps")

type nutsCase struct{ layout }

func checkNutsShape(s Shape) error {
	if s.Steps != Free {
		return errNoSteps
	}
	return checkRoom(s, 1, "nuts")
}

func randomNuts(d rng, shape Shape) randomCase {
	rows, cols := d.edgeBiased(1, nutsMaxSide), d.edgeBiased(1, nutsMaxSide)
	if d.oneIn(4) { // a small field is often full
		rows, cols = d.between(1, 4), d.between(1, 4)
	}
	if rows*cols <= shape.Count {
		side := sideFor(shape.Count + 1)
		rows, cols = max(rows, side), max(cols, side)
	}
	s := nutsCase{layout{rows: fixedOr(shape.Rows, rows), cols: fixedOr(shape.Cols, cols)}}
	s.scatter(d, 1, "L")
	s.scatter(d, fixedOr(shape.Count, min(d.edgeBiased(0, nutsMaxCount), s.rows*s.cols-1)), "#")
	return s
}

func (s nutsCase) appendTo(file []byte) []byte {
	return s.layout.appendTo(fmt.Appendf(file, "%d %d\n", s.rows, s.cols))
}

func (s nutsCase) shrinks() iter.Seq[randomCase] {
	return casesFrom(chain(s.withFewerPieces, s.cropped, s.withPieceMoved), func(l layout) (randomCase, bool) {
		return nutsCase{l}, slices.ContainsFunc(l.pieces, func(p piece) bool { return p.letter == 'L' })
	})
}

// cropped yields the field with fewer rows, with fewer columns, and with one less of each.
func (s nutsCase) cropped(yield func(layout) bool) {
	const small = 8
	for length := max(s.rows, s.cols) - 1; length > 0; length /= 2 {
		for c := range cuts(max(s.rows, s.cols), length) {
			if c.fits(s.rows) && !yield(s.without(c, cut{})) || c.fits(s.cols) && !yield(s.without(cut{}, c)) {
				return
			}
		}
	}
	if min(s.rows, s.cols) == 1 || max(s.rows, s.cols) > small {
		return
	}
	for rows := range cuts(s.rows, 1) {
		for cols := range cuts(s.cols, 1) {
			if !yield(s.without(rows, cols)) {
				return
			}
		}
	}
}
