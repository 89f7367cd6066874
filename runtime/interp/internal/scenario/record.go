package scenario

import (
	"bytes"
	"io"
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/scene"
)

// CheckRecordName refuses the name of a file that record cannot write.
func CheckRecordName(name string) error {
	if _, ok := render.Animation(name); !ok {
		return fault.New("record cannot write %s", value.Brief(value.String(name))).WithHint("end its name in .gif or .html")
	}
	return nil
}

// StartRecording begins a record block, on the board as it is.
func StartRecording(r *run.Run, args []value.Value) (value.Value, error) {
	path, err := r.PathToWrite(args[0])
	if err == nil {
		err = CheckRecordName(args[0].Str())
	}
	if err == nil {
		err = mayReplace(r, path, nil)
	}
	if err != nil {
		return args[0], err
	}
	return value.None(), startBlock(r, &run.Recording{Path: path, Salvage: writeFailedFilm})
}

// FinishRecording ends the innermost block, which is a record block, and writes its file.
func FinishRecording(r *run.Run, _ []value.Value) (value.Value, error) {
	rec, err := finishBlock(r, "there was no board to record")
	if err != nil {
		return value.None(), err
	}
	frames := framesOf(rec)
	for _, frame := range frames {
		if err := payToDraw(r, frame); err != nil {
			return value.None(), err
		}
	}
	write, _ := render.Animation(rec.Path)
	return value.None(), r.Host.WriteFile(rec.Path, func(w io.Writer) error { return write(r.Context(), w, forFile(r, frames)) })
}

// forFile puts frames into the language of files, and returns them.
func forFile(r *run.Run, frames []scene.Frame) []scene.Frame {
	for i := range frames {
		frames[i].Language = r.Host.Config().FileLanguage()
	}
	return frames
}

// StartWatching begins a watch block. Its frames are gathered as a record block's are, and played when it ends.
func StartWatching(r *run.Run, _ []value.Value) (value.Value, error) {
	if err := r.RefuseInRule(msg.New("a watch block")); err != nil {
		return value.None(), err
	}
	return value.None(), startBlock(r, &run.Recording{Salvage: playFailedFilm})
}

// FinishWatching ends the innermost block, which is a watch block, and plays it. One inside another leaves that to the outer one.
func FinishWatching(r *run.Run, _ []value.Value) (value.Value, error) {
	rec, err := finishBlock(r, "there was no board to watch")
	if err != nil || isWatching(r) {
		return value.None(), err
	}
	last := lastView(rec)
	r.Followed = last.Board
	if !r.Host.Config().Animates {
		return value.None(), show(r, last)
	}
	return value.None(), animate(r, slices.Values(framesOf(rec)), last)
}

// isWatching reports whether a watch block gathers the frames of the running module's board.
func isWatching(r *run.Run) bool {
	return slices.ContainsFunc(recordings(r), func(rec *run.Recording) bool { return rec.Path == "" })
}

func startBlock(r *run.Run, rec *run.Recording) error {
	if err := catchUp(r); err != nil {
		return err
	}
	rec.Module, rec.Stride = r.Module, 1
	r.Recordings = append(r.Recordings, rec)
	if b, ok := globalBoard(r.Module); ok {
		return addRequired(r, rec, marked(cut(r, b, startCaption), r.Module.Marks))
	}
	return nil
}

func finishBlock(r *run.Run, ifEmpty msg.Text) (*run.Recording, error) {
	if err := catchUp(r); err != nil {
		return nil, err
	}
	last := len(r.Recordings) - 1
	rec := r.Recordings[last]
	r.Recordings = slices.Delete(r.Recordings, last, last+1)
	if len(rec.Shots) == 0 {
		return nil, fault.New(ifEmpty).WithHint("declare a grid before the block or in it")
	}
	return rec, nil
}

func framesOf(r *run.Recording) []scene.Frame {
	frames := make([]scene.Frame, len(r.Shots))
	for i, shot := range r.Shots {
		frames[i] = shot.Frame
	}
	return frames
}

// lastView returns what stays in view after a watch block: its last board, with the marks as they are at its end.
func lastView(r *run.Recording) scene.Frame { return r.Module.Marks.Frame(lastShot(r).Board) }

// writeFailedFilm writes what a record block had filmed before an error to
// NAME.failed.EXT, and says so. A run that was interrupted stops without it.
func writeFailedFilm(r *run.Run, rec *run.Recording, d *diag.Diagnostic) {
	// The error may be that the run's work is used up, so this film has an allowance of its own.
	const mostCells = 20_000_000
	if len(rec.Shots) == 0 || r.Context().Err() != nil {
		return
	}
	var film bytes.Buffer
	write, _ := render.Animation(rec.Path)
	path, err := failedFilmPath(r, rec.Path)
	if err == nil {
		err = write(r.Context(), &film, render.Thinned(forFile(r, framesOf(rec)), mostCells))
	}
	if err == nil {
		err = r.Host.WriteFile(path, func(w io.Writer) error {
			_, err := w.Write(failedFilmSeal.On(film.Bytes()))
			return err
		})
	}
	if err != nil {
		d.WithDetail(msg.New("the film up to this error is lost: %s", err))
		return
	}
	d.WithDetail(msg.New("the film up to this error is in %s", path))
}

// playFailedFilm plays what the outermost watch block had gathered before an error, so that the error can be seen coming.
func playFailedFilm(r *run.Run, rec *run.Recording, _ *diag.Diagnostic) {
	outermost := r.Recordings[slices.IndexFunc(r.Recordings, func(rec *run.Recording) bool { return rec.Path == "" })]
	if rec == outermost && len(rec.Shots) > 0 && r.Context().Err() == nil && r.Host.Config().Animates {
		_ = animate(r, slices.Values(framesOf(rec)), lastView(rec)) // the script's own error is the one to report
	}
}
