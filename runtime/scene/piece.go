package scene

import (
	"strconv"

	"github.com/gridlang/gridlang/runtime/world"
)

// Piece is what stands on one cell: a stack of figures on a floor that may have
// a colour. The zero Piece is an empty cell, written ".". Pieces compare with ==.
type Piece struct {
	Glyph   string // the cell as text, as the board's own picture has it
	Figure  Figure // the one on top
	Color   Color  // of that figure; with NoColor it has its usual colours
	Under   [MaxLayers - 1]Layer
	Floor   Color
	Facing  world.Dir // of a Robot
	Settled bool      // it is where it belongs: a Tile on its cell of the solved board, Larry at home
	Number  int       // on a Tile
	Text    string    // of a Symbol
}

// MaxLayers is how many figures may stand on one cell.
const MaxLayers = 4

// Layer is one of a piece's figures.
type Layer struct {
	Figure Figure
	Color  Color
}

// Layers returns the piece's figures from the top down. Those left over are Empty.
func (p Piece) Layers() [MaxLayers]Layer {
	return [...]Layer{{p.Figure, p.Color}, p.Under[0], p.Under[1], p.Under[2]}
}

// Has reports whether the figure is among the piece's, on top or not.
func (p Piece) Has(f Figure) bool {
	return p.Figure == f || p.Under[0].Figure == f || p.Under[1].Figure == f || p.Under[2].Figure == f
}

// Figure is a thing that a drawing can show on a cell.
type Figure uint8

const (
	Empty Figure = iota
	Wall
	Robot
	Nut
	Larry
	Home
	Tile
	Blank // the gap among tiles
	Box
	Target
	Key
	Door
	Flag
	Water
	Symbol // a character or a number, written out
	Solid  // a filled cell, which is how # stands for itself
	Block  // a part of one piece with those neighbours that have the same Glyph
)

// IsPickup reports whether the figure is something to collect. A picture of a
// route numbers these in the order in which the route reaches them.
func (f Figure) IsPickup() bool { return f == Nut || f == Key }

// Character returns the piece of a character that is drawn as itself, as on a
// plain board. A dot or a space leaves the cell bare, and # fills it.
func Character(r rune) Piece {
	glyph := string(r)
	switch r {
	case '.', ' ':
		return Piece{Glyph: glyph}
	case '#':
		return Piece{Glyph: glyph, Figure: Solid}
	}
	return Piece{Glyph: glyph, Figure: Symbol, Text: glyph}
}

// Integer returns the piece of a cell that holds an int.
func Integer(n int64) Piece {
	digits := strconv.FormatInt(n, 10)
	return Piece{Glyph: digits, Figure: Symbol, Text: digits}
}
