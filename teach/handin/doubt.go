package handin

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
)

// Doubt is the error for a path whose layout is doubtful.
type Doubt struct {
	Path    string
	Why     msg.Message
	Layouts []Layout // at least one, the likeliest first
}

// Layout is one way to read a path.
type Layout struct {
	Pattern  string   `json:"pattern"` // that asks for it, as [ParsePattern] reads it
	Students []string `json:"students"`
	Ignored  int      `json:"ignored"` // how many files it gives to nobody
}

func (d *Doubt) Error() string { return d.Say().String() }

// Say implements msg.Speaker.
func (d *Doubt) Say() msg.Message {
	return msg.New("cannot tell who the students in %s are, so nothing is marked", quote(d.Path))
}

// Say counts the students, and names the first few.
func (r Layout) Say() msg.Message {
	return msg.Plural(len(r.Students), "%d student: %s", "%d students: %s", len(r.Students), listFiles(r.Students))
}

// tally counts the students of a grouping by what they hold.
type tally struct {
	all       int // but for loose files that answer nothing
	answering int
	repeating int // hold several answers to one exercise of this set, numbered copies aside
	differing int // and those differ
}

func (m *matcher) tally(ctx context.Context, students ...*Student) (t tally) {
	for _, s := range students {
		answers, repeats, differs := m.survey(ctx, s)
		t.all += count(answers > 0 || !s.isLoose)
		t.answering, t.repeating, t.differing = t.answering+count(answers > 0), t.repeating+count(repeats), t.differing+count(differs)
	}
	return t
}

func (t tally) isDoubtful() bool { return t.differing > 0 && 2*t.differing >= t.all }

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// plain is a place of plain folders and files, whose layout is being chosen.
type plain struct {
	*matcher
	place
	level string // a pattern for the folders that only wrap the rest
}

func (p plain) read(pattern string) *grouping {
	parsed, err := ParsePattern(pattern)
	if err != nil { // a name that it was made from holds a brace or a star
		return new(grouping)
	}
	return p.readBy(parsed, p.place)
}

// readPlain takes each folder, zip or file in a place for a student's, or all of them for one student's.
func (m *matcher) readPlain(ctx context.Context, in place) (*grouping, *Doubt) {
	p := plain{m, in, strings.Repeat("*/", strings.Count(in.top, "/"))}
	for folder := range strings.SplitSeq(in.top, "/") {
		if folder != "" && !m.isTopic(folder) {
			in.name = folder
		}
	}
	whole, each := readWhole(in, in.top), p.read(p.level+"{}")
	if hasRecords(in.entries, in.top) {
		return whole, nil
	}
	each.how = msg.New("a folder, a zip or files for each student")
	asLikely := msg.New("two layouts are as likely, and they give different students")
	differ := msg.New("read as it stands, half of the students or more would have different answers to one exercise")

	// Answers that bear no student's name speak for one student, and so do files in a folder that bear any name at all.
	named := m.tally(ctx, each.students...)
	nameless, _, _ := m.survey(ctx, &Student{entries: each.ignored})
	if mayBeAnyName := in.top != "" && !slices.ContainsFunc(each.students, isClearlyNamed); nameless > 0 || mayBeAnyName || len(each.students) == 0 {
		all := m.tally(ctx, whole.students...)
		switch {
		case named.answering == 0 && all.isDoubtful():
			return nil, p.doubt(ctx, differ, whole)
		case named.answering == 0 && (all.repeating == 0 || len(p.read(p.level+"*/{}").students) < 2),
			all.repeating == 0 && (nameless > named.answering || in.top != "" && named.answering == 1):
			return whole, nil
		case all.repeating == 0 || nameless > 0 && named.answering < 2:
			return nil, p.doubt(ctx, asLikely, each, whole)
		}
	}
	switch {
	case named.isDoubtful():
		return nil, p.doubt(ctx, differ, each)
	case in.labelled > 0 && 2*in.labelled == len(in.inside), p.splits(each, named), p.joins(ctx, each, named):
		return nil, p.doubt(ctx, asLikely, each)
	}
	return each, nil
}

// isClearlyNamed reports whether a student's name is that of a folder or a zip, or stands beside an exercise's.
func isClearlyNamed(s *Student) bool { return !s.isLoose || s.entries[0].called != "" }

// splits reports whether the folders are as likely to be sections, with the students inside
// them: every script is then somebody's, and half of the folders or more hold several students.
func (p plain) splits(each *grouping, t tally) bool {
	inner := p.read(p.level + "*/{}")
	if inner.lost() > 0 {
		return false
	}
	members := map[string]int{}
	for _, s := range inner.students {
		// A name that several folders hold, as ex1 or old, is no person's, unless the same work is in each.
		if isClearlyNamed(s) && s.ID == "" || 2*t.repeating >= t.all {
			folder, _, _ := strings.Cut(strings.TrimPrefix(s.entries[0].path, p.top), "/")
			members[folder] += count(slices.ContainsFunc(s.entries, entry.mayHoldWork))
		}
	}
	sections := 0
	for _, n := range members {
		sections += count(n > 1)
	}
	return sections > 0 && 2*sections >= len(each.students)
}

// joins reports whether only a part of each loose file's name is as likely to be the
// student's: that would put together files which mostly answer different exercises.
func (p plain) joins(ctx context.Context, each *grouping, t tally) bool {
	owner := map[string]*Student{}
	p.entries = nil
	for _, s := range each.students {
		for _, e := range s.entries {
			if s.isLoose {
				owner[e.path], p.entries = s, append(p.entries, e)
			}
		}
	}
	for _, pattern := range p.partsOfNames(p.level) {
		r := p.read(pattern)
		joined := slices.DeleteFunc(slices.Clone(r.students), func(s *Student) bool {
			return !slices.ContainsFunc(s.entries, func(e entry) bool { return owner[e.path] != owner[s.entries[0].path] })
		})
		if len(joined) > 0 && len(r.students) > 1 && r.lost() == 0 {
			if together := p.tally(ctx, joined...); together.answering > 0 && 2*(together.repeating-t.repeating) <= together.answering {
				return true
			}
		}
	}
	return false
}

// partsOfNames returns patterns for a name that is a part of a file's: the start, up to a word
// that all the scripts' names share or to the first gap, or the end.
func (p plain) partsOfNames(level string) (patterns []string) {
	var shared []string
	for i, e := range slices.DeleteFunc(slices.Clone(p.entries), func(e entry) bool { return !isScript(e.path) }) {
		own := strings.Split(stem(path.Base(e.path)), "_")[1:]
		if i == 0 {
			shared = own
		}
		shared = slices.DeleteFunc(shared, func(word string) bool { return !slices.Contains(own, word) || strings.Trim(word, "0123456789") == "" })
	}
	if len(shared) > 0 {
		patterns = append(patterns, level+"{}_"+shared[0]+"_")
	}
	for _, part := range []string{"* - {}.grid", "{} - *", "{}_*", "{}-*", "*_{}.grid"} {
		patterns = append(patterns, level+part)
	}
	return patterns
}

// doubt returns the refusal of a place, with the groupings that were weighed and those others that are not doubtful.
func (p plain) doubt(ctx context.Context, why msg.Message, weighed ...*grouping) *Doubt {
	const mostLayouts, mostLevels, mostTrees = 5, 3, 3
	var others []*grouping
	// The same students may stand in each of a few folders, of which one is to be marked.
	if inner := p.read(p.level + "*/{}"); len(p.inside) <= mostTrees && slices.ContainsFunc(inner.students, func(s *Student) bool { return s.ID != "" }) {
		for _, name := range p.inside {
			others = append(others, p.read(p.top+name+"{}"))
		}
	}
	for i := range mostLevels {
		level := p.level + strings.Repeat("*/", i)
		for _, pattern := range append([]string{level + "{}"}, p.partsOfNames(level)...) {
			if r := p.read(pattern); r.lost() < len(r.students) && !r.hasManyNamesakes() {
				others = append(others, r)
			}
		}
	}

	seen := map[string]bool{"": true} // the ways to part the files
	isOther := func(r *grouping) bool {
		var parts []string
		for _, s := range r.students {
			parts = append(parts, s.entries[0].path+"\x00"+s.entries[len(s.entries)-1].path)
		}
		return isNew(seen, strings.Join(parts, "\x00"))
	}
	weighed = slices.DeleteFunc(weighed, func(r *grouping) bool { return !isOther(r) })
	var likely []*grouping
	for _, r := range others {
		if len(likely)+len(weighed) < mostLayouts && isOther(r) {
			if t := p.tally(ctx, r.students...); t.answering > 0 && !t.isDoubtful() {
				likely = append(likely, r)
			}
		}
	}
	d := &Doubt{Path: p.where, Why: why}
	for _, r := range append(likely, weighed...) {
		d.Layouts = append(d.Layouts, p.offer(r))
	}
	return d
}

// hasManyNamesakes reports whether there are more than two students to a name.
func (r *grouping) hasManyNamesakes() bool {
	names := map[string]bool{}
	for _, s := range r.students {
		names[fold(s.Name)] = true
	}
	return len(r.students) > 2*len(names)
}

// lost counts the scripts and zips that a grouping gives to nobody.
func (r *grouping) lost() (n int) {
	for _, e := range r.ignored {
		n += count(e.mayHoldWork())
	}
	return n
}

// offer returns a grouping as its pattern gives it. Of two patterns that do, it takes the plainer.
func (p plain) offer(r *grouping) Layout {
	if folders := p.read(r.pattern + "/"); strings.HasSuffix(r.pattern, "{}") && folders.lost() == r.lost() {
		r = folders
	}
	r = p.read(r.pattern)
	r.heedRecords(p.course.ID)
	offered := Layout{Pattern: r.pattern, Ignored: len(r.ignored)}
	for _, s := range r.students {
		offered.Students = append(offered.Students, quote(s.Name))
	}
	return offered
}
