package learn

import (
	"cmp"
	"context"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/scene"
)

// given returns the board on which a lesson's answer starts, if it has one.
func (w *Workspace) given(ctx context.Context, index int) scene.Frame {
	frame, _ := w.Lessons[index].Given(ctx, w.Options) // a check reports the exercise's faults
	return frame
}

// run runs a lesson's file as an ordinary script, but with the exercise's worlds
// and on its given board. Where one is given, it ends by showing that board, even after an error.
func (w *Workspace) run(ctx context.Context, index int, term *terminal.Terminal) error {
	answer, err := w.Answer(index)
	if err != nil {
		return err
	}
	session := interp.New(interp.Config{
		Stdin: term, Events: term.Events(term.Color()), Animates: true, Files: safefile.Disk{},
		Clock: interp.Stopwatch(), Seed: w.Options.Seed, MaxMemory: w.Options.MaxMemory, Language: w.Options.Language, EnglishFiles: w.Options.EnglishFiles,
	})
	if err := w.Lessons[index].SetUp(ctx, session, w.Options.Files); err != nil {
		return err
	}
	isGiven := session.Board() != nil
	err = session.Run(ctx, &diag.Source{Name: w.Path(index), Text: answer})
	if frame := session.Frame(); isGiven && frame.Board != nil {
		return cmp.Or(err, term.Show(frame))
	}
	return err
}
