package scenario

import (
	"iter"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
)

func globalBoard(module *value.Module) (worlds.Board, bool) {
	return value.As[worlds.Board](module.Globals[value.BoardSlot])
}

// FrameOf returns a module's global board with its marks. The frame's Board is nil if there is none.
func FrameOf(module *value.Module) scene.Frame {
	if b, ok := globalBoard(module); ok {
		return module.Marks.Frame(b)
	}
	return scene.Frame{}
}

// FrameWithTour is FrameOf with the route of the global solution, if that is a tour which starts on this board.
func FrameWithTour(module *value.Module) scene.Frame {
	frame := FrameOf(module)
	solution, isSolved := value.As[*worlds.Solution](module.Globals[value.SolutionSlot])
	if b, ok := globalBoard(module); ok && isSolved {
		frame.Route = solution.Route(b)
	}
	return frame
}

// marked returns a frame with the marks on it. Their caption goes before the frame's own.
func marked(frame scene.Frame, marks scene.Marks) scene.Frame {
	frame.Marks = marks
	frame.Caption = msg.Join(" - ", msg.Verbatim(marks.Caption()), frame.Caption)
	return frame
}

// cut returns the frame of a board that no step or move led to. Its caption says so little that a script's own replaces it.
func cut(r *run.Run, b worlds.Board, caption msg.Message) scene.Frame {
	if r.Module.Marks.Caption() != "" {
		return scene.Frame{Board: b}
	}
	return scene.Frame{Board: b, Caption: caption}
}

// Show is the show statement. The marks and the tour belong to the global board, and any other is shown bare.
func Show(s *ast.Show) run.Action {
	return func(r *run.Run, args []value.Value) (value.Value, error) {
		b, err := operandOrCurrent(r, "show", s.Board, args[0])
		if err != nil {
			return value.None(), err
		}
		if global, _ := globalBoard(r.Module); b != global {
			return value.None(), show(r, scene.Frame{Board: b})
		}
		frame := FrameWithTour(r.Module)
		if all := recordings(r); len(all) > 0 && lastShot(all[len(all)-1]).Marks != frame.Marks {
			if err := offer(r, frame); err != nil {
				return value.None(), err
			}
		}
		if isWatching(r) {
			return value.None(), nil
		}
		return value.None(), show(r, frame)
	}
}

func show(r *run.Run, frame scene.Frame) error {
	frame, err := worlds.Drawn(r, frame)
	if err != nil {
		return err
	}
	if err := r.Scan(4*value.BytesPerStep + 4*int(frame.Board.(worlds.Board).Extent()) + scene.CellBytes*frame.Marks.TrailCells()); err != nil {
		return err
	}
	return r.Host.Emit(event.Frame{Frame: frame, Site: r.ShownSite()})
}

func animate(r *run.Run, frames iter.Seq[scene.Frame], last scene.Frame) error {
	last, err := worlds.Drawn(r, last)
	if err != nil {
		return err
	}
	return r.Host.Emit(event.Animation{Context: r.Context(), Frames: frames, Last: last, Site: r.ShownSite()})
}

// MakeCurrent is a grid or load statement. It makes its operand the global board, and wipes the marks.
func MakeCurrent(r *run.Run, args []value.Value) (value.Value, error) {
	b, _ := value.As[worlds.Board](args[0])
	statement, _, _ := strings.Cut(r.Site().Text(), " ")
	if err := r.MayEditBoard(statement); err != nil {
		return value.None(), err
	}
	if err := catchUp(r); err != nil {
		return value.None(), err
	}
	marks := r.Module.Marks
	if r.SetMarks(marks.Wiped()); r.Module.Marks != marks {
		r.Followed = nil // the same board is another picture without its marks
	}
	result, err := replace(r, b)
	if err != nil {
		r.SetMarks(marks)
	}
	return result, err
}

// replace makes b the global board.
func replace(r *run.Run, b worlds.Board) (value.Value, error) {
	if !hasFrame(r, b) {
		if err := recordCut(r, b, msg.Verbatim(statementCaption(r))); err != nil {
			return value.None(), err
		}
	}
	r.SetGlobal(value.BoardSlot, value.Of(b))
	return value.None(), nil
}

// The captions of a film's first board, and of one that an assignment has made the global one.
var startCaption, assignedCaption = msg.New("start"), msg.New("a new board")

// Assigned runs after each assignment to the global board, and offers the recordings a frame if that changed it.
func Assigned(r *run.Run, _ []value.Value) (value.Value, error) {
	if !isRecording(r) {
		return value.None(), nil
	}
	all, shown := recordings(r), r.Followed
	if len(all) > 0 {
		shown = lastShot(all[len(all)-1]).Board
	}
	b, ok := globalBoard(r.Module)
	if !ok || sameBoard(shown, b) {
		return value.None(), nil
	}
	if len(all) > 0 {
		all[0].Stretch = run.Stretch{}
	}
	frame := cut(r, b, assignedCaption)
	if err := offer(r, marked(frame, r.Module.Marks)); err != nil {
		return value.None(), err
	}
	return value.None(), followFrame(r, frame)
}

// statementCaption returns the running statement's first line.
func statementCaption(r *run.Run) string {
	head, _, _ := strings.Cut(r.Site().Text(), "{")
	return asCaption(head)
}

// longestCaption is how many bytes of a statement a caption shows.
const longestCaption = 60

// asCaption returns the start of some code's first line.
func asCaption(code string) string {
	line, _, _ := strings.Cut(code, "\n")
	return strings.TrimSpace(shortened(line, longestCaption))
}
