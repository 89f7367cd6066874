// Package course holds a course's lessons and a learner's progress through them.
// It knows no terminal and no operating system, so grid learn and the playground share it.
package course

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/shipped"
	"github.com/gridlang/gridlang/runtime/interp"
	builtin "github.com/gridlang/gridlang/scripts/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Extension ends the name of every exercise and every answer.
const Extension = ".grid"

// Default is the name of the built-in course that is taken if none is named.
const Default = builtin.Default

// Course is exercises in the order in which they are taken.
type Course struct {
	// ID is a built-in course's Name, or that of a teacher's [Set]. It and the Title are empty for a folder without a SetFile.
	ID, Title     string
	Name, Summary string // of a built-in course; empty for a teacher's
	Lessons       []Lesson
}

// Say returns the course's Title or Summary as a message. Only a built-in course's can be translated.
func (c *Course) Say(text string) msg.Message {
	if c.Name != "" {
		return msg.Shipped(shipped.Key(text))
	}
	return msg.Verbatim(text)
}

// Lesson is an exercise of a course.
type Lesson struct {
	*exercise.Exercise
	Name string // its file's name, without the extension
}

// FileName returns the name of the exercise's file, which is also that of the learner's.
func (l Lesson) FileName() string { return l.Name + Extension }

// Names lists the built-in courses, the easiest first.
func Names() (names []string) {
	for _, info := range builtin.All() {
		names = append(names, info.Name)
	}
	return names
}

// BuiltIn returns the built-in course of a name.
func BuiltIn(name string) (*Course, error) {
	i := slices.Index(Names(), name)
	if i < 0 {
		return nil, diag.New(diag.Span{}, "there is no built-in course called %q", name).WithHint("the courses are %s", msg.And(Names()))
	}
	info := builtin.All()[i]
	files, _ := fs.Sub(builtin.Files, info.Folder) // which fails only for a name that is no path
	c, err := Read(files, shipped.CourseFolder, "")
	if err == nil {
		c.ID, c.Name, c.Title, c.Summary = info.Name, info.Name, info.Title, info.Summary
	}
	return c, err
}

// Read reads the exercises at the top of files or, unless only is "", the one of
// that name. It passes over other scripts, which the exercises may include.
// Folder is where files is, for messages and for the paths of includes.
func Read(files fs.FS, folder, only string) (*Course, error) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return nil, safefile.CannotRead(folder, err)
	}
	set, err := ReadSet(files, folder)
	if err != nil {
		return nil, err
	}
	c := &Course{ID: set.ID, Title: set.Title}
	for _, entry := range entries {
		name := entry.Name()
		isScript := strings.EqualFold(filepath.Ext(name), Extension) && !entry.IsDir() && name[0] != '.'
		if name != only && (only != "" || !isScript) {
			continue
		}
		source := &diag.Source{Name: filepath.Join(folder, name)}
		if source.Text, err = readText(files, name, source.Name, interp.ScriptLimit); err != nil {
			return nil, err
		}
		e, err := exercise.Parse(source)
		if errors.Is(err, exercise.ErrNoHeader) {
			continue
		} else if err != nil {
			return nil, err
		}
		c.Lessons = append(c.Lessons, Lesson{e, strings.TrimSuffix(name, filepath.Ext(name))})
	}
	if len(c.Lessons) == 0 {
		return nil, diag.New(diag.Span{}, "there is no exercise in %s", filepath.Join(folder, only)).
			WithHint(`an exercise is a .grid file with a header, exercise "Title" { ... }`)
	}
	slices.SortStableFunc(c.Lessons, func(a, b Lesson) int {
		return set.Compare(filepath.Base(a.Source().Name), filepath.Base(b.Source().Name))
	})
	return c, nil
}

// readText reads a file of files as text. Path is its name in an error.
func readText(files fs.FS, name, path string, limit safefile.Limit) (string, error) {
	file, err := files.Open(name)
	if err != nil {
		return "", safefile.CannotRead(path, err)
	}
	defer func() { _ = file.Close() }() // it was only read
	return safefile.ReadTextFrom(file, path, limit)
}

// Find returns the index of the lesson that has a number, a name, or a part of one name alone.
func (c *Course) Find(wanted string) (int, error) {
	if number, err := strconv.Atoi(wanted); err == nil {
		if number < 1 || number > len(c.Lessons) {
			return 0, msg.Error("there is no exercise %d: they go from 1 to %d", number, len(c.Lessons))
		}
		return number - 1, nil
	}
	part := strings.ToLower(strings.TrimSuffix(filepath.Base(wanted), Extension))
	var names []string
	index := 0
	for i, l := range c.Lessons {
		if strings.EqualFold(l.Name, part) {
			return i, nil
		}
		if strings.Contains(strings.ToLower(l.Name), part) {
			names, index = append(names, l.Name), i
		}
	}
	switch len(names) {
	case 0:
		return 0, diag.New(diag.Span{}, "there is no exercise called %q", wanted).WithHint("grid learn list shows them all")
	case 1:
		return index, nil
	}
	return 0, msg.Error("%q could be %s", wanted, msg.Or(names))
}

// TryModels finds the faults of a teacher's exercises before a class is blamed for them. Those of a built-in course are known to pass.
func (c *Course) TryModels(ctx context.Context, options exercise.Options) (warnings diag.List, err error) {
	for i := 0; err == nil && c.Name == "" && i < len(c.Lessons); i++ {
		var own diag.List
		if err = c.Lessons[i].Check(options); err == nil {
			own, err = c.Lessons[i].TryModel(ctx, options)
		}
		warnings = append(warnings, own...)
	}
	return warnings, err
}
