package learn

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/teach/course"
)

// lockFile is locked while the progress is changed. The progress file cannot
// serve for that, since each write replaces it.
const lockFile = ".grid-lock"

// folder is a learner's folder. A name within it has slashes.
type folder string

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

// read refuses a device or a pipe, which could keep it waiting for ever.
func (f folder) read(name string, limit safefile.Limit) ([]byte, error) {
	if info, err := os.Stat(f.path(name)); err == nil && !info.Mode().IsRegular() {
		return nil, safefile.CannotRead(f.path(name), msg.Error("it is not an ordinary file"))
	}
	data, err := safefile.ReadBytes(safefile.Disk{}, f.path(name), limit)
	if err != nil {
		return nil, safefile.CannotRead(f.path(name), err)
	}
	return data, nil
}

// write replaces a file, whole or not at all.
func (f folder) write(name, text string) error {
	if err := safefile.WriteBytes(f.path(name), 0o666, []byte(text)); err != nil {
		return safefile.CannotWrite(f.path(name), err)
	}
	return nil
}

// create writes a new file. If the name is taken, the error is fs.ErrExist.
func (f folder) create(name string, data []byte) error {
	name = f.path(name)
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return safefile.CannotMake(filepath.Dir(name), err)
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return safefile.CannotWrite(name, err)
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(name) // the failed write is the error to report
		return safefile.CannotWrite(name, err)
	}
	return nil
}

// backUp copies a file to the backup folder, under a name that is not yet taken, and returns the copy's path.
func (f folder) backUp(name string) (string, error) {
	data, err := f.read(name, interp.ScriptLimit)
	if err != nil {
		return "", err
	}
	ext := filepath.Ext(name)
	for n := 1; ; n++ {
		backup := fmt.Sprintf("%s/%s-%d%s", course.BackupFolder, strings.TrimSuffix(name, ext), n, ext)
		if err := f.create(backup, data); !errors.Is(err, fs.ErrExist) {
			return f.path(backup), err
		}
	}
}

// lock waits until nobody else holds the folder. The system lets go of the lock if the process dies.
func (f folder) lock() (unlock func(), err error) {
	lock := flock.New(f.path(lockFile), flock.SetPermissions(0o666))
	if err := lock.Lock(); err != nil {
		return nil, safefile.CannotWrite(f.path(course.ProgressFile), err)
	}
	return func() { _ = lock.Close() }, nil // a lock that cannot be released ends with the process
}

// progress reads the folder's progress. Its error may be fs.ErrNotExist or course.ErrDamaged.
func (f folder) progress() (course.Progress, error) {
	data, err := f.read(course.ProgressFile, interp.ScriptLimit)
	if err != nil {
		return course.Progress{}, err
	}
	return course.ParseProgress(f.path(course.ProgressFile), string(data))
}

func (f folder) hasProgress() bool {
	_, err := os.Stat(f.path(course.ProgressFile))
	return err == nil
}
