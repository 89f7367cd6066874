package vm

import (
	"cmp"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// Path returns the path of the file that the running code names, if that code may touch files.
func (m *Machine) Path(name value.Value) (string, error) {
	switch {
	case m.InRule:
		return "", m.RefuseInRule("files")
	case m.Module.Rules.Sandboxed || m.Host.Config().Files == nil:
		return "", host.ErrNoFiles
	case !name.Is(value.KindString):
		return "", fault.Hinted(`a file's name stands in quotes, as in "board.txt"`, "a file's name must be a string, not %s", name.Noun())
	case name.Str() == "":
		return "", fault.New("the file's name is empty")
	}
	const fileSteps = 200
	return host.Locate(m.Site().Source, name.Str()), cmp.Or(m.Context().Err(), m.Work(fileSteps))
}

// PathToWrite is Path for a file that is to be replaced, which may not be the script that names it.
func (m *Machine) PathToWrite(name value.Value) (string, error) {
	path, err := m.Path(name)
	if err == nil && host.Identity(path) == host.Identity(m.Site().Source.Name) {
		return "", fault.Hinted("choose another name", "writing %s would replace this very script", path)
	}
	return path, err
}

// ReadFile reads the file that the running code names.
func (m *Machine) ReadFile(name value.Value) (*diag.Source, error) {
	path, err := m.Path(name)
	if err != nil {
		return nil, err
	}
	source, err := m.Host.ReadSource(path, safefile.Limit{Bytes: contest.MaxFileSize, For: "a file to read"})
	if err != nil {
		return nil, err
	}
	return source, m.ScanSlowly(len(source.Text), 8)
}
