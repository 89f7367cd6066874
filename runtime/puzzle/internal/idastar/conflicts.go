package idastar

import (
	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

// Work is counted in cells looked at.
const (
	workPerUnit = 6
	workPerMove = 6
)

// The two kinds of line. A cell's coordinate on one axis says which line of that
// kind it is in, and its coordinate on the other says how far along.
const (
	rowAxis = iota
	colAxis
)

// A board is a position that keeps its lower bound up to date, move by move.
type board struct {
	position.Position
	coordinates   [][2]uint8
	legalMoves    []uint8
	steps         [4]int
	runEnds       []uint8  // room for conflicts to work in
	lineConflicts [256]int // by twice the line plus its axis: its conflicts
	work          int64
}

func newBoard(p position.Position) *board {
	b := &board{
		Position:    p,
		coordinates: make([][2]uint8, len(p.Homes)),
		legalMoves:  p.LegalMoves(),
		steps:       p.Steps(),
		runEnds:     make([]uint8, max(p.Rows, p.Cols)),
	}
	for cell := range b.coordinates {
		b.coordinates[cell] = [2]uint8{rowAxis: uint8(cell / p.Cols), colAxis: uint8(cell % p.Cols)}
	}
	for axis, lines := range [...]int{rowAxis: p.Rows, colAxis: p.Cols} {
		for line := range lines {
			b.lineConflicts[2*line+axis] = b.conflicts(axis, line)
		}
	}
	return b
}

// slide is Position.Move with the steps worked out beforehand.
func (b *board) slide(d world.Dir) {
	to := b.Blank + b.steps[d%4]
	b.Homes[b.Blank], b.Homes[to] = b.Homes[to], b.Homes[b.Blank]
	b.Blank = to
}

// A change is what a move does to the bound.
type change struct {
	rise      int16 // what it adds to the moves made plus the bound: 0 or 2
	line      uint8 // the line whose conflicts it changes, as an index into lineConflicts
	conflicts int8  // by how much
}

// try makes a move, unless that would raise the moves made plus the bound by more
// than slack.
func (b *board) try(d world.Dir, slack int32) (c change, made bool) {
	b.work += workPerMove
	axis := int(d/2) % 2 // up and down change the row
	tile := b.Blank + b.steps[d%4]
	home, from, to := b.coordinates[b.Homes[tile]][axis], b.coordinates[tile][axis], b.coordinates[b.Blank][axis]
	if home == from || (home < from) != (to < from) {
		c.rise = 2
	}
	c.line = 2*home + uint8(axis)
	// Conflicts change only when a tile enters its own line, or leaves one that has some.
	recount := home == to || home == from && b.lineConflicts[c.line] > 0
	if !recount && int32(c.rise) > slack {
		return c, false
	}
	b.slide(d)
	if recount {
		c.conflicts = int8(b.conflicts(axis, int(home)) - b.lineConflicts[c.line])
		c.rise += int16(c.conflicts)
		b.lineConflicts[c.line] += int(c.conflicts)
		if int32(c.rise) > slack {
			b.undo(d, c)
			return c, false
		}
	}
	return c, true
}

func (b *board) undo(d world.Dir, c change) {
	b.slide(d.Opposite())
	b.lineConflicts[c.line] -= int(c.conflicts)
}

// conflicts returns a line's linear conflicts: the extra moves that the tiles
// whose home is in it need to pass each other. Those that stay in the line keep
// their order, so all but a longest increasing subsequence of them must step out
// and back.
func (b *board) conflicts(axis, line int) int {
	cell, stride, length := line*b.Cols, 1, b.Cols
	if axis == colAxis {
		cell, stride, length = line, b.Cols, b.Rows
	}
	b.work += int64(length)
	// runEnds[i] is the least home at which an increasing subsequence of i+1 tiles can
	// end.
	runEnds, longest, own := b.runEnds, 0, 0
	for ; length > 0; length, cell = length-1, cell+stride {
		home := &b.coordinates[b.Homes[cell]]
		if int(home[axis&1]) != line || cell == b.Blank {
			continue
		}
		own++
		along, i := home[^axis&1], longest
		for i > 0 && runEnds[i-1] > along {
			i--
		}
		runEnds[i], longest = along, max(longest, i+1)
	}
	return 2 * (own - longest)
}
