package safefile

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
)

// Sort is a sort of file that is written. A file may replace another of its sort, or an empty one.
type Sort struct {
	Name msg.Text // as in "a handout"
	// Endings are those that make a file one of the sort, whatever it holds, as ".out" does. They are in lower case.
	Endings []string
	// Holds reports whether content is of the sort. It may be nil.
	Holds func(content []byte) bool
}

// HoldsText returns a Sort's Holds for a sort of text, which it decodes as ReadText does.
func HoldsText(holds func(text string) bool) func([]byte) bool {
	return func(content []byte) bool { return holds(text.Decode(content)) }
}

// largestReplaced is the most that is read to learn what a file is. A larger one is not replaced.
var largestReplaced = Limit{Bytes: 256 << 20, For: "a file that is to be replaced"}

// Refusal says that a file was kept, since a write would have lost it.
type Refusal struct {
	IsInput bool // if so, not even a Guard's Force replaces it
	why     msg.Message
}

func (r *Refusal) Error() string { return r.why.String() }

// Say implements msg.Speaker.
func (r *Refusal) Say() msg.Message { return r.why }

// MayReplace returns a Refusal if a file of another sort has that name.
func (s Sort) MayReplace(files Files, name string) error {
	if slices.Contains(s.Endings, strings.ToLower(filepath.Ext(name))) {
		return nil
	}
	old, err := replaced(files, name)
	if err != nil || len(old) == 0 || s.Holds != nil && s.Holds(old) {
		return err
	}
	return &Refusal{why: msg.New("%s is there already and is not %s, so it is not replaced", name, s.Name)}
}

// replaced returns what a write to name would lose.
func replaced(files Files, name string) ([]byte, error) {
	if disk, ok := files.(interface{ replaces(name string) bool }); ok && !disk.replaces(name) {
		return nil, nil
	}
	old, err := ReadBytes(files, name, largestReplaced)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return old, nil
	}
	return nil, &Refusal{why: msg.New("%s is not replaced, since it cannot be read to see what it is: %s", name, Reason(err))}
}

// Guard is the disk as one run of a command uses it. It knows what the run has read, and
// decides what its output may replace: never an input, nor a file of another sort, and
// under a name that the command made up, only what the command wrote.
//
// The zero Guard is ready, and it is safe for concurrent use.
type Guard struct {
	Disk
	// Force lets an output replace any file but an input.
	Force bool

	mu     sync.Mutex
	inputs []fs.FileInfo
}

// Open implements Files, and notes the file as an input.
func (g *Guard) Open(name string) (io.ReadCloser, error) {
	g.Reads(name)
	return g.Disk.Open(name)
}

// Reads notes inputs that are read in some other way than by Open. The name "-" stands for standard input.
func (g *Guard) Reads(names ...string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, name := range names {
		info, err := os.Stat(name)
		if name == "-" {
			info, err = os.Stdin.Stat()
		}
		if err == nil && info.Mode().IsRegular() {
			g.inputs = append(g.inputs, info)
		}
	}
}

// MayWrite returns a Refusal unless the file that the user named may be replaced by one of that sort.
func (g *Guard) MayWrite(name string, sort Sort) error {
	if err := g.refuseInput(name); err != nil || g.Force {
		return err
	}
	return sort.MayReplace(g.Disk, name)
}

func (g *Guard) refuseInput(name string) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	output, _ := os.Stat(name) // without it there is nothing to lose, or writing will say what is wrong
	if slices.ContainsFunc(g.inputs, func(input fs.FileInfo) bool { return os.SameFile(input, output) }) {
		return &Refusal{IsInput: true, why: msg.New("%s is an input of this command, so it is not replaced", name)}
	}
	return nil
}

// Seal is the form of a last line that holds a checksum, %08x, of all before it. By it a
// file that gridlang wrote is known from one that it did not, or that was changed afterwards.
type Seal string

// On returns content with the seal after it.
func (s Seal) On(content []byte) []byte {
	return fmt.Appendf(content, string(s)+"\n", crc32.ChecksumIEEE(content))
}

// Unbroken reports whether content is as On returned it.
func (s Seal) Unbroken(content []byte) bool {
	end := len(content) - len(s.On(nil))
	return end >= 0 && bytes.Equal(s.On(content[:end:end]), content)
}
