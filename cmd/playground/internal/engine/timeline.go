package engine

import (
	"context"
	"iter"
	"reflect"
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
	line  int // of the statement that made it; 0 if that is not in the script
	event int // how many of the run's events had brought frames when it came, its own included
}

// timeline is the frames of a run and of what followed it at the prompt.
// Once it is full, each new frame takes the place of the last, so it always ends on the present.
type timeline struct {
	frames     []frame
	cells      int
	events     int // that have brought frames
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
	isBare := f.Caption.IsZero() || f.CaptionText() == f.Marks.Caption()
	switch {
	case !isBare && f.CaptionText() != last.CaptionText(), f.Route != nil && !slices.Equal(f.Route, last.Route):
		return false
	case last.Board == f.Board && last.Marks == f.Marks:
		return true
	}
	// A trace makes its last board anew, and so does the debugger when it goes back, with the marks.
	return isBare && !t.isFull() && reflect.DeepEqual(last.Marks, f.Marks) && samePicture(last.Board, f.Board)
}

func samePicture(a, b scene.Board) bool {
	return a == b || a.Kind() == b.Kind() && a.String() == b.String()
}

// add puts a frame at the end, unless it is there already, and returns its number. That is nil if it will not last.
func (t *timeline) add(f scene.Frame, line int) *int {
	switch {
	case f.Board == nil:
		return nil
	case t.endsOn(f):
		t.frames[len(t.frames)-1].Board = f.Board
	case t.isFull():
		t.frames[len(t.frames)-1], t.overflowed, t.hasChanged = frame{f, line, t.events}, true, true
	default:
		t.frames, t.hasChanged = append(t.frames, frame{f, line, t.events}), true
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
	if end := len(t.frames) - 1; end >= 0 && !t.isFull() && last.Board != nil && samePicture(t.frames[end].Board, last.Board) {
		t.frames[end].Board = last.Board
	}
	t.add(last, line)
}

// upTo returns a copy of the timeline as it stood after so many events.
func (t *timeline) upTo(events int) timeline {
	earlier := timeline{events: events, hasChanged: true}
	for _, f := range t.frames {
		if f.event <= events {
			earlier.frames, earlier.cells = append(earlier.frames, f), earlier.cells+f.Board.Rows()*f.Board.Cols()
		}
	}
	earlier.overflowed = t.overflowed && earlier.isFull()
	return earlier
}

// startOfMoves returns the frame on which the moves began that led to another. Frames that only show a board again do not end them.
func (t *timeline) startOfMoves(end int) int {
	for ; end > 0; end-- {
		now, before := t.frames[end], t.frames[end-1]
		if now.Board.Kind() != before.Board.Kind() || now.Marked == nil && !samePicture(now.Board, before.Board) {
			break
		}
	}
	return end
}
