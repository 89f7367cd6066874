package course

import (
	"io/fs"
	"path"
	"path/filepath"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Handouts returns what learners need of a course that was read from files: the
// text of each exercise's handout and of each file that those include or read, by its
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
		if err := h.addNeededBy(l.FileName()); err != nil {
			return nil, nil, err
		}
	}
	if c.ID != "" {
		set := Set{ID: c.ID, Title: c.Title}
		for _, l := range c.Lessons {
			set.Exercises = append(set.Exercises, l.FileName())
		}
		h.texts[SetFile] = set.Text()
	}
	return h.texts, h.warnings, nil
}

// bundler gathers the files that handouts need.
type bundler struct {
	files    fs.FS
	texts    map[string]string
	warnings diag.List
}

// addNeededBy adds the files that a script, which is in hand, names in quotes.
func (b *bundler) addNeededBy(script string) error {
	file, err := lang.Parse(&diag.Source{Name: script, Text: b.texts[script]})
	if err != nil {
		return err
	}
	ast.Walk(file, func(node ast.Node) bool {
		if name, ok := fileOperand(node).(*ast.String); ok && err == nil {
			_, isScript := node.(*ast.Include)
			err = b.add(script, name.Value, isScript)
		}
		return err == nil
	})
	return err
}

// fileOperand returns the expression that names the file which a node reads, or nil.
func fileOperand(node ast.Node) ast.Expr {
	switch node := node.(type) {
	case *ast.Include:
		return node.File
	case *ast.Load:
		return node.File
	case *ast.Call:
		if callee, ok := node.X.(*ast.Name); ok && (callee.Text == "read" || callee.Text == "cases") && len(node.Args) > 0 {
			return node.Args[len(node.Args)-1]
		}
	}
	return nil
}

// add adds a file that a script names. If that is itself an exercise, learners get only its handout.
func (b *bundler) add(script, named string, isScript bool) error {
	name := path.Join(path.Dir(script), filepath.ToSlash(named))
	if _, have := b.texts[name]; have {
		return nil
	}
	warn := func(message, hint string) {
		b.warnings = append(b.warnings, &diag.Diagnostic{Message: script + " needs " + named + message, Hint: hint, Warning: true})
	}
	if !fs.ValidPath(name) || filepath.IsAbs(named) {
		warn(", which lies outside the folder and is not handed out", "move it into the folder of the exercises")
		return nil
	}
	text, err := readText(b.files, name, name, interp.ScriptLimit)
	if err != nil {
		warn(", which is not handed out", err.Error())
		return nil
	}
	if e, parseErr := exercise.Parse(&diag.Source{Name: name, Text: text}); parseErr == nil {
		if text, _, err = e.Handout(); err != nil {
			return err
		}
	}
	if b.texts[name] = text; isScript { // the handout's own warnings tell of an include
		return b.addNeededBy(name)
	}
	warn(", so learners get that file, and will see all of it", "keep a hidden test's cases in a file of their own")
	return nil
}
