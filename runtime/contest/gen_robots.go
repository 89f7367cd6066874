package contest

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/gridlang/gridlang/runtime/robots"
	"github.com/gridlang/gridlang/runtime/world"
)

// The limits in the robots contest's statement. What lies outside them, such as
// a board of one cell or no steps, is made only on request.
const (
	robotsMinSide  = 2
	robotsMaxSide  = 20
	robotsMinSteps = 1
	robotsMaxSteps = 100
)

// A robotsCase is a random square board, and the steps to take on it.
type robotsCase struct {
	layout
	steps int64
}

func checkRobotsShape(s Shape) error {
	if s.Rows != s.Cols {
		return errors.New("the robots contest's board is square, so its size is one number")
	}
	return checkRoom(s, 0, "robots")
}

// randomRobots draws a case. The order and the ranges of its draws fix what a seed gives, so they must not change.
func randomRobots(r rng, shape Shape) randomCase {
	n := fixedOr(shape.Rows, max(r.edgeBiased(robotsMinSide, robotsMaxSide), sideFor(shape.pieces())))
	s := robotsCase{layout{rows: n, cols: n}, fixedOr(shape.Steps, max(r.edgeBiased(0, robotsMaxSteps), robotsMinSteps))}
	walls := s.wallCount(r, shape, 5, 25, max(shape.Count, 0))
	// Few robots show a slip that a crowd would wipe out; so do few steps.
	count := fixedOr(shape.Count, r.edgeBiased(0, n*n-walls))
	if shape.Count == Free && r.oneIn(2) {
		count = r.between(0, min(n, n*n-walls))
	}
	if shape.Steps == Free && r.oneIn(4) {
		s.steps = int64(min(r.between(robotsMinSteps, n), robotsMaxSteps))
	}
	if meeting := r.between(3, 4); n >= 3 && count >= meeting && r.oneIn(3) {
		s.arrangeMeeting(r, meeting)
	}
	s.scatter(r, count-len(s.pieces), "UDLR")
	s.scatter(r, walls, "X")
	return s
}

func (s robotsCase) fits(shape Shape) bool {
	return s.hasShape(shape, "UDLR") && (s.steps == shape.Steps || shape.Steps == Free && s.steps >= robotsMinSteps)
}

// arrangeMeeting places so many robots that head for one cell from equally far.
func (s *robotsCase) arrangeMeeting(r rng, count int) {
	distance := r.between(1, min((s.rows-1)/2, 3))
	centre := world.Cell{Row: r.between(distance, s.rows-1-distance), Col: r.between(distance, s.cols-1-distance)}
	for _, way := range r.Perm(4)[:count] {
		c, facing := centre, world.Dir(way)
		for range distance {
			c = c.Next(facing.Opposite())
		}
		s.pieces = append(s.pieces, newPiece(c, facing.String()[0]))
	}
}

func (s robotsCase) appendTo(file []byte) []byte {
	return s.layout.appendTo(fmt.Appendf(file, "%d\n%d\n", s.rows, s.steps))
}

func (s robotsCase) shrinks() iter.Seq[randomCase] {
	return chain(
		casesFrom(smallerNumbers(s.steps), func(steps int64) (randomCase, bool) { return robotsCase{s.layout, steps}, true }),
		casesFrom(smallerNumbers(s.steps), s.lastSteps),
		casesFrom(chain(s.withFewerPieces, s.cropped, s.withPieceMoved), func(l layout) (randomCase, bool) { return robotsCase{l, s.steps}, true }),
	)
}

// finalBoard returns the board after a number of steps.
func (s robotsCase) finalBoard(steps int64) (robots.Board, error) {
	board, err := robots.Parse(string(s.layout.appendTo(nil)))
	if err != nil {
		return board, err
	}
	return board.After(context.Background(), steps, nil)
}

// lastSteps returns the case that starts where this one has so many steps left.
func (s robotsCase) lastSteps(steps int64) (randomCase, bool) {
	board, err := s.finalBoard(s.steps - steps)
	later := robotsCase{layout{rows: s.rows, cols: s.cols}, steps}
	for _, r := range board.Robots() {
		later.pieces = append(later.pieces, newPiece(r.Cell, r.Facing.String()[0]))
	}
	for _, wall := range board.Walls() {
		later.pieces = append(later.pieces, newPiece(wall, 'X'))
	}
	return later, err == nil
}

// cropped yields smaller squares. Only the ends are cut from a large one.
func (s robotsCase) cropped(yield func(layout) bool) {
	const small = 6
	inside := func(c cut) bool { return c.start > 0 && c.start+c.length < s.rows }
	for length := s.rows - robotsMinSide; length > 0; length /= 2 {
		for _, rows := range cuts(s.rows, length) {
			for _, cols := range cuts(s.cols, length) {
				if (s.rows <= small || !inside(rows) && !inside(cols)) && !yield(s.without(rows, cols)) {
					return
				}
			}
		}
	}
}
