package engine

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// ExerciseSet is a set as its teacher has it, with models and hidden tests. A built-in course has only an ID and a Title.
type ExerciseSet struct {
	ID        string            `json:"id"`
	Title     string            `json:"title"`
	Exercises []string          `json:"exercises"`          // the names of their files, in order
	Files     map[string]string `json:"files"`              // those, and what they include and load
	Language  string            `json:"language,omitempty"` // of the class's page, as in course.Set
}

// open returns the set's exercises, with the options by which grid grade would mark them.
func (s ExerciseSet) open() (*course.Course, exercise.Options, error) {
	options := exercise.Options{Files: folderOf(s.Files)}
	if isBuiltIn(s.ID) {
		c, err := course.BuiltIn(s.ID)
		return c, options, err
	}
	if len(s.Exercises) == 0 {
		return nil, options, msg.Error("this set has no exercises yet")
	}
	c := &course.Course{ID: s.ID, Title: s.Title}
	for _, name := range s.Exercises {
		e, err := exercise.Parse(Script{Name: name, Text: s.Files[name]}.source())
		if err != nil {
			return nil, options, err
		}
		c.Lessons = append(c.Lessons, course.Lesson{Exercise: e, Name: strings.TrimSuffix(name, path.Ext(name))})
	}
	return c, options, nil
}

// packSet returns a zip that unpacks to the set's folder.
func (e *Engine) packSet(_ context.Context, set ExerciseSet) (File, error) {
	set.Files[course.SetFile] = course.Set{ID: set.ID, Title: set.Title, Exercises: set.Exercises, Language: set.Language}.Text()
	data, err := course.Zip(set.Files, "")
	return File{Name: className(set.Title) + "-set.zip", Data: data}, err
}

// FoundSet is what was found among chosen files.
type FoundSet struct {
	// Set has an ID only if the files have a record. Without one its Title is the name of their folder, if any.
	Set    ExerciseSet `json:"set"`
	Titles []string    `json:"titles"` // of its exercises
}

// readSet finds the exercises among files, in a folder or in a zip. It passes over what is not text, such as slides.
func (e *Engine) readSet(_ context.Context, chosen []File) (found FoundSet, err error) {
	files := map[string]string{}
	for _, file := range chosen {
		if len(chosen) == 1 && strings.EqualFold(path.Ext(file.Name), ".zip") {
			if files, err = course.Unzip(file.Data); err != nil {
				return found, safefile.CannotRead(file.Name, err)
			}
		} else {
			files[file.Name] = text.Decode(file.Data)
		}
	}
	maps.DeleteFunc(files, func(name, content string) bool {
		return !fs.ValidPath(name) || strings.Contains("/"+name, "/.") || strings.HasPrefix(name, "__MACOSX/") || strings.ContainsRune(content, 0)
	})
	set := &found.Set
	set.Files, set.Title = withoutFolders(files)
	if _, isWork := set.Files[course.ManifestFile]; isWork {
		return found, msg.Error("this is a pupil's work, and no set of exercises; to mark it, open its set and choose Marking")
	}
	record, err := course.ReadSet(treeOf(set.Files), "")
	if record.ID != "" {
		set.ID, set.Title, set.Language = record.ID, record.Title, record.Language
	}
	delete(set.Files, course.SetFile)
	for _, name := range slices.SortedFunc(maps.Keys(set.Files), record.Compare) {
		if path.Dir(name) == "." && strings.EqualFold(path.Ext(name), course.Extension) {
			if outline := exercise.ReadOutline(set.Files[name]); outline.IsExercise {
				set.Exercises, found.Titles = append(set.Exercises, name), append(found.Titles, outline.Title)
			}
		}
	}
	return found, err
}

// withoutFolders takes off the folders that all the files are in, and returns the name of the innermost.
func withoutFolders(files map[string]string) (inner map[string]string, folder string) {
	inner = map[string]string{}
	for name, content := range files {
		first, rest, isInside := strings.Cut(name, "/")
		if !isInside || folder != "" && first != folder {
			return files, ""
		}
		folder, inner[rest] = first, content
	}
	if folder == "" {
		return files, ""
	}
	inner, deeper := withoutFolders(inner)
	return inner, cmp.Or(deeper, folder)
}
