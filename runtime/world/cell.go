// Package world holds what the robots, nuts and puzzle kernels share: cells,
// directions, the errors of pictures and moves, and the limits of a search.
package world

import "fmt"

// MaxSide is the most rows, and the most columns, that a board may have.
const MaxSide = 4096

// Cell is a place on a board, counted from 0 at the top left.
type Cell struct{ Row, Col int }

// String returns the cell as scripts write it: "(row, col)".
func (c Cell) String() string { return fmt.Sprintf("(%d, %d)", c.Row, c.Col) }

// Next returns the neighbouring cell in direction d, which may be off the board.
// If d is none of the eight directions, it returns c.
func (c Cell) Next(d Dir) Cell {
	if d > DownRight {
		return c
	}
	return Cell{c.Row + int(dirs[d].row), c.Col + int(dirs[d].col)}
}

// In reports whether the cell lies on a board of the given size.
func (c Cell) In(rows, cols int) bool {
	return uint(c.Row) < uint(rows) && uint(c.Col) < uint(cols)
}

// Dir is one of the eight directions. Robots and puzzles use the first four.
type Dir uint8

// The directions, in the order in which legal moves are listed.
const (
	Up Dir = iota
	Down
	Left
	Right
	UpLeft
	UpRight
	DownLeft
	DownRight
)

var dirs = [...]struct {
	word     string
	row, col int8
	opposite Dir
}{
	Up:        {"U", -1, 0, Down},
	Down:      {"D", 1, 0, Up},
	Left:      {"L", 0, -1, Right},
	Right:     {"R", 0, 1, Left},
	UpLeft:    {"UL", -1, -1, DownRight},
	UpRight:   {"UR", -1, 1, DownLeft},
	DownLeft:  {"DL", 1, -1, UpRight},
	DownRight: {"DR", 1, 1, UpLeft},
}

// String returns the direction's move word, such as "U" or "DL".
func (d Dir) String() string {
	if d > DownRight {
		return fmt.Sprintf("Dir(%d)", uint8(d))
	}
	return dirs[d].word
}

// Opposite returns the direction that undoes d, or d if it is none of the eight.
func (d Dir) Opposite() Dir {
	if d > DownRight {
		return d
	}
	return dirs[d].opposite
}
