package deepen

import (
	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

// Work is counted in cells looked at.
const (
	workPerUnit = 8
	workPerMove = 6
)

// The two kinds of line. A cell's coordinate on one axis says which line of that
// kind it is in, and its coordinate on the other says how far along.
const (
	rowAxis = iota
	colAxis
)

// A board is a position that knows what a move does to the lower bound.
type board struct {
	position.Position
	coordinates [][2]uint8
	exits       []uint8
	steps       [4]int
	rising      []uint8 // room for conflicts to work in
	work        int64
}

func newBoard(p position.Position) *board {
	b := &board{
		Position:    p,
		coordinates: make([][2]uint8, len(p.Homes)),
		exits:       p.Exits(),
		steps:       p.Steps(),
		rising:      make([]uint8, max(p.Rows, p.Cols)),
	}
	for cell := range b.coordinates {
		b.coordinates[cell] = [2]uint8{rowAxis: uint8(cell / p.Cols), colAxis: uint8(cell % p.Cols)}
	}
	return b
}

func (b *board) slide(d world.Dir) {
	to := b.Blank + b.steps[d%4]
	b.Homes[b.Blank], b.Homes[to] = b.Homes[to], b.Homes[b.Blank]
	b.Blank = to
}

// waste returns how much a move adds to the moves made plus the bound: 0 or 2.
func (b *board) waste(d world.Dir, slack int32) int32 {
	b.work += workPerMove
	axis := rowAxis
	if d >= world.Left {
		axis = colAxis
	}
	tile := b.Blank + b.steps[d%4]
	home, from, to := b.coordinates[b.Homes[tile]][axis], b.coordinates[tile][axis], b.coordinates[b.Blank][axis]
	var waste int32
	switch {
	case home == from:
		waste = 2
	case home == to:
	case (home < from) == (to < from):
		return 0
	default:
		return 2
	}
	// The tile leaves or enters its own line, where the conflicts may change.
	before := b.conflicts(axis, int(home))
	if waste > slack && before == 0 {
		return waste
	}
	b.slide(d)
	after := b.conflicts(axis, int(home))
	b.slide(d ^ 1)
	return waste + int32(after-before)
}

// conflicts returns the moves that a line's own tiles must waste to pass each
// other. Those that stay in the line keep their order, so all but a longest
// rising run of them must step out and back.
func (b *board) conflicts(axis, line int) int {
	cell, stride, length := line*b.Cols, 1, b.Cols
	if axis == colAxis {
		cell, stride, length = line, b.Cols, b.Rows
	}
	b.work += int64(length)
	// rising[i] is the least home at which a rising run of i+1 tiles can end.
	rising, longest, own := b.rising, 0, 0
	for ; length > 0; length, cell = length-1, cell+stride {
		home := &b.coordinates[b.Homes[cell]]
		if int(home[axis&1]) != line || cell == b.Blank {
			continue
		}
		own++
		along, i := home[^axis&1], longest
		for i > 0 && rising[i-1] > along {
			i--
		}
		rising[i], longest = along, max(longest, i+1)
	}
	return 2 * (own - longest)
}

func (b *board) allConflicts() int {
	sum := 0
	for row := range b.Rows {
		sum += b.conflicts(rowAxis, row)
	}
	for col := range b.Cols {
		sum += b.conflicts(colAxis, col)
	}
	return sum
}
