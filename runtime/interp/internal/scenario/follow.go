package scenario

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
)

// A front end that follows the run, to show its timeline, is told of each frame that a
// record block round the whole script would make, but for those that it is shown anyway.
// Being followed changes neither what a script does nor what it pays.

func isFollowed(r *run.Run) bool { return r.Host.Config().Follows && !r.InRule && !isWatching(r) }

// followFrame tells of one frame, which has no marks yet.
func followFrame(r *run.Run, frame scene.Frame) error {
	if !isFollowed(r) {
		return nil
	}
	r.Followed = frame.Board
	frame, err := drawnForFree(r, marked(frame, r.Module.Marks))
	if err != nil {
		return err
	}
	return r.Host.Emit(event.Change{Site: r.ShownSite(), Length: 1, Frames: slices.Values([]scene.Frame{frame}), Last: frame})
}

// follow tells of the film's frames, which are made only if the front end asks for them.
func (f film) follow(r *run.Run) error {
	if !isFollowed(r) || f.length == 0 {
		return nil
	}
	last, failure := drawnForFree(r, r.Module.Marks.Frame(f.end))
	if failure != nil {
		return failure
	}
	defer stopPaying(r)()
	change := event.Change{Site: r.ShownSite(), Length: f.length, Frames: f.frames(r, &failure), Last: last}
	err := r.Host.Emit(change)
	return cmp.Or(err, failure)
}

// stopPaying gives the run an account without limits, until resume is called.
func stopPaying(r *run.Run) (resume func()) {
	paying := r.Account
	r.Account = value.NewAccount(r.Context(), value.Limits{Memory: math.MaxInt64}, r)
	return func() { r.Account = paying }
}

func drawnForFree(r *run.Run, frame scene.Frame) (scene.Frame, error) {
	if worlds.NeedsDrawing(frame.Board) {
		defer stopPaying(r)()
		defer r.Host.Mute()()
	}
	return worlds.Drawn(r, frame)
}
