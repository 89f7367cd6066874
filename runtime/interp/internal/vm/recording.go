package vm

import (
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// Recorder is the part of a Machine that keeps the frames of record blocks.
type Recorder struct {
	// Recordings are the record blocks under way, outermost first.
	Recordings []*Recording
}

// Recording is the frames of a record block so far.
type Recording struct {
	Path    string
	Module  *value.Module // whose board it follows
	Frames  []scene.Frame
	Stretch Stretch    // since the board last changed by anything but a step or a move
	Boards  value.List // the frames' boards, so that their memory is counted
}

// Stretch is an unbroken run of steps or moves.
type Stretch struct {
	Turns int64
	Trail []world.Cell // the cells walked
}

// measureRecordings adds the memory that the recordings hold to a sizer.
func (r *Recorder) measureRecordings(sizer *value.Sizer) {
	for _, recording := range r.Recordings {
		sizer.Add(recording.Boards.Items)
	}
}
