package learn

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridlang/gridlang/cmd/internal/exercise"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
)

// builtInFolder is where the learner's files for the built-in course go.
const builtInFolder = "grid-course"

// Setup says which course to take, and where.
type Setup struct {
	// Course is a teacher's folder or exercise, or a learner's folder. For "" it
	// is the course of the current folder, or else the built-in one.
	Course string
	// Folder is for the learner's files. For "" it is named after the course.
	Folder  string
	Options exercise.Options
	Warn    func(error)
}

// Open opens a learner's folder, making it if need be, and lays in it the
// starter files that it lacks.
func Open(ctx context.Context, setup Setup) (*Workspace, error) {
	coursePath, folder := setup.locate()
	w := &Workspace{folder: folder, options: setup.Options}
	stored, err := readProgress(folder)
	damaged := errors.Is(err, errDamaged)
	switch {
	case err == nil:
		if coursePath, err = matchCourse(folder, stored.Course, coursePath); err != nil {
			return nil, err
		}
		w.progress = stored
	case damaged, errors.Is(err, fs.ErrNotExist):
		w.progress, w.isNew = newProgress(), !damaged
	default:
		return nil, err
	}
	if w.lessons, err = loadCourse(coursePath); err != nil {
		return nil, err
	}
	if damaged && coursePath == "" && w.snapshot(0).err != "" {
		return nil, &diag.Diagnostic{
			Message: filepath.Join(folder, progressName) + " is damaged, and no longer says which exercises these are",
			Hint:    "name your teacher's folder, and your progress is worked out again: grid learn FOLDER --dir " + folder,
		}
	}
	if err := w.prepare(coursePath); err != nil {
		return nil, err
	}
	if damaged {
		err = w.rebuildProgress(ctx, setup.Warn)
	}
	if link := courseLink(folder, coursePath); err == nil && (w.isNew || damaged || link != stored.Course) {
		w.progress.Course = link
		err = w.progress.write(folder)
	}
	return w, err
}

// locate returns the path of the course, if it is given, and of the learner's folder.
func (s Setup) locate() (course, folder string) {
	switch {
	case s.Folder != "":
		return s.Course, s.Folder
	case s.Course != "" && hasProgress(s.Course):
		return "", s.Course
	case s.Course == "" && hasProgress("."):
		return "", "."
	case s.Course == "":
		return "", builtInFolder
	}
	if here, err := readProgress("."); err == nil && here.Course != "" && sameFile(filepath.FromSlash(here.Course), s.Course) {
		return s.Course, "."
	}
	return s.Course, strings.TrimSuffix(filepath.Base(absolute(s.Course)), extension) + "-work"
}

// matchCourse returns the path of the course for a folder that has progress.
// Naming another is an error, unless the stored one has moved away.
func matchCourse(folder, stored, named string) (string, error) {
	if stored != "" && !filepath.IsAbs(stored) {
		stored = filepath.Join(realPath(folder), filepath.FromSlash(stored))
	}
	_, err := os.Stat(stored)
	moved := stored != "" && err != nil
	switch {
	case named == "" && moved:
		return "", &diag.Diagnostic{
			Message: "the exercises are no longer in " + stored,
			Hint:    "say where they are now: grid learn FOLDER --dir " + folder,
		}
	case named == "":
		return stored, nil
	case moved || sameFile(stored, named):
		return named, nil
	}
	return "", &diag.Diagnostic{
		Message: folder + " holds your work on another course",
		Hint:    "choose a new folder for this one with --dir FOLDER",
	}
}

// courseLink returns how the progress names its course: by a relative path if
// it can, so that the two folders can be moved together.
func courseLink(folder, course string) string {
	if course == "" {
		return ""
	}
	link, err := filepath.Rel(realPath(folder), realPath(course))
	if err != nil {
		return realPath(course)
	}
	return filepath.ToSlash(link)
}

func (w *Workspace) prepare(coursePath string) error {
	if coursePath != "" && (sameFile(w.folder, coursePath) || sameFile(w.path(0), coursePath)) {
		return &diag.Diagnostic{
			Message: "your files cannot go in " + w.folder + ", where the exercises of the same names are",
			Hint:    "choose another folder with --dir FOLDER",
		}
	}
	if err := os.MkdirAll(w.folder, 0o777); err != nil {
		return safefile.Cannot("make the folder", w.folder, err)
	}
	for i, l := range w.lessons {
		if err := createFile(w.path(i), []byte(l.starterFile())); err != nil && !errors.Is(err, fs.ErrExist) {
			return safefile.Cannot("write", w.path(i), err)
		}
	}
	return nil
}

// rebuildProgress sets a damaged progress file aside, and finds what is done by checking the files.
func (w *Workspace) rebuildProgress(ctx context.Context, warn func(error)) error {
	name := filepath.Join(w.folder, progressName)
	copyName, err := w.keepCopy(name)
	if err != nil {
		return err
	}
	for i, l := range w.lessons {
		if file := w.snapshot(i); file.err == "" && file.text != l.starterFile() {
			result, err := w.mark(ctx, i, file)
			if err != nil {
				return err
			}
			w.progress.Exercises[l.name] = record{Done: result.AllPassed()}
		}
	}
	warn(&diag.Diagnostic{
		Message: fmt.Sprintf("%s was damaged, so your progress was worked out again from your files", name),
		Hint:    "the damaged file is kept as " + copyName, Warning: true,
	})
	return nil
}

// createFile writes a new file. It never touches one that exists.
func createFile(name string, data []byte) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		_ = os.Remove(name) // the failed write is the error to report
	}
	return err
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

func realPath(path string) string {
	if target, err := filepath.EvalSymlinks(absolute(path)); err == nil {
		return target
	}
	return absolute(path)
}
