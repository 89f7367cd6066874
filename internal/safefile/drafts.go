package safefile

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
)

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
