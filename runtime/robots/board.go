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
	"encoding/binary"
	"strings"

	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/internal/picture"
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

	// robotList, if not nil, lists the robots in reading order. It spares a loop
	// of steps the search for a few robots among many walls.
	robotList []robot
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
	robots := make([]Robot, b.robots)
	for i, r := range b.listRobots() {
		robots[i] = Robot{r.cell(), r.facing()}
	}
	return robots
}

// facingAt returns the direction of the robot on a cell.
func (b Board) facingAt(row, col int) world.Dir {
	return world.Dir(b.cells.At(row*b.cols+col) - firstRobot)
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
	var text strings.Builder
	text.Grow(b.rows * (b.cols + 1))
	emptyRow, next := strings.Repeat(".", b.cols)+"\n", 0
	skipTo := func(row int) {
		for ; next < row; next++ {
			text.WriteString(emptyRow)
		}
	}
	b.eachRow(0, b.rows, func(row int, codes []byte) {
		skipTo(row)
		codesToLetters(codes)
		text.Write(codes[:b.cols])
		text.WriteByte('\n')
		next++
	})
	skipTo(b.rows)
	return text.String()[:text.Len()-1]
}

// codesToLetters turns codes into their letters, eight at a time.
func codesToLetters(codes []byte) {
	for ; len(codes) >= 8; codes = codes[8:] {
		// Empty cells and walls differ in one bit of the code, so one product spells both.
		if eight := binary.LittleEndian.Uint64(codes); eight&robotBits == 0 {
			binary.LittleEndian.PutUint64(codes, '.'*eachLowBit+eight*('X'-'.'))
			continue
		}
		for i, code := range codes[:8] {
			codes[i] = letters[code]
		}
	}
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
