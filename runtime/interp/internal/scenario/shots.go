package scenario

import (
	"slices"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
)

// A recording has two sorts of frame. Those of the statements that change the
// board are required: a block that has too many of them is refused. Those of
// an assignment to board and of a show are optional, and are thinned to fit.

// maxFrames is the most frames that a recording may have.
const maxFrames = 10_000

// recordings returns the blocks under way that follow the running module's board, outermost first.
func recordings(m *vm.Machine) []*vm.Recording {
	first := len(m.Recordings)
	for first > 0 && m.Recordings[first-1].Module == m.Module {
		first--
	}
	return m.Recordings[first:]
}

// makeRoomToRecord refuses required frames that the outermost recording, which is the longest, has no room for.
func makeRoomToRecord(m *vm.Machine, frames int64) error {
	if all := recordings(m); len(all) > 0 && frames > int64(maxFrames-all[0].Required) {
		return fault.Hinted("record fewer steps or moves; board = after(board, k) takes one frame for any k",
			"a recording is limited to 10,000 frames")
	}
	return nil
}

// record makes a required frame, with the marks as they are.
func record(m *vm.Machine, frame scene.Frame) error {
	if err := addToRecordings(m, frame); err != nil {
		return err
	}
	return followFrame(m, frame)
}

func addToRecordings(m *vm.Machine, frame scene.Frame) error {
	if err := makeRoomToRecord(m, 1); err != nil {
		return err
	}
	frame = marked(frame, m.Module.Marks)
	for _, r := range recordings(m) {
		if err := addRequired(m, r, frame); err != nil {
			return err
		}
	}
	return nil
}

// recordCut records a board that no step or move led to, unless that has been done.
func recordCut(m *vm.Machine, b worlds.Board, caption string) error {
	if hasFrame(m, b) {
		return nil
	}
	if all := recordings(m); len(all) > 0 {
		all[0].Stretch = vm.Stretch{}
	}
	return record(m, cut(m, b, caption))
}

// hasFrame reports whether whatever wants frames has got the one of b.
func hasFrame(m *vm.Machine, b worlds.Board) bool {
	if all := recordings(m); len(all) > 0 {
		return all[len(all)-1].LastRequired == b
	}
	return !isFollowed(m) || m.Followed == b
}

func addRequired(m *vm.Machine, r *vm.Recording, frame scene.Frame) error {
	r.Required, r.LastRequired = r.Required+1, frame.Board
	return add(m, r, frame, 0)
}

// offer adds an optional frame to every recording under way.
func offer(m *vm.Machine, frame scene.Frame) error {
	for _, r := range recordings(m) {
		// The last frame is kept whatever its number, but only until there is another.
		if n := len(r.Shots); n > 0 && !isKept(r, n-1) {
			r.Shots = r.Shots[:n-1]
		}
		r.Offered++
		if err := add(m, r, frame, r.Offered); err != nil {
			return err
		}
	}
	return nil
}

// isKept reports whether a shot stays at the recording's stride. The first always does.
func isKept(r *vm.Recording, i int) bool { return i == 0 || r.Shots[i].Optional%r.Stride == 0 }

func lastShot(r *vm.Recording) *vm.Shot {
	if len(r.Shots) == 0 {
		return new(vm.Shot)
	}
	return &r.Shots[len(r.Shots)-1]
}

func add(m *vm.Machine, r *vm.Recording, frame scene.Frame, optional int64) error {
	b := frame.Board.(worlds.Board)
	shot, before := vm.Shot{Frame: frame, Value: value.Of(b), Optional: optional}, lastShot(r)
	bytes := shot.BytesBeyond(before)
	held := bytes
	if before.Board != frame.Board {
		held += b.Footprint()
	}
	r.Shots = append(r.Shots, shot)
	if optional > 0 && optional%r.Stride == 0 {
		// The optional frames may take half of the memory that the script leaves free.
		if r.Droppable += held; m.Reserve(r.Droppable) {
			m.Release(r.Droppable)
		} else {
			thin(r)
		}
	}
	for len(r.Shots) > maxFrames {
		thin(r)
	}
	m.Fuel += bytes / value.BytesPerStep // making the frame was paid for, and keeping it is no work
	return m.Alloc(bytes)
}

// thin drops every other optional shot but the last. If only the first and the last are left, they go too.
func thin(r *vm.Recording) {
	if r.Stride > r.Offered {
		r.Shots = slices.DeleteFunc(r.Shots, func(s vm.Shot) bool { return s.Optional > 0 })
		return
	}
	r.Stride, r.Droppable = 2*r.Stride, r.Droppable/2
	kept := r.Shots[:0]
	for i, shot := range r.Shots {
		if isKept(r, i) || i == len(r.Shots)-1 {
			kept = append(kept, shot)
		}
	}
	clear(r.Shots[len(kept):])
	r.Shots = kept
}

// catchUp makes sure that a board which an assignment has made the global one
// is among the required frames, since a statement is about to go on from it.
func catchUp(m *vm.Machine) error {
	all := recordings(m)
	b, isBoard := globalBoard(m.Module)
	if len(all) == 0 || !isBoard || all[len(all)-1].LastRequired == b {
		return nil
	}
	if err := makeRoomToRecord(m, 1); err != nil {
		return err
	}
	all[0].Stretch = vm.Stretch{}
	for _, r := range all {
		if last := lastShot(r); !sameBoard(last.Board, b) {
			if err := addRequired(m, r, marked(cut(m, b, assignedCaption), m.Module.Marks)); err != nil {
				return err
			}
		} else if r.LastRequired = b; last.Optional > 0 {
			last.Optional = 0
			r.Required++
		}
	}
	return nil
}

// sameBoard reports whether a frame's board, which may be nil, equals b.
func sameBoard(shown scene.Board, b worlds.Board) bool {
	other, ok := shown.(worlds.Board)
	return ok && (other == b || other.Kind() == b.Kind() && b.Equal(other))
}
