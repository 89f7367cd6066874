// Package safefile writes files whole or not at all.
package safefile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"
)

// Write stores what fill writes under name. If anything fails, an old file of
// that name stays as it was. A file keeps its permissions, and a link its
// target; a new file gets perm, less the umask. A device or a pipe is written directly.
func Write(name string, perm fs.FileMode, fill func(io.Writer) error) error {
	old, err := os.Stat(name)
	exists := err == nil
	if exists {
		// Opening it first refuses a folder, and a file that its owner made read-only.
		file, err := os.OpenFile(name, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		if !old.Mode().IsRegular() {
			return fillAndClose(file, fill)
		}
		if err := file.Close(); err != nil {
			return err
		}
		if name, err = filepath.EvalSymlinks(name); err != nil {
			return err
		}
		perm = old.Mode().Perm()
	}

	draft := filepath.Join(filepath.Dir(name), fmt.Sprintf(".grid-%x.tmp", rand.Uint64()))
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	if exists {
		_ = file.Chmod(perm) // undoes the umask; some file systems have no permissions to keep
	}
	if err = fillAndClose(file, fill); err == nil {
		err = os.Rename(draft, name)
	}
	if err != nil {
		_ = os.Remove(draft) // the first failure is the one to report
	}
	return err
}

// WriteBytes is Write for data that is already in hand.
func WriteBytes(name string, perm fs.FileMode, data []byte) error {
	return Write(name, perm, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func fillAndClose(file *os.File, fill func(io.Writer) error) error {
	buffered := bufio.NewWriter(file)
	err := fill(buffered)
	if err == nil {
		err = buffered.Flush()
	}
	if info, statErr := file.Stat(); err == nil && statErr == nil && info.Mode().IsRegular() {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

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
	case errors.Is(err, fs.ErrNotExist):
		return "no such file or folder"
	case errors.Is(err, syscall.EISDIR):
		return "it is a folder"
	case errors.Is(err, syscall.ENOSPC):
		return "the disk is full"
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err.Error()
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err.Error()
	}
	return err.Error()
}
