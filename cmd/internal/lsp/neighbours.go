package lsp

import (
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

// This file finds the scripts in which references and rename must look.

// maxVisited bounds the search of a folder for scripts, since that may be a whole home folder.
const maxVisited = 50_000

// neighbours returns the scripts that may include a file: the open ones, those in the editor's folders, and those beside it.
func (w *workspace) neighbours(of *file) iter.Seq[*diag.Source] {
	return func(yield func(*diag.Source) bool) {
		var names []string
		for _, f := range w.open {
			if !yield(f.source) {
				return
			}
		}
		for _, folder := range w.folders {
			names = append(names, scriptsUnder(folder, true)...)
		}
		if filepath.IsAbs(of.source.Name) {
			names = append(names, scriptsUnder(filepath.Dir(of.source.Name), false)...)
		}
		for _, name := range names {
			if text, err := safefile.ReadText(w, name, interp.ScriptLimit); err == nil && !yield(&diag.Source{Name: name, Text: text}) {
				return
			}
		}
	}
}

// scriptsUnder lists a folder's scripts and, if deep is set, those of the folders in it that are not hidden.
func scriptsUnder(folder string, deep bool) (names []string) {
	visited := 0
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		switch visited++; {
		case visited > maxVisited:
			return fs.SkipAll
		case err != nil, name == ".": // what cannot be read holds no script
		case entry.IsDir() && (!deep || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case filepath.Ext(name) == ".grid":
			names = append(names, filepath.Join(folder, name))
		}
		return nil
	})
	return names
}
