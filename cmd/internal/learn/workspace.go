package learn

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Workspace is a learner's folder, with the course that it is for and the terminal that shows it.
// Lessons go by their index. Several workspaces may share one folder: each change
// of the progress is made under the folder's lock, to what the folder then holds.
type Workspace struct {
	*course.Course
	folder   folder
	options  exercise.Options
	progress course.Progress
	isNew    bool // the course was begun just now
	term     *terminal.Terminal
}

// path returns the name of a lesson's file as the learner should see it.
func (w *Workspace) path(index int) string { return w.folder.path(w.Lessons[index].FileName()) }

// record returns the progress on a lesson.
func (w *Workspace) record(index int) course.Record {
	return w.progress.Exercises[w.Lessons[index].Name]
}

// current returns the lesson that the learner is on.
func (w *Workspace) current() int {
	if i := slices.IndexFunc(w.Lessons, func(l course.Lesson) bool { return l.Name == w.progress.Current }); i >= 0 {
		return i
	}
	first, _ := w.nextToDo(len(w.Lessons) - 1)
	return first
}

// nextToDo returns the first lesson after index that is not done, going round
// from the last to the first. If there is none it returns index and false.
func (w *Workspace) nextToDo(index int) (int, bool) {
	for step := 1; step < len(w.Lessons); step++ {
		if i := (index + step) % len(w.Lessons); !w.record(i).Done {
			return i, true
		}
	}
	return index, false
}

// countDone returns how many lessons are done.
func (w *Workspace) countDone() (done int) {
	for i := range w.Lessons {
		if w.record(i).Done {
			done++
		}
	}
	return done
}

// reload takes in what another workspace has stored. If the file is gone or
// damaged, the progress in hand stands, and the next update restores it.
func (w *Workspace) reload() error {
	stored, err := w.folder.progress()
	if err == nil {
		w.progress = stored
	} else if errors.Is(err, fs.ErrNotExist) || errors.Is(err, course.ErrDamaged) {
		return nil
	}
	return err
}

// update reloads the progress, lets change alter it, and stores it, all under the folder's lock.
func (w *Workspace) update(change func() error) error {
	unlock, err := w.folder.lock()
	if err != nil {
		return err
	}
	defer unlock()
	if err := w.reload(); err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	return w.folder.write(course.ProgressFile, w.progress.Text())
}

// set gives a lesson a record, and makes a lesson the current one.
func (w *Workspace) set(index int, r course.Record, current int) {
	if name := w.Lessons[index].Name; r == (course.Record{}) {
		delete(w.progress.Exercises, name)
	} else {
		w.progress.Exercises[name] = r
	}
	w.progress.Current = w.Lessons[current].Name
}

// moveTo makes a lesson the current one.
func (w *Workspace) moveTo(index int) error {
	return w.update(func() error {
		w.progress.Current = w.Lessons[index].Name
		return nil
	})
}

// markDone notes that a lesson has passed, and makes a lesson the current one.
func (w *Workspace) markDone(index, current int) error {
	return w.update(func() error {
		w.set(index, course.Record{Done: true, Hints: w.record(index).Hints}, current)
		return nil
	})
}

// revealHint shows one more of the current lesson's hints, if it has more.
func (w *Workspace) revealHint() error {
	return w.update(func() error {
		index := w.current()
		r := w.record(index)
		r.Hints = min(max(r.Hints, 0)+1, len(w.Lessons[index].Hints))
		w.set(index, r, index)
		return nil
	})
}

// skip moves on to the next lesson that is not done.
func (w *Workspace) skip() error {
	return w.update(func() error {
		index := w.current()
		next, ok := w.nextToDo(index)
		if !ok {
			return msg.Error("every other exercise is done")
		}
		r := w.record(index)
		r.Skipped = !r.Done
		w.set(index, r, next)
		return nil
	})
}

// back moves to the lesson before the current one.
func (w *Workspace) back() error {
	return w.update(func() error {
		if w.current() == 0 {
			return msg.Error("this is the first exercise")
		}
		w.progress.Current = w.Lessons[w.current()-1].Name
		return nil
	})
}

// reset puts the starter back in a lesson's file and forgets its progress. It keeps a copy of any work, and says where.
func (w *Workspace) reset(index int) (report string, err error) {
	name, starter := w.Lessons[index].FileName(), w.Lessons[index].StarterFile(w.options.FileLanguage())
	report = w.term.Say("The starter is back.")
	err = w.update(func() error {
		if answer, err := w.answer(index); !errors.Is(err, fs.ErrNotExist) && answer != starter {
			backup, err := w.folder.backUp(name)
			if err != nil {
				return err
			}
			report = w.term.Say("The starter is back. Your work is kept in %s", exercise.Clean(backup))
		}
		if err := w.folder.write(name, starter); err != nil {
			return err
		}
		w.set(index, course.Record{}, index)
		return nil
	})
	return report, err
}
