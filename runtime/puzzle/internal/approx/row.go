package approx

// Solving the top row, as a person does it.
//
// Each tile is walked to its home a step at a time: the blank goes round to the
// cell in front of it, and the tile slides in. A tile at home is locked. That
// fails for the last tile of the row, whose corner the blank could not leave, so
// the last two are brought into the 3 x 2 cells at the row's end, where a small
// breadth-first search puts both in place at once.

import (
	"slices"

	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

// A rowSolver moves single tiles about a position.
type rowSolver struct {
	position.Position
	moves  []world.Dir
	cells  []world.Cell // each cell's row and column
	locked []bool

	// For the blank's detours: the number of the search that last met each
	// cell, and the move that leads on from it.
	search int
	metIn  []int
	onward []world.Dir
	queue  []world.Cell
}

// solveTopRow returns moves that bring home every tile of the top row. The
// position has at least 3 rows, and the blank's home is not in the top one.
func solveTopRow(p position.Position) []world.Dir {
	n := len(p.Homes)
	w := rowSolver{
		Position: p.Clone(),
		cells:    make([]world.Cell, n),
		locked:   make([]bool, n),
		metIn:    make([]int, n),
		onward:   make([]world.Dir, n),
	}
	for cell := range w.cells {
		w.cells[cell] = p.Cell(cell)
	}
	for col := range p.Cols - 1 {
		home := world.Cell{Col: col}
		w.bring(col, home, func(at world.Cell) bool { return at == home })
		w.locked[col] = true
	}
	if last := p.Cols - 1; int(w.Homes[last]) != last {
		w.finishRow()
	}
	return w.moves
}

func (w *rowSolver) move(d world.Dir) {
	w.Move(d)
	w.moves = append(w.moves, d)
}

func (w *rowSolver) find(tile int) int { return slices.Index(w.Homes, uint16(tile)) }

func (w *rowSolver) isFree(cell world.Cell) bool {
	return cell.In(w.Rows, w.Cols) && !w.locked[w.Number(cell)]
}

// bring walks a tile toward a cell until it has arrived.
func (w *rowSolver) bring(tile int, toward world.Cell, arrived func(world.Cell) bool) {
	for at := w.cells[w.find(tile)]; !arrived(at); {
		d := w.nextStep(at, toward)
		w.locked[w.Number(at)] = true
		w.walkBlank(at.Next(d))
		w.locked[w.Number(at)] = false
		w.move(d.Opposite())
		at = at.Next(d)
	}
}

// nextStep picks, of the steps that bring a tile nearer, the one that the blank
// can prepare soonest. That makes a zigzag, at 3 moves a step instead of 5.
func (w *rowSolver) nextStep(at, toward world.Cell) world.Dir {
	blank := w.cells[w.Blank]
	best, least := world.Up, len(w.Homes)
	for d := world.Up; d <= world.Right; d++ {
		next := at.Next(d)
		if !w.isFree(next) || position.Distance(next, toward) > position.Distance(at, toward) {
			continue
		}
		cost := position.Distance(blank, next)
		if blank == at.Next(d.Opposite()) {
			cost += 2
		}
		if cost < least {
			best, least = d, cost
		}
	}
	return best
}

// walkBlank takes the blank to a cell, round the locked ones.
func (w *rowSolver) walkBlank(to world.Cell) {
	for w.cells[w.Blank] != to {
		if d, ok := w.straightStep(to); ok {
			w.move(d)
		} else {
			w.detour(to)
		}
	}
}

// straightStep picks a move that brings the blank nearer to a cell, and if it
// can, one that also slides a tile toward its home.
func (w *rowSolver) straightStep(to world.Cell) (best world.Dir, ok bool) {
	blank := w.cells[w.Blank]
	for d := world.Up; d <= world.Right; d++ {
		next := blank.Next(d)
		if position.Distance(next, to) > position.Distance(blank, to) || !w.isFree(next) {
			continue
		}
		if home := w.cells[w.Homes[w.Number(next)]]; position.Distance(blank, home) < position.Distance(next, home) {
			return d, true
		}
		best, ok = d, true
	}
	return best, ok
}

// detour takes the blank to a cell by a shortest way, searching back from that cell.
func (w *rowSolver) detour(to world.Cell) {
	w.search++
	w.metIn[w.Number(to)] = w.search
	w.queue = append(w.queue[:0], to)
	for head := 0; w.metIn[w.Blank] != w.search; head++ {
		for d := world.Up; d <= world.Right; d++ {
			if next := w.queue[head].Next(d); w.isFree(next) && w.metIn[w.Number(next)] != w.search {
				w.metIn[w.Number(next)], w.onward[w.Number(next)] = w.search, d.Opposite()
				w.queue = append(w.queue, next)
			}
		}
	}
	for w.cells[w.Blank] != to {
		w.move(w.onward[w.Blank])
	}
}

func (w *rowSolver) inCorner(cell world.Cell) bool {
	return world.Cell{Row: cell.Row, Col: w.Cols - 1 - cell.Col}.In(3, 2)
}

// finishRow brings home the row's last tile when all the others are there.
func (w *rowSolver) finishRow() {
	last := w.Cols - 1
	w.bring(last, world.Cell{Row: 2, Col: last}, w.inCorner)
	tile := w.find(last)
	if !w.inCorner(w.cells[w.Blank]) {
		// Of two doors into the corner, the tile blocks at most one.
		door := world.Cell{Row: 2, Col: last - 1}
		switch {
		case door != w.cells[tile]:
		case w.Cols == 2:
			door.Col++
		default:
			door.Row--
		}
		w.locked[tile] = true
		w.walkBlank(door)
	}
	for _, d := range w.searchCorner(corner{w.cells[w.Blank], w.cells[last-1], w.cells[tile]}) {
		w.move(d)
	}
}

// A corner tells where the blank and the row's last two tiles are.
type corner struct{ blank, first, second world.Cell }

// searchCorner finds the fewest moves within the corner that bring both tiles home.
func (w *rowSolver) searchCorner(start corner) []world.Dir {
	paths := map[corner][]world.Dir{start: nil}
	for queue := []corner{start}; ; queue = queue[1:] {
		c := queue[0]
		if c.first == w.cells[w.Cols-2] && c.second == w.cells[w.Cols-1] {
			return paths[c]
		}
		for d := world.Up; d <= world.Right; d++ {
			next := corner{c.blank.Next(d), c.first, c.second}
			switch next.blank {
			case c.first:
				next.first = c.blank
			case c.second:
				next.second = c.blank
			}
			if _, met := paths[next]; !met && w.inCorner(next.blank) {
				paths[next] = append(slices.Clip(paths[c]), d)
				queue = append(queue, next)
			}
		}
	}
}
