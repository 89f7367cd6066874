package ntuple

// This file works out what a move adds to a board's value, with a table look-up
// for each tile and for each block that the move touches.
//
// Each tile has a code, made of its cell and its home in such a way that the
// difference of two codes tells the vector between the cells and the vector
// between the homes. So the value of a pair is a table indexed by that difference.
// The blank takes part as a tile whose home is where it stands.

import (
	"math/bits"

	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	// codeRange is above every code on a board of MaxSide x MaxSide. Tables are padded
	// to it, so that any code is an index that needs no check.
	codeRange = 1 << 16

	// cellRange does the same for cells.
	cellRange = 128
)

// A packed board has the home of what stands in each cell, eight to a word.
type packed []uint64

func packedWords(cells int) int { return (cells + 7) / 8 }

func pack(p position.Position) packed {
	board := make(packed, packedWords(len(p.Homes)))
	for cell, home := range p.Homes {
		board[cell/8] |= uint64(home) << (cell % 8 * 8)
	}
	return board
}

func (b packed) home(cell uint8) uint8 { return uint8(b[cell/8] >> (cell % 8 * 8)) }

func (b packed) swap(first, second uint8) {
	difference := uint64(b.home(first) ^ b.home(second))
	b[first/8] ^= difference << (first % 8 * 8)
	b[second/8] ^= difference << (second % 8 * 8)
}

// A placement is what is known of a tile, or the blank, from its cell and its home.
type placement struct {
	code     uint16
	value    int16 // of its own features
	symbol   uint8
	distance uint8 // from home
}

// An evaluator judges the moves from one board at a time.
type evaluator struct {
	*grid
	model      *Model
	blankHome  uint8
	steps      [4]uint8 // what each direction adds to a cell's number, modulo 256
	places     [cellRange]uint8
	placements [cellRange][cellRange]placement // by cell and home

	// These are indexed by centre, plus a tile's code, minus the code of the one that moves.
	centre       int
	pairChanges  [4][]int16 // by the blank's direction: the change when a tile slides
	fromBlank    []int16
	blankChanges []int64 // the change in fromBlank when the blank moves: 16 bits for each direction

	// The board in hand.
	board      packed
	codes      []uint16 // by cell
	symbols    [arrangements]walled
	blank      uint8
	blankTerms uint64 // blankChanges summed over the tiles, with laneBias added
}

// laneBias keeps each 16 bits of a sum from borrowing from the next.
const laneBias = 0x8000_8000_8000_8000

// newEvaluator makes the tables for a position's size and goal, and takes it in hand.
func newEvaluator(m *Model, p position.Position) *evaluator {
	f, g := allFeatures(), newGrid(p.Rows, p.Cols)
	e := &evaluator{
		grid: g, model: m, blankHome: uint8(p.BlankHome()),
		board: pack(p), codes: make([]uint16, len(p.Homes)), symbols: g.symbols(p),
	}
	for d, step := range p.Steps() {
		e.steps[d] = uint8(step)
	}
	width := 2*p.Cols - 1
	span := width * (2*p.Rows - 1) // how many vectors there are between cells
	for cell, from := range g.cells {
		e.places[cell] = g.place(cell)
		for home, to := range g.cells {
			tile := f.ofTile(g, cell, home, p.BlankHome())
			features := tile[:]
			if home == p.BlankHome() {
				blank := f.ofBlank(g, cell, home)
				features = blank[:]
			}
			e.placements[cell][home] = placement{
				code:     uint16((from.rows*width+from.cols)*span + to.rows*width + to.cols),
				value:    m.sum(features),
				symbol:   g.symbol(cell, home, p.BlankHome()),
				distance: uint8(position.Distance(p.Cell(cell), p.Cell(home))),
			}
		}
		e.codes[cell] = e.placements[cell][p.Homes[cell]].code
	}
	e.fillPairTables(width, span)
	return e
}

func (e *evaluator) fillPairTables(width, span int) {
	f, size := allFeatures(), span*span
	e.centre = size / 2
	symbols := make([]int, span)
	for i := range symbols {
		symbols[i] = exact.symbol(vector{i/width - e.rows + 1, i%width - e.cols + 1})
	}
	pairs := make([]int16, size)
	e.fromBlank = make([]int16, size)
	for i, cells := range symbols {
		for j, homes := range symbols {
			pairs[i*span+j] = e.model.weights[f.pair.ofSymbols(cells, homes)]
			e.fromBlank[i*span+j] = e.model.weights[f.fromBlank.ofSymbols(cells, homes)]
		}
	}
	e.blankChanges = make([]int64, e.centre+codeRange)
	for d, step := range [...]int{world.Up: -width, world.Down: width, world.Left: -1, world.Right: 1} {
		e.pairChanges[d] = make([]int16, e.centre+codeRange)
		for i := range size {
			// A tile is no pair with itself, and moves against the blank.
			if after := i + step*span; i != e.centre && 0 <= after && after < size {
				e.pairChanges[d][i] = pairs[after] - pairs[i]
			}
			if after := i - step*(span+1); 0 <= after && after < size {
				e.blankChanges[i] += int64(e.fromBlank[after]-e.fromBlank[i]) << (16 * d)
			}
		}
	}
}

func (e *evaluator) placement(cell, home uint8) *placement {
	return &e.placements[cell%cellRange][home%cellRange]
}

// seenFrom returns what to add to a code for its index in the tables of a blank on a cell.
func (e *evaluator) seenFrom(blank uint8) int { return e.centre - int(e.placement(blank, blank).code) }

// take makes a board the one in hand. It visits only the cells that differ from
// the last, which are few between neighbours in a beam.
func (e *evaluator) take(board packed, blank uint8) {
	for i, word := range board {
		for changed := word ^ e.board[i]; changed != 0; {
			shift := bits.TrailingZeros64(changed) & 56
			changed &^= 0xff << shift
			cell, home := uint8(8*i+shift/8), uint8(word>>shift)
			p := e.placement(cell, home)
			e.codes[cell] = p.code
			e.symbols[byCell][e.places[cell%cellRange]] = p.symbol
			e.symbols[byHome][e.places[home%cellRange]] = p.symbol
		}
		e.board[i] = word
	}
	changes := (*[codeRange]int64)(e.blankChanges[e.seenFrom(blank):])
	e.blank, e.blankTerms = blank, uint64(sumAt(changes, e.codes)-changes[e.codes[blank]])+laneBias
}

// sumAt adds up a table's entries for some codes.
func sumAt[T int16 | int64](table *[codeRange]T, codes []uint16) (sum int64) {
	for ; len(codes) >= 8; codes = codes[8:] {
		sum += int64(table[codes[0]] + table[codes[1]] + table[codes[2]] + table[codes[3]] +
			table[codes[4]] + table[codes[5]] + table[codes[6]] + table[codes[7]])
	}
	for _, code := range codes {
		sum += int64(table[code])
	}
	return sum
}

// change returns what a legal move adds to the value of the board in hand.
func (e *evaluator) change(d world.Dir) int32 {
	d %= 4
	blank, cell := e.blank, e.blank+e.steps[d]
	home := e.board.home(cell)
	before, after := e.placement(cell, home), e.placement(blank, home)
	change := int32(after.value-before.value) + int32(e.placement(cell, e.blankHome).value-e.placement(blank, e.blankHome).value)

	pairs := (*[codeRange]int16)(e.pairChanges[d][e.centre-int(before.code):])
	change += int32(sumAt(pairs, e.codes)) - int32(pairs[e.codes[blank]])

	// blankTerms takes every tile to stay where it is, so the one that slides is put right.
	fromBlank := e.fromBlank[e.seenFrom(cell):]
	change += int32(uint16(e.blankTerms>>(16*d))) - 0x8000 + int32(fromBlank[after.code]-fromBlank[before.code])

	// The tile leaves its cell to the blank and then takes the blank's.
	cells, blankSymbol := &e.symbols[byCell], uint8(near.blank())
	from, to := e.places[cell%cellRange], e.places[blank%cellRange]
	change += e.blocksChange(byCell, from, blankSymbol)
	cells[from] = blankSymbol
	change += e.blocksChange(byCell, to, after.symbol)
	cells[from] = before.symbol
	return change + e.blocksChange(byHome, e.places[home%cellRange], after.symbol)
}

// blocksChange returns what a new symbol in a place would add to the four blocks round it.
func (e *evaluator) blocksChange(arrangement int, at, symbol uint8) int32 {
	const n = nearSymbols
	s, table := &e.symbols[arrangement], &e.model.blocks[arrangement]
	up, down := at-uint8(e.stride), at+uint8(e.stride)
	left, right := int(s[at-1])*n+int(s[at]), int(s[at])*n+int(s[at+1])
	upLeft := (int(s[up-1])*n+int(s[up]))*n*n + left
	upRight := (int(s[up])*n+int(s[up+1]))*n*n + right
	downLeft := left*n*n + int(s[down-1])*n + int(s[down])
	downRight := right*n*n + int(s[down])*n + int(s[down+1])
	step := int(symbol) - int(s[at])
	return int32(table[upLeft+step] - table[upLeft] + table[upRight+step*n] - table[upRight] +
		table[downLeft+step*n*n] - table[downLeft] + table[downRight+step*n*n*n] - table[downRight])
}
