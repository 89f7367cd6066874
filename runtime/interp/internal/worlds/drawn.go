package worlds

import (
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// standIn is the board that the rule drawn_as has given for another. It is found only in frames, and never in a script's hands.
type standIn struct {
	*plainBoard
	real *declaredBoard
}

func (s *standIn) Kind() string { return s.real.Kind() }

// Real returns the board that a frame's board stands for: the same one, unless its world has drawn_as. It is nil for nil.
func Real(shown scene.Board) Board {
	if s, ok := shown.(*standIn); ok {
		return s.real
	}
	b, _ := shown.(Board)
	return b
}

// NeedsDrawing reports whether Drawn would call a rule for the board.
func NeedsDrawing(shown scene.Board) bool {
	b, ok := shown.(*declaredBoard)
	return ok && b.kind.declaration.has(drawnAsRule)
}

// Drawn returns a frame as it leaves the run: in the reader's language, and with the board that drawn_as gives in place of its own.
func Drawn(r *run.Run, frame scene.Frame) (scene.Frame, error) {
	if b, ok := frame.Board.(*declaredBoard); ok {
		picture, err := b.drawnCells(r)
		if err != nil {
			return frame, err
		}
		frame.Board = b.shownAs(picture)
	}
	return frame.In(r.Language()), nil
}

// drawnCells returns the cells to draw for the board.
func (b *declaredBoard) drawnCells(r *run.Run) (*plainBoard, error) {
	if !NeedsDrawing(b) {
		return &b.plainBoard, nil
	}
	rs, err := rulesFor(r, b, drawnAsRule, "show")
	if err != nil {
		return nil, err
	}
	result, err := rs.call(drawnAsRule, b, value.Unset())
	if err != nil {
		return nil, err
	}
	if picture := plainOf(result); picture != nil && (picture.kind == b.kind || picture.kind == plainKind) {
		return picture, nil
	}
	return nil, rs.wrongResult(drawnAsRule, b, value.Unset(), result)
}

// shownAs returns the board for a frame, given its picture.
func (b *declaredBoard) shownAs(picture *plainBoard) scene.Board {
	if !NeedsDrawing(b) {
		return b
	}
	return &standIn{picture, b}
}

// frameAfter returns the frame of the move or step that leads from b to next, and what that changed.
func (b *declaredBoard) frameAfter(r *run.Run, next *declaredBoard) (scene.Frame, change, error) {
	before, err := b.drawnCells(r)
	if err != nil {
		return scene.Frame{}, change{}, err
	}
	after, err := next.drawnCells(r)
	if err != nil {
		return scene.Frame{}, change{}, err
	}
	c := changeBetween(before, after)
	// Where drawn_as shows a change of state, the caption need not spell it out.
	if !b.state.equal(next.state) && (!NeedsDrawing(b) || c.count == 0) {
		c.state = value.Brief(next.state.get())
	}
	if *before.shape == *after.shape {
		err = r.Work(int64(c.count))
	}
	return scene.Frame{Board: next.shownAs(after), Caption: c.caption()}, c, err
}

// walkOver returns the cells that one piece goes through on the pictures of a way's boards, of which there
// are count. It is nil unless every move that changes the picture takes that piece somewhere else.
func walkOver(r *run.Run, count int, board func(i int) *declaredBoard) (walk []world.Cell, err error) {
	before, err := board(0).drawnCells(r)
	for i := 1; i < count && err == nil; i++ {
		var after *plainBoard
		if after, err = board(i).drawnCells(r); err != nil {
			break
		}
		switch c := changeBetween(before, after); {
		case c.count == 0:
		case c.route == nil || walk != nil && walk[len(walk)-1] != c.route[0]:
			return nil, nil
		default:
			walk = append(walk, c.route[min(len(walk), 1):]...)
		}
		before = after
	}
	return walk, err
}
