package engine

import (
	"context"
	"iter"
	"slices"

	"github.com/gridlang/gridlang/runtime/scene"
)

// What a timeline may hold. Boards are values that share their unchanged parts, so this is seldom over 50 MB.
const (
	mostFrames = 10_000
	mostCells  = 50_000_000
)

// frame is a picture on the timeline.
type frame struct {
	scene.Frame
	line int // of the statement that made it; 0 if that is not in the script
}

// timeline is the frames of a run and of what followed it at the prompt.
// Once it is full, each new frame takes the place of the last, so it always ends on the present.
type timeline struct {
	frames     []frame
	cells      int
	overflowed bool
	hasChanged bool // since the page was last told
}

func (t *timeline) isFull() bool {
	return len(t.frames) >= mostFrames || t.cells >= mostCells && len(t.frames) > 1
}

// endsOn reports whether the last frame shows all that f does.
func (t *timeline) endsOn(f scene.Frame) bool {
	if len(t.frames) == 0 {
		return false
	}
	last := t.frames[len(t.frames)-1]
	return last.Board == f.Board && last.Marks == f.Marks &&
		(f.Caption.IsZero() || f.CaptionText() == last.CaptionText()) && (f.Route == nil || slices.Equal(f.Route, last.Route))
}

// add puts a frame at the end, unless it is there already, and returns its number. That is nil if it will not last.
func (t *timeline) add(f scene.Frame, line int) *int {
	switch {
	case f.Board == nil:
		return nil
	case t.endsOn(f):
	case t.isFull():
		t.frames[len(t.frames)-1], t.overflowed, t.hasChanged = frame{f, line}, true, true
	default:
		t.frames, t.hasChanged = append(t.frames, frame{f, line}), true
		t.cells += f.Board.Rows() * f.Board.Cols()
	}
	if t.isFull() {
		return nil
	}
	return new(len(t.frames) - 1)
}

// addFilm adds as many of a film's frames as there is room for, and its last.
func (t *timeline) addFilm(ctx context.Context, film iter.Seq[scene.Frame], last scene.Frame, line int) {
	if !t.isFull() {
		for f := range film {
			if t.add(f, line) == nil || ctx.Err() != nil {
				break
			}
		}
	}
	// The film has made its last board anew, so only the picture tells that it is the same.
	if end := len(t.frames) - 1; end >= 0 && !t.isFull() && last.Board != nil && t.frames[end].Board.String() == last.Board.String() {
		t.frames[end].Board = last.Board
	}
	t.add(last, line)
}
