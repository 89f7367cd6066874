package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Cannot words a failure for the user, as in "cannot read a.txt: it is a folder".
func Cannot(verb, name string, err error) error {
	return &failure{"cannot " + verb + " " + name + ": " + Reason(err), err}
}

type failure struct {
	message string
	cause   error
}

func (f *failure) Error() string { return f.message }

// Is finds the cause, so that an interruption is still known for one. There is
// no Unwrap, so that nothing takes the failure for one that is yet to be worded.
func (f *failure) Is(target error) bool { return errors.Is(f.cause, target) }

// Reason says in plain words why a file could not be read or written, without its name.
func Reason(err error) string {
	switch {
	case isFileInTheWay(err):
		return "a file stands where a folder must be"
	case errors.Is(err, fs.ErrNotExist):
		return "no such file or folder"
	case errors.Is(err, syscall.EISDIR):
		return "it is a folder"
	case errors.Is(err, syscall.ENOSPC) || isDiskFull(err):
		return "the disk is full"
	case isInUse(err):
		return "another program has it open"
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err.Error()
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err.Error()
	}
	return err.Error()
}

// isFileInTheWay reports whether a path leads through a file as if that were a folder.
func isFileInTheWay(err error) bool {
	pathErr, ok := errors.AsType[*fs.PathError](err)
	if !ok || !errors.Is(err, syscall.ENOTDIR) {
		return false
	}
	// Windows gives the same error for a folder that is missing, so look at what is there.
	for path := pathErr.Path; path != filepath.Dir(path); path = filepath.Dir(path) {
		if info, err := os.Stat(path); err == nil {
			return !info.IsDir()
		}
	}
	return false
}
