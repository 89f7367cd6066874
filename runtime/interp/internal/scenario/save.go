package scenario

import (
	"context"
	"io"
	"path/filepath"
	"strings"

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

// Save is the save statement.
func Save(r *run.Run, args []value.Value) (value.Value, error) {
	path, err := r.PathToWrite(args[0])
	if err != nil {
		return args[0], err
	}
	write, err := writerFor(args[0].Str())
	if err != nil {
		return args[0], err
	}
	board, err := current(r, "save")
	if err == nil {
		err = mayReplace(r, path, board)
	}
	if err != nil {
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
	return value.None(), r.Host.WriteFile(path, func(w io.Writer) error { return write(r.Context(), w, frame.In(r.Host.Config().FileLanguage())) })
}
