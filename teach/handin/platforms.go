package handin

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gridlang/gridlang/internal/msg"
)

// Platform is what gave a student an id.
type Platform int

// The platforms.
const (
	NoPlatform Platform = iota
	Moodle
	Canvas
)

var (
	// Moodle writes NAME_ID_assignsubmission_PLUGIN. That is a folder, which some
	// versions end with one more underscore, or it is followed by _FILE, as it always
	// was before 3.1. NAME may be a group's, and the default group has no ID.
	moodleName = lazyRegexp(`(?s)^(.*?)(?:_(\d+))?_assignsubmission_[a-z0-9]+(?:_(.*))?$`)

	// Canvas writes NAME_USERID_FILEID_FILE, or for typed text and links NAME_USERID_text.html.
	canvasName = lazyRegexp(`(?s)^([^\s.]*?)_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
	// With anonymous marking there is no name, and a code stands for the user.
	canvasAnonymous = lazyRegexp(`(?s)^((?:LATE_)?anon)_([[:alnum:]]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`)
	// Late work has LATE after the name; older versions write it in lower case, the oldest after a hyphen.
	canvasLate = lazyRegexp(`^LATE_|_LATE$|[_-]late$`)
)

// lazyRegexp compiles a pattern when it is first used, so that other commands do not pay for it as they start.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// label is what a platform put in the name of an entry of a download.
type label struct {
	student, id, fileID string
	late                bool
	file                string // the student's own name for the file; "" for a folder of Moodle's
}

func (p Platform) label(name string) (l label, ok bool) {
	if p == Moodle {
		if m := moodleName().FindStringSubmatch(name); m != nil {
			return label{student: m[1], id: m[2], file: m[3]}, true
		}
		return l, false
	}
	m := canvasAnonymous().FindStringSubmatch(name)
	if m == nil {
		m = canvasName().FindStringSubmatch(name)
	}
	if m == nil {
		return l, false
	}
	student := canvasLate().ReplaceAllString(m[1], "")
	return label{student: student, id: m[2], fileID: m[3], late: student != m[1], file: m[4] + m[5]}, true
}

// FromPlatform reports whether a part of a path, written with slashes, is named as Moodle or Canvas would name it.
func FromPlatform(path string) bool {
	for part := range strings.SplitSeq(path, "/") {
		_, fromMoodle := Moodle.label(part)
		if _, fromCanvas := Canvas.label(part); fromMoodle || fromCanvas {
			return true
		}
	}
	return false
}

// platformOf returns the platform that wrote most of some names, and how many it wrote.
func (m *matcher) platformOf(names []string) (best Platform, most int) {
	for _, p := range []Platform{Moodle, Canvas} {
		count, owners := 0, map[string]string{}
		for _, name := range names {
			l, ok := p.label(name)
			if _, isAnswer := m.byName(name); !ok || isAnswer {
				continue
			}
			count++
			// Anybody may put numbers in a name. Canvas gives no two users one id, and no two files.
			if p == Canvas && !(claim(owners, "user"+l.id, l.student) && (l.fileID == "" || claim(owners, l.fileID, l.id))) {
				count = 0
				break
			}
		}
		if count > most {
			best, most = p, count
		}
	}
	return best, most
}

// claim gives a key to its owner, and reports whether it was nobody else's.
func claim(owners map[string]string, key, owner string) bool {
	other, taken := owners[key]
	owners[key] = owner
	return !taken || other == owner
}

// read reads the entries of a platform's download, whose names stand after top.
func (p Platform) read(in place, top string) *reading {
	r := &reading{place: in, how: msg.New("a download from Moodle")}
	if p == Canvas {
		r.how = msg.New("a download from Canvas")
	}
	return r.group(func(e *entry) (Student, bool) {
		name, below, _ := strings.Cut(strings.TrimPrefix(e.path, top), "/")
		l, ok := p.label(name)
		e.shown = path.Join(l.file, below)
		e.called = path.Base(e.shown)
		key := "moodle/" + fold(l.student) // which gives a student another id in each assignment
		if p == Canvas {
			key = "canvas/" + fold(l.student) + "/" + l.id
		}
		return Student{Name: l.student, ID: l.id, Late: l.late, Platform: p, key: key}, ok
	})
}

// hasOneName reports whether the students are all called the same, numbers apart. So
// they are in blind marking, whatever the platform's word for a participant is.
func (r *reading) hasOneName() bool {
	bare := func(s *Student) string { return strings.Trim(Letters(s.Name), "0123456789") }
	return !slices.ContainsFunc(r.students, func(s *Student) bool { return bare(s) != bare(r.students[0]) })
}
