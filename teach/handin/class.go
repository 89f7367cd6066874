// Package handin reads what a class handed in: it finds the students in folders
// and in the downloads of Moodle and Canvas, and gives each file to its exercise.
//
// Each path has one layout, which says whose each file is. It is taken from the names at
// the top, so nothing inside a student's folder or zip can reach another student. Where
// the layout is in doubt, nobody is found, and a [Doubt] holds the readings to choose from.
//
// No text is kept but that of the student who is being read, so memory does not grow with the class.
package handin

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/teach/course"
)

// Class is the students that were found. Their files can be read until it is closed.
type Class struct {
	Students []*Student
	Layouts  []msg.Message // how the paths were read
	Ignored  []string      // the files that are nobody's, such as a list of the class
	Problems []error       // for each named path that could not be read
	ByFile   bool          // as in Options

	*matcher
	opened []io.Closer
	held   int64 // the bytes of the downloads that were inflated from others
}

// Student is one row of a gradebook: a person, or a group. Its text is as it was found.
type Student struct {
	Name, ID string
	Late     bool
	Platform Platform // that gave the ID
	OtherIDs []string // Moodle's for the same student, in other downloads

	isLoose bool // named by a file, and not by a folder or a zip
	entries []entry
	notes   []msg.Message
}

// Options says where to look, and what for.
type Options struct {
	Files  fs.FS // holds the paths
	Course *course.Course
	Folder string // the name of the exercises' folder, by which answers to them are told from other weeks'
	// Students, unless it is nil, says where the names stand.
	Students *Pattern
	// Exclude, unless it is nil, tells the files and folders that are no hand-ins, though they lie among them.
	Exclude func(fs.FileInfo) bool
	// OneStudent takes all that is found as the work of one student.
	OneStudent bool
	// ByFile takes each file that is named, and each script in and below the folders, for a student who is called by its
	// path, and who answers the course's first exercise. What cannot be read is among them, to score nothing.
	ByFile bool
}

// Find finds the students in folders, zips and single files, in the order of
// their names. The error is a [*Doubt], or an interruption.
func Find(ctx context.Context, paths []string, options Options) (*Class, error) {
	c := &Class{matcher: newMatcher(options.Course, options.Folder), ByFile: options.ByFile}
	if c.ByFile {
		c.findFiles(paths, options)
		return c, nil
	}
	var readings []*reading
	for _, p := range c.places(paths, options) {
		found, err := c.readPlace(ctx, p, options)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			c.Close()
			return nil, err
		}
		readings = append(readings, found...)
	}
	c.join(readings)
	c.describe(readings)
	slices.SortStableFunc(c.Students, func(a, b *Student) int {
		return cmp.Or(cmp.Compare(fold(a.Name), fold(b.Name)), cmp.Compare(a.ID, b.ID))
	})
	return c, nil
}

// Close lets go of the zips.
func (c *Class) Close() {
	for _, file := range c.opened {
		_ = file.Close() // it was only read
	}
}

// place is what has one layout: a folder, a zip, or all the files that were named singly.
type place struct {
	where   string // as the teacher knows it
	name    string // of the folder or the zip
	entries []entry
}

func (c *Class) places(paths []string, options Options) (places []place) {
	var single place
	for i, name := range paths {
		if slices.ContainsFunc(paths[:i], func(earlier string) bool { return path.Clean(earlier) == path.Clean(name) }) {
			continue
		}
		info, err := fs.Stat(options.Files, name)
		if err != nil {
			c.Problems = append(c.Problems, cannotRead(name, err))
			continue
		}
		p := place{where: name, name: norm.NFC.String(info.Name())}
		file := newEntry(options.Files, name, p.name, info)
		if info.IsDir() {
			p.entries, err = options.list(name, "")
		} else if inner, ok, failed := c.openDownload(file); ok {
			p.name, p.entries, err = stem(p.name), inner, failed
		} else if slices.ContainsFunc(single.entries, func(e entry) bool { return fold(e.path) == fold(file.path) }) {
			p.name, p.entries = path.Base(path.Dir(name)), []entry{file} // files of one name are not one student's
		} else {
			single.entries = append(single.entries, file)
			single.where, single.name = cmp.Or(single.where, path.Dir(name)), path.Base(path.Dir(name))
			continue
		}
		if err != nil {
			c.Problems = append(c.Problems, cannotRead(name, err))
		}
		places = append(places, p)
	}
	if single.entries != nil {
		places = append(places, single)
	}
	return places
}

// openDownload lists a file if it is a zip, and not one that its name or its record shows to be a student's.
func (c *Class) openDownload(file entry) (entries []entry, ok bool, err error) {
	if !isZip(file.path) || FromPlatform(path.Base(file.path)) || recordedName(file) != "" {
		return nil, false, nil
	}
	const maxHeld = 256 << 20
	if file.packed {
		c.held += file.size
	}
	if c.held > maxHeld {
		return nil, true, msg.Error("the downloads inside downloads are too large together; unpack the outer one")
	}
	entries, opened, err := file.unzip("", maxDownloadFiles)
	if err == nil {
		c.opened = append(c.opened, opened)
	}
	return entries, true, err
}

func (c *Class) findFiles(paths []string, options Options) {
	seen := map[string]bool{}
	add := func(e entry) {
		if e.shown = e.path; !seen[path.Clean(e.path)] {
			seen[path.Clean(e.path)], c.Students = true, append(c.Students, &Student{Name: e.path, entries: []entry{e}})
		}
	}
	for _, name := range paths {
		info, err := fs.Stat(options.Files, name)
		var below []entry
		if err == nil && info.IsDir() {
			below, err = options.list(name, "")
		} else if err == nil {
			info, err = fs.Lstat(options.Files, name)
		}
		if err != nil {
			c.Problems = append(c.Problems, cannotRead(name, err))
			add(entry{path: name, err: err})
		} else if !info.IsDir() && (options.Exclude == nil || !options.Exclude(info)) {
			add(newEntry(options.Files, name, name, info))
		}
		for _, e := range below {
			isFolder := e.isFolder()
			if e.path = path.Join(name, e.path); isFolder && e.err != nil || !isFolder && isScript(e.path) {
				add(e)
			} else if !isFolder {
				c.Ignored = append(c.Ignored, e.path)
			}
		}
	}
}

// join makes the class of several readings. One student's rows in several become one, where both
// have the name on the same authority, and it is that student's alone in each. Other namesakes
// keep their own rows, so that nobody's file can take the place of another's.
func (c *Class) join(readings []*reading) {
	type identity struct {
		layout   layout
		name, id string
	}
	identify := func(r *reading, s *Student) identity {
		if r.layout == fromMoodle { // which gives a student another id in each assignment
			return identity{r.layout, fold(s.Name), ""}
		}
		return identity{r.layout, fold(s.Name), s.ID}
	}
	shared, named, rows := map[identity]bool{}, map[identity]bool{}, map[string]int{}
	for _, r := range readings {
		seen, isBlind := map[identity]bool{}, r.layout == fromMoodle && r.hasOneName()
		for _, s := range r.students {
			who := identify(r, s)
			shared[who], named[who], seen[who] = shared[who] || seen[who], named[who] || !isBlind, true
		}
	}
	first := map[identity]*Student{}
	for _, r := range readings {
		for _, s := range r.students {
			who := identify(r, s)
			if row := first[who]; row != nil && r.layout != oneStudent && !shared[who] && named[who] && !r.recorded[s] {
				row.merge(s, r.where)
				continue
			}
			if c.Students = append(c.Students, s); !r.recorded[s] {
				first[who] = s
				rows[who.name]++
			}
		}
		c.Ignored = append(c.Ignored, r.ignored...)
	}
	for _, r := range readings {
		for _, s := range r.students {
			if who := identify(r, s); rows[who.name] > 1 && named[who] && !r.recorded[s] && !(r.layout == fromCanvas && r.hasOneName()) {
				s.notes = append(s.notes, msg.New("another row has the same name"))
				if r.layout == oneStudent {
					s.ID = r.where
				}
			}
		}
	}
}

// merge adds the same student's work from another place.
func (s *Student) merge(other *Student, where string) {
	s.entries, s.Late = append(s.entries, other.entries...), s.Late || other.Late
	if other.ID != s.ID {
		s.OtherIDs = append(s.OtherIDs, other.ID)
		s.notes = append(s.notes, msg.New("joined by name with id %s of another download", quote(other.ID)))
	} else if s.Platform == NoPlatform && s.Name != soleStudent {
		s.notes = append(s.notes, msg.New("joined by name with the work in %s", quote(where)))
	}
}

// describe says how the paths were read, with one line for all that were read alike.
func (c *Class) describe(readings []*reading) {
	var hows []msg.Message
	wheres := map[string][]string{}
	for _, r := range readings {
		key := r.how.String()
		if wheres[key] = append(wheres[key], r.where); len(wheres[key]) == 1 {
			hows = append(hows, r.how)
		}
	}
	for _, how := range hows {
		c.Layouts = append(c.Layouts, msg.New("%s: read as %s", listFiles(wheres[how.String()]), how))
	}
}

// fold returns a name as it is compared: without case, and with one space between its words.
func fold(name string) string { return strings.Join(words(name), " ") }
