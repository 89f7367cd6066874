// Package robots is the world of "roboti" (Romanian National Olympiad in
// Informatics, 2006), on any rectangle and with walls.
//
// In one step all robots move one cell at once. A robot that faces the border
// or a wall turns round and moves in that same step; with no room either way it
// stays, facing as it did. When two or more end a step on one cell, all of them
// vanish. Robots that swap cells pass each other unharmed.
//
// Make a Board with New or Parse, and run it with After or Collisions.
package robots

import (
	"bytes"

	"github.com/gridlang/gridlang/internal/picture"
	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	// letters holds the picture's character for each code of a cell.
	letters = ".XUDLR"
	legend  = "a robots picture has . for an empty cell, U, D, L or R for a robot and X for a wall"

	// firstRobot plus a direction is the code of a robot that faces that way.
	firstRobot = cells.Wall + 1
)

// Board is a rectangle of robots and walls. It is immutable: a change gives a
// new board, which shares most of its memory with the old. Compare boards with
// Equal, not with ==. The zero value has no cells.
type Board struct {
	rows, cols    int
	robots, walls int
	cells         cells.Vector
}

// Robot is where a robot stands and which way it faces.
type Robot struct {
	Cell   world.Cell
	Facing world.Dir
}

// New returns an empty board.
func New(rows, cols int) (Board, error) {
	if err := picture.CheckSize(rows, cols); err != nil {
		return Board{}, err
	}
	return Board{rows: rows, cols: cols, cells: cells.Zeros(rows * cols)}, nil
}

// Parse reads a board from its picture, whose rows end at a line end or a
// slash. Its error is a *world.PictureError.
func Parse(text string) (Board, error) {
	rows, cols, codes, err := picture.Alphabet{World: "robots", Letters: letters, Legend: legend}.Read(text)
	if err != nil {
		return Board{}, err
	}
	return fromCodes(rows, cols, codes), nil
}

func fromCodes(rows, cols int, codes []byte) Board {
	walls := bytes.Count(codes, []byte{cells.Wall})
	robots := len(codes) - walls - bytes.Count(codes, []byte{cells.Empty})
	return Board{rows: rows, cols: cols, robots: robots, walls: walls, cells: cells.From(codes)}
}

// Rows returns the number of rows.
func (b Board) Rows() int { return b.rows }

// Cols returns the number of columns.
func (b Board) Cols() int { return b.cols }

// Count returns how many robots there are.
func (b Board) Count() int { return b.robots }

// At returns the picture's character for a cell: '.', 'X', 'U', 'D', 'L' or 'R'.
// For a cell off the board it returns 0.
func (b Board) At(c world.Cell) byte {
	if !c.In(b.rows, b.cols) {
		return 0
	}
	return letters[b.cells.At(b.index(c))]
}

// Robots returns the robots, in reading order.
func (b Board) Robots() []Robot {
	robots := make([]Robot, 0, b.robots)
	for i, code := range b.cells.NonZero() {
		if code >= firstRobot {
			robots = append(robots, Robot{b.cell(i), world.Dir(code - firstRobot)})
		}
	}
	return robots
}

// Walls returns the cells of the walls, in reading order.
func (b Board) Walls() []world.Cell {
	walls := make([]world.Cell, 0, b.walls)
	for i, code := range b.cells.NonZero() {
		if code == cells.Wall {
			walls = append(walls, b.cell(i))
		}
	}
	return walls
}

// String returns the board's picture, without a last line end.
func (b Board) String() string {
	if b.rows == 0 {
		return ""
	}
	text := bytes.Repeat(append(bytes.Repeat([]byte{'.'}, b.cols), '\n'), b.rows)
	for i, code := range b.cells.NonZero() {
		text[i+i/b.cols] = letters[code]
	}
	return string(text[:len(text)-1])
}

// Equal reports whether two boards have the same size and the same things on
// the same cells.
func (b Board) Equal(other Board) bool { return b.cols == other.cols && b.cells.Equal(other.cells) }

// Hash returns a number that is the same for equal boards, within one process.
func (b Board) Hash() uint64 { return b.cells.Hash() }

func (b Board) index(c world.Cell) int { return c.Row*b.cols + c.Col }

func (b Board) cell(index int) world.Cell {
	return world.Cell{Row: index / b.cols, Col: index % b.cols}
}
