package pdb

// This file numbers the placements of a pattern: the cells that its tiles stand
// on, whichever tile stands where.
//
// The other tiles move for free, so it does not matter which cell the blank is on,
// only which region: the cells that it can reach without moving a tile of the
// pattern. A placement is a set of cells together with one such region.

import (
	"iter"
	"math/bits"
)

// A cellSet has one bit for each cell, in reading order.
type cellSet uint16

// rank returns how many cells of the set come before a cell.
func (s cellSet) rank(cell int) int { return bits.OnesCount16(uint16(s) & (1<<cell - 1)) }

func (s cellSet) size() int { return bits.OnesCount16(uint16(s)) }

func (s cellSet) first() int { return bits.TrailingZeros16(uint16(s)) }

func (s cellSet) cells() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

// A shape is a board's size, turned so that it has no more columns than rows.
type shape struct{ rows, cols int }

// parity returns a bit that every move of a tile flips.
func (s shape) parity(tiles cellSet) int {
	sum := 0
	for cell := range tiles.cells() {
		sum += cell/s.cols + cell%s.cols
	}
	return sum % 2
}

// cellMasks finds the neighbours of a whole set of cells at once, by shifts.
type cellMasks struct {
	cols            int
	all, leftColumn cellSet
}

func (s shape) masks() cellMasks {
	m := cellMasks{cols: s.cols, all: cellSet(uint(1)<<(s.rows*s.cols) - 1)}
	for row := range s.rows {
		m.leftColumn |= 1 << (row * s.cols)
	}
	return m
}

// neighbours returns the cells that are next to one of the given cells.
func (m cellMasks) neighbours(set cellSet) cellSet {
	return (set<<m.cols | set>>m.cols | set<<1&^m.leftColumn | set&^m.leftColumn>>1) & m.all
}

// A placement is the cells that a pattern's tiles are on, and the blank's region.
type placement struct{ tiles, region cellSet }

// placement returns the placement of some tiles with the blank on a given cell.
func (m cellMasks) placement(tiles cellSet, blank int) placement {
	region, wider := cellSet(0), cellSet(1)<<blank
	for wider != region {
		region = wider
		wider |= m.neighbours(region) &^ tiles
	}
	return placement{tiles, region}
}

// setLimit is a power of two above the number of sets of maxTiles cells.
const setLimit = 1 << 14

// A space holds every placement and order of some number of tiles on one shape.
// Patterns of the same size share it. What the search reads is in arrays, which
// need no bounds checks and are small enough to stay in the processor's cache.
type space struct {
	// A set's index among all sets of its size is the sum of these, for its two bytes.
	high, low [256]uint16
	// By that index: the number of the set's first placement.
	first [setLimit]uint16
	// By that index and a cell: the cell's rank, which is how many tiles come before it.
	// An empty cell has its rank plus 8 times the number of its region. A taken one has 8
	// times its rank, which is the form in which a shift needs it.
	cells [setLimit][MaxCells]uint8

	shape
	orders
	tiles      int
	placements []placement
	links      []link
	firstLink  []int32 // by placement: where its links start
}

// setIndex returns a set's index among all sets of its size.
func (s *space) setIndex(tiles cellSet) uint {
	return (uint(s.high[tiles>>8]) + uint(s.low[uint8(tiles)])) % setLimit
}

// number returns the number of the placement of some tiles with the blank on a given cell.
func (s *space) number(tiles cellSet, blank int) uint16 {
	set := s.setIndex(tiles)
	return s.first[set] + uint16(s.cells[set][blank]/8)
}

// A link is a move of one of the pattern's tiles into the blank's region.
type link struct {
	next  uint16 // the placement after the move
	shift shift
}

func newSpace(board shape, tiles int) *space {
	s := &space{shape: board, orders: newOrders(tiles, board.cols), tiles: tiles}
	masks := board.masks()
	var withSize [9]uint16
	for low := range cellSet(256) {
		s.low[low] = withSize[low.size()]
		withSize[low.size()]++
	}
	sets := uint16(0)
	for set := range masks.all {
		if set%256 == 0 {
			s.high[set>>8] = sets
		}
		if set.size() == tiles {
			s.addPlacements(masks, set)
			sets++
		}
	}
	s.firstLink = make([]int32, 1, len(s.placements)+1)
	for _, p := range s.placements {
		s.addLinks(masks, p)
	}
	return s
}

func (s *space) addPlacements(masks cellMasks, tiles cellSet) {
	set := s.setIndex(tiles)
	s.first[set] = uint16(len(s.placements))
	for cell := range tiles.cells() {
		s.cells[set][cell] = uint8(8 * tiles.rank(cell))
	}
	for region, open := 0, masks.all&^tiles; open != 0; region++ {
		p := masks.placement(tiles, open.first())
		for cell := range p.region.cells() {
			s.cells[set][cell] = uint8(8*region + tiles.rank(cell))
		}
		s.placements = append(s.placements, p)
		open &^= p.region
	}
}

func (s *space) addLinks(masks cellMasks, p placement) {
	for from := range (masks.neighbours(p.region) & p.tiles).cells() {
		for to := range (masks.neighbours(1<<from) & p.region).cells() {
			after := p.tiles ^ 1<<from ^ 1<<to
			s.links = append(s.links, link{s.number(after, from), s.shift(p.tiles.rank(from), after.rank(to))})
		}
	}
	s.firstLink = append(s.firstLink, int32(len(s.links)))
}

// linksFrom returns the moves that can be made from a placement.
func (s *space) linksFrom(placement uint16) []link {
	return s.links[s.firstLink[placement]:s.firstLink[int(placement)+1]]
}
