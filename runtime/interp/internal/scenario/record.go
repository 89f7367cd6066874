package scenario

import (
	"io"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/scene"
)

// maxFrames is the most frames that a recording may have.
const maxFrames = 10_000

// CheckRecordName refuses the name of a file that record cannot write.
func CheckRecordName(name string) error {
	if _, ok := render.Animation(name); !ok {
		return fault.Hinted("end its name in .gif or .html", "record cannot write %s", value.Brief(value.String(name)))
	}
	return nil
}

// StartRecording begins a record block, on the board as it is.
func StartRecording(m *vm.Machine, args []value.Value) (value.Value, error) {
	path, err := m.PathToWrite(args[0])
	if err == nil {
		err = CheckRecordName(args[0].Str())
	}
	if err == nil {
		err = catchUp(m)
	}
	if err != nil {
		return args[0], err
	}
	recording := &vm.Recording{Path: path, Module: m.Module}
	m.Recordings = append(m.Recordings, recording)
	if b, err := current(m, "record"); err == nil {
		return value.None(), add(m, recording, scene.Frame{Board: b, Caption: "start"})
	}
	return value.None(), nil
}

// FinishRecording ends the innermost record block, and writes its file.
func FinishRecording(m *vm.Machine, _ []value.Value) (value.Value, error) {
	if err := catchUp(m); err != nil {
		return value.None(), err
	}
	last := len(m.Recordings) - 1
	recording := m.Recordings[last]
	m.Recordings = slices.Delete(m.Recordings, last, last+1)
	if len(recording.Frames) == 0 {
		return value.None(), fault.Hinted("declare a grid before the block or in it", "there was no board to record")
	}
	for _, frame := range recording.Frames {
		if err := payToDraw(m, frame); err != nil {
			return value.None(), err
		}
	}
	animate, _ := render.Animation(recording.Path)
	return value.None(), m.Host.WriteFile(recording.Path, func(w io.Writer) error {
		return animate(m.Context(), w, recording.Frames)
	})
}

// isRecording reports whether a record block follows the running module's board.
func isRecording(m *vm.Machine) bool {
	return len(m.Recordings) > 0 && m.Recordings[len(m.Recordings)-1].Module == m.Module
}

// isRecorded reports whether b is what the recordings show last.
func isRecorded(m *vm.Machine, b worlds.Board) bool {
	frames := m.Recordings[len(m.Recordings)-1].Frames
	return len(frames) > 0 && frames[len(frames)-1].Board == b
}

// catchUp records a board that an assignment has made the global one.
func catchUp(m *vm.Machine) error {
	if !isRecording(m) {
		return nil
	}
	if b, err := current(m, "record"); err == nil && !isRecorded(m, b) {
		return recordCut(m, b, "a new board")
	}
	return nil
}

// recordCut records a board that no step or move led to.
func recordCut(m *vm.Machine, b worlds.Board, caption string) error {
	m.Recordings[0].Stretch = vm.Stretch{}
	return record(m, scene.Frame{Board: b, Caption: caption})
}

// record adds a frame to every recording under way.
func record(m *vm.Machine, frame scene.Frame) error {
	if err := makeRoomToRecord(m, 1); err != nil {
		return err
	}
	for _, recording := range m.Recordings {
		if err := add(m, recording, frame); err != nil {
			return err
		}
	}
	return nil
}

func add(m *vm.Machine, recording *vm.Recording, frame scene.Frame) error {
	recording.Frames = append(recording.Frames, frame)
	return recording.Boards.Append(&m.Account, value.Of(frame.Board.(worlds.Board)))
}

// makeRoomToRecord refuses frames that the outermost recording, which is the longest, has no room for.
func makeRoomToRecord(m *vm.Machine, frames int64) error {
	if frames > int64(maxFrames-len(m.Recordings[0].Frames)) {
		return fault.Hinted("record fewer steps or moves; board = after(board, k) takes one frame for any k",
			"a recording is limited to 10,000 frames")
	}
	return nil
}

// statementCaption returns the running statement's first line.
func statementCaption(m *vm.Machine) string {
	const longest = 60
	line, _, _ := strings.Cut(m.Site().Text(), "\n")
	line, _, _ = strings.Cut(line, "{")
	if len(line) > longest {
		line = strings.ToValidUTF8(line[:longest], "") + "..."
	}
	return strings.TrimSpace(line)
}
