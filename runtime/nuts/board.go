// Package nuts is the world of "Nuts for Nuts" (UVa 10944). Larry moves like a
// king in chess, round walls, and must collect every nut and end at home.
//
// Make a Board with New or Parse, walk it with Apply, and ask Solve for the
// shortest walk.
package nuts

import (
	"bytes"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/internal/picture"
	"github.com/gridlang/gridlang/runtime/world"
)

// nut is a nut's code among the cells. No other world uses it, so that boards
// of different worlds hash apart.
const nut = 6

// ErrNoLarry is returned when a board without Larry is walked or solved.
var ErrNoLarry = msg.Error("this board has no Larry")

// Board is a field of nuts and walls, with or without Larry. It is immutable:
// a change gives a new board, which shares most of its memory with the old.
type Board struct {
	rows, cols  int
	cells       cells.Vector // the cells of Larry and his home are empty here
	nuts, walls int
	larry, home world.Cell // both zero without Larry
	hasLarry    bool
}

// New returns an empty board.
func New(rows, cols int) (Board, error) {
	if err := picture.CheckSize(rows, cols); err != nil {
		return Board{}, err
	}
	return Board{rows: rows, cols: cols, cells: cells.Zeros(rows * cols)}, nil
}

// Rows returns the number of rows.
func (b Board) Rows() int { return b.rows }

// Cols returns the number of columns.
func (b Board) Cols() int { return b.cols }

// Count returns how many nuts are left.
func (b Board) Count() int { return b.nuts }

// Larry returns where Larry stands, or false if the board has no Larry.
func (b Board) Larry() (world.Cell, bool) { return b.larry, b.hasLarry }

// Home returns where Larry must end, or false if the board has no Larry.
func (b Board) Home() (world.Cell, bool) { return b.home, b.hasLarry }

// Solved reports whether no nut is left and Larry is at home.
func (b Board) Solved() bool { return b.hasLarry && b.nuts == 0 && b.larry == b.home }

// At returns the picture's character for a cell: '.', '#', 'X', 'L' or 'H'.
// For a cell off the board it returns 0.
func (b Board) At(c world.Cell) byte {
	switch {
	case !c.In(b.rows, b.cols):
		return 0
	case b.hasLarry && c == b.larry:
		return 'L'
	case b.hasLarry && c == b.home:
		return 'H'
	}
	return letterOf(b.cells.At(b.index(c)))
}

// Nuts returns the cells of the nuts, in reading order.
func (b Board) Nuts() []world.Cell { return b.cellsWith(nut, b.nuts) }

// Walls returns the cells of the walls, in reading order.
func (b Board) Walls() []world.Cell { return b.cellsWith(cells.Wall, b.walls) }

func (b Board) cellsWith(code byte, count int) []world.Cell {
	found := make([]world.Cell, 0, count)
	for start, chunk := range b.cells.Chunks() {
		if len(found) == count {
			break
		}
		for i := bytes.IndexByte(chunk, code); i >= 0; i = bytes.IndexByte(chunk, code) {
			found = append(found, b.cell(start+i))
			start, chunk = start+i+1, chunk[i+1:]
		}
	}
	return found
}

// Equal reports whether two boards have the same size and the same things on
// the same cells.
func (b Board) Equal(other Board) bool {
	return b.rows == other.rows && b.cols == other.cols &&
		b.hasLarry == other.hasLarry && b.larry == other.larry && b.home == other.home &&
		b.cells.Equal(other.cells)
}

// Hash returns a number that is the same for equal boards, within one process.
func (b Board) Hash() uint64 {
	if !b.hasLarry {
		return b.cells.Hash()
	}
	const goldenRatio = 0x9E3779B97F4A7C15
	mixed := (uint64(b.index(b.larry)+1)<<32 | uint64(b.index(b.home))) * goldenRatio
	return b.cells.Hash() + (mixed ^ mixed>>32)
}

func (b Board) index(c world.Cell) int { return c.Row*b.cols + c.Col }

func (b Board) cell(index int) world.Cell {
	return world.Cell{Row: index / b.cols, Col: index % b.cols}
}

func (b Board) isWall(c world.Cell) bool { return b.cells.At(b.index(c)) == cells.Wall }

// checkCells returns an error for the first cell that is off the board.
func (b Board) checkCells(at ...world.Cell) error {
	for _, c := range at {
		if !c.In(b.rows, b.cols) {
			return msg.Error("the cell %v is off the %d x %d board", c, b.rows, b.cols)
		}
	}
	return nil
}
