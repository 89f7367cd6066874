package handin

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlang/gridlang/internal/msg"
)

// wholePath is the pattern by which all that a path holds is one student's.
const wholePath = "."

// Pattern says where a student's name stands in a path, from its top: {} is the name, and * is any
// text without a slash. The rest of the path may be anything, and the case of letters does not count.
//
// The name is as short as it can be. A {} that ends the pattern is a folder, a zip, or a file without
// the exercise's name. The pattern "." makes the whole path one student's.
type Pattern struct {
	text    string
	matches *regexp.Regexp
}

// ParsePattern reads a pattern.
func ParsePattern(text string) (*Pattern, error) {
	const longest = 500
	text = strings.TrimLeft(strings.TrimPrefix(strings.ReplaceAll(norm.NFC.String(text), `\`, "/"), "./"), "/")
	before, after, _ := strings.Cut(text, "{}")
	switch {
	case text == wholePath:
		return &Pattern{text: text}, nil
	case strings.Count(text, "{}") != 1:
		return nil, msg.Error("it needs one {} where the student's name stands, as in */{}/")
	case strings.HasSuffix(before, "*") || strings.HasPrefix(after, "*"):
		return nil, msg.Error("something must stand between * and {}, to show where the name ends")
	case len(text) > longest || !utf8.ValidString(text):
		return nil, msg.Error("it must be text of at most %d bytes", longest)
	}
	literal := func(part string) string { return strings.ReplaceAll(regexp.QuoteMeta(part), `\*`, `[^/]*`) }
	name := `([^/]+?)`
	if after == "" {
		name = `([^/]+)`
	}
	matches, err := regexp.Compile(`(?i)^` + literal(before) + name + literal(after))
	return &Pattern{text, matches}, err
}

// locate returns where the name stands in an entry's path. A zip counts as a folder too.
func (p *Pattern) locate(at string) (start, end int, ok bool) {
	found := p.matches.FindStringSubmatchIndex(at)
	if found == nil && isZip(at) {
		found = p.matches.FindStringSubmatchIndex(strings.TrimSuffix(at, path.Ext(at)) + "/")
	}
	if found == nil {
		return 0, 0, false
	}
	return found[2], found[3], true
}

// readBy reads a place by a pattern.
func (m *matcher) readBy(p *Pattern, in place) *grouping {
	if p.text == wholePath {
		return readWhole(in, "")
	}
	r := &grouping{place: in, pattern: p.text, how: msg.New("students whose names stand at %s", quote(p.text))}
	sections := map[string][]string{}  // for each name, the folders in which it stands
	spellings := map[string][]string{} // for each section and name, the folders there that are called so
	byExercise := m.areExercises(p, in.entries)
	find := func(e *entry) (name, section string) {
		start, end, ok := p.locate(e.path)
		if !ok {
			e.shown, e.called = e.path, path.Base(e.path)
			return "", ""
		}
		section = e.path[:strings.LastIndexByte(e.path[:start], '/')+1]
		own, below, inFolder := strings.Cut(e.path[len(section):], "/")
		name, e.shown, e.called = e.path[start:end], below, path.Base(below)
		if !inFolder {
			e.shown, e.called = own, own[:start-len(section)]+own[end-len(section):]
		}
		switch isOpen := strings.HasSuffix(p.text, "{}"); {
		case inFolder && isOpen && (m.isSet(name) || byExercise && m.isTopic(name)), !inFolder && isPaperwork(own):
			name = ""
		case !inFolder && isZip(own):
			name, e.called = strings.TrimSuffix(name, path.Ext(own)), own
		case !inFolder && isOpen:
			name, e.called = m.splitLoose(name)
		}
		return strings.TrimFunc(name, isSeparator), section
	}
	for _, e := range in.entries {
		name, section := find(&e)
		if name != "" && !slices.Contains(sections[fold(name)], section) {
			sections[fold(name)] = append(sections[fold(name)], section)
		}
		if key := section + fold(name); strings.HasPrefix(e.path, section+name+"/") && !slices.Contains(spellings[key], name) {
			spellings[key] = append(spellings[key], name)
		}
	}
	return r.group(func(e *entry) (Student, bool) {
		name, section := find(e)
		isLoose := !isZip(e.path) && strings.Count(e.path, "/") == strings.Count(section, "/")
		// Two sections may each have an Ada, but the Ada of two exercises' folders is one. The folders Ada and ada are two.
		if own := section + name + "/"; len(spellings[section+fold(name)]) > 1 && strings.HasPrefix(e.path, own) {
			section = own
		} else if all := sections[fold(name)]; len(all) < 2 || slices.ContainsFunc(all, func(s string) bool { return m.isTopic(path.Base(s)) }) {
			section = ""
		}
		return Student{Name: name, ID: strings.TrimSuffix(section, "/"), isLoose: isLoose, key: "/" + section + fold(name)}, name != ""
	})
}

// areExercises reports whether half or more of the folders that a pattern finds are named
// for the set or for an exercise. Otherwise a folder max is Max's, though an exercise is called so too.
func (m *matcher) areExercises(p *Pattern, entries []entry) bool {
	seen, topics := map[string]bool{}, 0
	for _, e := range entries {
		if start, end, ok := p.locate(e.path); ok && strings.HasPrefix(e.path[end:], "/") && isNew(seen, e.path[:end]) {
			topics += count(m.isTopic(e.path[start:end]))
		}
	}
	return 2*topics >= len(seen)
}

// isPaperwork reports whether a file that lies among a class's hand-ins is more likely the teacher's.
func isPaperwork(name string) bool {
	return slices.Contains([]string{".csv", ".xlsx", ".xls", ".ods", ".json", ".xml", ".html", ".md", ".yml"}, strings.ToLower(path.Ext(name)))
}
