// Package safefile writes files whole or not at all, guards what a write may replace,
// reads files within a limit, and says in plain words why any of that has failed.
package safefile

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"
)

// Write stores what fill writes under name. It fills a draft beside the file and
// renames that into place, so if anything fails, an old file of that name stays
// as it was. A file keeps its permissions; a new one gets perm, less the umask. A
// link stays a link, and its target is written, whether or not that exists yet.
//
// A device, a pipe, and a stream such as /dev/stdout cannot be replaced, and are
// written directly. That holds too when the stream leads to a file.
func Write(name string, perm fs.FileMode, fill func(io.Writer) error) error {
	old, err := os.Stat(name)
	exists := err == nil
	switch {
	case exists && old.IsDir():
		return &fs.PathError{Op: "open", Path: name, Err: syscall.EISDIR}
	case exists && !old.Mode().IsRegular():
		device, err := os.OpenFile(name, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return fillAndClose(device, fill)
	}
	name, stream, err := followLinks(name)
	switch {
	case err != nil:
		return err
	case stream != nil:
		return fillAndClose(stream, fill)
	case exists:
		if err := checkWritable(name); err != nil {
			return err
		}
		perm = old.Mode().Perm()
	}

	draft, err := createDraft(name, perm)
	if err != nil {
		return err
	}
	if exists {
		_ = draft.Chmod(perm) // undoes the umask; some file systems have no permissions to keep
	}
	if err = fillAndClose(draft, fill); err == nil {
		// On Windows a rename fails while a virus scanner or a viewer has either file open, so this retries for a moment.
		err = robustio.Rename(draft.Name(), name)
	}
	finishDraft(draft, err != nil)
	return err
}

// checkWritable refuses a file that its owner made read-only, which a rename would replace regardless.
func checkWritable(name string) error {
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err == nil {
		return file.Close()
	}
	if isInUse(err) {
		return nil // it may be free again by the time of the rename
	}
	return err
}

// followLinks returns the name at the end of a chain of symbolic links, where no
// file need exist. If the chain leads to a descriptor that this process has
// open, as /dev/stdout does, it returns a copy of that stream instead.
func followLinks(name string) (target string, stream *os.File, err error) {
	const maxLinks = 40 // as on Linux
	for range maxLinks {
		folder, base := filepath.Split(name)
		info, err := os.Lstat(name)
		isLink := err == nil && info.Mode()&fs.ModeSymlink != 0
		if isLink {
			if folder, err = filepath.EvalSymlinks(folder + "."); err != nil {
				return "", nil, err
			}
			folder += string(filepath.Separator)
		}
		if stream, err := openDescriptor(folder, base); !isLink || stream != nil || err != nil {
			return name, stream, err
		}
		if name, err = os.Readlink(name); err != nil {
			return "", nil, err
		}
		if !filepath.IsAbs(name) {
			name = folder + name // not Join, which would take ".." back over a link
		}
	}
	return "", nil, &fs.PathError{Op: "open", Path: name, Err: syscall.ELOOP}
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
	return cmp.Or(err, file.Close())
}

// drafts holds those that are being written, so that they can be removed if the process is ended.
var (
	drafts   = map[*os.File]bool{}
	draftsMu sync.Mutex
)

// createDraft makes a draft in the folder of the file that it is to replace.
func createDraft(name string, perm fs.FileMode) (*os.File, error) {
	draftsMu.Lock()
	defer draftsMu.Unlock()
	folder, _ := filepath.Split(name)
	file, err := os.OpenFile(fmt.Sprintf("%s.grid-%x.tmp", folder, rand.Uint64()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err == nil {
		drafts[file] = true
	}
	return file, err
}

// finishDraft forgets a closed draft, and removes it if it did not take its file's place.
func finishDraft(file *os.File, failed bool) {
	draftsMu.Lock()
	defer draftsMu.Unlock()
	if failed {
		_ = os.Remove(file.Name()) // the first failure is the one to report
	}
	delete(drafts, file)
}

// Abandon removes the drafts of all writes under way, and leaves the files that
// they were to replace as they are. It is for a process that is about to end:
// from then on no Write returns, so none can leave a draft or report a failure.
func Abandon() {
	draftsMu.Lock()
	for file := range drafts {
		// Windows removes no file that is open. Neither failure can be helped any more.
		_ = file.Close()
		_ = os.Remove(file.Name())
	}
}
