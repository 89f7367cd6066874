package terrain

import (
	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/world"
)

// This file finds the distance between two cells, by A*. The king's distance to
// the goal never overestimates, and one move changes it by at most 1, so a cell's
// estimate exceeds its parent's by 0, 1 or 2: three buckets do for a priority
// queue. Memory is taken in pages as the search reaches them, so a short route is
// cheap on any board.

const (
	pageSide = 16
	blocked  = -1

	// cellsPerTurn is how many cells a search visits between charges.
	cellsPerTurn = 256
	unitsPerCell = 4
)

// A page holds for each of its cells 0 if it is unseen, blocked if it is a
// wall, or else one more than the fewest moves to it found so far.
type page [pageSide * pageSide]int32

type aStar struct {
	grid     Grid
	goal     world.Cell
	pages    map[int]*page
	last     *page
	lastKey  int
	estimate int // of the cells in open[estimate%3]
	open     [3][]world.Cell
	arrived  bool
}

func newAStar(g Grid, from, to world.Cell) *aStar {
	r := &aStar{grid: g, goal: to, pages: map[int]*page{}, lastKey: -1, estimate: KingMoves(from, to)}
	*r.entry(from) = 1
	r.open[r.estimate%3] = []world.Cell{from}
	return r
}

func (r *aStar) entry(c world.Cell) *int32 {
	row, col := uint(c.Row), uint(c.Col)
	if key := int(row/pageSide*world.MaxSide + col/pageSide); key != r.lastKey {
		if r.last, r.lastKey = r.pages[key], key; r.last == nil {
			r.last = new(page)
			r.pages[key] = r.last
		}
	}
	return &r.last[row%pageSide*pageSide+col%pageSide]
}

// advance visits some cells, and reports how many and whether the search is over.
func (r *aStar) advance() (visited int64, over bool) {
	for visited < cellsPerTurn {
		stack := &r.open[r.estimate%3]
		if len(*stack) == 0 {
			if len(r.open[0])+len(r.open[1])+len(r.open[2]) == 0 {
				return visited, true
			}
			r.estimate++
			continue
		}
		c := (*stack)[len(*stack)-1]
		*stack = (*stack)[:len(*stack)-1]
		visited++
		if c == r.goal {
			r.arrived = true
			return visited, true
		}
		if moves := int(*r.entry(c)) - 1; moves+KingMoves(c, r.goal) == r.estimate {
			r.expand(c, moves+1)
		}
	}
	return visited, false
}

func (r *aStar) expand(c world.Cell, moves int) {
	for dir := range world.DownRight + 1 {
		next := c.Next(dir)
		if !next.In(r.grid.Rows, r.grid.Cols) {
			continue
		}
		entry := r.entry(next)
		if *entry == 0 && r.grid.Cells.At(next.Row*r.grid.Cols+next.Col) == cells.Wall {
			*entry = blocked
		}
		if *entry == 0 || int(*entry) > moves+1 {
			*entry = int32(moves + 1)
			stack := &r.open[(moves+KingMoves(next, r.goal))%3]
			*stack = append(*stack, next)
		}
	}
}

// Distance returns the fewest moves between two open cells. It searches from
// both by turns, so it is quick also when either one is shut in.
func Distance(g Grid, a, b world.Cell, charge ChargeFunc) (moves int, reachable bool, err error) {
	r, other := newAStar(g, a, b), (*aStar)(nil)
	for {
		visited, over := r.advance()
		if err := charge(visited * unitsPerCell); err != nil {
			return 0, false, err
		}
		if over && r.arrived {
			return r.estimate, true, nil
		}
		if over {
			return 0, false, nil
		}
		if other == nil {
			other = newAStar(g, b, a)
		}
		r, other = other, r
	}
}
