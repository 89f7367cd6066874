package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/cmd/internal/exercise"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/internal/text"
)

const (
	mostFailedRows  = 5
	minProblemWidth = 20
	barCells        = 30
)

// Look is how a table is drawn. The zero Look is plain, with lines of any length.
type Look struct {
	Paint func(style.Style, string) string
	Width int // the columns to which a row's problem is cut
}

func (l Look) paint(accent style.Style, s string) string {
	if l.Paint == nil {
		return s
	}
	return l.Paint(accent, s)
}

// table returns the marks for a person to read. After those of a class come the
// tests that most failed; after those of one submission, its failures in full.
func (r *Report) table(look Look) string {
	var out strings.Builder
	tests := r.Submissions[0].Tests
	fmt.Fprintf(&out, "%s: %s, %s\n\n", look.paint(style.Bold, r.Exercise),
		text.Count(len(tests), "test"), text.Count(r.MaxScore, "point"))

	nameWidth, scoreWidth := len("submission"), max(len("score"), len(r.fraction(r.MaxScore)))
	for _, s := range r.Submissions {
		nameWidth = max(nameWidth, style.Width(s.Name))
	}
	row := func(name, score string, marks []string, problem string) string {
		line := fmt.Sprintf("%s%*s  %*s  %s  ", name, nameWidth-style.Width(name), "", scoreWidth, score, strings.Join(marks, " "))
		if look.Width > 0 {
			problem = style.Fit(problem, max(look.Width-style.Width(line), minProblemWidth))
		}
		return strings.TrimRight(line+problem, " ")
	}
	numbers := make([]string, len(tests))
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
	}
	fmt.Fprintln(&out, look.paint(style.Dim, row("submission", "score", numbers, "first problem")))
	for _, s := range r.Submissions {
		marks := make([]string, len(tests))
		for i, test := range s.Tests {
			marks[i] = strings.Repeat(" ", len(numbers[i])-1) + look.mark(test)
		}
		fmt.Fprintln(&out, row(s.Name, r.fraction(s.Score), marks, s.problem()))
	}

	if len(r.Submissions) == 1 {
		return out.String() + r.Submissions[0].failures(look)
	}
	return out.String() + r.statistics() + r.mostFailed(look)
}

func (r *Report) fraction(score int64) string { return fmt.Sprintf("%d/%d", score, r.MaxScore) }

func (l Look) mark(test Test) string {
	if test.Passed {
		return l.paint(style.Green, "✓")
	}
	return l.paint(style.Red, "✗")
}

func (s Submission) failures(look Look) string {
	if s.Error != "" {
		return "\n" + s.Error
	}
	var out strings.Builder
	for i, test := range s.Tests {
		if !test.Passed {
			fmt.Fprintf(&out, "\n%s test %d, %s\n%s", look.mark(test), i+1, test.Name, exercise.Indent(test.Output))
		}
	}
	return out.String()
}

func (r *Report) statistics() string {
	var total int64
	full, broken := 0, 0
	for _, s := range r.Submissions {
		total += s.Score
		if s.Score == r.MaxScore {
			full++
		}
		if s.Error != "" {
			broken++
		}
	}
	mean := float64(total) / float64(len(r.Submissions))
	line := fmt.Sprintf("\n%d submissions: mean %.1f of %d, %d with full marks", len(r.Submissions), mean, r.MaxScore, full)
	if broken > 0 {
		line += fmt.Sprintf(", %d could not run", broken)
	}
	return line + "\n"
}

// mostFailed leaves out the submissions that could not run, which say nothing of any test.
func (r *Report) mostFailed(look Look) string {
	type tally struct{ test, failures int }
	tests := r.Submissions[0].Tests
	tallies := make([]tally, len(tests))
	ran := 0
	for _, s := range r.Submissions {
		if s.Error != "" {
			continue
		}
		ran++
		for i, test := range s.Tests {
			if !test.Passed {
				tallies[i] = tally{i, tallies[i].failures + 1}
			}
		}
	}
	tallies = slices.DeleteFunc(tallies, func(t tally) bool { return t.failures == 0 })
	if len(tallies) == 0 {
		return ""
	}
	slices.SortStableFunc(tallies, func(a, b tally) int { return cmp.Compare(b.failures, a.failures) })
	var out strings.Builder
	fmt.Fprintf(&out, "\n%s\n", look.paint(style.Bold, "Most failed tests"))
	for _, t := range tallies[:min(len(tallies), mostFailedRows)] {
		fmt.Fprintf(&out, "  %*d of %d  test %d, %s\n", len(strconv.Itoa(ran)), t.failures, ran, t.test+1, tests[t.test].Name)
	}
	return out.String()
}

// Bar returns a line that shows how far the marking is.
func Bar(done, total int) string {
	filled := barCells * done / total
	return fmt.Sprintf("marking [%s%s] %d/%d", strings.Repeat("#", filled), strings.Repeat("-", barCells-filled), done, total)
}
