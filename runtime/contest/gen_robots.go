package contest

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"

	"github.com/gridlang/gridlang/runtime/internal/picture"
	"github.com/gridlang/gridlang/runtime/robots"
	"github.com/gridlang/gridlang/runtime/world"
)

// The limits of the robots contest. A board of one cell, where no robot can
// move, is made only on request.
const (
	robotsLeastSide = 2
	robotsMostSide  = 20
	robotsMostSteps = 100
)

type robotsSample struct {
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
	rows, cols := given(s.Rows, world.MaxSide), given(s.Cols, world.MaxSide)
	if err := picture.CheckSize(rows, cols); err != nil {
		return err
	}
	if room := rows*cols - taken; s.Count > room {
		return fmt.Errorf("a board of %d x %d has room for %d %s, not %d", rows, cols, room, things, s.Count)
	}
	return nil
}

// sideFor returns the side of the smallest square with so many cells.
func sideFor(cells int) int { return int(math.Ceil(math.Sqrt(float64(max(cells, 0))))) }

func randomRobots(d dice, shape Shape) sample {
	n := given(shape.Rows, max(d.edgy(robotsLeastSide, robotsMostSide), sideFor(shape.Count)))
	s := robotsSample{layout{rows: n, cols: n}, given(shape.Steps, d.edgy(0, robotsMostSteps))}
	// Few robots show a slip that a crowd would wipe out; so do few steps.
	count := given(shape.Count, d.edgy(0, n*n))
	if shape.Count == Free && d.oneIn(2) {
		count = d.between(0, n)
	}
	if shape.Steps == Free && d.oneIn(4) {
		s.steps = int64(d.between(1, n))
	}
	if meeting := d.between(3, 4); n >= 3 && count >= meeting && d.oneIn(3) {
		s.arrangeMeeting(d, meeting)
	}
	s.scatter(d, count-len(s.pieces), "UDLR")
	return s
}

// arrangeMeeting places so many robots that head for one cell from equally far.
func (s *robotsSample) arrangeMeeting(d dice, count int) {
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

func (s robotsSample) appendTo(file []byte) []byte {
	return s.layout.appendTo(fmt.Appendf(file, "%d\n%d\n", s.rows, s.steps))
}

func (s robotsSample) smaller() iter.Seq[sample] {
	return chain(
		samples(lesser(s.steps), func(steps int64) (sample, bool) { return robotsSample{s.layout, steps}, true }),
		samples(lesser(s.steps), s.lastSteps),
		samples(chain(s.thinned, s.cropped, s.nudged), func(l layout) (sample, bool) { return robotsSample{l, s.steps}, true }),
	)
}

// lastSteps returns the case that starts where this one has so many steps left.
func (s robotsSample) lastSteps(steps int64) (sample, bool) {
	board, err := robots.Parse(string(s.layout.appendTo(nil)))
	if err == nil {
		board, err = board.After(context.Background(), s.steps-steps, nil)
	}
	later := robotsSample{layout{rows: s.rows, cols: s.cols}, steps}
	for _, r := range board.Robots() {
		later.pieces = append(later.pieces, newPiece(r.Cell, r.Facing.String()[0]))
	}
	return later, err == nil
}

// cropped yields smaller squares. Only the ends are cut from a large one.
func (s robotsSample) cropped(yield func(layout) bool) {
	const small = 6
	inside := func(c cut) bool { return c.start > 0 && c.start+c.length < s.rows }
	for length := s.rows - robotsLeastSide; length > 0; length /= 2 {
		for rows := range cuts(s.rows, length) {
			for cols := range cuts(s.cols, length) {
				if (s.rows <= small || !inside(rows) && !inside(cols)) && !yield(s.without(rows, cols)) {
					return
				}
			}
		}
	}
}
