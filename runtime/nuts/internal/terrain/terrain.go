// Package terrain finds Larry's ways across a board with walls.
//
// Distance answers one question about a bare board. For the many questions of a
// tour, draw a Chart once, and search it with a Flood or divide it into Regions.
package terrain

import (
	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/world"
)

// Ground is the part of a board that ways depend on.
type Ground struct {
	Rows, Cols int
	Cells      cells.Vector // only cells.Wall matters
}

// Pay is told of work done, and stops a search by returning an error.
type Pay func(units int64) error

// KingMoves returns the distance between two cells where there are no walls.
func KingMoves(a, b world.Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col)
}
