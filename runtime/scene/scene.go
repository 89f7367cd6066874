// Package scene is a board as pictures see it: shapes on cells, whatever the world.
package scene

import "github.com/gridlang/gridlang/runtime/world"

// Board is an immutable board of any world.
type Board interface {
	Kind() string // "robots", "nuts", "puzzle" or "empty"
	Rows() int
	Cols() int
	At(world.Cell) Piece
	String() string // the bare picture, without a last line end
}

// Piece is what stands on one cell.
type Piece struct {
	Shape   Shape
	Facing  world.Dir // of a Robot
	Number  int       // of a Tile
	Settled bool      // a Tile on its cell of the solved board; Larry at home
}

// Shape is the kind of a Piece.
type Shape uint8

// The shapes.
const (
	Empty Shape = iota
	Wall
	Robot
	Nut
	Larry
	Home
	Tile
	Blank
)

// Frame is one picture of a board, with what led to it.
type Frame struct {
	Board   Board
	Caption string       // one line, such as "step 3: 2 robots collide at (1, 1)"
	Marked  []world.Cell // cells that changed, or that differ from another board's
	Crashes []world.Cell // where robots have just collided
	Route   []world.Cell // a walk to draw over the board, cell by cell
}
