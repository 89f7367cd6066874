package learn

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/teach/course"
)

// origin says where a course comes from. At most one field is set; the zero origin says nothing.
type origin struct{ path, builtIn string }

func (o origin) load() (*course.Course, error) {
	if o.path == "" {
		return course.BuiltIn(cmp.Or(o.builtIn, course.Default))
	}
	return ReadCourse(o.path)
}

// ReadCourse reads a teacher's folder, or a single exercise, from disk.
func ReadCourse(path string) (*course.Course, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, safefile.CannotRead(path, err)
	case info.IsDir():
		return course.Read(os.DirFS(path), path, "")
	}
	return course.Read(os.DirFS(filepath.Dir(path)), filepath.Dir(path), filepath.Base(path))
}

// originOf returns the course that a folder's progress is for.
func originOf(dir string, stored course.Progress) origin {
	switch {
	case stored.Course == "":
		return origin{builtIn: cmp.Or(stored.BuiltIn, course.Default)}
	case filepath.IsAbs(stored.Course):
		return origin{path: stored.Course}
	}
	return origin{path: filepath.Join(realPath(dir), filepath.FromSlash(stored.Course))}
}

func (o origin) same(other origin) bool { return o == other || safefile.Same(o.path, other.path) }

// matchCourse returns the course for a folder that has progress. Naming another
// is an error, unless the stored one is a teacher's folder that has moved away.
func matchCourse(dir string, progress course.Progress, named origin) (origin, error) {
	stored := originOf(dir, progress)
	_, err := os.Stat(stored.path)
	moved := stored.path != "" && err != nil
	switch {
	case named == origin{} && moved:
		return named, diag.New(diag.Span{}, "the exercises are no longer in %s", stored.path).WithHint("say where they are now: grid learn FOLDER --dir %s", dir)
	case named == origin{}:
		return stored, nil
	case moved && named.path != "" || stored.same(named):
		return named, nil
	}
	return named, anotherCourse(dir)
}

func anotherCourse(dir string) error {
	return diag.New(diag.Span{}, "%s holds your work on another course", dir).WithHint("choose a new folder for this one with --dir FOLDER")
}

// recogniseCourse finds the built-in course of a folder whose progress is damaged, by the name of its first file.
func recogniseCourse(dir folder) (origin, error) {
	for _, name := range course.Names() {
		c, err := course.BuiltIn(name)
		if err != nil {
			return origin{}, err
		}
		if _, err := os.Stat(dir.path(c.Lessons[0].FileName())); err == nil {
			return origin{builtIn: name}, nil
		}
	}
	return origin{}, diag.New(diag.Span{}, "%s is damaged, and no longer says which exercises these are", dir.path(course.ProgressFile)).
		WithHint("name your teacher's folder, and your progress is worked out again: grid learn FOLDER --dir %s", dir)
}

// courseLink returns how the progress names its course: by a relative path if
// it can, so that the two folders can be moved together.
func courseLink(dir, coursePath string) string {
	if coursePath == "" {
		return ""
	}
	link, err := filepath.Rel(realPath(dir), realPath(coursePath))
	if err != nil {
		return realPath(coursePath)
	}
	return filepath.ToSlash(link)
}

func realPath(path string) string {
	if target, err := filepath.EvalSymlinks(safefile.Absolute(path)); err == nil {
		return target
	}
	return safefile.Absolute(path)
}

// SetUp gives a session the worlds and the given board of the exercise that a
// script answers, if the script lies in a learner's folder. Any other script is left alone.
func SetUp(ctx context.Context, session *interp.Session, script string) error {
	if l, found := lessonOf(script); found {
		return l.SetUp(ctx, session, safefile.Disk{})
	}
	return nil
}

// Declare is SetUp for a session that only analyses the script. It runs nothing.
func Declare(ctx context.Context, session *interp.Session, script string) {
	if l, found := lessonOf(script); found {
		l.Declare(ctx, session, safefile.Disk{})
	}
}

// lessonOf finds the lesson that a script answers. Damaged progress or a missing
// course is for grid learn to report: the script may well do without.
func lessonOf(script string) (l course.Lesson, found bool) {
	dir := filepath.Dir(script)
	progress, err := folder(dir).progress()
	if err != nil {
		return l, false
	}
	c, err := originOf(dir, progress).load()
	if err != nil {
		return l, false
	}
	for _, l := range c.Lessons {
		if l.FileName() == filepath.Base(script) {
			return l, true
		}
	}
	return l, false
}
