package nuts_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/world"
)

// A shape is a kind of field, which can be drawn at any size.
type shape struct {
	name string
	draw func(c canvas, count int)
}

var shapes = []shape{
	{"random", func(c canvas, count int) { c.scatter(count, 0, c.side) }},
	{"clusters", func(c canvas, count int) {
		side := min(c.side/3, 5*root(count))
		c.scatter(count/2, 0, side)
		c.scatter(count-count/2, c.side-side, side)
	}},
	{"villages", func(c canvas, count int) {
		for count > 0 {
			const side = 16
			row, col := c.random.IntN(c.side-side), c.random.IntN(c.side-side)
			for range min(count, 40) {
				if cell := c.at(world.Cell{Row: row + c.random.IntN(side), Col: col + c.random.IntN(side)}); *cell == '.' {
					*cell = '#'
					count--
				}
			}
		}
	}},
	{"line", func(c canvas, count int) { c.fill(min(count, c.side), c.side, 1) }},
	{"block", func(c canvas, count int) { c.fill(count, root(count), 1) }},
	{"lattice", func(c canvas, count int) { c.fill(count, root(count), 3) }},
	{"rubble", func(c canvas, count int) {
		// The even rows and the first column stay open, so nothing is shut in.
		for i := range c.cells {
			if i/c.side%2 == 1 && i%c.side > 0 && c.random.IntN(3) > 0 {
				c.cells[i] = 'X'
			}
		}
		c.scatter(count, 0, c.side)
	}},
	{"maze", func(c canvas, count int) {
		c.digMaze()
		c.scatter(count, 0, c.side)
	}},
	{"loops", func(c canvas, count int) {
		c.digMaze()
		for i := range c.cells {
			if c.random.IntN(50) == 0 && (i/c.side+i%c.side)%2 == 1 {
				c.cells[i] = '.'
			}
		}
		c.scatter(count, 0, c.side)
	}},
}

func shapeNamed(name string) shape {
	return shapes[slices.IndexFunc(shapes, func(s shape) bool { return s.name == name })]
}

func root(n int) int { return int(math.Ceil(math.Sqrt(float64(n)))) }

// board draws a square field with Larry at home on one of count+1 sites.
func (s shape) board(t testing.TB, side, count int) nuts.Board {
	c := canvas{side, bytes.Repeat([]byte{'.'}, side*side), newRandom(uint64(count))}
	s.draw(c, count+1)
	c.cells[bytes.IndexByte(c.cells, '#')] = 'L'
	return parse(t, pictureOf(c.cells, side))
}

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func pictureOf(cells []byte, cols int) string {
	return string(bytes.Join(slices.Collect(slices.Chunk(cells, cols)), []byte("\n")))
}

type canvas struct {
	side   int
	cells  []byte
	random *rand.Rand
}

func (c canvas) at(cell world.Cell) *byte { return &c.cells[cell.Row*c.side+cell.Col] }

// scatter draws nuts on random empty cells of a square on the main diagonal.
func (c canvas) scatter(count, corner, side int) {
	for count > 0 {
		if cell := c.at(world.Cell{Row: corner + c.random.IntN(side), Col: corner + c.random.IntN(side)}); *cell == '.' {
			*cell = '#'
			count--
		}
	}
}

// fill draws nuts in rows.
func (c canvas) fill(count, perRow, spacing int) {
	for i := range count {
		*c.at(world.Cell{Row: i / perRow * spacing, Col: i % perRow * spacing}) = '#'
	}
}

// digMaze leaves one way between any two open cells.
func (c canvas) digMaze() {
	for i := range c.cells[1:] {
		c.cells[i+1] = 'X'
	}
	for trail := []world.Cell{{}}; len(trail) > 0; {
		at := trail[len(trail)-1]
		trail = trail[:len(trail)-1]
		for _, way := range c.random.Perm(4) {
			door := at.Next(world.Dir(way))
			if room := door.Next(world.Dir(way)); room.In(c.side, c.side) && *c.at(room) == 'X' {
				*c.at(door), *c.at(room) = '.', '.'
				trail = append(trail, at, room)
				break
			}
		}
	}
}

func parse(t failer, picture string) nuts.Board {
	t.Helper()
	b, err := nuts.Parse(picture)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return b
}

// solve returns a solution that it has checked.
func solve(t testing.TB, b nuts.Board, effort world.Effort) nuts.Solution {
	t.Helper()
	s, err := nuts.Solve(t.Context(), b, effort)
	if err != nil {
		t.Fatal(err)
	}
	checkSolution(t, b, s)
	return s
}

// A failer is a test of package testing or of package rapid.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func checkSolution(t failer, b nuts.Board, s nuts.Solution) {
	t.Helper()
	if after, err := b.Apply(s.Moves); err != nil || !after.Solved() {
		t.Fatalf("the moves do not solve the board: %v", err)
	}
	if s.Bound > len(s.Moves) || s.Optimal != (s.Bound == len(s.Moves)) {
		t.Fatalf("%d moves, bound %d, optimal %v", len(s.Moves), s.Bound, s.Optimal)
	}
	var order []world.Cell
	seen := map[world.Cell]bool{}
	at, _ := b.Larry()
	for _, dir := range s.Moves {
		if at = at.Next(dir); b.At(at) == '#' && !seen[at] {
			order, seen[at] = append(order, at), true
		}
	}
	if !slices.Equal(order, s.Order) {
		t.Fatalf("the order is not the one in which the moves collect the nuts")
	}
}
