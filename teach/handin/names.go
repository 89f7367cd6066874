package handin

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

// copyMark is what browsers, file managers and Canvas add to the name of a second file: (1), -1, - Copy, copy 2.
var copyMark = lazyRegexp(`(?i)(?: ?\((\d{1,4})\)|-(\d{1,4})|(?: -)? copy(?: (\d{1,4}))?)$`)

// matcher tells which exercise a file answers. Exercises go by their index.
type matcher struct {
	course   *course.Course
	setNames []string // the letters of what a folder of answers to this set may be called
	lessons  []course.Lesson
	names    []string // each exercise's name, folded
}

func newMatcher(c *course.Course, folder string) *matcher {
	m := &matcher{course: c, lessons: c.Lessons}
	for _, name := range []string{folder, c.Title, c.Name} {
		if name = Letters(name); name != "" {
			m.setNames = append(m.setNames, name, name+"work") // grid learn keeps the answers to week in week-work
		}
	}
	for _, l := range c.Lessons {
		m.names = append(m.names, fold(norm.NFC.String(l.Name)))
	}
	return m
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == '_' || r == '-' }

// fold returns a name as it is compared: without case, and with one space between its words.
func fold(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), isSeparator), " ")
}

func isScript(name string) bool { return strings.EqualFold(path.Ext(name), course.Extension) }
func isText(name string) bool   { return strings.EqualFold(path.Ext(name), ".txt") }
func isZip(name string) bool    { return strings.EqualFold(path.Ext(name), ".zip") }

// Letters returns a name without case and punctuation.
func Letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(name))
}

// original returns the name of a file, folder or zip without its ending and the mark of a copy, and the copy's
// number. A bare number, as in week-2, is no such mark here: only after an exercise's name is it known for one.
func original(name string) (rest string, number int) {
	if isScript(name) || isText(name) || isZip(name) {
		name = stem(name)
	}
	if m := copyMark().FindStringSubmatch(name); m == nil || m[2] != "" {
		return name, 0
	}
	return trimOnce(name)
}

// isSet reports whether a folder or a zip is named as this set of exercises is.
func (m *matcher) isSet(name string) bool {
	name, _ = original(name)
	return slices.Contains(m.setNames, Letters(name))
}

// isTopic reports whether a folder is named for the set or for an exercise, and so for no student.
func (m *matcher) isTopic(folder string) bool {
	_, named := m.byName(folder)
	return named || m.isSet(folder)
}

// trimOnce takes one ending or one mark of a copy off a file's name. It returns the copy's number, or 0.
func trimOnce(name string) (rest string, number int) {
	if isScript(name) || isText(name) {
		return strings.TrimSuffix(name, path.Ext(name)), 0
	}
	m := copyMark().FindStringSubmatch(name)
	if m == nil {
		return name, 0
	}
	number, _ = strconv.Atoi(m[1] + m[2] + m[3]) // a copy without a number is the first
	return strings.TrimSuffix(name, m[0]), max(number, 1)
}

// nameMatch is a file's name read as that of an exercise.
type nameMatch struct{ lesson, copyNumber int }

// byName finds the exercise that a file is named after. It trims no more than
// it must, since an exercise's own name may end as a copy's does.
func (m *matcher) byName(name string) (match nameMatch, found bool) {
	const mostTrims = 8
	for range mostTrims {
		// Two exercises may differ only in what fold disregards, so the very name comes first.
		match.lesson = slices.IndexFunc(m.lessons, func(l course.Lesson) bool { return l.Name == name })
		if match.lesson < 0 {
			match.lesson = slices.Index(m.names, fold(name))
		}
		rest, number := trimOnce(name)
		if match.lesson >= 0 || rest == name {
			break
		}
		name, match.copyNumber = rest, match.copyNumber+number
	}
	return match, match.lesson >= 0
}

// byUnnumberedName returns the exercises that a file is named after but for their
// leading number, as wall.grid is after 01-wall.
func (m *matcher) byUnnumberedName(name string) []int {
	base, _ := trimOnce(stem(name))
	return m.those(func(i int) bool {
		number, rest, _ := strings.Cut(m.names[i], " ")
		return rest != "" && strings.Trim(number, "0123456789") == "" && rest == fold(base)
	})
}

// those returns the exercises that pass a test.
func (m *matcher) those(pass func(lesson int) bool) (lessons []int) {
	for i := range m.lessons {
		if pass(i) {
			lessons = append(lessons, i)
		}
	}
	return lessons
}

// stem returns a file's name without its endings.
func stem(name string) string {
	name = strings.TrimSuffix(name, path.Ext(name))
	if isScript(name) {
		return stem(name)
	}
	return name
}

// within returns the exercises whose names stand within a file's, as in ada_nearest.grid.
func (m *matcher) within(name string) []int {
	own := " " + fold(stem(name)) + " "
	return m.those(func(i int) bool { return m.names[i] != "" && strings.Contains(own, " "+m.names[i]+" ") })
}

// splitLoose parts a loose file's name into its student's and its exercise's. The
// first is "" if there is only an exercise's, and the second if there is none.
func (m *matcher) splitLoose(name string) (student, called string) {
	if _, named := m.byName(name); named {
		return "", name
	}
	found := m.within(name)
	if len(found) != 1 {
		return stem(name), ""
	}
	run, own := m.names[found[0]], strings.FieldsFunc(stem(name), isSeparator)
	before, _, _ := strings.Cut(" "+fold(stem(name))+" ", " "+run+" ")
	at := strings.Count(before, " ")
	end := at + len(strings.Fields(run))
	if _, isCopy := m.byName(strings.Join(own[at:], " ")); isCopy && at > 0 {
		end = len(own)
	}
	called = strings.Join(own[at:end], " ") + name[len(stem(name)):]
	return strings.Join(slices.Delete(own, at, end), " "), called
}

// byDefinitions returns the exercises whose starters' names a file defines. Those
// that it defines whole come before those that it defines in part, and one whose
// names are only some of another's, as an earlier step's are, gives way to that one.
func (m *matcher) byDefinitions(defined []string) []int {
	found := m.those(func(i int) bool { return len(m.lessons[i].Names) > 0 && hasAll(defined, m.lessons[i].Names) })
	if found == nil {
		return m.those(func(i int) bool { return hasAny(defined, m.lessons[i].Names) })
	}
	return slices.DeleteFunc(slices.Clone(found), func(i int) bool {
		own := m.lessons[i].Names
		return slices.ContainsFunc(found, func(j int) bool { return len(m.lessons[j].Names) > len(own) && hasAll(m.lessons[j].Names, own) })
	})
}

func hasAll(names, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(name string) bool { return !slices.Contains(names, name) })
}

func hasAny(names, wanted []string) bool {
	return slices.ContainsFunc(wanted, func(name string) bool { return slices.Contains(names, name) })
}

// shareNames reports whether any two of the exercises ask for the same name.
func (m *matcher) shareNames(lessons []int) bool {
	return slices.ContainsFunc(lessons, func(i int) bool {
		return slices.ContainsFunc(lessons, func(j int) bool { return i < j && hasAny(m.lessons[i].Names, m.lessons[j].Names) })
	})
}

// byTitle returns the exercises whose title a file bears, as a starter file and a handout do.
func (m *matcher) byTitle(text string, outline exercise.Outline) []int {
	firstLine, _, _ := strings.Cut(text, "\n")
	return m.those(func(i int) bool {
		return outline.IsExercise && outline.Title == m.lessons[i].Title || m.lessons[i].IsHeading(firstLine)
	})
}

// quote makes a file's name safe for a note, and keeps the end of a long one.
func quote(name string) string {
	const longest = 80
	if runes := []rune(name); len(runes) > longest {
		name = "..." + string(runes[len(runes)-longest:])
	}
	return exercise.Clean(name)
}

// listFiles names the first few files, and counts the rest.
func listFiles(paths []string) msg.Message {
	const named = 5
	var names []string
	for _, p := range paths[:min(len(paths), named)] {
		names = append(names, quote(p))
	}
	if more := len(paths) - named; more > 0 {
		return msg.Plural(more, "%s and %d more", "%s and %d more", strings.Join(names, ", "), more)
	}
	return msg.Verbatim(strings.Join(names, ", "))
}
