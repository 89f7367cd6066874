package scenario

import (
	"errors"
	"iter"

	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
)

// film is a step or apply statement, frame by frame. Its end is known first, so
// an illegal move is refused before anything is shown.
type film struct {
	start, end worlds.Board
	length     int64
	// rewind returns a function that makes the turns one by one, from the start.
	rewind func() turn
}

// turn makes a film's next step or move. It returns the board, and its frame with the given number in the caption.
type turn func(number int64) (worlds.Board, scene.Frame, error)

// each visits the frames after the start until visit fails, and returns the
// last board. Their numbers and their trail go on from the run so far.
func (f film) each(m *vm.Machine, run *vm.Stretch, visit func(scene.Frame) error) (worlds.Board, error) {
	last, next := f.start, f.rewind()
	for range f.length {
		run.Turns++
		unmute := m.Host.Mute() // what a world's rules print has been printed, when the film's end was found
		b, frame, err := next(run.Turns)
		unmute()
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
		last = b
	}
	return last, nil
}

// isRecording reports whether the frames of each step and move are wanted, even if the statement shows none.
func isRecording(m *vm.Machine) bool { return len(recordings(m)) > 0 || isFollowed(m) }

// play shows the film as view says, adds it to the recordings, and returns the board that it ends on.
func (f film) play(m *vm.Machine, view string) (end worlds.Board, err error) {
	end = f.end
	if all := recordings(m); len(all) > 0 {
		if err := makeRoomToRecord(m, f.length); err != nil {
			return nil, err
		}
		if end, err = f.each(m, &all[0].Stretch, func(frame scene.Frame) error { return addToRecordings(m, frame) }); err != nil {
			return nil, err
		}
	}
	switch {
	case view == "trace":
		if err = show(m, f.opening(m)); err == nil {
			_, err = f.each(m, new(vm.Stretch), func(frame scene.Frame) error { return show(m, marked(frame, m.Module.Marks)) })
		}
	case view == "watch" && !isWatching(m):
		err = f.watch(m)
	default:
		err = f.follow(m)
	}
	m.Followed = end
	return end, err
}

func (f film) opening(m *vm.Machine) scene.Frame {
	return marked(cut(m, f.start, "start"), m.Module.Marks)
}

var errStopped = errors.New("the viewer stopped watching")

// frames returns the frames after the start, made as they are asked for. An error ends them, and is left in failure.
func (f film) frames(m *vm.Machine, failure *error) iter.Seq[scene.Frame] {
	return func(yield func(scene.Frame) bool) {
		_, err := f.each(m, new(vm.Stretch), func(frame scene.Frame) error {
			if !yield(marked(frame, m.Module.Marks)) {
				return errStopped
			}
			return nil
		})
		if !errors.Is(err, errStopped) {
			*failure = err
		}
	}
}

func (f film) watch(m *vm.Machine) error {
	last := m.Module.Marks.Frame(f.end)
	if !m.Host.Config().Animates {
		return show(m, last)
	}
	var failure error
	frames := func(yield func(scene.Frame) bool) {
		if yield(f.opening(m)) {
			f.frames(m, &failure)(yield)
		}
	}
	if err := animate(m, frames, last); err != nil {
		return err
	}
	return failure
}
