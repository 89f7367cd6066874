package robots

import (
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/cells"
	"github.com/gridlang/gridlang/runtime/world"
)

// Place returns the board with a robot ('U', 'D', 'L' or 'R') or a wall ('X') on
// each of the cells. A cell that is off the board, taken or named twice is an error.
func (b Board) Place(letter byte, at ...world.Cell) (Board, error) {
	code := strings.IndexByte(letters, letter)
	if code < int(cells.Wall) {
		return Board{}, msg.Error("only a robot or a wall can be placed on a robots board, not %q", letter)
	}
	return b.set(byte(code), at)
}

// Remove returns the board with the cells emptied. A cell off the board is an error.
func (b Board) Remove(at ...world.Cell) (Board, error) { return b.set(cells.Empty, at) }

func (b Board) set(code byte, at []world.Cell) (Board, error) {
	edit := cells.Edit(b.cells, len(at))
	for _, c := range at {
		if !c.In(b.rows, b.cols) {
			return Board{}, msg.Error("the cell %v is off the %d x %d board", c, b.rows, b.cols)
		}
		old := edit.Swap(b.index(c), code)
		switch {
		case code == cells.Empty || old == cells.Empty:
			b.adjustCounts(old, -1)
			b.adjustCounts(code, +1)
		case old == cells.Wall:
			return Board{}, msg.Error("the cell %v is already taken by a wall", c)
		default:
			return Board{}, msg.Error("the cell %v is already taken by a robot", c)
		}
	}
	b.cells, b.robotList = edit.Vector(), nil
	return b, nil
}

func (b *Board) adjustCounts(code byte, change int) {
	switch {
	case code == cells.Wall:
		b.walls += change
	case code >= firstRobot:
		b.robots += change
	}
}

// withRobots returns the board with these robots in place of its own. It keeps the list.
func (b Board) withRobots(robots []robot) Board {
	var edit cells.Editor
	if b.walls == 0 {
		edit = cells.Edit(cells.Zeros(b.cells.Len()), len(robots))
	} else if edit = cells.Edit(b.cells, b.robots+len(robots)); edit.Flat() != nil {
		eraseRobots(edit.Flat())
	} else {
		for _, r := range b.listRobots() {
			edit.Swap(b.index(r.cell()), cells.Empty)
		}
	}
	for _, r := range robots {
		edit.Swap(r.row()*b.cols+r.col(), firstRobot+byte(r.facing()))
	}
	b.cells, b.robots, b.robotList = edit.Vector(), len(robots), nil
	if b.walls > 0 && edit.Flat() == nil {
		slices.Sort(robots)
		b.robotList = slices.Clip(robots)
	}
	return b
}

// rebuildCost is the cost of withRobots for so many robots.
func (b Board) rebuildCost(robots int) cost {
	changes := robots
	if b.walls > 0 {
		changes += b.robots
	}
	return min(cost(changes)*changeCost, cost(b.cells.Len()))
}
