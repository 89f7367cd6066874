package run

import (
	"cmp"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/contest"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/host"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// Path returns the path of the file that the running code names, if that code may touch files.
func (r *Run) Path(name value.Value) (string, error) {
	switch {
	case r.InRule:
		return "", r.RefuseInRule(msg.New("files"))
	case r.Module.Sandboxed || r.Host.Config().Files == nil:
		return "", host.ErrNoFiles
	case !name.Is(value.KindString):
		return "", fault.New("a file's name must be a string, not %s", name.Noun()).
			WithHint(`a file's name stands in quotes, as in "board.txt"`)
	case name.Str() == "":
		return "", fault.New("the file's name is empty")
	}
	const fileSteps = 200
	return host.Locate(r.Site().Source, name.Str()), cmp.Or(r.Context().Err(), r.Work(fileSteps))
}

// PathToWrite is Path for a file that is to be replaced, which may not be the script that names it.
func (r *Run) PathToWrite(name value.Value) (string, error) {
	path, err := r.Path(name)
	if err == nil && safefile.Absolute(path) == safefile.Absolute(r.Site().Source.Name) {
		return "", fault.New("writing %s would replace this very script", path).WithHint("choose another name")
	}
	return path, err
}

// ReadFile reads the file that the running code names.
func (r *Run) ReadFile(name value.Value) (*diag.Source, error) {
	path, err := r.Path(name)
	if err != nil {
		return nil, err
	}
	source, err := r.Host.ReadSource(path, safefile.Limit{Bytes: contest.MaxFileSize, For: "a file to read"})
	if err != nil {
		return nil, err
	}
	return source, r.ScanSlowly(len(source.Text), 8)
}
