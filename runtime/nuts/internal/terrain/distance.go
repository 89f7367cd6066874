package terrain

import (
	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/world"
)

// This file finds the distance between two cells, by A*. The king's distance to the goal
// never overestimates, and one move changes it by at most 1, so a cell's
// estimate exceeds its parent's by 0, 1 or 2: three stacks do for a priority
// queue. Memory is taken in patches as the search reaches them, so a short
// route is cheap on any board.

const (
	patchSide = 16
	blocked   = -1

	// cellsPerTurn is how many cells a search visits between payments.
	cellsPerTurn = 256
	unitsPerCell = 4
)

// A patch holds for each of its cells 0 if it is unseen, blocked if it is a
// wall, or else one more than the fewest moves to it found so far.
type patch [patchSide * patchSide]int32

type router struct {
	ground   Ground
	goal     world.Cell
	patches  map[int]*patch
	last     *patch
	lastKey  int
	estimate int // of the cells in open[estimate%3]
	open     [3][]world.Cell
	arrived  bool
}

func newRouter(g Ground, from, to world.Cell) *router {
	r := &router{ground: g, goal: to, patches: map[int]*patch{}, lastKey: -1, estimate: KingMoves(from, to)}
	*r.mark(from) = 1
	r.open[r.estimate%3] = []world.Cell{from}
	return r
}

func (r *router) mark(c world.Cell) *int32 {
	row, col := uint(c.Row), uint(c.Col)
	if key := int(row/patchSide*world.MaxSide + col/patchSide); key != r.lastKey {
		if r.last, r.lastKey = r.patches[key], key; r.last == nil {
			r.last = new(patch)
			r.patches[key] = r.last
		}
	}
	return &r.last[row%patchSide*patchSide+col%patchSide]
}

// advance visits some cells, and reports how many and whether the search is over.
func (r *router) advance() (visited int64, over bool) {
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
		if moves := int(*r.mark(c)) - 1; moves+KingMoves(c, r.goal) == r.estimate {
			r.expand(c, moves+1)
		}
	}
	return visited, false
}

func (r *router) expand(c world.Cell, moves int) {
	for dir := range world.DownRight + 1 {
		next := c.Next(dir)
		if !next.In(r.ground.Rows, r.ground.Cols) {
			continue
		}
		mark := r.mark(next)
		if *mark == 0 && r.ground.Cells.At(next.Row*r.ground.Cols+next.Col) == cells.Wall {
			*mark = blocked
		}
		if *mark == 0 || int(*mark) > moves+1 {
			*mark = int32(moves + 1)
			stack := &r.open[(moves+KingMoves(next, r.goal))%3]
			*stack = append(*stack, next)
		}
	}
}

// Distance returns the fewest moves between two open cells. It searches from
// both by turns, so it is quick also when either one is shut in.
func Distance(g Ground, a, b world.Cell, pay Pay) (moves int, reachable bool, err error) {
	r, other := newRouter(g, a, b), (*router)(nil)
	for {
		visited, over := r.advance()
		if err := pay(visited * unitsPerCell); err != nil {
			return 0, false, err
		}
		if over && r.arrived {
			return r.estimate, true, nil
		}
		if over {
			return 0, false, nil
		}
		if other == nil {
			other = newRouter(g, b, a)
		}
		r, other = other, r
	}
}
