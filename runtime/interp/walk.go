package interp

import (
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/moveword"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/scenario"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// frameWithWalk returns a module's board with its marks. If a walk led to that
// board, the frame also shows where Larry went and where he was stopped. The walk may be nil.
func frameWithWalk(module *value.Module, walk *run.Walk) scene.Frame {
	frame := drawnIn(module, scenario.FrameOf(module))
	if frame.Board == nil || walk == nil || walk.IsEmpty() {
		return frame
	}
	refused, end := !walk.Refused.IsUnset(), drawnIn(module, scene.Frame{Board: boardOf(walk.End)}).Board
	if !refused && walk.End != module.Globals[value.BoardSlot] {
		return frame
	}
	larry, found := findLarry(end)
	switch {
	case found:
		frame.Marked, frame.Route = []world.Cell{larry}, routeOf(walk, larry)
		if way, ok := directionOf(walk.Refused); ok && larry.Next(way).In(end.Rows(), end.Cols()) {
			frame.Marked = []world.Cell{larry.Next(way)}
		}
	case !walk.Strict: // only in an attempt are moves without Larry surely the submission's
		return frame
	}
	if refused { // the statement that failed left the global board as it was before all its moves
		frame.Board = end
	}
	var story msg.Message
	switch made := len(walk.Moves.Items); {
	case found && refused:
		story = msg.Plural(made, "Larry is at %v after %d move, and the next, %s, is not possible",
			"Larry is at %v after %d moves, and the next, %s, is not possible", larry, made, moveText(walk.Refused))
	case found:
		story = msg.Plural(made, "Larry is at %v after %d move", "Larry is at %v after %d moves", larry, made)
	case refused:
		story = msg.Plural(made, "after %d move, and the next, %s, is not possible",
			"after %d moves, and the next, %s, is not possible", made, moveText(walk.Refused))
	default:
		story = msg.Plural(made, "after %d move", "after %d moves", made)
	}
	frame.Caption = msg.Join("; ", frame.Caption, story)
	return frame
}

func moveText(move value.Value) string {
	if way, ok := directionOf(move); ok {
		return way.String()
	}
	return value.Brief(move)
}

// routeOf returns the cells of a walk that ends on a cell. It is nil in a world
// whose moves do not simply take Larry one cell on.
func routeOf(walk *run.Walk, end world.Cell) []world.Cell {
	at, found := findLarry(boardOf(walk.Start))
	route := []world.Cell{at}
	for _, move := range walk.Moves.Items {
		way, ok := directionOf(move)
		at, found = at.Next(way), found && ok
		route = append(route, at)
	}
	if !found || at != end || len(route) == 1 {
		return nil
	}
	return route
}

func directionOf(move value.Value) (world.Dir, bool) {
	if !move.Is(value.KindString) {
		return 0, false
	}
	way, ok := moveword.Direction(move.Str())
	return way, ok && move.Str() == way.String()
}

// findLarry looks for Larry on a board, which may be nil. No budget pays for this, so a huge board is not searched.
func findLarry(b scene.Board) (world.Cell, bool) {
	const mostCells = 1 << 20
	if b == nil || int64(b.Rows())*int64(b.Cols()) > mostCells {
		return world.Cell{}, false
	}
	for row := range b.Rows() {
		for col := range b.Cols() {
			if cell := (world.Cell{Row: row, Col: col}); b.At(cell).Has(scene.Larry) {
				return cell, true
			}
		}
	}
	return world.Cell{}, false
}
