package engine

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"path"
	"strings"
	"testing/fstest"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang"
)

var writtenLimit = safefile.Limit{Bytes: 128 << 20, For: "all the files that a run writes"}

// File is a file's name and its bytes.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// folder is the files that a script can reach: the user's, under those that it has written.
// What it writes is only offered for download, so it never replaces one of the user's.
type folder struct {
	given   func() map[string]string
	written map[string][]byte
	onWrite func(name string) // nil if nobody is told
}

func folderOf(files map[string]string) *folder {
	return &folder{given: func() map[string]string { return files }, written: map[string][]byte{}}
}

// userFolder returns a folder that follows the user's files as they change.
func (e *Engine) userFolder() *folder {
	return &folder{given: func() map[string]string { return e.setup.Files }, written: map[string][]byte{}}
}

// userTree is the user's files as a file system, to complete their names from.
type userTree struct{ engine *Engine }

func (t userTree) Open(name string) (fs.File, error) {
	return treeOf(t.engine.setup.Files).Open(path.Clean(name))
}

// Open implements safefile.Files.
func (f *folder) Open(name string) (io.ReadCloser, error) {
	if data, ok := f.written[path.Clean(name)]; ok {
		return io.NopCloser(bytes.NewReader(data)), nil
	}
	if _, content, ok := lookUp(f.given(), name); ok {
		return io.NopCloser(strings.NewReader(content)), nil
	}
	return nil, fs.ErrNotExist
}

// lookUp finds the file that a path names. A picked file has lost its folder, so its last part will do too.
func lookUp(files map[string]string, name string) (found, content string, ok bool) {
	for _, found := range [...]string{path.Clean(name), path.Base(name)} {
		if content, ok := files[found]; ok {
			return found, content, true
		}
	}
	return "", "", false
}

// Write implements safefile.Files.
func (f *folder) Write(name string, fill func(io.Writer) error) error {
	var data bytes.Buffer
	if err := fill(&data); err != nil {
		return err
	}
	name = path.Clean(name)
	old, existed := f.written[name]
	total := data.Len() - len(old)
	for _, other := range f.written {
		total += len(other)
	}
	if int64(total) > writtenLimit.Bytes {
		return writtenLimit
	}
	if f.written[name] = data.Bytes(); !existed && f.onWrite != nil {
		f.onWrite(name)
	}
	return nil
}

// treeOf returns files as a file system.
func treeOf(files map[string]string) fs.FS {
	tree := fstest.MapFS{}
	for name, content := range files {
		tree[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return tree
}

// readTree returns the text of each file that is not hidden.
func readTree(tree fs.FS) (map[string]string, error) {
	files := map[string]string{}
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch isHidden := name != "." && path.Base(name)[0] == '.'; {
		case err != nil:
			return err
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case isHidden || entry.IsDir():
			return nil
		}
		data, err := fs.ReadFile(tree, name)
		files[name] = text.Decode(data)
		return err
	})
	return files, err
}

func (e *Engine) writtenFile(_ context.Context, name string) (File, error) {
	data, ok := e.files.written[name]
	if !ok {
		return File{}, msg.Error("%s is gone; run the script again", name)
	}
	return File{Name: name, Data: data}, nil
}

// decode reads a file that the user has opened, whichever way an editor saved it.
func (e *Engine) decode(_ context.Context, file File) (string, error) {
	decoded := text.Decode(file.Data)
	if strings.ContainsRune(decoded, 0) {
		return "", msg.Error("cannot open %s: it is not plain text", file.Name)
	}
	return decoded, nil
}

// filesNamedIn returns the files that a string of a script names, or of a script among those.
func filesNamedIn(script string, files map[string]string) map[string]string {
	named := map[string]string{}
	for scripts := []string{script}; len(scripts) > 0; scripts = scripts[1:] {
		for _, token := range lang.Tokens(scripts[0]) {
			if token.Class != lang.String {
				continue
			}
			name, content, ok := lookUp(files, strings.Trim(scripts[0][token.Start:token.End], `"'`))
			if _, isKnown := named[name]; !ok || isKnown {
				continue
			}
			if named[name] = content; strings.EqualFold(path.Ext(name), ".grid") {
				scripts = append(scripts, content)
			}
		}
	}
	return named
}
