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

	forms = [...][]func() *regexp.Regexp{Moodle: {moodleName}, Canvas: {canvasAnonymous, canvasName}}
)

// lazyRegexp compiles a pattern when it is first used, so that other commands do not pay for it as they start.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// label is what a platform put in the name of an entry of a download.
type label struct {
	Student
	fileID string
	file   string // the student's own name for the file; "" for a folder of Moodle's
}

func (p Platform) label(name string) (l label, ok bool) {
	for _, form := range forms[p] {
		if m := form().FindStringSubmatch(name); m != nil && p == Moodle {
			// Its ids do not join downloads: it gives a student another in each assignment.
			return label{Student{Name: m[1], ID: m[2], Platform: p, key: "moodle/" + fold(m[1])}, "", m[3]}, true
		} else if m != nil {
			student := canvasLate().ReplaceAllString(m[1], "")
			return label{Student{Name: student, ID: m[2], Late: student != m[1], Platform: p, key: "canvas/" + fold(student) + "/" + m[2]}, m[3], m[4] + m[5]}, true
		}
	}
	return l, false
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
			name = strings.TrimSuffix(name, "/")
			l, ok := p.label(name)
			if _, isAnswer := m.byName(name); !ok || isAnswer {
				continue
			}
			count++
			// Anybody may put numbers in a name. Canvas gives no two users one id, and no two files.
			if p == Canvas && (!claim(owners, "user"+l.ID, l.Name) || l.fileID != "" && !claim(owners, l.fileID, l.ID)) {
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

// readDownload reads the entries of a platform's download.
func readDownload(in place) *grouping {
	r := &grouping{place: in, how: msg.New("a download from Moodle")}
	if in.platform == Canvas {
		r.how = msg.New("a download from Canvas")
	}
	return r.group(func(e *entry) (Student, bool) {
		name, below, _ := strings.Cut(strings.TrimPrefix(e.path, in.top), "/")
		l, ok := in.platform.label(name)
		e.shown = path.Join(l.file, below)
		e.called = path.Base(e.shown)
		return l.Student, ok
	})
}

// hasOneName reports whether the students are all called the same, numbers apart. So
// they are in blind marking, whatever the platform's word for a participant is.
func (r *grouping) hasOneName() bool {
	bare := func(s *Student) string { return strings.Trim(Letters(s.Name), "0123456789") }
	return !slices.ContainsFunc(r.students, func(s *Student) bool { return bare(s) != bare(r.students[0]) })
}
