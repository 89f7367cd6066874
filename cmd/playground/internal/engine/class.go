package engine

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Class is what a teacher's copy of the page carries.
type Class struct {
	Name  string            `json:"name"` // made from the title; pupils' work is stored under it
	Title string            `json:"title"`
	Files map[string]string `json:"files"` // the handouts, and what they include and load
}

// ClassRequest gives handouts their title.
type ClassRequest struct {
	Title string            `json:"title"`
	Files map[string]string `json:"files"`
}

// TeacherFiles is a teacher's exercises, with whatever lies beside them.
type TeacherFiles struct {
	Files []File `json:"files"`
}

// Handouts is what pupils may have of a teacher's files. After an error there are only Problems.
type Handouts struct {
	Files    map[string]string `json:"files"`
	Lessons  []Title           `json:"lessons"`
	Problems []Problem         `json:"problems"`
}

func (e *Engine) handouts(ctx context.Context, chosen TeacherFiles) (Handouts, error) {
	files := map[string]string{}
	for _, file := range chosen.Files {
		files[file.Name] = text.Decode(file.Data)
	}
	c, handouts, warnings, err := handoutsOf(ctx, files, "the chosen files")
	if err != nil {
		return Handouts{Problems: problemsOf(err)}, nil
	}
	return Handouts{handouts, titlesOf(c), problemsOf(warnings)}, nil
}

// handoutsOf returns the course among some files, and all that its pupils need. Where names the files in an error.
func handoutsOf(ctx context.Context, files map[string]string, where string) (c *course.Course, handouts map[string]string, warnings diag.List, err error) {
	tree := treeOf(files)
	if c, err = course.Read(tree, "", ""); err != nil {
		if d, ok := errors.AsType[*diag.Diagnostic](err); ok && d.Message == "there is no exercise in " {
			d.Message += where
		}
		return nil, nil, nil, err
	}
	options := exercise.Options{Files: folderOf(files)}
	for _, lesson := range c.Lessons {
		if err := lesson.Check(options); err != nil {
			return nil, nil, nil, err
		}
		doubts, err := lesson.TryModel(ctx, options)
		if err != nil {
			return nil, nil, nil, err
		}
		warnings = append(warnings, doubts...)
	}
	handouts, others, err := c.Handouts(tree)
	return c, handouts, append(warnings, others...), err
}

func (e *Engine) class(_ context.Context, r ClassRequest) (Class, error) {
	return newClass(r.Title, r.Files), nil
}

func newClass(title string, handouts map[string]string) Class {
	name := slug(title, "class")
	if name == course.ScriptsFolder || slices.Contains(course.Names(), name) {
		name += "-class"
	}
	return Class{Name: name, Title: cmp.Or(strings.TrimSpace(title), name), Files: handouts}
}

// ReadClass returns what a page carries of the exercises in a folder.
func ReadClass(tree fs.FS, folder, title string) (Class, diag.List, error) {
	files, _, err := readTree(tree)
	if err != nil {
		return Class{}, nil, safefile.Cannot("read", folder, err)
	}
	_, handouts, warnings, err := handoutsOf(context.Background(), files, folder)
	return newClass(title, handouts), warnings, err
}

// slug returns the words of a title with hyphens between them, as a file's name on any system may be.
func slug(title, otherwise string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
	return cmp.Or(strings.Join(words, "-"), otherwise)
}
