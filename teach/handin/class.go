// Package handin reads what a class handed in: it finds the students in folders
// and in the downloads of Moodle and Canvas, and gives each file to its exercise.
//
// Finding the students reads only names. A student's files, and the zips among
// them, are read when that student is marked, so memory does not grow with the class.
package handin

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/teach/course"
)

// maxHeldBytes bounds the downloads inside downloads, which stay in memory while the class is marked.
const maxHeldBytes = 256 << 20

// Class is the students that were found. Their files can be read until it is closed.
type Class struct {
	Students []*Student // by name
	Ignored  []string   // files that belong to nobody, such as a list of the class
	Problems []error    // for each named path that could not be read

	matcher  *matcher
	releases []func()
	held     int64
	byName   map[string][]*Student
}

// Options says what to look for.
type Options struct {
	Course *course.Course
	// Exclude lists files and folders that are no hand-ins, though they may lie among them.
	Exclude []string
	// OneStudent takes all that is found as the work of one student.
	OneStudent bool
}

// Find finds the students in folders, zips and single files.
func Find(paths []string, options Options) *Class {
	c := &Class{matcher: newMatcher(options.Course), byName: map[string][]*Student{}}
	var exclude, seen []fs.FileInfo
	for _, name := range options.Exclude {
		if info, err := os.Stat(name); err == nil {
			exclude = append(exclude, info)
		}
	}
	looseFiles := &node{isFolder: true}
	for _, name := range paths {
		info, err := os.Stat(name)
		if err != nil {
			c.Problems = append(c.Problems, safefile.Cannot("read", name, err))
			continue
		}
		if slices.ContainsFunc(seen, func(other fs.FileInfo) bool { return os.SameFile(info, other) }) {
			continue
		}
		seen = append(seen, info)
		root := readDisk(name, info, exclude, 0)
		if full, err := filepath.Abs(name); err == nil {
			root.name = filepath.Base(full) // "." is nobody's name
		}
		switch {
		case options.OneStudent:
			c.add(looseFiles, label{student: "submission"}, root)
		case root.isFolder || root.isZip():
			if err := c.search(root, name); err != nil {
				c.Problems = append(c.Problems, fmt.Errorf("cannot read %s: %s", name, reason(err)))
			}
		default:
			looseFiles.children = append(looseFiles.children, root)
			looseFiles.name = filepath.Base(filepath.Dir(name))
		}
	}
	c.addEntries(looseFiles)
	c.joinNamesakes()
	slices.SortStableFunc(c.Students, func(a, b *Student) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.ID, b.ID))
	})
	return c
}

// Close lets go of the zips.
func (c *Class) Close() {
	for _, release := range c.releases {
		release()
	}
}
