package scenario

import (
	"iter"
	"strings"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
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
	if caption := marks.Caption(); frame.Caption == "" {
		frame.Caption = caption
	} else if caption != "" {
		frame.Caption = caption + " - " + frame.Caption
	}
	return frame
}

// cut returns the frame of a board that no step or move led to. Its caption says so little that a script's own replaces it.
func cut(m *vm.Machine, b worlds.Board, caption string) scene.Frame {
	if m.Module.Marks.Caption() != "" {
		caption = ""
	}
	return scene.Frame{Board: b, Caption: caption}
}

// Show is the show statement. The marks and the tour belong to the global board, and any other is shown bare.
func Show(s *ast.Show) Action {
	return func(m *vm.Machine, args []value.Value) (value.Value, error) {
		b, err := operandOrCurrent(m, "show", s.Board, args[0])
		if err != nil {
			return value.None(), err
		}
		if global, _ := globalBoard(m.Module); b != global {
			return value.None(), show(m, scene.Frame{Board: b})
		}
		frame := FrameWithTour(m.Module)
		if all := recordings(m); len(all) > 0 && lastShot(all[len(all)-1]).Marks != frame.Marks {
			if err := offer(m, frame); err != nil {
				return value.None(), err
			}
		}
		if isWatching(m) {
			return value.None(), nil
		}
		return value.None(), show(m, frame)
	}
}

func show(m *vm.Machine, frame scene.Frame) error {
	if err := m.Scan(4*value.BytesPerStep + 4*int(frame.Board.(worlds.Board).Extent()) + scene.CellBytes*frame.Marks.TrailCells()); err != nil {
		return err
	}
	return m.Host.Emit(event.Frame{Frame: frame, Site: m.Site()})
}

func animate(m *vm.Machine, frames iter.Seq[scene.Frame], last scene.Frame) error {
	return m.Host.Emit(event.Animation{Context: m.Context(), Frames: frames, Last: last, Site: m.Site()})
}

// Declare makes the board of a grid or load statement the global one, and wipes the marks.
func Declare(m *vm.Machine, args []value.Value) (value.Value, error) {
	b, _ := value.As[worlds.Board](args[0])
	if err := catchUp(m); err != nil {
		return value.None(), err
	}
	marks := m.Module.Marks
	if m.Module.Marks = marks.Wiped(); m.Module.Marks != marks {
		m.Followed = nil // the same board is another picture without its marks
	}
	result, err := replace(m, b)
	if err != nil {
		m.Module.Marks = marks
	}
	return result, err
}

// replace makes b the global board.
func replace(m *vm.Machine, b worlds.Board) (value.Value, error) {
	if !hasFrame(m, b) {
		if err := recordCut(m, b, statementCaption(m)); err != nil {
			return value.None(), err
		}
	}
	m.Module.Globals[value.BoardSlot] = value.Of(b)
	return value.None(), nil
}

// assignedCaption is the caption of a board that an assignment has made the global one.
const assignedCaption = "a new board"

// Assigned runs after each assignment to the global board, and offers the recordings a frame if that changed it.
func Assigned(m *vm.Machine, _ []value.Value) (value.Value, error) {
	if !isRecording(m) {
		return value.None(), nil
	}
	all, shown := recordings(m), m.Followed
	if len(all) > 0 {
		shown = lastShot(all[len(all)-1]).Board
	}
	b, ok := globalBoard(m.Module)
	if !ok || sameBoard(shown, b) {
		return value.None(), nil
	}
	if len(all) > 0 {
		all[0].Stretch = vm.Stretch{}
	}
	frame := cut(m, b, assignedCaption)
	if err := offer(m, marked(frame, m.Module.Marks)); err != nil {
		return value.None(), err
	}
	return value.None(), followFrame(m, frame)
}

// statementCaption returns the running statement's first line.
func statementCaption(m *vm.Machine) string {
	const longest = 60
	line, _, _ := strings.Cut(m.Site().Text(), "\n")
	line, _, _ = strings.Cut(line, "{")
	if len(line) > longest {
		line = strings.ToValidUTF8(line[:longest], "") + "..."
	}
	return strings.TrimSpace(line)
}
