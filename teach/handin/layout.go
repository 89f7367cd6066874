package handin

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/teach/course"
)

// grouping is the students that a place has under one layout.
type grouping struct {
	place
	how      msg.Message // the layout, as a noun phrase
	pattern  string      // that asks for it, unless it is a platform's
	students []*Student
	ignored  []entry
}

// group gives each entry to the student that whose names, and returns r.
func (r *grouping) group(whose func(*entry) (Student, bool)) *grouping {
	found := map[[2]string]*Student{}
	for _, e := range r.entries {
		s, ok := whose(&e)
		if !ok {
			if !e.isFolder() {
				r.ignored = append(r.ignored, e)
			}
			continue
		}
		key := [2]string{fold(s.Name), s.ID}
		if found[key] == nil {
			found[key], r.students = &s, append(r.students, &s)
		}
		found[key].entries, found[key].Late = append(found[key].entries, e), found[key].Late || s.Late
	}
	return r
}

// readWhole takes all that a place holds as the work of one student, who has its name. Top is not shown in paths.
func readWhole(in place, top string) *grouping {
	r := &grouping{place: in, pattern: wholePath, how: msg.New("one student's work")}
	return r.group(func(e *entry) (Student, bool) {
		e.shown, e.called = strings.TrimPrefix(e.path, top), path.Base(e.path)
		return Student{Name: in.name, where: in.where}, true
	})
}

// namesIn returns the names of the folders and the files directly in top, but for a teacher's paperwork.
// A folder's ends in a slash.
func namesIn(entries []entry, top string) (names []string) {
	seen := map[string]bool{"": true}
	for _, e := range entries {
		rest, inside := strings.CutPrefix(e.path, top)
		name := strings.SplitAfterN(rest, "/", 2)[0]
		if inside && isNew(seen, name) && (!isPaperwork(name) || FromPlatform(name)) {
			names = append(names, name)
		}
	}
	return names
}

// hasRecords reports whether grid learn or the playground made a folder.
func hasRecords(entries []entry, top string) bool {
	return slices.ContainsFunc(entries, func(e entry) bool { return e.path == top+course.ProgressFile || e.path == top+course.ManifestFile })
}

// lookInto passes through the folders that only wrap the rest, and notes the names where the place first branches.
func (m *matcher) lookInto(p place) place {
	for ; ; p.top += p.inside[0] {
		p.inside = namesIn(p.entries, p.top)
		p.platform, p.labelled = m.platformOf(p.inside)
		if len(p.inside) != 1 || !strings.HasSuffix(p.inside[0], "/") || p.labelled > 0 || hasRecords(p.entries, p.top) {
			return p
		}
	}
}

// isDownload asks for most of the names, or half if they are Moodle's, which nobody writes by chance.
func (p place) isDownload() bool { return 2*p.labelled+count(p.platform == Moodle) > len(p.inside) }

// readPlace reads a place. It gives several groupings only for a place that holds nothing but downloads.
func (c *Class) readPlace(ctx context.Context, in place, options Options) ([]*grouping, error) {
	if !options.OneStudent {
		in.entries = withoutFeedback(in.entries)
		in = c.unpackSole(in)
	}
	in = c.lookInto(in)
	var r *grouping
	switch {
	case len(in.entries) == 0:
		return nil, nil
	case options.Students != nil:
		r = c.readBy(options.Students, in)
	case in.isDownload():
		return []*grouping{readDownload(in)}, nil
	default:
		if downloads := c.readDownloads(in); downloads != nil {
			return downloads, nil
		}
		var doubt *Doubt
		if r, doubt = c.readPlain(ctx, in); doubt != nil {
			return nil, doubt
		}
	}
	r.heedRecords(c.course.ID)
	return []*grouping{r}, nil
}

// unpackSole returns the zip that a place holds, if it holds nothing else, and otherwise the place.
func (c *Class) unpackSole(in place) place {
	if names := namesIn(in.entries, ""); len(names) == 1 {
		sole := in.entries[slices.IndexFunc(in.entries, func(e entry) bool { return strings.HasPrefix(e.path, names[0]) })]
		if inner, ok, err := c.openDownload(sole); ok && err == nil && !strings.Contains(sole.path, "/") {
			return place{where: path.Join(in.where, sole.path), name: stem(sole.path), entries: withoutFeedback(inner)}
		}
	}
	return in
}

// readDownloads returns a grouping for each folder or zip in a place, if every one is a platform's download.
func (c *Class) readDownloads(in place) (groupings []*grouping) {
	for _, name := range in.inside {
		inner := place{where: path.Join(in.where, in.top, name)}
		for _, e := range in.entries {
			if e.path == in.top+name && isZip(name) {
				inner.entries, _, _ = c.openDownload(e) // one that cannot be read is taken for a student's, whose row says why
			} else if rest, inside := strings.CutPrefix(e.path, in.top+name); inside && rest != "" && !isZip(name) {
				e.path = rest
				inner.entries = append(inner.entries, e)
			}
		}
		r := readDownload(c.lookInto(inner))
		if !r.isDownload() || r.platform == Canvas && len(r.students) < 2 { // one student's own lab_3_1_x.grid looks the same as Canvas's
			return nil
		}
		groupings = append(groupings, r)
	}
	return groupings
}

// heedRecords names a student whose work is one zip as the zip's record does, unless that is the
// name of somebody else's folder or file. A zip for other sets makes no row beside one of the same name.
// Only the zip's own row depends on what it records.
func (r *grouping) heedRecords(setID string) {
	if r.pattern == wholePath || isZip(r.pattern) {
		return
	}
	var found []string
	for _, s := range r.students {
		found = append(found, Letters(s.Name))
	}
	for i, s := range r.students {
		zip := s.entries[0]
		if len(s.entries) > 1 || stem(path.Base(zip.path)) != s.Name {
			continue
		}
		record := recordOf(zip)
		name := strings.TrimSpace(record.Student)
		isOurs := setID == "" || len(record.Sets) == 0
		for _, set := range record.Sets {
			isOurs = isOurs || set.ID == setID || set.ID == ""
		}
		wanted := Letters(name)
		bears := func(own string) bool { return strings.Contains(own, wanted) }
		switch others := slices.ContainsFunc(found[:i], bears) || slices.ContainsFunc(found[i+1:], bears); {
		case wanted == "":
		case others && !isOurs:
			r.ignored, r.students[i] = append(r.ignored, zip), nil
		case others && !bears(found[i]):
			s.notes = append(s.notes, msg.New("the zip says that it is the work of %s", quote(name)))
		default:
			if s.Name, s.key, s.isRecorded = name, "", true; others || !bears(found[i]) {
				s.ID = zip.path
			}
		}
	}
	r.students = slices.DeleteFunc(r.students, func(s *Student) bool { return s == nil })
}

// recordOf returns the record in a zip of the playground's. Any other file's is empty.
func recordOf(zip entry) (record course.Manifest) {
	if !isZip(zip.path) {
		return record
	}
	entries, opened, err := zip.unzip("", maxStudentFiles)
	if err != nil {
		return record
	}
	defer opened.Close()
	// Unpacked and packed again, it has one more folder round it.
	top := ""
	if names := namesIn(entries, ""); len(names) == 1 && !hasRecords(entries, "") {
		top = names[0]
	}
	if i := slices.IndexFunc(entries, func(e entry) bool { return e.path == top+course.ManifestFile }); i >= 0 {
		return readManifest(entries[i])
	}
	return record
}

// readManifest reads the record in a zip of the playground's. One that cannot be read records nothing.
func readManifest(e entry) course.Manifest {
	text, _ := e.read(course.ManifestLimit)
	manifest, _ := course.ParseManifest(text)
	return manifest
}
