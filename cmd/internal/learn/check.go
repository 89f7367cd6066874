package learn

import (
	"cmp"
	"context"
	"errors"
	"os"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/teach/exercise"
)

// given returns the board on which a lesson's answer starts, if it has one.
func (w *Workspace) given(ctx context.Context, index int) scene.Frame {
	frame, _ := w.Lessons[index].Given(ctx, w.options) // a check reports the exercise's faults
	return frame
}

// run runs a lesson's file as an ordinary script, but with the exercise's worlds
// and on its given board. Where one is given, it ends by showing that board, even after an error.
func (w *Workspace) run(ctx context.Context, index int) error {
	answer, err := w.answer(index)
	if err != nil {
		return err
	}
	session := interp.New(interp.Config{
		Stdin: w.term, Events: w.term.Events(), Animates: true, Files: safefile.Disk{},
		Clock: interp.Stopwatch(), Seed: w.options.Seed, MaxMemory: w.options.MaxMemory, Language: w.options.Language, EnglishFiles: w.options.EnglishFiles,
	})
	if err := w.Lessons[index].SetUp(ctx, session, w.options.Files); err != nil {
		return err
	}
	isGiven := session.Board() != nil
	err = session.Run(ctx, &diag.Source{Name: w.path(index), Text: answer})
	if frame := session.Frame(); isGiven && frame.Board != nil {
		return cmp.Or(err, w.term.Show(frame))
	}
	return err
}

// answer returns the text of a lesson's file.
func (w *Workspace) answer(index int) (string, error) {
	data, err := w.folder.read(w.Lessons[index].FileName(), exercise.SubmissionLimit)
	return text.Decode(data), err
}

// snapshot is a learner's file at one moment. Saves are found by comparing
// snapshots, which works with every editor and on every file system.
type snapshot struct {
	text     string
	modified int64  // so that a save without a change is answered too
	err      string // in the learner's language
}

func (w *Workspace) snapshot(index int) snapshot {
	text, err := w.answer(index)
	if err != nil {
		return snapshot{err: msg.Of(err).In(w.options.Language)}
	}
	file := snapshot{text: text}
	if info, err := os.Stat(w.path(index)); err == nil {
		file.modified = info.ModTime().UnixNano()
	}
	return file
}

// mark checks a snapshot, and lints one that does not pass. It reads nothing that changes, so it may run beside other methods.
func (w *Workspace) mark(ctx context.Context, index int, file snapshot) (exercise.Result, error) {
	l, source := w.Lessons[index], &diag.Source{Name: w.path(index), Text: file.text}
	if file.err != "" {
		return l.Reject(errors.New(file.err)), nil
	} else if err := l.Check(w.options); err != nil {
		return exercise.Result{}, err
	}
	result, err := l.Mark(ctx, source, w.options)
	if err == nil && !result.AllPassed() {
		result.Warnings = l.Lint(ctx, source, w.options)
	}
	return result, err
}
