package contest

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// The limits of the nuts contest.
const (
	nutsMostSide = 19
	nutsMostNuts = 15
)

var errNoSteps = errors.New("only the robots contest has steps")

type nutsSample struct{ layout }

func checkNutsShape(s Shape) error {
	if s.Steps != Free {
		return errNoSteps
	}
	return checkRoom(s, 1, "nuts")
}

func randomNuts(d dice, shape Shape) sample {
	rows, cols := d.edgy(1, nutsMostSide), d.edgy(1, nutsMostSide)
	if d.oneIn(4) { // a small field is often full
		rows, cols = d.between(1, 4), d.between(1, 4)
	}
	if rows*cols <= shape.Count {
		side := sideFor(shape.Count + 1)
		rows, cols = max(rows, side), max(cols, side)
	}
	s := nutsSample{layout{rows: given(shape.Rows, rows), cols: given(shape.Cols, cols)}}
	s.scatter(d, 1, "L")
	s.scatter(d, given(shape.Count, min(d.edgy(0, nutsMostNuts), s.rows*s.cols-1)), "#")
	return s
}

func (s nutsSample) appendTo(file []byte) []byte {
	return s.layout.appendTo(fmt.Appendf(file, "%d %d\n", s.rows, s.cols))
}

func (s nutsSample) smaller() iter.Seq[sample] {
	return samples(chain(s.thinned, s.cropped, s.nudged), func(l layout) (sample, bool) {
		return nutsSample{l}, slices.ContainsFunc(l.pieces, func(p piece) bool { return p.letter == 'L' })
	})
}

// cropped yields the field with fewer rows, with fewer columns, and with one less of each.
func (s nutsSample) cropped(yield func(layout) bool) {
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
