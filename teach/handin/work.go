package handin

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Work is one student's answers.
type Work struct {
	Answers []*Answer // for each exercise; nil where there is none to mark
	// Notes tell of all that was missing, doubled, guessed or passed over. Each is one clean line.
	Notes []msg.Message
	// Undecided says that some exercise has different answers, between which no rule decides.
	Undecided bool
}

// Answer is the file that is to be marked for an exercise.
type Answer struct {
	Source    *diag.Source // named by its path within the student's work
	Err       error        // why its text could not be read
	Untouched bool         // it is the starter
}

func (f *entry) answer() *Answer {
	answer := &Answer{Source: &diag.Source{Name: f.shown, Text: f.text}}
	if f.err != nil {
		answer.Err = cannotRead(f.shown, f.err)
	}
	return answer
}

// candidate is a file that may answer an exercise.
type candidate struct {
	*entry
	guess      msg.Text // the note that says why it is taken for the exercise; "" if its name says so
	isExercise bool     // it is the exercise's own file, or a handout
	untouched  bool     // it is the starter
}

const onlyScript msg.Text = "%s: took %s, as the only script"

// Read reads a student's files and gives each to its exercise. It may run beside other calls of Read.
func (c *Class) Read(ctx context.Context, s *Student) Work {
	r := &reader{matcher: c.matcher, notes: slices.Clone(s.notes)}
	if c.ByFile {
		f := s.entries[0]
		f.text, f.err = r.readText(f)
		return Work{Answers: []*Answer{f.answer()}}
	}
	work := Work{Answers: make([]*Answer, len(r.lessons))}
	var missing, untouched []string
	for i, candidates := range r.candidates(ctx, s) {
		name := exercise.Clean(r.lessons[i].Name)
		if len(candidates) == 0 {
			missing = append(missing, name)
		} else if chosen, ok := r.choose(name, candidates, s); !ok {
			work.Undecided = true
		} else {
			if work.Answers[i] = chosen.answer(); chosen.untouched {
				work.Answers[i].Untouched, untouched = true, append(untouched, name)
			}
			r.compareNames(chosen, i)
		}
	}
	if len(missing) > 0 {
		work.Notes = append(work.Notes, msg.New("not handed in: %s", strings.Join(missing, ", ")))
	}
	if len(untouched) > 0 {
		work.Notes = append(work.Notes, msg.New("still the starter: %s", strings.Join(untouched, ", ")))
	}
	if len(r.foreign) > 0 {
		work.Notes = append(work.Notes, msg.New("not a .grid file, so not marked: %s", listFiles(r.foreign)))
	}
	const mostNotes = 30
	if extra := len(r.notes) - mostNotes; extra > 1 {
		r.notes = append(r.notes[:mostNotes], msg.Plural(extra, "%d more note", "%d more notes", extra))
	}
	work.Notes = append(work.Notes, r.notes...)
	return work
}

// survey returns how many exercises a student answers, whether several
// files stand for one of them, and whether the texts of those differ.
func (m *matcher) survey(ctx context.Context, s *Student) (answers int, repeats, differs bool) {
	for _, candidates := range (&reader{matcher: m}).candidates(ctx, s) {
		if best := m.shortlist(candidates); len(best) > 0 && !best[0].isExercise {
			answers, repeats, differs = answers+1, repeats || len(best) > 1, differs || !haveOneText(best)
		}
	}
	return answers, repeats, differs
}

// candidates reads a student's files, and returns for each exercise those that may answer it.
func (r *reader) candidates(ctx context.Context, s *Student) [][]candidate {
	r.read(ctx, s.entries, 0)
	candidates := make([][]candidate, len(r.lessons))
	for _, f := range r.files {
		if ctx.Err() != nil {
			break
		}
		lessons, c := r.place(f)
		for _, i := range lessons {
			c.untouched = r.lessons[i].IsStarter(f.text)
			candidates[i] = append(candidates[i], c)
		}
	}
	return candidates
}

// place returns the exercises that a file may answer. If there are none, it notes why.
func (r *reader) place(f *entry) ([]int, candidate) {
	c := candidate{entry: f}
	if match, named := r.byName(f.called); named {
		c.isExercise = strings.Contains(f.text, "exercise") && exercise.ReadOutline(f.text).IsExercise // parsing is slow
		return []int{match.lesson}, c
	}
	base, outline := path.Base(f.shown), exercise.ReadOutline(f.text)
	c.isExercise = outline.IsExercise

	var within, folder, only []int
	if isScript(base) || len(outline.Names) > 0 {
		if within = r.within(base); within == nil {
			within = r.byUnnumberedName(base)
		}
	}
	if match, named := r.byName(strings.TrimSuffix(path.Base(path.Dir(f.path)), ".zip")); named && isScript(base) {
		folder = []int{match.lesson}
	}
	if len(r.lessons) == 1 && isScript(base) && !slices.ContainsFunc(r.files, func(other *entry) bool { return other != f && isScript(other.path) }) {
		only = []int{0}
	}
	var doubt []int // the exercises between which the strongest sign cannot decide
	for i, sign := range []struct {
		lessons []int
		note    msg.Text
	}{
		{r.byDefinitions(outline.Names), "%s: took %s, by the names that it defines"},
		{r.byTitle(f.text, outline), "%s: took %s, by its title"},
		{within, "%s: took %s, by a part of its name"},
		{folder, "%s: took %s, by its folder"},
		{only, onlyScript},
	} {
		lessons := sign.lessons
		if doubt != nil {
			lessons = slices.DeleteFunc(slices.Clone(lessons), func(lesson int) bool { return !slices.Contains(doubt, lesson) })
		}
		// One file may well answer several exercises, if each asks for names of its own.
		if len(lessons) == 1 || i == 0 && len(lessons) > 1 && !r.shareNames(lessons) {
			c.guess = sign.note
			return lessons, c
		}
		if len(lessons) > 1 {
			doubt = lessons
		}
	}
	switch {
	case doubt != nil:
		r.note("%s is not marked: it could be %s", quote(f.shown), msg.Or(r.namesOf(doubt)))
	case f.err != nil:
		r.cannotRead(*f, f.err)
	case isScript(base):
		r.note("%s is not marked: it matches no exercise", quote(f.shown))
	default:
		r.foreign = append(r.foreign, f.shown)
	}
	return nil, c
}

// shortlist returns the best of the files for one exercise. An answer comes before a handout, one to this
// set before one to another, then a file that can be read, is not the starter, is a script, and is the highest copy.
func (m *matcher) shortlist(candidates []candidate) []candidate {
	if len(candidates) < 2 {
		return candidates
	}
	rank := func(c candidate) []int {
		folders := strings.Split(path.Dir(c.path), "/")
		ofSet := len(slices.DeleteFunc(folders, func(folder string) bool { return !m.isSet(folder) }))
		return []int{count(!c.isExercise), count(c.recorded), ofSet, count(c.err == nil), count(!c.untouched), count(isScript(c.path))}
	}
	top := rank(slices.MaxFunc(candidates, func(a, b candidate) int { return slices.Compare(rank(a), rank(b)) }))
	best := slices.DeleteFunc(slices.Clone(candidates), func(c candidate) bool { return !slices.Equal(rank(c), top) })
	highest := map[string][]int{}
	for _, c := range best {
		if family, numbers := m.copyOf(c); slices.Compare(numbers, highest[family]) > 0 {
			highest[family] = numbers
		}
	}
	return slices.DeleteFunc(best, func(c candidate) bool {
		family, numbers := m.copyOf(c)
		return !slices.Equal(numbers, highest[family])
	})
}

// copyOf returns a file's path without the marks of copies, and the number of each mark from the top down.
func (m *matcher) copyOf(c candidate) (family string, numbers []int) {
	parts := strings.Split(c.shown, "/")
	for i, part := range parts {
		rest, number := original(part)
		if match, named := m.byName(c.called); named && i == len(parts)-1 {
			rest, number = "", match.copyNumber
		}
		parts[i], numbers = rest, append(numbers, number)
	}
	return fold(strings.Join(parts, "/")), numbers
}

func haveOneText(candidates []candidate) bool {
	return !slices.ContainsFunc(candidates, func(c candidate) bool { return c.text != candidates[0].text })
}

// choose picks the file to mark for an exercise, if a rule decides, and notes the choice unless it is plain.
// Of the shortlist, one that is named for the exercise comes before a guess.
func (r *reader) choose(lesson string, candidates []candidate, s *Student) (chosen candidate, ok bool) {
	// Of two files in folders that stand for one student, only the whole path tells which is meant.
	nameOf := func(c candidate) string {
		if slices.ContainsFunc(candidates, func(other candidate) bool { return other.shown == c.shown && other.path != c.path }) {
			return c.path
		}
		return c.shown
	}
	paths := func(list []candidate) (paths []string) {
		for _, c := range list {
			if c.entry != chosen.entry {
				paths = append(paths, nameOf(c))
			}
		}
		return paths
	}
	best := r.shortlist(candidates)
	if named := slices.DeleteFunc(slices.Clone(best), func(c candidate) bool { return c.guess != "" }); len(named) > 0 {
		best = named
	}
	if !haveOneText(best) {
		r.note("%s is not marked: nothing says which of %s is the answer", lesson, listFiles(paths(best)))
		return chosen, false
	}
	if chosen = best[0]; chosen.guess != "" && !r.isObvious(chosen, s) {
		r.note(chosen.guess, lesson, quote(nameOf(chosen)))
	}
	if len(candidates) > 1 && haveOneText(candidates) {
		r.note("%s: marked %s and not %s, which has the same text", lesson, quote(nameOf(chosen)), listFiles(paths(candidates)))
	} else if len(candidates) > 1 {
		r.note("%s: marked %s and not %s", lesson, quote(nameOf(chosen)), listFiles(paths(candidates)))
	}
	return chosen, true
}

// isObvious reports whether a student's only script needs no note as the answer to the only
// exercise. Something must speak for it: its text, or a name such as ada.grid where no names are asked for.
func (r *reader) isObvious(c candidate, s *Student) bool {
	if len(r.lessons) != 1 || len(r.files) != 1 || !isScript(c.path) {
		return false
	}
	return c.guess != onlyScript || len(r.lessons[0].Names) == 0 && stem(c.shown) == s.Name
}

// compareNames notes a file that is named for one exercise, but has only the definitions of another.
func (r *reader) compareNames(c candidate, lesson int) {
	own := r.lessons[lesson].Names
	if c.guess != "" || len(own) == 0 || len(r.lessons) == 1 || strings.Contains(c.text, "fn "+own[0]+"(") { // parsing is slow
		return
	}
	defined := exercise.ReadOutline(c.text).Names
	if other := r.byDefinitions(defined); len(other) == 1 && !hasAny(defined, own) {
		r.note("%s is marked by its name, but defines the names of %s", quote(c.shown), r.namesOf(other)[0])
	}
}

func (r *reader) namesOf(lessons []int) (names []string) {
	for _, i := range lessons {
		names = append(names, exercise.Clean(r.lessons[i].Name))
	}
	return names
}
