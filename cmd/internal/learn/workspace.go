package learn

import (
	"context"
	"errors"
	"os"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Workspace is a learner's folder on disk, with the course that it is for.
type Workspace struct {
	course.Workspace
	folder folder
	isNew  bool // the course was begun just now
}

// say puts a sentence into the learner's language.
func (w *Workspace) say(text msg.Text, args ...any) string {
	return msg.New(text, args...).In(w.Options.Language)
}

// reset puts the starter back in a lesson's file, and says where the old text went.
func (w *Workspace) reset(index int) (report string, err error) {
	backup, err := w.Reset(index)
	if backup == "" {
		return w.say("The starter is back."), err
	}
	return w.say("The starter is back. Your work is kept in %s", exercise.Clean(backup)), err
}

// snapshot is a learner's file at one moment. Saves are found by comparing
// snapshots, which works with every editor and on every file system.
type snapshot struct {
	text     string
	modified int64  // so that a save without a change is answered too
	err      string // in the learner's language
}

func (w *Workspace) snapshot(index int) snapshot {
	text, err := w.Answer(index)
	if err != nil {
		return snapshot{err: msg.Of(err).In(w.Options.Language)}
	}
	file := snapshot{text: text}
	if info, err := os.Stat(w.Path(index)); err == nil {
		file.modified = info.ModTime().UnixNano()
	}
	return file
}

// mark checks a snapshot. It may run beside other methods.
func (w *Workspace) mark(ctx context.Context, index int, file snapshot) (exercise.Result, error) {
	if file.err != "" {
		return w.Lessons[index].Reject(errors.New(file.err)), nil
	}
	return w.Mark(ctx, index, file.text)
}
