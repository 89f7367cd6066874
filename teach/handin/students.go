package handin

import (
	"fmt"
	"slices"
	"strings"
)

// Student is one row of a gradebook: a person, or a group. Its text is as it was found.
type Student struct {
	Name, ID string
	Late     bool

	platform platform
	origins  []*node // the folders in which the student was found
	roots    []*node // the student's files and folders
	notes    []string
}

// add gives files, found in the folder origin, to the student whom a label names.
func (c *Class) add(origin *node, l label, roots ...*node) *Student {
	key := strings.ToLower(l.student)
	if l.platform == canvas { // its ids last, while a name may change between two downloads
		key = "\x00" + l.id
	}
	i := slices.IndexFunc(c.byName[key], func(s *Student) bool { return s.platform == l.platform && s.ID == l.id })
	if i < 0 {
		s := &Student{Name: l.student, ID: l.id, platform: l.platform}
		i, c.byName[key], c.Students = len(c.byName[key]), append(c.byName[key], s), append(c.Students, s)
	}
	s := c.byName[key][i]
	if !slices.Contains(s.origins, origin) {
		s.origins = append(s.origins, origin)
	}
	s.Late, s.roots = s.Late || l.late, append(s.roots, roots...)
	return s
}

// joinNamesakes makes one row of a name that stands once in each of several of
// Moodle's downloads, since Moodle gives a student another id in each assignment.
// Other namesakes keep their own rows, so that nobody's file can take the place of another's.
func (c *Class) joinNamesakes() {
	const anonymous = "participant" // what Moodle calls everybody in blind marking
	joined := map[*Student]bool{}
	for name, namesakes := range c.byName {
		first, origins, joinable := namesakes[0], map[*node]bool{}, true
		for _, s := range namesakes {
			for _, origin := range s.origins {
				joinable, origins[origin] = joinable && s.platform == moodle && !origins[origin], true
			}
			if s.platform == noPlatform && len(s.origins) > 1 {
				s.notes = append(s.notes, fmt.Sprintf("joined by name from %d places", len(s.origins)))
			}
		}
		switch {
		case len(namesakes) == 1 && first.platform == selfContained:
			first.ID = ""
		case len(namesakes) == 1, name == anonymous:
		case joinable:
			for _, s := range namesakes[1:] {
				first.roots, joined[s] = append(first.roots, s.roots...), true
				first.notes = append(first.notes, "joined by name with id "+quote(s.ID)+" of another download")
			}
		default:
			for _, s := range namesakes {
				s.notes = append(s.notes, "another row has the same name")
			}
		}
	}
	c.Students = slices.DeleteFunc(c.Students, func(s *Student) bool { return joined[s] })
}
