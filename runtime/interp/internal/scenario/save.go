package scenario

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/vm"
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
	hint := "end its name in .grid, .txt, .svg or .png"
	if _, moving := render.Animation(name); moving {
		hint = `an animation comes from a block: record "` + name + `" { step 5 }`
	}
	return nil, fault.Hinted(hint, "save cannot write %s", value.Brief(value.String(name)))
}

// CheckSaveName refuses the name of a file that save cannot write.
func CheckSaveName(name string) error {
	_, err := writerFor(name)
	return err
}

func writeText(_ context.Context, w io.Writer, frame scene.Frame) error {
	_, err := io.WriteString(w, frame.Board.String()+"\n")
	return err
}

func writeScript(_ context.Context, w io.Writer, frame scene.Frame) error {
	_, err := io.WriteString(w, worlds.Script(frame.Board.(worlds.Board)))
	return err
}

func payToDraw(m *vm.Machine, frame scene.Frame) error {
	return m.Work(1000 + frame.Board.(worlds.Board).Extent())
}

// refuseProgram keeps a board from replacing a program of the same name, such as a saved session.
func refuseProgram(m *vm.Machine, path string) error {
	const most = 1 << 20 // anything longer is a picture
	if !strings.EqualFold(filepath.Ext(path), ".grid") {
		return nil
	}
	old, err := m.Host.ReadSource(path, safefile.Limit{Bytes: most})
	if err != nil {
		return nil
	}
	file, err := lang.Parse(old)
	if err != nil || len(file.Stmts) < 2 {
		return nil
	}
	if walls, ok := file.Stmts[1].(*ast.Place); ok && len(file.Stmts) == 2 && walls.Thing == "wall" {
		return nil // how an empty grid with walls is saved
	}
	return fault.Hinted("choose another name, or delete that file first", "%s holds a program, which the board would replace", path)
}

// Save is the save statement.
func Save(m *vm.Machine, args []value.Value) (value.Value, error) {
	path, err := m.PathToWrite(args[0])
	if err != nil {
		return args[0], err
	}
	write, err := writerFor(args[0].Str())
	if err == nil {
		err = refuseProgram(m, path)
	}
	if err != nil {
		return args[0], err
	}
	if _, err := current(m, "save"); err != nil {
		return args[0], err
	}
	frame := FrameWithTour(m.Module)
	if solution, ok := value.As[*worlds.Solution](m.Module.Globals[value.SolutionSlot]); ok && frame.Route != nil && frame.Caption == "" {
		frame.Caption = solution.Headline()
	}
	if err := payToDraw(m, frame); err != nil {
		return args[0], err
	}
	return value.None(), m.Host.WriteFile(path, func(w io.Writer) error { return write(m.Context(), w, frame) })
}
