package course

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/exercise"
)

// BackupFolder is where a reset keeps its copies, within the store.
const BackupFolder = "saved"

// Workspace is a learner's files and progress, with the course that they are for.
// Lessons go by their index. Several workspaces may share one store: each change
// of the progress is made under the store's lock, to what the store then holds.
type Workspace struct {
	*Course
	Store    Store
	Options  exercise.Options
	Progress Progress
}

// Path returns the name of a lesson's file as the learner should see it.
func (w *Workspace) Path(index int) string { return w.Store.Path(w.Lessons[index].FileName()) }

// Record returns the progress on a lesson.
func (w *Workspace) Record(index int) Record { return w.Progress.Exercises[w.Lessons[index].Name] }

// Current returns the lesson that the learner is on.
func (w *Workspace) Current() int {
	if i := slices.IndexFunc(w.Lessons, func(l Lesson) bool { return l.Name == w.Progress.Current }); i >= 0 {
		return i
	}
	first, _ := w.NextToDo(len(w.Lessons) - 1)
	return first
}

// NextToDo returns the first lesson after index that is not done, going round
// from the last to the first. If there is none it returns index and false.
func (w *Workspace) NextToDo(index int) (int, bool) {
	for step := 1; step < len(w.Lessons); step++ {
		if i := (index + step) % len(w.Lessons); !w.Record(i).Done {
			return i, true
		}
	}
	return index, false
}

// CountDone returns how many lessons are done.
func (w *Workspace) CountDone() (done int) {
	for i := range w.Lessons {
		if w.Record(i).Done {
			done++
		}
	}
	return done
}

// CreateStarters writes the starter of each lesson that has no file yet.
func (w *Workspace) CreateStarters() error {
	for i, l := range w.Lessons {
		if err := w.Store.Create(l.FileName(), []byte(l.StarterFile(w.Options.FileLanguage()))); err != nil && !errors.Is(err, fs.ErrExist) {
			return safefile.CannotWrite(w.Path(i), err)
		}
	}
	return nil
}

// Reload takes in what another workspace has stored. If the file is gone or
// damaged, the progress in hand stands, and the next update restores it.
func (w *Workspace) Reload() error {
	stored, err := ReadProgress(w.Store)
	if err == nil {
		w.Progress = stored
	} else if errors.Is(err, fs.ErrNotExist) || errors.Is(err, ErrDamaged) {
		return nil
	}
	return err
}

// Update reloads the progress, lets change alter it, and stores it, all under the store's lock.
func (w *Workspace) Update(change func() error) error {
	unlock, err := w.Store.Lock()
	if err != nil {
		return safefile.CannotWrite(w.Store.Path(ProgressFile), err)
	}
	defer unlock()
	if err := w.Reload(); err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	return w.Progress.Write(w.Store)
}

// set gives a lesson a record, and makes a lesson the current one.
func (w *Workspace) set(index int, r Record, current int) {
	if name := w.Lessons[index].Name; r == (Record{}) {
		delete(w.Progress.Exercises, name)
	} else {
		w.Progress.Exercises[name] = r
	}
	w.Progress.Current = w.Lessons[current].Name
}

// MoveTo makes a lesson the current one.
func (w *Workspace) MoveTo(index int) error {
	return w.Update(func() error {
		w.Progress.Current = w.Lessons[index].Name
		return nil
	})
}

// MarkDone notes that a lesson has passed, and makes a lesson the current one.
func (w *Workspace) MarkDone(index, current int) error {
	return w.Update(func() error {
		w.set(index, Record{Done: true, Hints: w.Record(index).Hints}, current)
		return nil
	})
}

// RevealHint shows one more of the current lesson's hints, if it has more.
func (w *Workspace) RevealHint() error {
	return w.Update(func() error {
		index := w.Current()
		r := w.Record(index)
		r.Hints = min(max(r.Hints, 0)+1, len(w.Lessons[index].Hints))
		w.set(index, r, index)
		return nil
	})
}

// Skip moves on to the next lesson that is not done.
func (w *Workspace) Skip() error {
	return w.Update(func() error {
		index := w.Current()
		next, ok := w.NextToDo(index)
		if !ok {
			return msg.Error("every other exercise is done")
		}
		r := w.Record(index)
		r.Skipped = !r.Done
		w.set(index, r, next)
		return nil
	})
}

// Back moves to the lesson before the current one.
func (w *Workspace) Back() error {
	return w.Update(func() error {
		if w.Current() == 0 {
			return msg.Error("this is the first exercise")
		}
		w.Progress.Current = w.Lessons[w.Current()-1].Name
		return nil
	})
}

// Reset puts the starter back in a lesson's file and forgets its progress. It
// returns the path of the copy that it kept, or "" if there was no work to keep.
func (w *Workspace) Reset(index int) (backup string, err error) {
	l := w.Lessons[index]
	err = w.Update(func() error {
		if answer, err := w.Answer(index); !errors.Is(err, fs.ErrNotExist) && answer != l.StarterFile(w.Options.FileLanguage()) {
			if backup, err = w.backUp(l.FileName()); err != nil {
				return err
			}
		}
		if err := w.Store.Write(l.FileName(), []byte(l.StarterFile(w.Options.FileLanguage()))); err != nil {
			return safefile.CannotWrite(w.Path(index), err)
		}
		w.set(index, Record{}, index)
		return nil
	})
	return backup, err
}

// backUp copies a file to the backup folder, under a name that is not yet taken, and returns the copy's path.
func (w *Workspace) backUp(name string) (string, error) {
	data, err := w.Store.Read(name)
	if err != nil {
		return "", safefile.CannotRead(w.Store.Path(name), err)
	}
	ext := path.Ext(name)
	for n := 1; ; n++ {
		backup := fmt.Sprintf("%s/%s-%d%s", BackupFolder, strings.TrimSuffix(name, ext), n, ext)
		if err := w.Store.Create(backup, data); err == nil {
			return w.Store.Path(backup), nil
		} else if !errors.Is(err, fs.ErrExist) {
			return "", safefile.CannotWrite(w.Store.Path(backup), err)
		}
	}
}

// Answer returns the text of a lesson's file.
func (w *Workspace) Answer(index int) (string, error) {
	data, err := w.Store.Read(w.Lessons[index].FileName())
	if err == nil && len(data) > exercise.MaxSubmissionSize {
		err = exercise.SubmissionLimit
	}
	if err != nil {
		return "", safefile.CannotRead(w.Path(index), err)
	}
	return text.Decode(data), nil
}

// Mark checks an answer to a lesson, and lints one that does not pass.
// It reads nothing that changes, so it may run beside other methods.
func (w *Workspace) Mark(ctx context.Context, index int, answer string) (exercise.Result, error) {
	l := w.Lessons[index]
	if err := l.Check(w.Options); err != nil {
		return exercise.Result{}, err
	}
	source := &diag.Source{Name: w.Path(index), Text: answer}
	result, err := l.Mark(ctx, source, w.Options)
	if err == nil && !result.AllPassed() {
		result.Warnings = l.Lint(ctx, source, w.Options)
	}
	return result, err
}

// Recover sets a damaged progress file aside, and finds what is done by checking
// the learner's files. It returns the path of the damaged file's copy, and stores no progress.
func (w *Workspace) Recover(ctx context.Context) (backup string, err error) {
	if backup, err = w.backUp(ProgressFile); err != nil {
		return "", err
	}
	for i, l := range w.Lessons {
		if answer, err := w.Answer(i); err == nil && !l.IsStarter(answer) {
			result, err := w.Mark(ctx, i, answer)
			if err != nil {
				return "", err
			}
			w.Progress.Exercises[l.Name] = Record{Done: result.AllPassed()}
		}
	}
	return backup, nil
}
