package approx

// This file is the beam's evaluation function, called disorder. It is a guide and
// no lower bound.
//
// Each tile has an offset: the vector from its cell to its home. Disorder is the
// sum of the offsets' squared lengths, which makes the farthest tiles the most
// pressing, plus a mismatch term for neighbours whose offsets differ. Tiles that
// travel side by side are cheap to move, and tiles that must pass each other are
// dear. A move changes one offset, so the change in disorder takes constant time.

import (
	"math"
	"math/rand/v2"

	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	unit = 16 // the disorder of a tile one step from home

	// Neighbours are charged for each step by which their offsets differ, up to a limit.
	mismatchPerStep = 20
	maxMismatch     = 3 * mismatchPerStep
)

// An offset is a number of rows times 2*cols+1, plus a number of columns. That
// leaves room to subtract a neighbour's.
type offset = int16

// A layout numbers a board's cells with a border round them. The border, like
// the blank, has the offset 0, so a tile's neighbours can be read with no checks.
type layout struct {
	rows, cols int
	size       int      // the number of cells, border included
	steps      [4]int   // what each direction adds to a cell's number
	shifts     [4]int   // what it adds to the offset of the tile that slides
	legalMoves []uint8  // by cell; none on the border
	keys       []uint64 // by cell: a board's hash is the sum of each key times the offset there

	// By offset plus centre: the disorder of a tile, and of two neighbours that differ so.
	length, mismatch []int32
	centre           int
}

func newLayout(p position.Position) *layout {
	stride, span := p.Cols+1, 2*p.Cols+1
	l := &layout{
		rows: p.Rows, cols: p.Cols, size: (p.Rows+2)*stride + 1,
		steps:  [4]int{world.Up: -stride, world.Down: stride, world.Left: -1, world.Right: 1},
		shifts: [4]int{world.Up: -span, world.Down: span, world.Left: -1, world.Right: 1},
		centre: p.Rows*span + p.Cols,
	}
	l.legalMoves, l.keys = make([]uint8, l.size), make([]uint64, l.size)
	random := rand.NewPCG(1, 1)
	for cell, legalMoves := range p.LegalMoves() {
		l.legalMoves[l.number(p.Cell(cell))], l.keys[l.number(p.Cell(cell))] = legalMoves, random.Uint64()
	}
	l.length, l.mismatch = make([]int32, 2*l.centre+1), make([]int32, 2*l.centre+1)
	for i := range l.length {
		rows, cols := i/span-p.Rows, i%span-p.Cols
		square := rows*rows + cols*cols
		l.length[i] = int32(unit * square)
		l.mismatch[i] = min(int32(math.Sqrt(float64(mismatchPerStep*mismatchPerStep*square))), maxMismatch)
	}
	return l
}

func (l *layout) number(cell world.Cell) int { return (cell.Row+1)*(l.cols+1) + cell.Col + 1 }

// fill writes a position's offsets into a board, and returns its disorder.
func (l *layout) fill(board []offset, p position.Position) (disorder int32) {
	clear(board)
	for cell, home := range p.Homes {
		if at, to := p.Cell(cell), p.Cell(int(home)); cell != p.Blank {
			board[l.number(at)] = offset((to.Row-at.Row)*l.shifts[world.Down] + to.Col - at.Col)
		}
	}
	blank := l.number(p.Cell(p.Blank))
	for cell, o := range board {
		disorder += l.length[l.centre+int(o)]
		for _, next := range [...]int{cell + 1, cell + l.steps[world.Down]} {
			if next < l.size && cell != blank && next != blank {
				disorder += l.mismatch[l.centre+int(o-board[next])]
			}
		}
	}
	return disorder
}

// change returns what a move adds to a board's disorder.
func (l *layout) change(board []offset, blank int, d world.Dir) int32 {
	ahead, aside := l.steps[d%4], l.steps[d%4^2]
	tile := blank + ahead
	before := l.centre + int(board[tile])
	after := before + l.shifts[d%4]
	t := l.mismatch
	return l.length[after] - l.length[before] +
		t[after-int(board[blank-ahead])] + t[after-int(board[blank-aside])] + t[after-int(board[blank+aside])] -
		t[before-int(board[tile+ahead])] - t[before-int(board[tile-aside])] - t[before-int(board[tile+aside])]
}
