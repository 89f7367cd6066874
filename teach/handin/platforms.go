package handin

import (
	"regexp"
	"strings"
	"sync"
)

// platform is what says whose a file is.
type platform int

const (
	noPlatform platform = iota // only the name of a folder or a file
	moodle
	canvas
	// selfContained is a whole folder or archive of one student's. Its name may be
	// one that many share, such as week3-work, so where it was found serves as its id.
	selfContained
)

// label is what a platform put in an entry's name.
type label struct {
	platform    platform
	student, id string
	late        bool
	file        string // the student's own name for the file; "" for a folder of Moodle's
}

var (
	// Moodle writes NAME_ID_assignsubmission_PLUGIN. That is a folder, which some
	// versions end with one more underscore, or it is followed by _FILE, as it always
	// was before 3.1. NAME may be a group's, and the default group has no ID.
	moodleName = lazyRegexp(`(?s)^(.*?)(?:_(\d+))?_assignsubmission_[a-z0-9]+(?:_(.*))?$`)

	// Canvas writes NAME_USERID_FILEID_FILE, or for typed text and links NAME_USERID_text.html.
	canvasName = lazyRegexp(`(?s)^([^\s.]*?)_(\d+)_(?:\d+_(.+)|((?:text|link)\.html))$`)
	// With anonymous marking there is no name, and a code stands for the user.
	canvasAnonymous = lazyRegexp(`(?s)^((?:LATE_)?anon)_([[:alnum:]]+)_(?:\d+_(.+)|((?:text|link)\.html))$`)
	// Late work has LATE after the name; older versions write it in lower case, the oldest after a hyphen.
	canvasLate = lazyRegexp(`^LATE_|_LATE$|[_-]late$`)
)

// lazyRegexp compiles a pattern when it is first used, so that other commands do not pay for it as they start.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// readLabel reads the name of an entry of a download.
func readLabel(name string) label {
	if m := moodleName().FindStringSubmatch(name); m != nil {
		return label{platform: moodle, student: m[1], id: m[2], file: m[3]}
	}
	m := canvasAnonymous().FindStringSubmatch(name)
	if m == nil {
		m = canvasName().FindStringSubmatch(name)
	}
	if m == nil {
		return label{}
	}
	student := canvasLate().ReplaceAllString(m[1], "")
	return label{platform: canvas, student: student, id: m[2], late: student != m[1], file: m[3] + m[4]}
}

// FromPlatform reports whether a part of a path, written with slashes, is named as Moodle or Canvas would name it.
func FromPlatform(path string) bool {
	for part := range strings.SplitSeq(path, "/") {
		if readLabel(part).platform != noPlatform {
			return true
		}
	}
	return false
}
