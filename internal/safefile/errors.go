package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/gridlang/gridlang/internal/msg"
)

// CannotRead words a failure for the user, as in "cannot read a.txt: it is a folder".
func CannotRead[N string | msg.Message](name N, err error) error {
	return &failure{msg.New("cannot read %s: %s", name, Reason(err)), err}
}

// CannotWrite is CannotRead for a write.
func CannotWrite[N string | msg.Message](name N, err error) error {
	return &failure{msg.New("cannot write %s: %s", name, Reason(err)), err}
}

// CannotMake is CannotRead for a folder that was to be made.
func CannotMake(folder string, err error) error {
	return &failure{msg.New("cannot make the folder %s: %s", folder, Reason(err)), err}
}

type failure struct {
	message msg.Message
	cause   error
}

func (f *failure) Error() string    { return f.message.String() }
func (f *failure) Say() msg.Message { return f.message }

// Is finds the cause, so that an interruption is still known for one. There is
// no Unwrap, so that nothing takes the failure for one that is yet to be worded.
func (f *failure) Is(target error) bool { return errors.Is(f.cause, target) }

// Reason says in plain words why a file could not be read or written, without its name.
func Reason(err error) msg.Message {
	switch {
	case isFileInTheWay(err):
		return msg.New("a file stands where a folder must be")
	case errors.Is(err, fs.ErrNotExist):
		return msg.New("no such file or folder")
	case errors.Is(err, syscall.EISDIR):
		return msg.New("it is a folder")
	case errors.Is(err, syscall.ENOSPC) || isDiskFull(err):
		return msg.New("the disk is full")
	case isInUse(err):
		return msg.New("another program has it open")
	case errors.Is(err, fs.ErrPermission):
		return msg.New("permission denied")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return msg.Of(pathErr.Err)
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return msg.Of(linkErr.Err)
	}
	return msg.Of(err)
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
