package scenario

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/scene"
)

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
	if err != nil {
		return args[0], err
	}
	return value.None(), startBlock(m, &vm.Recording{Path: path, Salvage: writeFailedFilm})
}

// FinishRecording ends the innermost block, which is a record block, and writes its file.
func FinishRecording(m *vm.Machine, _ []value.Value) (value.Value, error) {
	r, err := finishBlock(m, "record")
	if err != nil {
		return value.None(), err
	}
	frames := framesOf(r)
	for _, frame := range frames {
		if err := payToDraw(m, frame); err != nil {
			return value.None(), err
		}
	}
	return value.None(), writeFilm(m, r.Path, frames)
}

// StartWatching begins a watch block. Its frames are gathered as a record block's are, and played when it ends.
func StartWatching(m *vm.Machine, _ []value.Value) (value.Value, error) {
	if err := m.RefuseInRule("a watch block"); err != nil {
		return value.None(), err
	}
	return value.None(), startBlock(m, &vm.Recording{Salvage: playFailedFilm})
}

// FinishWatching ends the innermost block, which is a watch block, and plays it. One inside another leaves that to the outer one.
func FinishWatching(m *vm.Machine, _ []value.Value) (value.Value, error) {
	r, err := finishBlock(m, "watch")
	if err != nil || isWatching(m) {
		return value.None(), err
	}
	last := lastView(r)
	m.Followed = last.Board
	if !m.Host.Config().Animates {
		return value.None(), show(m, last)
	}
	return value.None(), animate(m, slices.Values(framesOf(r)), last)
}

// isWatching reports whether a watch block gathers the frames of the running module's board.
func isWatching(m *vm.Machine) bool {
	return slices.ContainsFunc(recordings(m), func(r *vm.Recording) bool { return r.Path == "" })
}

func startBlock(m *vm.Machine, r *vm.Recording) error {
	if err := catchUp(m); err != nil {
		return err
	}
	r.Module, r.Stride = m.Module, 1
	m.Recordings = append(m.Recordings, r)
	if b, ok := globalBoard(m.Module); ok {
		return addRequired(m, r, marked(cut(m, b, "start"), m.Module.Marks))
	}
	return nil
}

func finishBlock(m *vm.Machine, verb string) (*vm.Recording, error) {
	if err := catchUp(m); err != nil {
		return nil, err
	}
	last := len(m.Recordings) - 1
	r := m.Recordings[last]
	m.Recordings = slices.Delete(m.Recordings, last, last+1)
	if len(r.Shots) == 0 {
		return nil, fault.Hinted("declare a grid before the block or in it", "there was no board to %s", verb)
	}
	return r, nil
}

func framesOf(r *vm.Recording) []scene.Frame {
	frames := make([]scene.Frame, len(r.Shots))
	for i, shot := range r.Shots {
		frames[i] = shot.Frame
	}
	return frames
}

// lastView returns what stays in view after a watch block: its last board, with the marks as they are at its end.
func lastView(r *vm.Recording) scene.Frame { return r.Module.Marks.Frame(lastShot(r).Board) }

func writeFilm(m *vm.Machine, path string, frames []scene.Frame) error {
	write, _ := render.Animation(path)
	return m.Host.WriteFile(path, func(w io.Writer) error { return write(m.Context(), w, frames) })
}

// writeFailedFilm writes what a record block had filmed before an error to
// NAME.failed.EXT, and says so. A run that was interrupted stops without it.
func writeFailedFilm(m *vm.Machine, r *vm.Recording, d *diag.Diagnostic) {
	// The error may be that the run's work is used up, so this film has an allowance of its own.
	const mostCells = 20_000_000
	if len(r.Shots) == 0 || m.Context().Err() != nil {
		return
	}
	extension := filepath.Ext(r.Path)
	path := strings.TrimSuffix(r.Path, extension) + ".failed" + extension
	note := "the film up to this error is in " + path
	if err := writeFilm(m, path, render.Thinned(framesOf(r), mostCells)); err != nil {
		note = "the film up to this error is lost: " + err.Error()
	}
	d.Detail = strings.TrimLeft(strings.TrimRight(d.Detail, "\n")+"\n"+note, "\n")
}

// playFailedFilm plays what the outermost watch block had gathered before an error, so that the error can be seen coming.
func playFailedFilm(m *vm.Machine, r *vm.Recording, _ *diag.Diagnostic) {
	outermost := m.Recordings[slices.IndexFunc(m.Recordings, func(r *vm.Recording) bool { return r.Path == "" })]
	if r == outermost && len(r.Shots) > 0 && m.Context().Err() == nil && m.Host.Config().Animates {
		_ = animate(m, slices.Values(framesOf(r)), lastView(r)) // the script's own error is the one to report
	}
}
