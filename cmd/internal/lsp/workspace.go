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

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/ide"
	"github.com/gridlang/gridlang/runtime/interp"
)

// workspace is the files as the editor sees them: those that it has open, over those on the disk.
type workspace struct {
	open    map[uri.URI]*file
	folders []string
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

func (w *workspace) set(address uri.URI, version int32, text string) {
	source := &diag.Source{Name: pathOf(address), Text: lineEnds.Replace(text)}
	w.open[address] = &file{
		mapper: newMapper(source.Text), source: source, version: version, crlf: strings.Contains(text, "\r\n"),
		context: ide.Context{Session: interp.New(interp.Config{Files: w}), Folders: folderOf(source.Name)},
	}
}

// folderOf is the disk as the script of that name sees it. Unlike os.DirFS, it lets a path lead upwards.
type folderOf string

func (script folderOf) locate(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(filepath.Dir(string(script)), name)
}

func (script folderOf) Open(name string) (fs.File, error)     { return os.Open(script.locate(name)) }
func (script folderOf) Stat(name string) (fs.FileInfo, error) { return os.Stat(script.locate(name)) }
func (script folderOf) ReadDir(name string) ([]fs.DirEntry, error) {
	return os.ReadDir(script.locate(name))
}

// forgetIncludes drops what is known of each script that may include another.
func (w *workspace) forgetIncludes() {
	for _, f := range w.open {
		if f.document != nil && f.document.HasIncludes() {
			f.document, f.reported = nil, false
		}
	}
}

func (w *workspace) file(id protocol.TextDocumentIdentifier) (*file, error) {
	if f := w.open[id.URI]; f != nil {
		return f, nil
	}
	return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "%s is not open", id.URI)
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
		return nil, errors.New("it is no ordinary file")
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

// locator turns spans of any files into locations.
type locator struct {
	workspace *workspace
	mappers   map[string]*mapper
}

func (w *workspace) locator() locator { return locator{w, map[string]*mapper{}} }

func (l locator) locate(span diag.Span) protocol.Location {
	name := filepath.Clean(span.Source.Name)
	f, address := l.workspace.named(name)
	if f != nil {
		// The editor's text may start with a byte-order mark, which an include drops.
		mark := len(f.text) - len(span.Source.Text)
		return protocol.Location{URI: address, Range: f.rangeOf(diag.Span{Start: span.Start + mark, End: span.End + mark})}
	}
	if l.mappers[name] == nil {
		l.mappers[name] = newMapper(span.Source.Text)
	}
	return protocol.Location{URI: address, Range: l.mappers[name].rangeOf(span)}
}
