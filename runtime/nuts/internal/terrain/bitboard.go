package terrain

import (
	"math/bits"

	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/world"
)

// tileSide is the side of the square of cells that fits in one word, a row to a byte.
const tileSide = 8

// Bitboard is a board's open cells and some sites on them, one bit a cell, in
// tiles. A rim of closed tiles spares every search a test for the border.
type Bitboard struct {
	rows, cols int
	stride     int // tiles in a row of them
	open       []uint64
	sites      []world.Cell

	occupied  []uint64 // the cells that hold a site
	firstRank []int32  // for each tile, how many sites the tiles before it hold
	ranked    []int32  // the sites, by tile and then by bit
}

// NewBitboard packs a grid with its sites, which must stand on distinct open
// cells.
func NewBitboard(g Grid, sites []world.Cell) *Bitboard {
	stride := (g.Cols+tileSide-1)/tileSide + 2
	tiles := ((g.Rows+tileSide-1)/tileSide + 2) * stride
	c := &Bitboard{rows: g.Rows, cols: g.Cols, stride: stride, sites: sites, open: make([]uint64, tiles)}
	c.markWalls(g)
	c.rankSites()
	return c
}

func (c *Bitboard) markWalls(g Grid) {
	for row := range c.rows {
		for col := 0; col < c.cols; col += tileSide {
			tile, bit := c.locate(world.Cell{Row: row, Col: col})
			c.open[tile] |= bit * (1<<min(tileSide, c.cols-col) - 1)
		}
	}
	for start, chunk := range g.Cells.Chunks() {
		at := world.Cell{Row: start / c.cols, Col: start % c.cols}
		for len(chunk) > 0 {
			// Take the cells up to the end of the tile, of the row or of the chunk.
			run, walls := min(tileSide-at.Col%tileSide, c.cols-at.Col, len(chunk)), uint64(0)
			for i, code := range chunk[:run] {
				var wall uint64
				if code == cells.Wall {
					wall = 1
				}
				walls |= wall << i
			}
			tile, bit := c.locate(at)
			c.open[tile] &^= bit * walls
			if chunk, at.Col = chunk[run:], at.Col+run; at.Col == c.cols {
				at = world.Cell{Row: at.Row + 1}
			}
		}
	}
}

func (c *Bitboard) rankSites() {
	c.occupied, c.firstRank, c.ranked = make([]uint64, len(c.open)), make([]int32, len(c.open)), make([]int32, len(c.sites))
	for _, site := range c.sites {
		tile, bit := c.locate(site)
		c.occupied[tile] |= bit
	}
	for tile, held := range c.occupied[:len(c.occupied)-1] {
		c.firstRank[tile+1] = c.firstRank[tile] + int32(bits.OnesCount64(held))
	}
	for v, site := range c.sites {
		c.ranked[c.rank(c.locate(site))] = int32(v)
	}
}

// Sites returns the sites' cells.
func (c *Bitboard) Sites() []world.Cell { return c.sites }

// Area returns the number of cells.
func (c *Bitboard) Area() int64 { return int64(c.rows * c.cols) }

// locate returns the tile and the bit of a cell on the board or next to it.
func (c *Bitboard) locate(at world.Cell) (tile int, bit uint64) {
	row, col := uint(at.Row+tileSide), uint(at.Col+tileSide)
	return int(row/tileSide)*c.stride + int(col/tileSide), 1 << (row%tileSide*tileSide + col%tileSide)
}

func (c *Bitboard) isOpen(at world.Cell) bool {
	tile, bit := c.locate(at)
	return c.open[tile]&bit != 0
}

func (c *Bitboard) rank(tile int, bit uint64) int {
	return int(c.firstRank[tile]) + bits.OnesCount64(c.occupied[tile]&(bit-1))
}
