// Package position holds a puzzle as the solvers see it. Every tile, and the
// blank, is named after its home: the cell that it has in the goal. One value
// then stands for both a start and a goal, whatever the goal is.
package position

import (
	"math/bits"
	"slices"

	"github.com/gridlang/gridlang/runtime/world"
)

// Position is a board on its way to a goal. Cells are numbered in reading order.
type Position struct {
	Rows, Cols int
	Homes      []uint16 // the home of what stands in each cell
	Blank      int      // the blank's cell
}

// Between returns the task of getting from one arrangement of tiles to another.
func Between(rows, cols int, start, goal []int) Position {
	homeOf := make([]uint16, len(goal))
	for cell, tile := range goal {
		homeOf[tile] = uint16(cell)
	}
	p := Position{Rows: rows, Cols: cols, Homes: make([]uint16, len(start)), Blank: slices.Index(start, 0)}
	for cell, tile := range start {
		p.Homes[cell] = homeOf[tile]
	}
	return p
}

// Clone returns a copy that can be changed.
func (p Position) Clone() Position {
	p.Homes = slices.Clone(p.Homes)
	return p
}

// Solved reports whether everything is at home.
func (p Position) Solved() bool { return slices.IsSorted(p.Homes) }

// BlankHome returns the blank's cell in the goal.
func (p Position) BlankHome() int { return int(p.Homes[p.Blank]) }

// Cell returns the row and column of a numbered cell.
func (p Position) Cell(cell int) world.Cell {
	return world.Cell{Row: cell / p.Cols, Col: cell % p.Cols}
}

// Number returns the number of a cell.
func (p Position) Number(cell world.Cell) int { return cell.Row*p.Cols + cell.Col }

// Steps returns what each direction adds to a cell's number.
func (p Position) Steps() [4]int {
	return [4]int{world.Up: -p.Cols, world.Down: p.Cols, world.Left: -1, world.Right: 1}
}

// LegalMoves returns, for each cell, a bit for each direction that stays on the board.
func (p Position) LegalMoves() []uint8 {
	moves := make([]uint8, len(p.Homes))
	for cell := range moves {
		at := p.Cell(cell)
		for d := world.Up; d <= world.Right; d++ {
			if at.Next(d).In(p.Rows, p.Cols) {
				moves[cell] |= 1 << d
			}
		}
	}
	return moves
}

// FirstDir returns the first of a set of moves, given as by LegalMoves.
func FirstDir(moves uint8) world.Dir { return world.Dir(bits.TrailingZeros8(moves)) % 4 }

// WithoutReverse returns a set of moves less the one that would undo the last
// move.
func WithoutReverse(moves uint8, last world.Dir) uint8 { return moves &^ (1 << (last%4 ^ 1)) }

// Move makes a legal move, in place.
func (p *Position) Move(d world.Dir) {
	to := p.Blank + p.Steps()[d]
	p.Homes[p.Blank], p.Homes[to] = p.Homes[to], p.Homes[p.Blank]
	p.Blank = to
}

// Distance returns the number of steps from one cell to another.
func Distance(a, b world.Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}

// Manhattan returns the sum of the tiles' distances from home. A move changes
// it by one, so every solution is this long, or longer by an even number.
func (p Position) Manhattan() int {
	sum := 0
	for cell, home := range p.Homes {
		if cell != p.Blank && cell != int(home) {
			sum += Distance(p.Cell(cell), p.Cell(int(home)))
		}
	}
	return sum
}

// Inverse returns the task of getting from the goal back to the start.
func (p Position) Inverse() Position {
	inverse := Position{Rows: p.Rows, Cols: p.Cols, Homes: make([]uint16, len(p.Homes)), Blank: p.BlankHome()}
	for cell, home := range p.Homes {
		inverse.Homes[home] = uint16(cell)
	}
	return inverse
}

// Stretch returns the task of getting from where moves[:first] lead to where moves[:end] do.
func (p Position) Stretch(moves []world.Dir, first, end int) Position {
	after := func(moves []world.Dir) Position {
		moved := p.Clone()
		for _, d := range moves {
			moved.Move(d)
		}
		return moved
	}
	start, cellInGoal := after(moves[:first]), after(moves[:end]).Inverse().Homes
	for cell, home := range start.Homes {
		start.Homes[cell] = cellInGoal[home]
	}
	return start
}

// Crop returns the smallest rectangle, of at least 2 x 2, that holds the blank,
// every tile away from home, and a margin round them as far as the board goes.
// Moves that solve it solve p.
func (p Position) Crop(margin int) Position {
	first, last := p.Cell(p.Blank), p.Cell(p.Blank)
	for cell, home := range p.Homes {
		if cell != int(home) {
			at := p.Cell(cell)
			first = world.Cell{Row: min(first.Row, at.Row), Col: min(first.Col, at.Col)}
			last = world.Cell{Row: max(last.Row, at.Row), Col: max(last.Col, at.Col)}
		}
	}
	top, rows := widen(first.Row, last.Row, margin, p.Rows)
	left, cols := widen(first.Col, last.Col, margin, p.Cols)
	inside := func(cell int) int { return (cell/p.Cols-top)*cols + cell%p.Cols - left }

	part := Position{Rows: rows, Cols: cols, Homes: make([]uint16, 0, rows*cols), Blank: inside(p.Blank)}
	for row := top; row < top+rows; row++ {
		for _, home := range p.Homes[row*p.Cols+left:][:cols] {
			part.Homes = append(part.Homes, uint16(inside(int(home))))
		}
	}
	return part
}

func widen(first, last, margin, side int) (start, length int) {
	start = min(max(first-margin, 0), side-2)
	return start, max(min(last+margin+1, side)-start, 2)
}
