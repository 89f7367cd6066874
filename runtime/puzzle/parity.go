package puzzle

// Parity decides which boards reach which, with no search.
//
// A move swaps the blank with a tile, so it turns an even permutation of the
// cells into an odd one and back. It also takes the blank from a light square
// of a chessboard to a dark one, or back. The sum of the two parities never
// changes, and on a rectangle all boards with the same sum reach each other.

import (
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/world"
)

// Solvable reports whether some moves lead to the solved board.
func (b Board) Solvable() bool {
	return b.size.cells() > 0 && parity(b.Tiles(), b.Cols()) == parity(solvedTiles(b.size.cells()), b.Cols())
}

// reaches reports whether some moves lead to goal.
func (b Board) reaches(goal Board) bool {
	return b.size.cells() > 0 && b.size == goal.size && parity(b.Tiles(), b.Cols()) == parity(goal.Tiles(), b.Cols())
}

// parity returns the bit that no move changes.
func parity(tiles []int, cols int) int {
	blank := slices.Index(tiles, 0)
	sum := blank/cols + blank%cols
	seen := make([]bool, len(tiles))
	for first := range tiles {
		// A cycle of k cells is k-1 swaps.
		seen[first] = true
		for cell := tiles[first]; !seen[cell]; cell = tiles[cell] {
			seen[cell] = true
			sum++
		}
	}
	return sum % 2
}

// lastTwoTiles returns the last two cells that are not the blank's.
func lastTwoTiles(tiles []int) (first, second int) {
	first, second = len(tiles)-2, len(tiles)-1
	switch {
	case tiles[second] == 0:
		return first - 1, first
	case tiles[first] == 0:
		return first - 1, second
	}
	return first, second
}

// wrongParity explains why a board does not reach its goal.
func wrongParity(b Board) error {
	tiles := b.Tiles()
	i, j := lastTwoTiles(tiles)
	return world.NewUnsolvableError(msg.New(
		"the board has the wrong parity: it could be solved if two tiles, such as %d and %d, changed places, but no moves can swap just two tiles",
		tiles[i], tiles[j]))
}
