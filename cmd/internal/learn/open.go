// Package learn is grid learn: it finds the learner's folder, and shows package
// course on a terminal, checking the current exercise whenever its file is saved.
package learn

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/repl/terminal"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Setup says which course to take, and where.
type Setup struct {
	// Path is a teacher's folder or exercise, or a learner's folder; BuiltIn is the
	// name of a built-in course. Without either, it is the course of
	// the current folder, or else the default one.
	Path, BuiltIn string
	// Folder is for the learner's files. For "" it is named after the course.
	Folder   string
	Options  exercise.Options
	Terminal *terminal.Terminal
}

// Open opens a learner's folder, making it if need be, and writes in it the
// starter files that it lacks.
func Open(ctx context.Context, setup Setup) (*Workspace, error) {
	from, dir := setup.locate()
	if from.path != "" && from.builtIn != "" {
		return nil, msg.Error("name either a teacher's folder or a built-in course, not both")
	}
	stored, err := dir.progress()
	damaged, isNew := errors.Is(err, course.ErrDamaged), errors.Is(err, fs.ErrNotExist)
	switch {
	case err == nil:
		from, err = matchCourse(string(dir), stored, from)
	case damaged && from == origin{}:
		from, err = recogniseCourse(dir)
	case damaged, isNew:
		err = nil
	}
	if err != nil {
		return nil, err
	}
	c, err := from.load()
	if err != nil {
		return nil, err
	}
	if damaged || isNew {
		stored = course.NewProgress(c)
	} else if stored.Set != "" && c.ID != "" && stored.Set != c.ID { // as when each week's folder has the same name
		return nil, anotherCourse(string(dir))
	}
	setup.Options.Files = safefile.Disk{}
	w := &Workspace{Course: c, folder: dir, options: setup.Options, progress: stored, isNew: isNew, term: setup.Terminal}
	if err := w.layStarters(from.path); err != nil {
		return nil, err
	}
	if damaged {
		if err := w.recover(ctx); err != nil {
			return nil, err
		}
	}
	link, set := courseLink(string(dir), from.path), stored.Set
	if from.path != "" {
		set = cmp.Or(c.ID, set)
	}
	if isNew || damaged || link != stored.Course || set != stored.Set {
		err = w.update(func() error {
			w.progress.Course, w.progress.Set = link, set
			return nil
		})
	}
	return w, err
}

// builtInFolder returns where the learner's files for a built-in course go.
func builtInFolder(name string) folder {
	if name == course.Default {
		return "grid-course"
	}
	return folder("grid-" + name)
}

// locate returns the course, as far as it is named, and the learner's folder.
func (s Setup) locate() (origin, folder) {
	named := origin{s.Path, s.BuiltIn}
	switch {
	case s.Folder != "":
		return named, folder(s.Folder)
	case s.Path != "" && folder(s.Path).hasProgress():
		return origin{builtIn: s.BuiltIn}, folder(s.Path)
	case named == origin{} && folder(".").hasProgress():
		return named, "."
	case named == origin{}:
		if last := lastUsedCourse(); last != course.Default {
			s.Terminal.Report(diag.Warn(diag.Span{}, "this is the course %s, and you last worked on %s", course.Default, last).
				WithHint("to go on with that, add --course %s to the command", last))
		}
		return named, builtInFolder(course.Default)
	}
	if here, err := folder(".").progress(); err == nil && originOf(".", here).same(named) {
		return named, "."
	}
	if s.Path == "" {
		return named, builtInFolder(s.BuiltIn)
	}
	return named, folder(strings.TrimSuffix(filepath.Base(safefile.Absolute(s.Path)), course.Extension) + "-work")
}

// lastUsedCourse returns the built-in course whose progress, just below the current folder, changed last.
func lastUsedCourse() string {
	last, changed := course.Default, time.Time{}
	for _, name := range course.Names() {
		if info, err := os.Stat(builtInFolder(name).path(course.ProgressFile)); err == nil && info.ModTime().After(changed) {
			last, changed = name, info.ModTime()
		}
	}
	return last
}

// layStarters writes the starter of each lesson that has no file yet.
func (w *Workspace) layStarters(coursePath string) error {
	dir := string(w.folder)
	if coursePath != "" && (safefile.Same(dir, coursePath) || safefile.Same(w.path(0), coursePath)) {
		return diag.New(diag.Span{}, "your files cannot go in %s, where the exercises of the same names are", dir).
			WithHint("choose another folder with --dir FOLDER")
	}
	for _, l := range w.Lessons {
		if err := w.folder.create(l.FileName(), []byte(l.StarterFile(w.options.FileLanguage()))); err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return nil
}

// recover sets a damaged progress file aside, and finds what is done by checking the learner's files. It stores no progress.
func (w *Workspace) recover(ctx context.Context) error {
	backup, err := w.folder.backUp(course.ProgressFile)
	if err != nil {
		return err
	}
	for i, l := range w.Lessons {
		if file := w.snapshot(i); file.err == "" && !l.IsStarter(file.text) {
			result, err := w.mark(ctx, i, file)
			if err != nil {
				return err
			}
			w.progress.Exercises[l.Name] = course.Record{Done: result.AllPassed()}
		}
	}
	w.term.Report(diag.Warn(diag.Span{}, "%s was damaged, so your progress was worked out again from your files", w.folder.path(course.ProgressFile)).
		WithHint("the damaged file is kept as %s", backup))
	return nil
}
