package ntuple

// This file says what the features are. A tile's offset is the vector from its
// cell to its home. No feature names a cell or a tile, so one set of weights serves
// every size and every goal.

import (
	"sync"

	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
)

const (
	exact  alphabet = MaxSide - 1
	middle alphabet = 4
	near   alphabet = 2
	signs  alphabet = 1
)

// The two arrangements in which 2 x 2 blocks of tiles are looked at. The first shows
// how easily the tiles can set out, and the second how easily they can arrive.
const (
	byCell = iota
	byHome
	arrangements
)

// features is the list of all families.
type features struct {
	// Two tiles: the vector between their cells, and that between their homes. This
	// tells how far they must wind round each other, as in a linear conflict.
	pair family

	// A tile's cell and its home, seen from the blank, and seen from the blank's home.
	fromBlank, fromBlankHome family

	// An offset: alone, with the walls near the tile, and with those near its home.
	offset, cellWalls, homeWalls family

	// The blank's offset: alone, and with the walls near the blank.
	blankOffset, blankWalls family

	blocks [arrangements]blockFeatures
	count  int // of weights

	// What becomes of the symbols of the alphabet near.
	rowsFlipped, colsFlipped, transposed, sign []int
}

// blockFeatures are the families of a 2 x 2 block. A weight for every four offsets
// would be too many to fit, so the whole block is seen only by its signs.
type blockFeatures struct {
	signs    family
	corner   family // the top left offset, the top right and the bottom left
	edge     family // the top two
	diagonal family // the top right and the bottom left
}

var allFeatures = sync.OnceValue(func() *features {
	f := &features{
		rowsFlipped: near.translation(near, flipRows),
		colsFlipped: near.translation(near, flipCols),
		transposed:  near.translation(near, transpose),
		sign:        near.translation(signs, func(v vector) vector { return v }),
	}
	add := func(next family) family {
		next.first, f.count = f.count, f.count+next.count
		return next
	}
	vectors := func(a alphabet, order ...int) family {
		return newFamily(a, len(order), symmetry{flipCols, order}, symmetry{transpose, order})
	}
	one, two, short := vectors(exact, 0), vectors(exact, 0, 1), vectors(middle, 0, 1)
	f.pair, f.fromBlank, f.fromBlankHome = add(two), add(two), add(two)
	f.offset, f.cellWalls, f.homeWalls = add(one), add(short), add(short)
	f.blankOffset, f.blankWalls = add(one), add(vectors(near, 0, 1))

	block := blockFeatures{
		signs:    newFamily(signs, 4, symmetry{flipCols, []int{1, 0, 3, 2}}, symmetry{transpose, []int{0, 2, 1, 3}}),
		corner:   newFamily(near, 3, symmetry{transpose, []int{0, 2, 1}}),
		edge:     newFamily(near, 2, symmetry{flipCols, []int{1, 0}}),
		diagonal: newFamily(near, 2, symmetry{transpose, []int{1, 0}}),
	}
	for i := range f.blocks {
		f.blocks[i] = blockFeatures{add(block.signs), add(block.corner), add(block.edge), add(block.diagonal)}
	}
	return f
})

// ofTile returns the features of a tile that depend on no other, nor on the blank's cell.
func (f *features) ofTile(g *grid, cell, home, blankHome int) [4]int {
	from, to, origin := g.cells[cell], g.cells[home], g.cells[blankHome]
	offset := to.minus(from)
	return [...]int{
		f.offset.ofSymbols(exact.symbol(offset)),
		f.cellWalls.of(g.wallsNear(from), offset),
		f.homeWalls.of(g.wallsNear(to), offset),
		f.fromBlankHome.of(from.minus(origin), to.minus(origin)),
	}
}

// ofBlank returns the features of the blank alone.
func (f *features) ofBlank(g *grid, cell, home int) [2]int {
	offset := g.cells[home].minus(g.cells[cell])
	return [...]int{f.blankOffset.ofSymbols(exact.symbol(offset)), f.blankWalls.of(g.wallsNear(g.cells[cell]), offset)}
}

// A block is the symbols of 2 x 2 offsets in the alphabet near, in reading order.
type block [4]int

// corners returns each corner of a block with its two neighbours, reflected to the top left.
func (f *features) corners(b block) [4][3]int {
	r, c := f.rowsFlipped, f.colsFlipped
	return [...][3]int{
		{b[0], b[1], b[2]},
		{c[b[1]], c[b[0]], c[b[3]]},
		{r[b[2]], r[b[3]], r[b[0]]},
		{r[c[b[3]]], r[c[b[2]]], r[c[b[1]]]},
	}
}

// ofCorner returns the features of a top left corner.
func (f *features) ofCorner(arrangement int, c [3]int) [4]int {
	b := &f.blocks[arrangement]
	return [...]int{
		b.corner.ofSymbols(c[0], c[1], c[2]),
		b.edge.ofSymbols(c[0], c[1]),
		b.edge.ofSymbols(f.transposed[c[0]], f.transposed[c[2]]),
		b.diagonal.ofSymbols(c[1], c[2]),
	}
}

// ofSigns returns the feature of a whole block.
func (f *features) ofSigns(arrangement int, b block) int {
	return f.blocks[arrangement].signs.ofSymbols(f.sign[b[0]], f.sign[b[1]], f.sign[b[2]], f.sign[b[3]])
}

// CountDifference adds to each weight's count how many more times p has its feature
// than q does. The two positions have one size and one goal.
func CountDifference(counts []int32, p, q position.Position) {
	f, g := allFeatures(), newGrid(p.Rows, p.Cols)
	f.countTiles(counts, g, p, q, 1)
	f.countTiles(counts, g, q, p, -1)
	ofP, ofQ := g.symbols(p), g.symbols(q)
	for arrangement := range arrangements {
		for at := range (g.rows + 1) * g.stride {
			if a, b := g.block(&ofP[arrangement], at), g.block(&ofQ[arrangement], at); a != b {
				f.countBlock(counts, arrangement, a, 1)
				f.countBlock(counts, arrangement, b, -1)
			}
		}
	}
}

// countTiles adds step to the counts of p's features other than blocks. It skips the
// tiles, and pairs of tiles, that stand alike in the other position.
func (f *features) countTiles(counts []int32, g *grid, p, other position.Position, step int32) {
	for _, i := range f.ofBlank(g, p.Blank, p.BlankHome()) {
		counts[i] += step
	}
	blank := g.cells[p.Blank]
	for cell, home := range p.Homes {
		if cell == p.Blank {
			continue
		}
		from, to := g.cells[cell], g.cells[home]
		counts[f.fromBlank.of(from.minus(blank), to.minus(blank))] += step
		if home == other.Homes[cell] {
			continue
		}
		for _, i := range f.ofTile(g, cell, int(home), p.BlankHome()) {
			counts[i] += step
		}
		for second, secondHome := range p.Homes {
			if second != p.Blank && (second < cell || secondHome == other.Homes[second]) {
				counts[f.pair.of(g.cells[second].minus(from), g.cells[secondHome].minus(to))] += step
			}
		}
	}
}

func (f *features) countBlock(counts []int32, arrangement int, b block, step int32) {
	counts[f.ofSigns(arrangement, b)] += step
	for _, corner := range f.corners(b) {
		for _, i := range f.ofCorner(arrangement, corner) {
			counts[i] += step
		}
	}
}
