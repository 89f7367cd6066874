package run

import (
	"slices"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// Recorder is the part of a run that keeps the frames of record and watch
// blocks. Package scenario decides what they are; the run counts their
// memory, and sees to the blocks that an error leaves open.
type Recorder struct {
	// Recordings are the blocks under way, outermost first.
	Recordings []*Recording
	// Followed is the last board that a front end which follows the run was told of.
	Followed scene.Board
}

// Recording is the frames of a record or watch block so far.
type Recording struct {
	Path    string        // of the file to write; empty for a watch block
	Module  *value.Module // whose board it follows
	Shots   []Shot
	Stretch Stretch // since the board last changed by anything but a step or a move

	Required     int         // how many of the shots may not be dropped
	LastRequired scene.Board // the board of the last of those
	Offered      int64       // how many optional shots there have been
	Stride       int64       // an optional shot is kept if its number is a multiple of this
	Droppable    int64       // at most how much memory dropping those would free

	// Salvage is called if the run fails inside the block, and may add to the error.
	Salvage func(*Run, *Recording, *diag.Diagnostic)
}

// Shot is a frame of a recording.
type Shot struct {
	scene.Frame
	Value value.Value // the frame's board, so that its memory is counted
	// Optional numbers, from 1, the frames that may be dropped to make room. It is 0 for the others.
	Optional int64
}

// Stretch is an unbroken run of steps or moves.
type Stretch struct {
	Turns int64
	Trail []world.Cell // the cells walked
}

// BytesBeyond returns the memory of a shot, apart from its board and from what it shares with the shot before.
func (s *Shot) BytesBeyond(before *Shot) int64 {
	const shotSize, captionSize = 160, 64
	route := len(s.Route)
	if route > len(before.Route) && len(before.Route) > 0 && s.Route[0] == before.Route[0] {
		route = 2 * (route - len(before.Route)) // a walk grows in one slice, whose outgrown copies stay in use
	} else if route > 0 && route == len(before.Route) && &s.Route[0] == &before.Route[0] {
		route = 0
	}
	cells := cap(s.Marked) + cap(s.Crashes) + route
	return shotSize + captionSize + int64(cells*scene.CellBytes) + s.Marks.BytesBeyond(before.Marks)
}

// measureRecordings adds the memory that the recordings hold to a sizer.
func (r *Recorder) measureRecordings(sizer *value.Sizer) {
	for _, recording := range r.Recordings {
		boards, before := make([]value.Value, len(recording.Shots)), new(Shot)
		for i := range recording.Shots {
			shot := &recording.Shots[i]
			sizer.AddBytes(shot.BytesBeyond(before))
			boards[i], before = shot.Value, shot
		}
		sizer.Add(boards)
	}
}

// salvageRecordings ends the blocks that a failed run has left open, innermost first.
func (r *Run) salvageRecordings(d *diag.Diagnostic) *diag.Diagnostic {
	for _, recording := range slices.Backward(r.Recordings) {
		recording.Salvage(r, recording, d)
	}
	r.Recordings = nil
	return d
}
