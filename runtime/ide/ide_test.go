package ide

import (
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

// files are the scripts that a test's document may include.
type files map[string]string

func (f files) Open(name string) (io.ReadCloser, error) {
	if text, ok := f[name]; ok {
		return io.NopCloser(strings.NewReader(text)), nil
	}
	return nil, fs.ErrNotExist
}

func (files) Write(string, func(io.Writer) error) error { return errors.ErrUnsupported }

func (f files) context() Context { return Context{Session: interp.New(interp.Config{Files: f})} }

// open analyses a script as main.grid, and returns the offset of the ‸ that may mark a place in it.
func (f files) open(t *testing.T, marked string) (*Document, int) {
	source := &diag.Source{Name: "main.grid", Text: strings.Replace(marked, "‸", "", 1)}
	return f.context().Analyze(t.Context(), source), strings.Index(marked, "‸")
}

func open(t *testing.T, marked string) (*Document, int) { return files{}.open(t, marked) }
