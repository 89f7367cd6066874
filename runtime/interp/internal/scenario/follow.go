package scenario

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/scene"
)

// A front end that follows the run, to show its timeline, is told of each frame that a
// record block round the whole script would make, but for those that it is shown anyway.
// Being followed changes neither what a script does nor what it pays.

func isFollowed(m *vm.Machine) bool { return m.Host.Config().Follows && !m.InRule && !isWatching(m) }

// followFrame tells of one frame, which has no marks yet.
func followFrame(m *vm.Machine, frame scene.Frame) error {
	if !isFollowed(m) {
		return nil
	}
	frame, m.Followed = marked(frame, m.Module.Marks), frame.Board
	return m.Host.Emit(event.Change{Site: m.Site(), Length: 1, Frames: slices.Values([]scene.Frame{frame}), Last: frame})
}

// follow tells of the film's frames, which are made only if the front end asks for them.
func (f film) follow(m *vm.Machine) error {
	if !isFollowed(m) || f.length == 0 {
		return nil
	}
	paying := m.Account
	defer func() { m.Account = paying }()
	m.Account = value.NewAccount(m.Context(), value.Limits{Memory: math.MaxInt64}, m)
	var failure error
	change := event.Change{Site: m.Site(), Length: f.length, Frames: f.frames(m, &failure), Last: m.Module.Marks.Frame(f.end)}
	err := m.Host.Emit(change)
	return cmp.Or(err, failure)
}
