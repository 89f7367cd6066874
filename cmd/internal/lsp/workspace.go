package lsp

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"go.lsp.dev/uri"

	"github.com/gridlang/gridlang/cmd/internal/learn"
	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/ide"
	"github.com/gridlang/gridlang/runtime/interp"
)

// workspace is the files as the editor sees them: those that it has open, over those on the disk.
type workspace struct {
	open     map[uri.URI]*file
	folders  []string
	language msg.Language // of all that the user reads
}

// file is one version of a script that is open in the editor.
type file struct {
	*mapper
	source   *diag.Source
	version  int32
	crlf     bool
	context  ide.Context
	document *ide.Document // nil until it is needed
	reported bool          // the editor has its problems
}

// set opens a file, or gives one that is open its next version.
func (w *workspace) set(ctx context.Context, address uri.URI, version int32, text string) {
	source := &diag.Source{Name: pathOf(address), Text: lineEnds.Replace(text)}
	f := &file{mapper: newMapper(source.Text), source: source, version: version, crlf: strings.Contains(text, "\r\n")}
	if earlier := w.open[address]; earlier != nil {
		f.context = earlier.context
	} else {
		f.context = ide.Context{Session: interp.New(interp.Config{Files: w}), Folders: safefile.Relative(filepath.Dir(source.Name)), Language: w.language}
		learn.Declare(ctx, f.context.Session, source.Name) // a learner's answer starts with its exercise's board and worlds
	}
	w.open[address] = f
}

// forgetIncludes drops what is known of each script that may include another.
func (w *workspace) forgetIncludes() {
	for _, f := range w.open {
		if f.document != nil && f.document.HasIncludes() {
			f.document, f.reported = nil, false
		}
	}
}

func (f *file) analyzed(ctx context.Context) *ide.Document {
	if f.document == nil {
		f.document = f.context.Analyze(ctx, f.source)
	}
	return f.document
}

// pathOf returns the name by which a script knows a file. One that was never saved goes by its address.
func pathOf(address uri.URI) string {
	if address.IsFile() {
		return filepath.Clean(address.FsPath())
	}
	return string(address)
}

// named returns the open file that a script knows by a name, and its address; or nil and the address that it would have.
func (w *workspace) named(name string) (*file, uri.URI) {
	for address, f := range w.open {
		if f.source.Name == name {
			return f, address
		}
	}
	return nil, uri.File(name)
}

// Open gives an include the editor's text of a file, or else the disk's.
func (w *workspace) Open(name string) (io.ReadCloser, error) {
	if f, _ := w.named(filepath.Clean(name)); f != nil {
		return io.NopCloser(strings.NewReader(f.text)), nil
	}
	// A pipe or a device could block for ever, or be the very input that the protocol comes by.
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return nil, msg.Error("it is no ordinary file")
	}
	return safefile.Disk{}.Open(name)
}

// Write refuses. Only a script that ran could ask for it.
func (*workspace) Write(string, func(io.Writer) error) error { return errors.ErrUnsupported }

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
