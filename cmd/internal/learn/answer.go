package learn

import (
	"context"
	"path/filepath"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/teach/course"
)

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
