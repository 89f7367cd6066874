package render

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// board is a board of any size that takes no memory.
type board struct {
	rows, cols int
	at         func(world.Cell) scene.Piece
}

func (b board) Kind() string   { return "test" }
func (b board) Rows() int      { return b.rows }
func (b board) Cols() int      { return b.cols }
func (b board) String() string { return "" }

func (b board) At(c world.Cell) scene.Piece {
	if !c.In(b.rows, b.cols) {
		panic(fmt.Sprintf("%v is off the board", c))
	}
	return b.at(c)
}

// Layout calls a board tiled if it has a tile or a blank in its first cell.
func (b board) Layout() scene.Layout {
	if first := b.at(world.Cell{}).Figure; first == scene.Tile || first == scene.Blank {
		return scene.Layout{Tiled: true, GlyphWidth: digits(b.rows*b.cols - 1)}
	}
	return scene.Layout{Empty: '.'}
}

func empty(rows, cols int) board {
	return board{rows, cols, func(world.Cell) scene.Piece { return scene.Piece{} }}
}

// with returns the board with one piece changed.
func (b board) with(cell world.Cell, p scene.Piece) board {
	return board{b.rows, b.cols, func(c world.Cell) scene.Piece {
		if c == cell {
			return p
		}
		return b.at(c)
	}}
}

// letters reads a picture of robots and nuts, in which Larry is @, or & at home.
func letters(picture string) board {
	rows := strings.Fields(picture)
	return board{len(rows), len(rows[0]), func(c world.Cell) scene.Piece { return pieceOf(rows[c.Row][c.Col]) }}
}

func pieceOf(letter byte) scene.Piece {
	if dir := strings.IndexByte("UDLR", letter); dir >= 0 {
		return scene.Piece{Glyph: string(letter), Figure: scene.Robot, Facing: world.Dir(dir)}
	}
	shape := map[byte]scene.Figure{'X': scene.Wall, '#': scene.Nut, '@': scene.Larry, '&': scene.Larry, 'H': scene.Home}[letter]
	glyph := strings.NewReplacer("@", "L", "&", "L", ".", "").Replace(string(letter))
	return scene.Piece{Glyph: glyph, Figure: shape, Settled: letter == '&'}
}

// tiles reads a puzzle's numbers, row by row.
func tiles(cols int, numbers string) board {
	words := strings.Fields(numbers)
	return board{len(words) / cols, cols, func(c world.Cell) scene.Piece {
		i := c.Row*cols + c.Col
		n, _ := strconv.Atoi(words[i])
		if n == 0 {
			return scene.Piece{Glyph: "0", Figure: scene.Blank}
		}
		return scene.Piece{Glyph: words[i], Figure: scene.Tile, Number: n, Settled: n == i+1}
	}}
}

// scattered has one of the letters on about one cell in so many.
func scattered(rows, cols int, kinds string, oneIn, seed uint64) board {
	var pieces []scene.Piece
	for i := range len(kinds) {
		pieces = append(pieces, pieceOf(kinds[i]))
	}
	return board{rows, cols, func(c world.Cell) scene.Piece {
		h := (uint64(c.Row*cols+c.Col+1) + seed<<32) * 0x9E3779B97F4A7C15
		h = (h ^ h>>32) * 0xBF58476D1CE4E5B9
		if h>>40%oneIn != 0 {
			return scene.Piece{}
		}
		return pieces[h>>20%uint64(len(pieces))]
	}}
}

// cells reads row, col, row, col, ...
func cells(numbers ...int) []world.Cell {
	var all []world.Cell
	for i := 0; i < len(numbers); i += 2 {
		all = append(all, world.Cell{Row: numbers[i], Col: numbers[i+1]})
	}
	return all
}
