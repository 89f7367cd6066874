// Package scene is a board as pictures see it, whatever its world: a piece on
// each cell, and overlays that lie over the pieces.
package scene

import "github.com/gridlang/gridlang/runtime/world"

// Board is an immutable board of any world.
type Board interface {
	Kind() string // the name of its world
	Rows() int
	Cols() int
	At(world.Cell) Piece
	String() string // the bare picture, without a last line end
}

// Piece is what stands on one cell. The zero Piece is an empty cell, written ".".
type Piece struct {
	Glyph   string // the cell as text, as the board's own picture has it
	Figure  Figure
	Facing  world.Dir // of a Robot
	Number  int       // on a Tile
	Settled bool      // it is where it belongs: a Tile on its cell of the solved board, Larry at home
}

// Figure is what a Piece looks like in a drawing.
type Figure uint8

// The figures.
const (
	Empty Figure = iota
	Wall
	Robot
	Nut
	Larry
	Home
	Tile
	Blank // the gap among tiles
)

// Frame is one picture of a board, with what led to it.
type Frame struct {
	Board   Board
	Caption string       // one line, such as "step 3: 2 robots collide at (1, 1)"
	Marked  []world.Cell // cells that changed, or that differ from another board's
	Crashes []world.Cell // where robots have just collided
	Route   []world.Cell // a walk to draw over the board, cell by cell
}

// Plain returns the frame as a pipe gets it: the caption, if there is one, over the bare picture.
func (f Frame) Plain() string {
	if f.Caption == "" {
		return f.Board.String() + "\n"
	}
	return f.Caption + "\n" + f.Board.String() + "\n"
}
