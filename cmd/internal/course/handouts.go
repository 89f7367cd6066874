package course

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"

	"github.com/gridlang/gridlang/cmd/internal/exercise"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

// Handouts returns what learners need of a course that was read from files: the
// text of each exercise's handout and of each script that those include, by its
// path. The warnings say what a teacher should know before giving them out.
func (c *Course) Handouts(files fs.FS) (handouts map[string]string, warnings diag.List, err error) {
	h := bundler{files: files, texts: map[string]string{}}
	for _, l := range c.Lessons {
		text, own, err := l.Handout()
		if err != nil {
			return nil, nil, err
		}
		h.texts[l.FileName()], h.warnings = text, append(h.warnings, own...)
	}
	for _, l := range c.Lessons {
		if err := h.addIncludes(l.FileName()); err != nil {
			return nil, nil, err
		}
	}
	return h.texts, h.warnings, nil
}

// bundler gathers the files that handouts include.
type bundler struct {
	files    fs.FS
	texts    map[string]string
	warnings diag.List
}

func (b *bundler) addIncludes(name string) error {
	file, err := lang.Parse(&diag.Source{Name: name, Text: b.texts[name]})
	if err != nil {
		return err
	}
	for _, stmt := range file.Stmts {
		include, ok := stmt.(*ast.Include)
		if !ok {
			continue
		}
		included := path.Join(path.Dir(name), filepath.ToSlash(include.File.Value))
		if _, have := b.texts[included]; have {
			continue
		}
		if !fs.ValidPath(included) || filepath.IsAbs(include.File.Value) {
			return &diag.Diagnostic{
				Message: name + " includes " + include.File.Value + ", which lies outside the folder, so learners would not have it",
				Hint:    "move it into the folder of the exercises",
			}
		}
		if err := errors.Join(b.add(included), b.addIncludes(included)); err != nil {
			return err
		}
	}
	return nil
}

// add adds an included script. If that is itself an exercise, learners get only its handout.
func (b *bundler) add(name string) error {
	text, err := readText(b.files, name, name, interp.ScriptLimit)
	if err != nil {
		return err
	}
	if e, parseErr := exercise.Parse(&diag.Source{Name: name, Text: text}); parseErr == nil {
		text, _, err = e.Handout()
	}
	b.texts[name] = text
	return err
}
