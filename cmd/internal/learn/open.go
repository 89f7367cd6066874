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
	Folder  string
	Options exercise.Options
	Warn    func(error)
}

// Open opens a learner's folder, making it if need be, and writes in it the
// starter files that it lacks.
func Open(ctx context.Context, setup Setup) (*Workspace, error) {
	from, dir := setup.locate()
	if from.path != "" && from.builtIn != "" {
		return nil, msg.Error("name either a teacher's folder or a built-in course, not both")
	}
	stored, err := course.ReadProgress(dir)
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
	w := &Workspace{
		Workspace: course.Workspace{Course: c, Store: dir, Options: setup.Options, Progress: stored},
		folder:    dir, isNew: isNew,
	}
	if err := w.prepare(from.path); err != nil {
		return nil, err
	}
	if damaged {
		backup, err := w.Recover(ctx)
		if err != nil {
			return nil, err
		}
		setup.Warn(diag.Warn(diag.Span{}, "%s was damaged, so your progress was worked out again from your files", dir.Path(course.ProgressFile)).
			WithHint("the damaged file is kept as %s", backup))
	}
	link, set := courseLink(string(dir), from.path), stored.Set
	if from.path != "" {
		set = cmp.Or(c.ID, set)
	}
	if isNew || damaged || link != stored.Course || set != stored.Set {
		err = w.Update(func() error {
			w.Progress.Course, w.Progress.Set = link, set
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
			s.Warn(diag.Warn(diag.Span{}, "this is the course %s, and you last worked on %s", course.Default, last).
				WithHint("to go on with that, add --course %s to the command", last))
		}
		return named, builtInFolder(course.Default)
	}
	if here, err := course.ReadProgress(folder(".")); err == nil && originOf(".", here).same(named) {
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
		if info, err := os.Stat(builtInFolder(name).Path(course.ProgressFile)); err == nil && info.ModTime().After(changed) {
			last, changed = name, info.ModTime()
		}
	}
	return last
}

func (w *Workspace) prepare(coursePath string) error {
	dir := string(w.folder)
	if coursePath != "" && (sameFile(dir, coursePath) || sameFile(w.Path(0), coursePath)) {
		return diag.New(diag.Span{}, "your files cannot go in %s, where the exercises of the same names are", dir).
			WithHint("choose another folder with --dir FOLDER")
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return safefile.CannotMake(dir, err)
	}
	return w.CreateStarters()
}
