// Package puzzle is the sliding-tile puzzle on any rectangle: its boards, its
// moves and its solver.
//
// A board of n cells holds the tiles 1 to n-1 and a blank, written 0. A move
// names the direction in which the blank goes. The solved board reads 1, 2, ...,
// n-1 and then the blank.
package puzzle

import (
	"encoding/binary"
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/world"
)

// MaxSide is the most rows, and the most columns, that a puzzle may have.
const MaxSide = 100

// wordCells is the most cells that fit in one word, at four bits each.
const wordCells = 16

// Board is an arrangement of tiles. It is immutable, and cheap to copy, hash
// and compare. Compare boards with Equal, not with ==. The zero value has no
// cells and is no puzzle.
type Board struct {
	// word holds the tiles of a small board, the first cell's in the lowest bits.
	word uint64
	// large holds the tiles of any other board in two bytes each, XORed with the
	// solved board's, so that tiles which are at home take no room.
	large *cells.Vector
	size  size
	blank uint16
}

type size struct{ rows, cols uint8 }

func (s size) cells() int { return int(s.rows) * int(s.cols) }

// solvedTile returns the tile that the solved board has in a cell.
func (s size) solvedTile(cell int) int {
	if cell == s.cells()-1 {
		return 0
	}
	return cell + 1
}

func checkSize(rows, cols int) error {
	switch {
	case rows < 2 || cols < 2:
		return msg.Error("a puzzle needs at least 2 rows and 2 columns, not %d x %d", rows, cols)
	case rows > MaxSide || cols > MaxSide:
		return msg.Error("a puzzle of %d x %d is past the limit of %d x %[3]d", rows, cols, MaxSide)
	}
	return nil
}

// New returns the solved board of a size.
func New(rows, cols int) (Board, error) {
	if err := checkSize(rows, cols); err != nil {
		return Board{}, err
	}
	return pack(rows, cols, solvedTiles(rows*cols)), nil
}

func solvedTiles(n int) []int {
	tiles := make([]int, n)
	for cell := range n - 1 {
		tiles[cell] = cell + 1
	}
	return tiles
}

// FromTiles returns the board with the given tiles, row by row.
func FromTiles(rows, cols int, tiles []int) (Board, error) {
	if err := checkSize(rows, cols); err != nil {
		return Board{}, err
	}
	if len(tiles) != rows*cols {
		return Board{}, msg.Plural(len(tiles), "a puzzle of %d x %d has %d cells, but here it has %d number",
			"a puzzle of %d x %d has %d cells, but here it has %d numbers", rows, cols, rows*cols, len(tiles)).Err()
	}
	if _, err := checkTiles(tiles); err != nil {
		return Board{}, err
	}
	return pack(rows, cols, tiles), nil
}

// checkTiles finds the first cell that keeps tiles from being each of 0 to n-1 once.
func checkTiles(tiles []int) (cell int, err error) {
	seen := make([]bool, len(tiles))
	for cell, tile := range tiles {
		switch {
		case tile < 0 || tile >= len(tiles):
			return cell, msg.Error("this puzzle has no tile %d (its tiles are 1 to %d), and %s is missing",
				tile, len(tiles)-1, tileName(firstMissing(tiles)))
		case seen[tile]:
			return cell, msg.Error("%s is there twice, and %s is missing", tileName(tile), tileName(firstMissing(tiles)))
		}
		seen[tile] = true
	}
	return 0, nil
}

func firstMissing(tiles []int) int {
	present := make([]bool, len(tiles))
	for _, tile := range tiles {
		if 0 <= tile && tile < len(tiles) {
			present[tile] = true
		}
	}
	return slices.Index(present, false)
}

func tileName(tile int) msg.Message {
	if tile == 0 {
		return msg.New("the blank (0)")
	}
	return msg.New("tile %d", tile)
}

// Random returns a solvable board, each with the same chance. The function
// intN gives a random number from 0 to n-1; the same numbers give the same
// board in every release.
func Random(rows, cols int, intN func(n int) int) (Board, error) {
	if err := checkSize(rows, cols); err != nil {
		return Board{}, err
	}
	tiles := solvedTiles(rows * cols)
	for i := len(tiles) - 1; i > 0; i-- {
		j := intN(i + 1)
		tiles[i], tiles[j] = tiles[j], tiles[i]
	}
	if parity(tiles, cols) != parity(solvedTiles(len(tiles)), cols) {
		// This swap pairs off the unsolvable boards with the solvable ones.
		i, j := lastTwoTiles(tiles)
		tiles[i], tiles[j] = tiles[j], tiles[i]
	}
	return pack(rows, cols, tiles), nil
}

// pack makes a board of tiles that are known to be right.
func pack(rows, cols int, tiles []int) Board {
	b := Board{size: size{uint8(rows), uint8(cols)}, blank: uint16(slices.Index(tiles, 0))}
	if len(tiles) <= wordCells {
		for cell, tile := range tiles {
			b.word |= uint64(tile) << (4 * cell)
		}
		return b
	}
	data := make([]byte, 2*len(tiles))
	for cell, tile := range tiles {
		binary.LittleEndian.PutUint16(data[2*cell:], uint16(tile^b.size.solvedTile(cell)))
	}
	b.large = new(cells.From(data))
	return b
}

// Rows returns the number of rows.
func (b Board) Rows() int { return int(b.size.rows) }

// Cols returns the number of columns.
func (b Board) Cols() int { return int(b.size.cols) }

// At returns the tile in a cell: 0 for the blank, and -1 for a cell off the board.
func (b Board) At(cell world.Cell) int {
	if !cell.In(b.Rows(), b.Cols()) {
		return -1
	}
	return b.tile(cell.Row*b.Cols() + cell.Col)
}

func (b Board) tile(cell int) int {
	if b.large == nil {
		return int(b.word >> (4 * cell) & 15)
	}
	return (int(b.large.At(2*cell)) | int(b.large.At(2*cell+1))<<8) ^ b.size.solvedTile(cell)
}

// Tiles returns the tiles, row by row, in a new slice.
func (b Board) Tiles() []int {
	tiles := make([]int, b.size.cells())
	if b.large == nil {
		for cell := range tiles {
			tiles[cell] = b.tile(cell)
		}
		return tiles
	}
	data := b.large.Bytes()
	for cell := range tiles {
		tiles[cell] = int(binary.LittleEndian.Uint16(data[2*cell:])) ^ b.size.solvedTile(cell)
	}
	return tiles
}

// Blank returns the blank's cell.
func (b Board) Blank() world.Cell {
	cols := uint16(max(b.size.cols, 1))
	return world.Cell{Row: int(b.blank / cols), Col: int(b.blank % cols)}
}

// Solved reports whether the tiles are in order, with the blank last.
func (b Board) Solved() bool {
	if b.large != nil {
		return b.large.Equal(cells.Zeros(b.large.Len()))
	}
	const inOrder = 0x0FED_CBA9_8765_4321
	tileBits := 4 * uint(b.size.cells()-1)
	return b.word == inOrder&(1<<tileBits-1)
}

// Equal reports whether two boards have the same size and the same tiles in the same cells.
func (b Board) Equal(other Board) bool {
	return b.word == other.word && b.size == other.size && (b.large == other.large || b.large.Equal(*other.large))
}

// Hash returns a number that is the same for equal boards, within one process.
// Boards of up to ten cells each have a number of their own, from 1 to 2^46 - 1.
func (b Board) Hash() uint64 {
	// Odd factors and shifts spread every bit over the whole number, and lose none.
	h := b.word
	if b.size.cells() <= 10 {
		h |= uint64(b.size.rows)<<43 | uint64(b.size.cols)<<40
		h = (h ^ h>>23) * 0x9E3779B97F4A7C15 % (1 << 46)
		return h ^ h>>23
	}
	if b.large != nil {
		h = b.large.Hash()
	}
	h = (h ^ h>>32 + uint64(b.size.cols)) * 0x9E3779B97F4A7C15
	h = (h ^ h>>29) * 0xBF58476D1CE4E5B9
	return h ^ h>>32
}
