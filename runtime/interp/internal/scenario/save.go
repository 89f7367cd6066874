package scenario

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds"
	"github.com/gridlang/gridlang/runtime/render"
	"github.com/gridlang/gridlang/runtime/scene"
)

type stillWriter = func(context.Context, io.Writer, scene.Frame) error

// writerFor returns what writes a file of that name.
func writerFor(name string) (stillWriter, error) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".txt":
		return writeText, nil
	case ".grid":
		return writeScript, nil
	}
	if draw, ok := render.Still(name); ok {
		return draw, nil
	}
	d := fault.New("save cannot write %s", value.Brief(value.String(name)))
	if _, moving := render.Animation(name); moving {
		return nil, d.WithHint(`an animation comes from a block: record "%s" { step 5 }`, name)
	}
	return nil, d.WithHint("end its name in .grid, .txt, .svg or .png")
}

// CheckSaveName refuses the name of a file that save cannot write.
func CheckSaveName(name string) error {
	_, err := writerFor(name)
	return err
}

func writeText(_ context.Context, w io.Writer, frame scene.Frame) error {
	_, err := io.WriteString(w, worlds.Real(frame.Board).String()+"\n")
	return err
}

func writeScript(_ context.Context, w io.Writer, frame scene.Frame) error {
	_, err := io.WriteString(w, worlds.Script(worlds.Real(frame.Board)))
	return err
}

// payToDraw pays for a picture of a frame. A trail costs by its length, and other marks are no more than the cells.
func payToDraw(r *run.Run, frame scene.Frame) error {
	return r.Work(1000 + frame.Board.(worlds.Board).Extent() + int64(frame.Marks.TrailCells()))
}

// refuseProgram keeps a board from replacing somebody's work: a .grid file that
// holds anything but what save writes, be it only a comment, or that cannot be read to find out.
func refuseProgram(r *run.Run, path string) error {
	const hint = "choose another name, or delete that file first"
	if !strings.EqualFold(filepath.Ext(path), ".grid") {
		return nil
	}
	old, err := r.Host.ReadSource(path, safefile.Limit{Bytes: 64 << 20, For: "a script"})
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return fault.New("save replaces only a saved board, and %v", err).WithHint(hint)
	case strings.TrimSpace(old.Text) == "":
		return nil
	}
	if file, err := lang.Parse(old); err != nil || !IsSaved(file) {
		return fault.New("%s holds a program, which the board would replace", path).WithHint(hint)
	}
	if slices.ContainsFunc(lang.Tokens(old.Text), func(t lang.Token) bool { return t.Class == lang.Comment }) {
		return fault.New("%s holds comments, which the board would replace", path).WithHint(hint)
	}
	return nil
}

// Save is the save statement.
func Save(r *run.Run, args []value.Value) (value.Value, error) {
	path, err := r.PathToWrite(args[0])
	if err != nil {
		return args[0], err
	}
	write, err := writerFor(args[0].Str())
	if err == nil {
		err = refuseProgram(r, path)
	}
	if err != nil {
		return args[0], err
	}
	if _, err := current(r, "save"); err != nil {
		return args[0], err
	}
	frame := FrameWithTour(r.Module)
	if solution, ok := value.As[*worlds.Solution](r.Module.Globals[value.SolutionSlot]); ok && frame.Route != nil && frame.Caption.IsZero() {
		frame.Caption = solution.Headline()
	}
	if frame, err = worlds.Drawn(r, frame); err == nil {
		err = payToDraw(r, frame)
	}
	if err != nil {
		return args[0], err
	}
	return value.None(), r.Host.WriteFile(path, func(w io.Writer) error { return write(r.Context(), w, frame) })
}
