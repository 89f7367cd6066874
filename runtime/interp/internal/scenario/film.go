package scenario

import (
	"errors"

	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
)

// film is a step or apply statement, frame by frame. Its end is known first, so
// an illegal move is refused before anything is shown.
type film struct {
	start, end worlds.Board
	length     int64
	// next returns the frame after turn i on b, with the given number in its caption.
	next func(b worlds.Board, i, number int64) (scene.Frame, error)
}

// each visits the frames after the start until visit fails, and returns the
// last board. Their numbers and their trail go on from the run so far.
func (f film) each(run *vm.Stretch, visit func(scene.Frame) error) (worlds.Board, error) {
	last := f.start
	for i := range f.length {
		run.Turns++
		frame, err := f.next(last, i, run.Turns)
		if err != nil {
			return nil, err
		}
		if frame.Route != nil {
			run.Trail = append(run.Trail, frame.Route[min(len(run.Trail), 1):]...)
			frame.Route = run.Trail
		}
		if err := visit(frame); err != nil {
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
		if end, err = f.each(&m.Recordings[0].Stretch, func(frame scene.Frame) error { return record(m, frame) }); err != nil {
			return nil, err
		}
	}
	switch view {
	case "trace":
		if err = show(m, f.opening()); err == nil {
			_, err = f.each(new(vm.Stretch), func(frame scene.Frame) error { return show(m, frame) })
		}
	case "watch":
		err = f.watch(m)
	}
	return end, err
}

func (f film) opening() scene.Frame { return scene.Frame{Board: f.start, Caption: "start"} }

var errStopped = errors.New("the viewer stopped watching")

func (f film) watch(m *vm.Machine) error {
	last := scene.Frame{Board: f.end}
	if !m.Host.Config().Animates {
		return show(m, last)
	}
	var filmErr error
	frames := func(yield func(scene.Frame) bool) {
		if !yield(f.opening()) {
			return
		}
		_, filmErr = f.each(new(vm.Stretch), func(frame scene.Frame) error {
			if !yield(frame) {
				return errStopped
			}
			return nil
		})
	}
	if err := m.Host.Emit(event.Animation{Context: m.Context(), Frames: frames, Last: last}); err != nil || errors.Is(filmErr, errStopped) {
		return err
	}
	return filmErr
}
