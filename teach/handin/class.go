// Package handin reads what a class handed in: it finds the students in folders
// and in the downloads of Moodle and Canvas, and gives each file to its exercise.
//
// Each path has one layout, which says whose each file is. It is taken from the names at
// the top, so nothing inside a student's folder or zip can reach another student. Where
// the layout is in doubt, nobody is found, and a [Doubt] holds the layouts to choose from.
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

	key        string // that the same student has in another path, or "" if there is no telling
	where      string // the path, if all of it is this student's: its name may be one that many share, as week3-work is
	isLoose    bool   // named by a file, and not by a folder or a zip
	isRecorded bool   // named by what their zip holds, which must reach no other row
	entries    []entry
	notes      []msg.Message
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
	seen := map[string]bool{}
	paths = slices.DeleteFunc(slices.Clone(paths), func(name string) bool { return !isNew(seen, path.Clean(name)) })
	if c.ByFile {
		c.findFiles(paths, options)
		return c, nil
	}
	var groupings []*grouping
	places := c.places(paths, options)
	if options.OneStudent {
		all := &place{where: strings.Join(paths, ", "), name: "submission", entries: []entry{{path: "/"}}} // an empty folder is marked too
		for _, p := range places {
			all.entries = append(all.entries, p.entries...)
		}
		places, options.Students = []*place{all}, &Pattern{text: wholePath}
	}
	for _, p := range places {
		found, err := c.readPlace(ctx, *p, options)
		if err = cmp.Or(ctx.Err(), err); err != nil {
			c.Close()
			return nil, err
		}
		groupings = append(groupings, found...)
	}
	c.join(groupings)
	c.describe(groupings)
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

// place is what has one layout: a folder, a zip, or the files of one folder that were named singly.
type place struct {
	where   string // as the teacher knows it
	name    string // of the folder or the zip
	entries []entry

	// What it shows from its top down to where it first branches, once lookInto has been there.
	top      string   // the folders that only wrap the rest
	inside   []string // the names there, as namesIn gives them
	platform Platform
	labelled int // how many of the names the platform wrote
}

func (c *Class) places(paths []string, options Options) (places []*place) {
	singles := map[string]*place{}
	for _, name := range paths {
		info, err := fs.Stat(options.Files, name)
		if err == nil {
			p, folder := &place{where: name, name: norm.NFC.String(info.Name())}, path.Dir(name)
			file, isDownload := newEntry(options.Files, name, p.name, info), false
			if info.IsDir() {
				p.entries, err = options.list(name, "")
			} else if p.entries, isDownload, err = c.openDownload(file); isDownload {
				p.name = stem(p.name)
			} else if singles[folder] != nil {
				singles[folder].entries = append(singles[folder].entries, file)
			} else {
				*p, singles[folder] = place{where: folder, name: path.Base(folder), entries: []entry{file}}, p
			}
			places = append(places, p)
		}
		if err != nil {
			c.Problems = append(c.Problems, cannotRead(name, err))
		}
	}
	return places
}

// openDownload lists a file if it is a zip, and not one that its name or its record shows to be a student's.
func (c *Class) openDownload(file entry) (entries []entry, ok bool, err error) {
	if !isZip(file.path) || FromPlatform(path.Base(file.path)) || recordOf(file).Student != "" {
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
		if e.shown = e.path; isNew(seen, path.Clean(e.path)) {
			c.Students = append(c.Students, &Student{Name: e.path, entries: []entry{e}})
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

// join makes the class of several groupings. The rows that have one key become one, if it is one student's
// alone in each grouping. Other namesakes keep their own rows, so that nobody's file can take the place of another's.
func (c *Class) join(groupings []*grouping) {
	shared, known := map[string]bool{"": true}, map[string]bool{} // a name is known once it is seen not to be everybody's
	for _, r := range groupings {
		seen := map[string]bool{}
		isBlind := r.hasOneName()
		for _, s := range r.students {
			shared[s.key] = !isNew(seen, s.key) || shared[s.key]
			known[fold(s.Name)] = known[fold(s.Name)] || s.Platform == NoPlatform || !isBlind
		}
	}
	first, namesakes := map[string]*Student{}, map[string][]*Student{}
	for _, r := range groupings {
		for _, s := range r.students {
			name := fold(s.Name)
			if row := first[s.key]; row != nil && !shared[s.key] && (known[name] || s.Platform == Canvas) {
				row.merge(s, r.where)
			} else if first[s.key], c.Students = s, append(c.Students, s); known[name] && !s.isRecorded {
				namesakes[name] = append(namesakes[name], s)
			}
		}
		for _, e := range r.ignored {
			c.Ignored = append(c.Ignored, e.path)
		}
	}
	for _, s := range c.Students {
		if len(namesakes[fold(s.Name)]) > 1 && !s.isRecorded {
			s.ID, s.notes = cmp.Or(s.ID, s.where), append(s.notes, msg.New("another row has the same name"))
		}
	}
}

// merge adds the same student's work from another place.
func (s *Student) merge(other *Student, where string) {
	s.entries, s.Late = append(s.entries, other.entries...), s.Late || other.Late
	if other.ID != s.ID {
		s.OtherIDs = append(s.OtherIDs, other.ID)
		s.notes = append(s.notes, msg.New("joined by name with id %s of another download", quote(other.ID)))
	} else if s.Platform == NoPlatform {
		s.notes = append(s.notes, msg.New("joined by name with the work in %s", quote(where)))
	}
}

// describe says how the paths were read, with one line for all that were read alike.
func (c *Class) describe(groupings []*grouping) {
	wheres := map[string][]string{}
	for _, r := range groupings {
		wheres[r.how.String()] = append(wheres[r.how.String()], r.where)
	}
	for _, r := range groupings {
		if key := r.how.String(); wheres[key] != nil {
			c.Layouts, wheres[key] = append(c.Layouts, msg.New("%s: read as %s", listFiles(wheres[key]), r.how)), nil
		}
	}
}

// isNew adds a key to a set, and reports whether it was not there.
func isNew(seen map[string]bool, key string) bool {
	was := seen[key]
	seen[key] = true
	return !was
}
