package grade

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/exercise"
)

// File is a submission that has not been read yet.
type File struct {
	Name string
	Err  error // why it cannot be marked, if that is known already
}

// Found is what Collect found.
type Found struct {
	Files   []File
	Missing []error  // for each named path that is not there; it is among the Files too
	Skipped []string // the files in folders that do not end in .grid
}

// Collect lists the named files, and the .grid files in and below the named
// folders, each once. It passes over the exercise itself and, within folders,
// names that start with a dot. What cannot be read is listed, to score nothing.
func Collect(exerciseName string, paths []string) Found {
	c := collector{seen: map[string]bool{}}
	c.exercise, _ = os.Stat(exerciseName) // if it is gone, no folder holds it
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			err = safefile.Cannot("read", path, err)
			c.Missing = append(c.Missing, err)
			c.add(File{path, err})
		case info.IsDir():
			c.search(path)
		default:
			c.add(File{Name: path})
		}
	}
	return c.Found
}

type collector struct {
	Found
	exercise fs.FileInfo
	seen     map[string]bool
}

func (c *collector) add(file File) {
	if info, err := os.Lstat(file.Name); err == nil && os.SameFile(info, c.exercise) {
		return
	}
	if key := filepath.Clean(file.Name); !c.seen[key] {
		c.seen[key] = true
		c.Files = append(c.Files, file)
	}
}

func (c *collector) search(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		c.add(File{folder, safefile.Cannot("read", folder, err)})
	}
	for _, entry := range entries {
		name := filepath.Join(folder, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			c.search(name)
		case !strings.EqualFold(filepath.Ext(name), ".grid"):
			c.Skipped = append(c.Skipped, name)
		default:
			c.add(File{Name: name})
		}
	}
}

// read follows no link: an error quotes the line that it is on, so a link in a
// learner's repository would show him any file that the marker can read.
func (f File) read() (*diag.Source, error) {
	if f.Err != nil {
		return nil, f.Err
	}
	if info, err := os.Lstat(f.Name); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		return nil, errors.New("the file is a link to another; hand in the file itself")
	} else if err == nil && !info.Mode().IsRegular() { // a pipe or a device could keep it waiting for ever
		return nil, safefile.Cannot("read", f.Name, errors.New("it is not an ordinary file"))
	}
	text, err := safefile.ReadText(safefile.Disk{}, f.Name, exercise.SubmissionLimit)
	return &diag.Source{Name: f.Name, Text: text}, err
}
