package contest

// A set of tests is stronger than as many random inputs in two ways. It climbs
// evenly from the smallest case to the largest. And each case is the best of
// many random ones, by how many of the usual wrong programs it exposes, which
// mistakes.go finds by running models of them.

import (
	"iter"
	"math"
)

// A ladder is the plan of a contest's set of tests.
type ladder struct {
	smallest, largest Shape

	// cases returns the shapes of the cases in a test, given that test's shape.
	// Asked for more cases than it returns, a test repeats its own shape.
	cases func(r rng, test Shape, first, last bool) []Shape
}

// A testCase is a case of a contest's own input.
type testCase interface {
	// exposed scores the case by the wrong programs that give a wrong answer to it,
	// and reports whether another case of its shape might score more.
	exposed() (count int, tryMore bool)
}

// Tests yields the inputs of a set of tests, from small to large. The largest
// is the generator's shape, and the contest's limits where that is Free. Each
// has so many cases, or if that is Free, as many as suit the contest.
func (g *Generator) Tests(count, cases int) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		plan := g.contest.ladder(g.shape)
		for i := range count {
			shape := plan.rung(i, count)
			shapes := plan.cases(g.rng, shape, i == 0, i == count-1)
			var file []byte
			for j := range fixedOr(cases, len(shapes)) {
				next := shape
				if j < len(shapes) {
					next = shapes[j]
				}
				file = g.strongest(next).appendTo(file)
			}
			if !yield(file) {
				return
			}
		}
	}
}

// rung returns the shape of test i of n.
func (l ladder) rung(i, n int) Shape {
	between := func(low, high int64) int64 {
		if high == Free || n == 1 {
			return high
		}
		low = min(low, high)
		steps := int64(n - 1)
		return low + (high-low)/steps*int64(i) + (high-low)%steps*int64(i)/steps
	}
	part := func(low, high int) int { return int(between(int64(low), int64(high))) }
	shape := Shape{
		Rows: part(l.smallest.Rows, l.largest.Rows), Cols: part(l.smallest.Cols, l.largest.Cols),
		Count: part(l.smallest.Count, l.largest.Count), Walls: Free,
		Steps: between(l.smallest.Steps, l.largest.Steps),
	}
	// The walls keep their share of the area.
	area, largestArea := int64(shape.Rows*shape.Cols), int64(l.largest.Rows*l.largest.Cols)
	if l.largest.Walls != Free {
		shape.Walls = int(int64(l.largest.Walls) * area / largestArea)
	}
	return shape
}

// within returns the shape with no more things and walls than fit on it, where some cells are taken.
func (s Shape) within(taken int) Shape {
	room := s.Rows*s.Cols - taken
	s.Count = min(s.Count, room)
	s.Walls = min(s.Walls, room-max(s.Count, 0))
	return s
}

// strongest draws cases of a shape, and returns the first that exposes the most wrong programs.
func (g *Generator) strongest(shape Shape) (best randomCase) {
	const maxDraws = 100
	mostExposed := math.MinInt
	for draw, tryMore := 0, true; draw < maxDraws && tryMore; draw++ {
		c := g.contest.random(g.rng, shape)
		var exposed int
		if exposed, tryMore = c.(testCase).exposed(); exposed > mostExposed {
			best, mostExposed = c, exposed
		}
	}
	return best
}

func robotsLadder(largest Shape) ladder {
	largest.Rows = fixedOr(largest.Rows, max(robotsMaxSide, sideFor(largest.pieces())))
	largest.Cols, largest.Steps = largest.Rows, fixedOr(largest.Steps, robotsMaxSteps)
	return ladder{
		smallest: Shape{Rows: robotsMinSide, Cols: robotsMinSide, Count: 1, Steps: robotsMinSteps},
		largest:  largest,
		cases:    func(_ rng, test Shape, _, _ bool) []Shape { return []Shape{test.within(0)} },
	}
}

func nutsLadder(largest Shape) ladder {
	side := max(nutsMaxSide, sideFor(largest.pieces()+1))
	largest.Rows, largest.Cols = fixedOr(largest.Rows, side), fixedOr(largest.Cols, side)
	largest.Count = fixedOr(largest.Count, min(nutsMaxCount, largest.Rows*largest.Cols-1-max(largest.Walls, 0)))
	return ladder{
		smallest: Shape{Rows: 4, Cols: 4, Count: 4},
		largest:  largest,
		cases:    nutsTestCases,
	}
}

// nutsTestCases gives every test several fields, which catches a program that
// carries something over from one to the next. The first test has the edge
// cases, the last only the largest fields, and the others some that are not square.
func nutsTestCases(r rng, test Shape, first, last bool) []Shape {
	const fields = 5
	field := func(rows, cols, count int) Shape {
		resized := Shape{Rows: rows, Cols: cols, Count: count, Steps: Free, Walls: test.Walls}
		if test.Walls != Free {
			resized.Walls = int(int64(test.Walls) * int64(rows*cols) / int64(test.Rows*test.Cols))
		}
		return resized.within(1)
	}
	shapes := []Shape{test.within(1)}
	if first {
		few := min(test.Count, 2)
		return append(shapes, field(test.Rows, test.Cols, 0), field(1, test.Cols, few), field(test.Rows, 1, few),
			field(min(test.Rows, 2), min(test.Cols, 2), test.Count))
	}
	for len(shapes) < fields {
		if last {
			shapes = append(shapes, shapes[0])
		} else {
			shapes = append(shapes, field(r.between((test.Rows+1)/2, test.Rows), r.between((test.Cols+1)/2, test.Cols), test.Count))
		}
	}
	return shapes
}

// puzzleLadder keeps the board's size, since a program is written for one, and adds moves.
func puzzleLadder(largest Shape) ladder {
	largest.Rows = fixedOr(largest.Rows, puzzleSide)
	largest.Cols, largest.Count = largest.Rows, fixedOr(largest.Count, puzzleUsualMoves)
	return ladder{
		smallest: Shape{Rows: largest.Rows, Cols: largest.Cols, Count: 1},
		largest:  largest,
		cases:    func(_ rng, test Shape, _, _ bool) []Shape { return []Shape{test} },
	}
}
