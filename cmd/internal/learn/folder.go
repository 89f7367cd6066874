package learn

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/teach/course"
)

// lockFile is locked while the progress is changed. The progress file cannot
// serve for that, since each write replaces it.
const lockFile = ".grid-lock"

// folder is the course.Store of a learner's folder on disk.
type folder string

// Path implements course.Store.
func (f folder) Path(name string) string { return filepath.Join(string(f), filepath.FromSlash(name)) }

// Read implements course.Store. It refuses a device or a pipe, which could keep it waiting for ever.
func (f folder) Read(name string) ([]byte, error) {
	info, err := os.Stat(f.Path(name))
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, msg.Error("it is not an ordinary file")
	case info.Size() > interp.ScriptLimit.Bytes:
		return nil, interp.ScriptLimit
	}
	return os.ReadFile(f.Path(name))
}

// Write implements course.Store.
func (f folder) Write(name string, data []byte) error {
	return safefile.WriteBytes(f.Path(name), 0o666, data)
}

// Create implements course.Store.
func (f folder) Create(name string, data []byte) error {
	name = f.Path(name)
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		_ = os.Remove(name) // the failed write is the error to report
	}
	return err
}

// Lock implements course.Store. The system lets go of the lock if the process dies.
func (f folder) Lock() (unlock func(), err error) {
	lock := flock.New(f.Path(lockFile), flock.SetPermissions(0o666))
	if err := lock.Lock(); err != nil {
		return nil, err
	}
	return func() { _ = lock.Close() }, nil // a lock that cannot be released ends with the process
}

func (f folder) hasProgress() bool {
	_, err := os.Stat(f.Path(course.ProgressFile))
	return err == nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func realPath(path string) string {
	if target, err := filepath.EvalSymlinks(safefile.Absolute(path)); err == nil {
		return target
	}
	return safefile.Absolute(path)
}
