// Package terrain finds Larry's shortest paths across a board with walls.
//
// Distance answers one question about a bare Grid, by A*. For the many questions
// of a tour, make a Bitboard once, and search it with a BFS or divide it into
// Voronoi regions.
package terrain

import (
	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/world"
)

// Grid is the part of a board that ways depend on.
type Grid struct {
	Rows, Cols int
	Cells      cells.Vector // only cells.Wall matters
}

// ChargeFunc is told of work done, and stops a search by returning an error.
type ChargeFunc func(units int64) error

// KingMoves returns the distance between two cells where there are no walls.
func KingMoves(a, b world.Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col)
}
