// Package learn takes a learner through a course: it lays out the files, keeps
// the progress, and checks the current exercise whenever its file is saved.
package learn

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/cmd/internal/exercise"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/scripts/course"
)

const extension = ".grid"

// lesson is an exercise of a course.
type lesson struct {
	*exercise.Exercise
	name string // its file's name, without the extension
}

// loadCourse reads a teacher's folder or single exercise, or for "" the built-in course.
func loadCourse(path string) ([]lesson, error) {
	if path == "" {
		return readLessons(course.Files, "<built-in>", "")
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, safefile.Cannot("read", path, err)
	}
	folder, only := path, ""
	if !info.IsDir() {
		folder, only = filepath.Dir(path), filepath.Base(path)
	}
	lessons, err := readLessons(os.DirFS(folder), folder, only)
	if err == nil && len(lessons) == 0 {
		err = &diag.Diagnostic{
			Message: "there is no exercise in " + path,
			Hint:    `an exercise is a .grid file with a header, exercise "Title" { ... }`,
		}
	}
	return lessons, err
}

// readLessons reads the exercises of a folder, or only the named one. It passes
// over other scripts, which the exercises may include.
func readLessons(files fs.FS, folder, only string) ([]lesson, error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return nil, safefile.Cannot("read", folder, err)
	}
	var lessons []lesson
	for _, entry := range entries {
		name := entry.Name()
		isScript := strings.EqualFold(filepath.Ext(name), extension) && !entry.IsDir() && name[0] != '.'
		if name != only && (only != "" || !isScript) {
			continue
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, safefile.Cannot("read", filepath.Join(folder, name), err)
		}
		e, err := exercise.Parse(diag.NewSource(filepath.Join(folder, name), data))
		if errors.Is(err, exercise.ErrNoHeader) {
			continue
		} else if err != nil {
			return nil, err
		}
		lessons = append(lessons, lesson{e, strings.TrimSuffix(name, filepath.Ext(name))})
	}
	slices.SortStableFunc(lessons, func(a, b lesson) int { return cmp.Compare(sortKey(a.name), sortKey(b.name)) })
	return lessons, nil
}

// sortKey pads the numbers in a name, so that lab2 comes before lab10.
func sortKey(name string) string {
	const digits = "0123456789"
	var key strings.Builder
	for {
		at := strings.IndexAny(name, digits)
		if at < 0 {
			return strings.ToLower(key.String() + name)
		}
		rest := strings.TrimLeft(name[at:], digits)
		fmt.Fprintf(&key, "%s%020s", name[:at], name[at:len(name)-len(rest)])
		name = rest
	}
}

// starterFile returns what a learner's file holds at first: the task as a comment, then the starter.
func (l lesson) starterFile() string {
	var out strings.Builder
	comment := l.Title + "\n\n" + l.Task
	if len(l.Forbid) > 0 {
		comment += "\n\n" + l.forbidden()
	}
	for _, line := range (pages{width: proseWidth}).prose(strings.TrimSpace(comment)) {
		out.WriteString(strings.TrimRight("# "+line, " ") + "\n")
	}
	return out.String() + "\n" + l.Starter()
}

func (l lesson) forbidden() string {
	return "Forbidden here: `" + strings.Join(l.Forbid, "`, `") + "`."
}

// find returns the index of the lesson that has a number, a name, or a part of one name alone.
func find(lessons []lesson, wanted string) (int, error) {
	if number, err := strconv.Atoi(wanted); err == nil {
		if number < 1 || number > len(lessons) {
			return 0, fmt.Errorf("there is no exercise %d: they go from 1 to %d", number, len(lessons))
		}
		return number - 1, nil
	}
	part := strings.ToLower(strings.TrimSuffix(filepath.Base(wanted), extension))
	var names []string
	index := 0
	for i, l := range lessons {
		if strings.EqualFold(l.name, part) {
			return i, nil
		}
		if strings.Contains(strings.ToLower(l.name), part) {
			names, index = append(names, l.name), i
		}
	}
	switch len(names) {
	case 0:
		return 0, &diag.Diagnostic{Message: fmt.Sprintf("there is no exercise called %q", wanted), Hint: "grid learn list shows them all"}
	case 1:
		return index, nil
	}
	return 0, fmt.Errorf("%q could be %s", wanted, text.List(names, "or"))
}
