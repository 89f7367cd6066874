// Package history keeps the prompt's inputs from one run to the next.
//
// The file's first line is "gridlang history 1". Each further line is one
// input as a JSON string. Inputs are appended one write at a time, so several
// prompts can share the file, and a line that cannot be read is passed over.
package history

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
)

const (
	magic  = "gridlang history "
	header = magic + "1\n"

	// keep is how many inputs are remembered. The file is cut back to that when it has twice as many.
	keep = 2000
	// maxEntry is the size of the largest input that is stored.
	maxEntry = 64 << 10

	private = 0o600
)

// History is the inputs so far, oldest first.
type History struct {
	Entries []string
	path    string // empty once the file is given up
}

// DefaultPath returns where this user's history is kept, or "" if the user has no home.
func DefaultPath() string {
	dir := os.Getenv("XDG_STATE_HOME")
	if runtime.GOOS == "windows" {
		dir = os.Getenv("LocalAppData")
	} else if home := os.Getenv("HOME"); !filepath.IsAbs(dir) && home != "" {
		dir = filepath.Join(home, ".local", "state")
	}
	if !filepath.IsAbs(dir) {
		return ""
	}
	return filepath.Join(dir, "gridlang", "history")
}

// Open reads the history at path. After an error, or if path is empty, the
// History it returns still works, but leaves the file alone.
func Open(path string) (*History, error) {
	h := &History{path: path}
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return h, nil
	}
	if err != nil {
		return h, h.giveUp(err)
	}
	var version int
	if _, err := fmt.Fscanf(bytes.NewReader(data), magic+"%d", &version); err == nil && version > 1 && bytes.ContainsRune(data, '\n') {
		return h, h.giveUp(msg.Error("a later version of grid wrote it"))
	}
	for line := range bytes.Lines(data) {
		var entry string
		if json.Unmarshal(line, &entry) == nil && entry != "" {
			h.Entries = append(h.Entries, entry)
		}
	}
	overgrown := len(h.Entries) > 2*keep
	h.Entries = h.Entries[max(0, len(h.Entries)-keep):]
	if damaged := !bytes.HasPrefix(data, []byte(header)); len(data) > 0 && (overgrown || damaged) {
		return h, h.giveUp(safefile.WriteBytes(path, private, append([]byte(header), encode(h.Entries...)...)))
	}
	return h, nil
}

// Add remembers an input, unless it repeats the last. Only the first failure to store one is reported.
func (h *History) Add(entry string) error {
	if n := len(h.Entries); n > 0 && h.Entries[n-1] == entry {
		return nil
	}
	h.Entries = append(h.Entries, entry)
	if h.path == "" || len(entry) > maxEntry {
		return nil
	}
	return h.giveUp(h.store(entry))
}

func (h *History) store(entry string) (err error) {
	if err := os.MkdirAll(filepath.Dir(h.path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(h.path, os.O_RDWR|os.O_APPEND|os.O_CREATE, private)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, file.Close()) }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if info.Mode().IsRegular() && info.Mode().Perm() != private {
		_ = file.Chmod(private) // some file systems have no permissions
	}
	var before string
	var last [1]byte
	if info.Size() == 0 {
		before = header
	} else if _, err := file.ReadAt(last[:], info.Size()-1); err != nil || last[0] != '\n' {
		before = "\n" // an earlier write was cut short
	}
	_, err = file.Write(append([]byte(before), encode(entry)...))
	return err
}

func encode(entries ...string) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for _, entry := range entries {
		_ = encoder.Encode(entry) // every string can be encoded, and a buffer takes every write
	}
	return out.Bytes()
}

// giveUp stops using the file if err is not nil, and words err for the user.
func (h *History) giveUp(err error) error {
	if err == nil {
		return nil
	}
	path := h.path
	h.path = ""
	return msg.Error("history will not be kept in %s: %s", path, safefile.Reason(err))
}
