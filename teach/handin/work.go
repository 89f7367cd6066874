package handin

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Work is one student's answers.
type Work struct {
	Answers []*Answer // for each exercise; nil where none was handed in
	// Notes tell of all that was missing, doubled, guessed or passed over. Each is one clean line.
	Notes []string
}

// Answer is the file that is to be marked for an exercise.
type Answer struct {
	Source *diag.Source // named by its path within the student's work
	Err    error        // why its text could not be read
}

// candidate is a file that may answer an exercise.
type candidate struct {
	*file
	guess      string // why it is taken for this exercise; "" if its name says so
	copyNumber int
	isExercise bool // it is the exercise's own file, or a handout
	untouched  bool // it is the starter
}

const onlyScript = "as the only script"

// Read reads a student's files and gives each to its exercise. It may run beside other calls of Read.
func (c *Class) Read(ctx context.Context, s *Student) Work {
	r := &reader{matcher: c.matcher, student: s.Name, notes: slices.Clone(s.notes)}
	for _, root := range s.roots {
		r.read(ctx, root, "", 0)
	}
	candidates := make([][]candidate, len(r.lessons))
	for _, f := range r.files {
		if ctx.Err() != nil {
			break
		}
		for lesson, c := range r.place(f) {
			c.untouched = f.err == nil && slices.Contains([]string{r.starters[lesson], r.lessons[lesson].Starter()}, f.text) && f.text != ""
			candidates[lesson] = append(candidates[lesson], c)
		}
	}

	work := Work{Answers: make([]*Answer, len(r.lessons))}
	var missing, untouched []string
	for i, l := range r.lessons {
		name := exercise.Clean(l.Name)
		if len(candidates[i]) == 0 {
			missing = append(missing, name)
			continue
		}
		chosen := r.choose(name, candidates[i])
		if chosen.untouched {
			untouched = append(untouched, name)
		}
		work.Answers[i] = &Answer{Source: &diag.Source{Name: chosen.path, Text: chosen.text}}
		if chosen.err != nil {
			work.Answers[i].Err = fmt.Errorf("cannot read %s: %s", quote(chosen.path), reason(chosen.err))
		}
	}
	if len(missing) > 0 {
		work.Notes = append(work.Notes, "not handed in: "+strings.Join(missing, ", "))
	}
	if len(untouched) > 0 {
		work.Notes = append(work.Notes, "still the starter: "+strings.Join(untouched, ", "))
	}
	if len(r.foreign) > 0 {
		work.Notes = append(work.Notes, "not a .grid file, so not marked: "+listFiles(r.foreign))
	}
	const mostNotes = 30
	if extra := len(r.notes) - mostNotes; extra > 1 {
		r.notes = append(r.notes[:mostNotes], text.Count(extra, "more note"))
	}
	work.Notes = append(work.Notes, r.notes...)
	return work
}

// place returns the exercises that a file may answer. If there are none, it notes why.
func (r *reader) place(f *file) map[int]candidate {
	base := path.Base(f.path)
	outline := exercise.ReadOutline(f.text)
	c := candidate{file: f, isExercise: outline.IsExercise}
	defined := r.byDefinitions(outline.Names)
	if match, named := r.byName(base); named {
		own := r.lessons[match.lesson]
		definesOwn := slices.ContainsFunc(own.Names, func(name string) bool { return slices.Contains(outline.Names, name) })
		if len(defined) == 1 && len(own.Names) > 0 && !definesOwn {
			r.notes = append(r.notes, quote(f.path)+" is marked by its name, but defines the names of "+r.list(defined, "and"))
		}
		c.copyNumber = match.copyNumber
		return map[int]candidate{match.lesson: c}
	}

	var folder, only []int
	if match, named := r.byName(strings.TrimSuffix(path.Base(path.Dir(f.path)), ".zip")); named && isScript(base) {
		folder = []int{match.lesson}
	}
	var within []int
	if isScript(base) || len(outline.Names) > 0 {
		if within = r.within(base); within == nil {
			within = r.byUnnumberedName(base)
		}
	}
	if len(r.lessons) == 1 && isScript(base) && !slices.ContainsFunc(r.files, func(other *file) bool { return other != f && isScript(other.path) }) {
		only = []int{0}
	}
	var doubt []int // the exercises between which the strongest sign cannot decide
	for i, sign := range []struct {
		lessons []int
		why     string
	}{
		{defined, "by the names that it defines"},
		{r.byTitle(f.text, outline), "by its title"},
		{within, "by a part of its name"},
		{folder, "by its folder"},
		{only, onlyScript},
	} {
		lessons := sign.lessons
		if doubt != nil {
			lessons = slices.DeleteFunc(slices.Clone(lessons), func(lesson int) bool { return !slices.Contains(doubt, lesson) })
		}
		// One file may well answer several exercises, if each asks for names of its own.
		if len(lessons) == 1 || i == 0 && len(lessons) > 1 && !r.shareNames(lessons) {
			placed := map[int]candidate{}
			for _, lesson := range lessons {
				c.guess = sign.why
				placed[lesson] = c
			}
			return placed
		}
		if len(lessons) > 1 {
			doubt = lessons
		}
	}
	switch {
	case doubt != nil:
		r.notes = append(r.notes, quote(f.path)+" is not marked: it could be "+r.list(doubt, "or"))
	case f.err != nil:
		r.cannotRead(f.path, f.err)
	case isScript(base):
		r.notes = append(r.notes, quote(f.path)+" is not marked: it matches no exercise")
	default:
		r.foreign = append(r.foreign, f.path)
	}
	return nil
}

// choose picks the file to mark for an exercise, and notes the choice unless it is
// plain. An answer comes before a handout or a starter, a file that is named for
// the exercise before a guess, and of the rest the latest.
func (r *reader) choose(lesson string, candidates []candidate) candidate {
	rank := func(c candidate) (rank int) {
		for _, good := range []bool{!c.isExercise, c.err == nil, !c.untouched, c.guess == ""} {
			if rank *= 2; good {
				rank++
			}
		}
		return rank
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.copyNumber, b.copyNumber), a.modified.Compare(b.modified))
	})
	chosen := candidates[len(candidates)-1]
	if chosen.guess != "" && !r.isObvious(chosen) {
		r.notes = append(r.notes, fmt.Sprintf("%s: took %s, %s", lesson, quote(chosen.path), chosen.guess))
	}
	if len(candidates) > 1 {
		var others []string
		same := ", which has the same text"
		for _, c := range candidates[:len(candidates)-1] {
			if others = append(others, c.path); c.text != chosen.text {
				same = ""
			}
		}
		r.notes = append(r.notes, fmt.Sprintf("%s: %d files, marked %s and not %s%s", lesson, len(candidates), quote(chosen.path), listFiles(others), same))
	}
	return chosen
}

// isObvious reports whether a student's only script needs no note as the answer to the only
// exercise. Something must speak for it: its text, or a name such as ada.grid where no names are asked for.
func (r *reader) isObvious(c candidate) bool {
	if len(r.lessons) != 1 || len(r.files) != 1 || !isScript(c.path) {
		return false
	}
	return c.guess != onlyScript || len(r.lessons[0].Names) == 0 && stem(c.path) == r.student
}

func (r *reader) list(lessons []int, conjunction string) string {
	var names []string
	for _, i := range lessons {
		names = append(names, exercise.Clean(r.lessons[i].Name))
	}
	return text.List(names, conjunction)
}

// listFiles names the first few files, and counts the rest.
func listFiles(paths []string) string {
	const named = 5
	var names []string
	for _, p := range paths[:min(len(paths), named)] {
		names = append(names, quote(p))
	}
	if len(paths) > named {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), len(paths)-named)
	}
	return strings.Join(names, ", ")
}
