package engine

import (
	"cmp"
	"context"
	"io/fs"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/course"
)

// Class is the set that a teacher's copy of the page carries.
type Class struct {
	ID string `json:"id"` // pupils' work is stored under it
	// Name is made from the title, for folders and files. Work that was stored in version 1 lies under it.
	Name  string            `json:"name"`
	Title string            `json:"title"`
	Files map[string]string `json:"files"` // the handouts, what they include and load, and the set's record
	// Language is the tag of the only language that the page speaks, if its teacher chose one.
	Language string `json:"language,omitempty"`
	// Trial names the exercise to start on, if the teacher is only trying the page. Nothing is stored then.
	Trial string `json:"trial,omitempty"`
}

// Handing is what pupils may have of a set. After an error there is no Class.
type Handing struct {
	Class    *Class    `json:"class,omitempty"`
	Problems []Problem `json:"problems"`
}

func (e *Engine) handOut(ctx context.Context, set ExerciseSet) (Handing, error) {
	class, warnings, err := set.class(ctx)
	if err != nil {
		return Handing{Problems: problemsOf(err, e.language)}, nil
	}
	return Handing{&class, problemsOf(warnings, e.language)}, nil
}

// ReadClass returns what a page carries of the exercises in a folder, which are the given set.
func ReadClass(tree fs.FS, folder string, record course.Set) (Class, diag.List, error) {
	c, err := course.Read(tree, folder, "")
	if err != nil {
		return Class{}, nil, err
	}
	set := ExerciseSet{ID: record.ID, Title: record.Title, Language: record.Language}
	for _, lesson := range c.Lessons {
		set.Exercises = append(set.Exercises, filepath.Base(lesson.Source().Name))
	}
	if set.Files, err = readTree(tree); err != nil {
		return Class{}, nil, safefile.CannotRead(folder, err)
	}
	return set.class(context.Background())
}

// class returns all that the set's pupils need, and what its teacher should know first.
func (s ExerciseSet) class(ctx context.Context) (Class, diag.List, error) {
	c, options, err := s.open()
	if err != nil {
		return Class{}, nil, err
	}
	warnings, err := c.TryModels(ctx, options)
	if err != nil {
		return Class{}, nil, err
	}
	handouts, others, err := c.Handouts(ctx, options)
	name := className(c.Title)
	return Class{ID: c.ID, Name: name, Title: cmp.Or(strings.TrimSpace(c.Title), name), Files: handouts, Language: s.Language}, append(warnings, others...), err
}

// className returns a name for a set's folder that no other folder in a zip of work has.
func className(title string) string {
	name := slug(title, "class")
	if name == course.ScriptsFolder || isBuiltIn(name) {
		name += "-class"
	}
	return name
}

// slug returns the words of a title with hyphens between them, as a file's name on any system may be.
func slug(title, otherwise string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
	})
	return cmp.Or(strings.Join(words, "-"), otherwise)
}
