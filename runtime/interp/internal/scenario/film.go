package scenario

import (
	"errors"
	"iter"

	"github.com/gridlang/gridlang/runtime/interp/internal/run"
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
func (f film) each(r *run.Run, stretch *run.Stretch, visit func(scene.Frame) error) (worlds.Board, error) {
	last, next := f.start, f.rewind()
	for range f.length {
		stretch.Turns++
		unmute := r.Host.Mute() // what a world's rules print has been printed, when the film's end was found
		b, frame, err := next(stretch.Turns)
		unmute()
		if err != nil {
			return nil, err
		}
		if frame.Route != nil {
			if n := len(stretch.Trail); n > 0 && stretch.Trail[n-1] != frame.Route[0] { // another piece has moved
				stretch.Trail = nil
			}
			stretch.Trail = append(stretch.Trail, frame.Route[min(len(stretch.Trail), 1):]...)
			frame.Route = stretch.Trail
		}
		if err := visit(frame.In(r.Language())); err != nil {
			return nil, err
		}
		last = b
	}
	return last, nil
}

// isRecording reports whether the frames of each step and move are wanted, even if the statement shows none.
func isRecording(r *run.Run) bool { return len(recordings(r)) > 0 || isFollowed(r) }

// play shows the film as view says, adds it to the recordings, and returns the board that it ends on.
func (f film) play(r *run.Run, view string) (end worlds.Board, err error) {
	end = f.end
	if all := recordings(r); len(all) > 0 {
		if err := makeRoomToRecord(r, f.length); err != nil {
			return nil, err
		}
		if end, err = f.each(r, &all[0].Stretch, func(frame scene.Frame) error { return addToRecordings(r, frame) }); err != nil {
			return nil, err
		}
	}
	switch {
	case view == "trace":
		if err = show(r, f.opening(r)); err == nil {
			_, err = f.each(r, new(run.Stretch), func(frame scene.Frame) error { return show(r, marked(frame, r.Module.Marks)) })
		}
	case view == "watch" && !isWatching(r):
		err = f.watch(r)
	default:
		err = f.follow(r)
	}
	r.Followed = end
	return end, err
}

func (f film) opening(r *run.Run) scene.Frame {
	return marked(cut(r, f.start, startCaption), r.Module.Marks)
}

var errStopped = errors.New("the viewer stopped watching")

// frames returns the frames after the start, made as they are asked for. An error ends them, and is left in failure.
func (f film) frames(r *run.Run, failure *error) iter.Seq[scene.Frame] {
	return func(yield func(scene.Frame) bool) {
		_, err := f.each(r, new(run.Stretch), func(frame scene.Frame) error {
			if !yield(marked(frame, r.Module.Marks)) {
				return errStopped
			}
			return nil
		})
		if !errors.Is(err, errStopped) {
			*failure = err
		}
	}
}

func (f film) watch(r *run.Run) error {
	last := r.Module.Marks.Frame(f.end)
	if !r.Host.Config().Animates {
		return show(r, last)
	}
	opening, failure := worlds.Drawn(r, f.opening(r))
	if failure != nil {
		return failure
	}
	frames := func(yield func(scene.Frame) bool) {
		if yield(opening) {
			f.frames(r, &failure)(yield)
		}
	}
	if err := animate(r, frames, last); err != nil {
		return err
	}
	return failure
}
