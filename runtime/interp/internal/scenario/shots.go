package scenario

import (
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/scene"
)

// A recording has two sorts of frame. Those of the statements that change the
// board are required: a block that has too many of them is refused. Those of
// an assignment to board and of a show are optional, and are thinned to fit.

// maxFrames is the most frames that a recording may have.
const maxFrames = 10_000

// recordings returns the blocks under way that follow the running module's board, outermost first. A rule's work is not recorded.
func recordings(r *run.Run) []*run.Recording {
	first := len(r.Recordings)
	for first > 0 && !r.InRule && r.Recordings[first-1].Module == r.Module {
		first--
	}
	return r.Recordings[first:]
}

// makeRoomToRecord refuses required frames that the outermost recording, which is the longest, has no room for.
func makeRoomToRecord(r *run.Run, frames int64) error {
	if all := recordings(r); len(all) > 0 && frames > int64(maxFrames-all[0].Required) {
		return fault.New("a recording is limited to 10,000 frames").
			WithHint("record fewer steps or moves; board = after(board, k) takes one frame for any k")
	}
	return nil
}

// record makes a required frame, with the marks as they are.
func record(r *run.Run, frame scene.Frame) error {
	if err := addToRecordings(r, frame); err != nil {
		return err
	}
	return followFrame(r, frame)
}

func addToRecordings(r *run.Run, frame scene.Frame) error {
	if err := makeRoomToRecord(r, 1); err != nil {
		return err
	}
	frame = marked(frame, r.Module.Marks)
	for _, rec := range recordings(r) {
		if err := addRequired(r, rec, frame); err != nil {
			return err
		}
	}
	return nil
}

// recordCut records a board that no step or move led to, unless that has been done.
func recordCut(r *run.Run, b worlds.Board, caption msg.Message) error {
	if hasFrame(r, b) {
		return nil
	}
	if all := recordings(r); len(all) > 0 {
		all[0].Stretch = run.Stretch{}
	}
	return record(r, cut(r, b, caption))
}

// hasFrame reports whether whatever wants frames has got the one of b.
func hasFrame(r *run.Run, b worlds.Board) bool {
	if all := recordings(r); len(all) > 0 {
		return all[len(all)-1].LastRequired == b
	}
	return !isFollowed(r) || r.Followed == b
}

func addRequired(r *run.Run, rec *run.Recording, frame scene.Frame) error {
	rec.Required, rec.LastRequired = rec.Required+1, worlds.Real(frame.Board)
	return add(r, rec, frame, 0)
}

// offer adds an optional frame to every recording under way.
func offer(r *run.Run, frame scene.Frame) error {
	for _, rec := range recordings(r) {
		// The last frame is kept whatever its number, but only until there is another.
		if n := len(rec.Shots); n > 0 && !isKept(rec, n-1) {
			rec.Shots = rec.Shots[:n-1]
		}
		rec.Offered++
		if err := add(r, rec, frame, rec.Offered); err != nil {
			return err
		}
	}
	return nil
}

// isKept reports whether a shot stays at the recording's stride. The first always does.
func isKept(r *run.Recording, i int) bool { return i == 0 || r.Shots[i].Optional%r.Stride == 0 }

func lastShot(r *run.Recording) *run.Shot {
	if len(r.Shots) == 0 {
		return new(run.Shot)
	}
	return &r.Shots[len(r.Shots)-1]
}

func add(r *run.Run, rec *run.Recording, frame scene.Frame, optional int64) error {
	frame, err := worlds.Drawn(r, frame)
	if err != nil {
		return err
	}
	b := frame.Board.(worlds.Board)
	shot, before := run.Shot{Frame: frame, Value: value.Of(b), Optional: optional}, lastShot(rec)
	bytes := shot.BytesBeyond(before)
	held := bytes
	if before.Board != frame.Board {
		held += b.Footprint()
	}
	rec.Shots = append(rec.Shots, shot)
	if optional > 0 && optional%rec.Stride == 0 {
		// The optional frames may take half of the memory that the script leaves free.
		if rec.Droppable += held; r.Reserve(rec.Droppable) {
			r.Release(rec.Droppable)
		} else {
			thin(rec)
		}
	}
	for len(rec.Shots) > maxFrames {
		thin(rec)
	}
	r.Fuel += bytes / value.BytesPerStep // making the frame was paid for, and keeping it is no work
	return r.Alloc(bytes)
}

// thin drops every other optional shot but the last. If only the first and the last are left, they go too.
func thin(r *run.Recording) {
	if r.Stride > r.Offered {
		r.Shots = slices.DeleteFunc(r.Shots, func(s run.Shot) bool { return s.Optional > 0 })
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
func catchUp(r *run.Run) error {
	all := recordings(r)
	b, isBoard := globalBoard(r.Module)
	if len(all) == 0 || !isBoard || all[len(all)-1].LastRequired == b {
		return nil
	}
	if err := makeRoomToRecord(r, 1); err != nil {
		return err
	}
	all[0].Stretch = run.Stretch{}
	for _, rec := range all {
		if last := lastShot(rec); !sameBoard(last.Board, b) {
			if err := addRequired(r, rec, marked(cut(r, b, assignedCaption), r.Module.Marks)); err != nil {
				return err
			}
		} else if rec.LastRequired = b; last.Optional > 0 {
			last.Optional = 0
			rec.Required++
		}
	}
	return nil
}

// sameBoard reports whether a frame's board, which may be nil, equals b.
func sameBoard(shown scene.Board, b worlds.Board) bool {
	other := worlds.Real(shown)
	return other != nil && (other == b || other.Kind() == b.Kind() && b.Equal(other))
}
