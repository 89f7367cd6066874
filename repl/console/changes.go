package console

import (
	"strings"

	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// showBoard shows the global board with its marks, if there is one, and brackets where it differs from before, which may be nil.
func (c *Console) showBoard(s *interp.Session, before scene.Board) error {
	frame := s.Frame()
	if frame.Board == nil {
		return nil
	}
	_, height := c.front.Size()
	frame.Marked = changedCells(before, frame.Board, height)
	return c.emit(event.Frame{Frame: frame})
}

// looksTheSame reports whether a frame that was drawn, which may have no board, stands for the other too.
func looksTheSame(drawn, now scene.Frame) bool {
	a, b := drawn.Board, now.Board
	return drawn.Marks == now.Marks && (a == b || a != nil && b != nil && a.Kind() == b.Kind() && a.String() == b.String())
}

// sameWorld reports whether one board may have come from the other by changes to its cells.
func sameWorld(a, b scene.Board) bool {
	const undecided = "empty"
	return a.Rows() == b.Rows() && a.Cols() == b.Cols() && (a.Kind() == b.Kind() || a.Kind() == undecided || b.Kind() == undecided)
}

// changedCells returns where two boards of one size and world differ. It looks
// no further than so many rows from the first change, since no more can be shown.
func changedCells(before, after scene.Board, rows int) []world.Cell {
	if before == nil || !sameWorld(before, after) {
		return nil
	}
	// On a large board, pictures are far quicker to compare than cells.
	old, now := strings.Split(before.String(), "\n"), strings.Split(after.String(), "\n")
	var changed []world.Cell
	for row := 0; row < after.Rows() && (changed == nil || row < changed[0].Row+rows); row++ {
		if old[row] == now[row] {
			continue
		}
		for col := range after.Cols() {
			if cell := (world.Cell{Row: row, Col: col}); before.At(cell) != after.At(cell) {
				changed = append(changed, cell)
			}
		}
	}
	return changed
}
