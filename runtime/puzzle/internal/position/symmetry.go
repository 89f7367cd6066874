package position

import "github.com/gridlang/gridlang/runtime/world"

// Symmetry is a way to turn a board over: first the flips, then the exchange of
// rows with columns. A turned position needs just as many moves.
type Symmetry struct{ FlipRows, FlipCols, Transpose bool }

// Canonical returns the symmetry after which a position has no more columns than
// rows, and the blank's home is nearest to the bottom right corner.
func Canonical(p Position) Symmetry {
	home := p.Cell(p.BlankHome())
	return Symmetry{FlipRows: 2*home.Row < p.Rows-1, FlipCols: 2*home.Col < p.Cols-1, Transpose: p.Cols > p.Rows}
}

// Cell returns the number that a cell of p has on the turned board.
func (s Symmetry) Cell(p Position, cell int) int {
	at := p.Cell(cell)
	if s.FlipRows {
		at.Row = p.Rows - 1 - at.Row
	}
	if s.FlipCols {
		at.Col = p.Cols - 1 - at.Col
	}
	if s.Transpose {
		return at.Col*p.Rows + at.Row
	}
	return p.Number(at)
}

// Apply returns the turned position.
func (s Symmetry) Apply(p Position) Position {
	image := Position{Rows: p.Rows, Cols: p.Cols, Homes: make([]uint16, len(p.Homes)), Blank: s.Cell(p, p.Blank)}
	if s.Transpose {
		image.Rows, image.Cols = p.Cols, p.Rows
	}
	for cell, home := range p.Homes {
		image.Homes[s.Cell(p, cell)] = uint16(s.Cell(p, int(home)))
	}
	return image
}

// Unmap changes moves on the turned board into the moves that they stand for.
func (s Symmetry) Unmap(moves []world.Dir) {
	up, left := world.Up, world.Left
	if s.FlipRows {
		up = world.Down
	}
	if s.FlipCols {
		left = world.Right
	}
	if s.Transpose {
		up, left = left, up
	}
	back := [...]world.Dir{world.Up: up, world.Down: up.Opposite(), world.Left: left, world.Right: left.Opposite()}
	for i, d := range moves {
		moves[i] = back[d]
	}
}
