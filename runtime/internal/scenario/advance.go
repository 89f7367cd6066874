package scenario

import (
	"errors"
	"fmt"

	"github.com/gridlang/gridlang/internal/scene"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/internal/value"
	"github.com/gridlang/gridlang/runtime/internal/vm"
	"github.com/gridlang/gridlang/runtime/internal/worlds"
)

// Step is the step statement, traced or watched or neither.
func Step(s *ast.Step) Action {
	return change("step", func(m *vm.Machine, b worlds.Board, args []value.Value) (worlds.Board, error) {
		count := args[0]
		if s.Count == nil {
			count = value.Int(1)
		}
		stepper, steps, err := worlds.ReadSteps(&m.Account, b, "step", count)
		if err != nil {
			return nil, err
		}
		end, err := stepper.After(&m.Account, steps)
		if err != nil || s.View == "" && !isRecording(m) {
			return end, err
		}
		return film{start: b, end: end, length: steps, next: func(b worlds.Board, i int64) (scene.Frame, error) {
			frame, err := b.(worlds.Stepper).Step(&m.Account)
			return numbered(frame, fmt.Sprintf("step %d", i+1)), err
		}}.play(m, s.View)
	})
}

// Apply is the apply statement, traced or watched or neither. Move words come as one string.
func Apply(s *ast.Apply) Action {
	return change("apply", func(m *vm.Machine, b worlds.Board, args []value.Value) (worlds.Board, error) {
		mover, moves, err := worlds.ReadMoves(&m.Account, b, "apply moves", args[0])
		if err != nil {
			return nil, err
		}
		end, err := mover.Apply(&m.Account, moves)
		if err != nil || s.View == "" && !isRecording(m) {
			return end, err
		}
		return film{start: mover, end: end, length: int64(len(moves)), next: func(b worlds.Board, i int64) (scene.Frame, error) {
			frame, err := b.(worlds.Mover).Move(&m.Account, moves[i])
			return numbered(frame, fmt.Sprintf("move %d (%v)", i+1, moves[i])), err
		}}.play(m, s.View)
	})
}

func numbered(frame scene.Frame, label string) scene.Frame {
	if frame.Caption != "" {
		label += ": " + frame.Caption
	}
	frame.Caption = label
	return frame
}

// film is a step or apply statement, frame by frame. Its end is known first, so
// an illegal move is refused before anything is shown.
type film struct {
	start, end worlds.Board
	length     int64
	next       func(b worlds.Board, i int64) (scene.Frame, error)
}

// each visits the frames after the start, until visit fails.
func (f film) each(visit func(scene.Frame) error) (last worlds.Board, err error) {
	last = f.start
	for i := range f.length {
		frame, err := f.next(last, i)
		if err == nil {
			err = visit(frame)
		}
		if err != nil {
			return nil, err
		}
		last = frame.Board.(worlds.Board)
	}
	return last, nil
}

// play shows the film as view says, adds it to the recordings, and returns the board that it ends on.
func (f film) play(m *vm.Machine, view string) (end worlds.Board, err error) {
	end = f.end
	if isRecording(m) {
		if err := makeRoomToRecord(m, f.length); err != nil {
			return nil, err
		}
		if end, err = f.each(func(frame scene.Frame) error { return record(m, frame) }); err != nil {
			return nil, err
		}
	}
	switch view {
	case "trace":
		if err = show(m, scene.Frame{Board: f.start, Caption: "start"}); err == nil {
			_, err = f.each(func(frame scene.Frame) error { return show(m, frame) })
		}
	case "watch":
		err = f.watch(m)
	}
	return end, err
}

var errStopped = errors.New("the viewer stopped watching")

func (f film) watch(m *vm.Machine) error {
	last := scene.Frame{Board: f.end}
	display, err := m.Host.Display()
	if err != nil {
		return err
	}
	if display == nil {
		return show(m, last)
	}
	var filmErr error
	frames := func(yield func(scene.Frame) bool) {
		if !yield(scene.Frame{Board: f.start, Caption: "start"}) {
			return
		}
		_, filmErr = f.each(func(frame scene.Frame) error {
			if !yield(frame) {
				return errStopped
			}
			return nil
		})
	}
	if err := display.Watch(m.Context(), frames, last); err != nil || errors.Is(filmErr, errStopped) {
		return err
	}
	return filmErr
}
