package safefile

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
)

// A draftSet holds the drafts that are being written, so that they can be removed if the process is ended.
type draftSet struct {
	mu    sync.Mutex
	files map[*os.File]bool
}

var drafts = draftSet{files: map[*os.File]bool{}}

// create makes a draft in the folder of the file that it is to replace.
func (d *draftSet) create(name string, perm fs.FileMode) (*os.File, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	folder, _ := filepath.Split(name)
	file, err := os.OpenFile(fmt.Sprintf("%s.grid-%x.tmp", folder, rand.Uint64()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err == nil {
		d.files[file] = true
	}
	return file, err
}

// finish forgets a closed draft, and removes it if it did not take its file's place.
func (d *draftSet) finish(file *os.File, failed bool) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if failed {
		_ = os.Remove(file.Name()) // the first failure is the one to report
	}
	delete(d.files, file)
}

// Abandon removes the drafts of all writes under way, and leaves the files that
// they were to replace as they are. It is for a process that is about to end:
// from then on no Write returns, so none can leave a draft or report a failure.
func Abandon() {
	drafts.mu.Lock()
	for file := range drafts.files {
		// Windows removes no file that is open. Neither failure can be helped any more.
		_ = file.Close()
		_ = os.Remove(file.Name())
	}
}
