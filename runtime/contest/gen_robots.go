package contest

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/internal/picture"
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

// checkRoom refuses a size past the limit, and more things than there are
// cells, of which some are taken.
func checkRoom(s Shape, taken int, things string) error {
	rows, cols := fixedOr(s.Rows, world.MaxSide), fixedOr(s.Cols, world.MaxSide)
	if err := picture.CheckSize(rows, cols); err != nil {
		return err
	}
	room := rows*cols - taken
	if s.Count > room {
		return fmt.Errorf("a board of %d x %d has room for %d %s, not %d", rows, cols, room, things, s.Count)
	}
	if room -= max(s.Count, 0); s.Walls > room {
		return fmt.Errorf("a board of %d x %d has room for %s beside its %s, not %d", rows, cols, text.Count(room, "wall"), things, s.Walls)
	}
	return nil
}

// sideFor returns the side of the smallest square with so many cells.
func sideFor(cells int) int { return int(math.Ceil(math.Sqrt(float64(max(cells, 0))))) }

// randomRobots draws a case. The order and the ranges of its draws fix what a seed gives, so they must not change.
func randomRobots(d rng, shape Shape) randomCase {
	n := fixedOr(shape.Rows, max(d.edgeBiased(robotsMinSide, robotsMaxSide), sideFor(shape.pieces())))
	s := robotsCase{layout{rows: n, cols: n}, fixedOr(shape.Steps, max(d.edgeBiased(0, robotsMaxSteps), robotsMinSteps))}
	walls := s.wallCount(d, shape, 5, 25, max(shape.Count, 0))
	// Few robots show a slip that a crowd would wipe out; so do few steps.
	count := fixedOr(shape.Count, d.edgeBiased(0, n*n-walls))
	if shape.Count == Free && d.oneIn(2) {
		count = d.between(0, min(n, n*n-walls))
	}
	if shape.Steps == Free && d.oneIn(4) {
		s.steps = int64(min(d.between(robotsMinSteps, n), robotsMaxSteps))
	}
	if meeting := d.between(3, 4); n >= 3 && count >= meeting && d.oneIn(3) {
		s.arrangeMeeting(d, meeting)
	}
	s.scatter(d, count-len(s.pieces), "UDLR")
	s.scatter(d, walls, "X")
	return s
}

func (s robotsCase) fits(shape Shape) bool {
	return s.hasShape(shape, "UDLR") && (s.steps == shape.Steps || shape.Steps == Free && s.steps >= robotsMinSteps)
}

// arrangeMeeting places so many robots that head for one cell from equally far.
func (s *robotsCase) arrangeMeeting(d rng, count int) {
	distance := d.between(1, min((s.rows-1)/2, 3))
	centre := world.Cell{Row: d.between(distance, s.rows-1-distance), Col: d.between(distance, s.cols-1-distance)}
	for _, way := range d.Perm(4)[:count] {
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
		for rows := range cuts(s.rows, length) {
			for cols := range cuts(s.cols, length) {
				if (s.rows <= small || !inside(rows) && !inside(cols)) && !yield(s.without(rows, cols)) {
					return
				}
			}
		}
	}
}
