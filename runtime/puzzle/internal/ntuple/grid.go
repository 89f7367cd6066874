package ntuple

import "github.com/gridlang/gridlang/runtime/puzzle/internal/position"

// A grid is the geometry of a board of some size.
type grid struct {
	rows, cols int
	cells      []vector // by cell: its row and column
	stride     int      // the length of a row of a walled array
}

// A walled array has a symbol for each cell, with a wall all round, so that
// neighbours can be read with no checks. One wall stands between each two rows.
type walled [256]uint8

func newGrid(rows, cols int) *grid {
	g := &grid{rows: rows, cols: cols, cells: make([]vector, 0, rows*cols), stride: cols + 1}
	for row := range rows {
		for col := range cols {
			g.cells = append(g.cells, vector{row, col})
		}
	}
	return g
}

// place returns where a cell is in a walled array.
func (g *grid) place(cell int) uint8 {
	return uint8((g.cells[cell].rows+1)*g.stride + g.cells[cell].cols + 1)
}

// wallsNear points toward the walls that a cell touches by 2, and toward those a step farther by 1.
func (g *grid) wallsNear(cell vector) vector {
	pull := func(at, length int) int { return max(0, at+3-length) - max(0, 2-at) }
	return vector{pull(cell.rows, g.rows), pull(cell.cols, g.cols)}
}

// symbol returns the symbol that stands in a block for a tile, or for the blank.
func (g *grid) symbol(cell, home, blankHome int) uint8 {
	if home == blankHome {
		return uint8(near.blank())
	}
	return uint8(near.symbol(g.cells[home].minus(g.cells[cell])))
}

// symbols returns the symbols of a position's tiles in each arrangement.
func (g *grid) symbols(p position.Position) (s [arrangements]walled) {
	for i := range s[byCell] {
		s[byCell][i], s[byHome][i] = uint8(near.wall()), uint8(near.wall())
	}
	for cell, home := range p.Homes {
		symbol := g.symbol(cell, int(home), p.BlankHome())
		s[byCell][g.place(cell)], s[byHome][g.place(int(home))] = symbol, symbol
	}
	return s
}

// block returns the block whose top left is at a place.
func (g *grid) block(w *walled, at int) block {
	return block{int(w[at]), int(w[at+1]), int(w[at+g.stride]), int(w[at+g.stride+1])}
}
