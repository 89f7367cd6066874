//go:build unix

package safefile

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"strconv"

	"golang.org/x/sys/unix"
)

// openDescriptor returns a copy of the descriptor that a name such as /dev/fd/1
// stands for, or nil for any other name. On Linux, opening that name would start
// again at the top of the file, while a copy shares the shell's place in it.
func openDescriptor(folder, base string) (*os.File, error) {
	fd, notNumber := strconv.Atoi(base)
	process := fmt.Sprintf("/proc/%d/", os.Getpid())
	ofThread, _ := path.Match(process+"task/*/fd/", folder) // the pattern is sound
	if notNumber != nil || folder != "/dev/fd/" && folder != process+"fd/" && !ofThread {
		return nil, nil
	}
	copied, err := unix.FcntlInt(uintptr(fd), unix.F_DUPFD_CLOEXEC, 0)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: folder + base, Err: err}
	}
	return os.NewFile(uintptr(copied), folder+base), nil
}
