package grade

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/teach/exercise"
)

const (
	mostFailedRows  = 5
	minProblemWidth = 20
	barCells        = 30
)

// TableStyle is how a table is drawn. The zero value is plain, with lines of any length.
type TableStyle struct {
	style.Painter
	Width int // the columns to which a row's last cell is cut
}

// row ends the start of a row with a text, which is cut to the window.
func (t TableStyle) row(start, last string) string {
	if t.Width > 0 {
		last = style.Fit(last, max(t.Width-style.Width(start), minProblemWidth))
	}
	return strings.TrimRight(start+last, " ")
}

func (t TableStyle) mark(test Test) string { return exercise.Tick(test.Passed, test.Score, t.Painter) }

// alignRight returns each row's cells in columns of equal width, with two spaces after each.
func alignRight(rows [][]string) []string {
	lines := make([]string, len(rows))
	for column := range rows[0] {
		width := 0
		for _, row := range rows {
			width = max(width, style.Width(row[column]))
		}
		for i, row := range rows {
			lines[i] += strings.Repeat(" ", width-style.Width(row[column])) + row[column] + "  "
		}
	}
	return lines
}

// table returns the marks for a person to read. After those of a class come the
// tests that most failed; after those of one submission, its failures in full.
func (r *Report) table(look TableStyle) string {
	var out strings.Builder
	tests := r.Submissions[0].Tests
	fmt.Fprintf(&out, "%s: %s, %s\n\n", look.Paint(style.Bold, r.Exercise),
		text.Count(len(tests), "test"), text.Count(r.MaxScore, "point"))

	numbers, measures := make([]string, len(tests)), measureNames(r.Submissions)
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
	}
	nameWidth, scoreWidth := len("submission"), len(r.fraction(exercise.Whole(r.MaxScore)))
	cells := [][]string{append([]string{"score", strings.Join(numbers, " ")}, measures...)}
	for _, s := range r.Submissions {
		marks := make([]string, len(tests))
		for i, test := range s.Tests {
			marks[i] = strings.Repeat(" ", len(numbers[i])-1) + look.mark(test)
		}
		score := fmt.Sprintf("%*s", scoreWidth, r.fraction(s.Score))
		cells = append(cells, append([]string{score, strings.Join(marks, " ")}, s.figures(measures)...))
		nameWidth = max(nameWidth, style.Width(s.Name))
	}
	lines := alignRight(cells)
	fmt.Fprintln(&out, look.Paint(style.Dim, look.row(style.Pad("submission", nameWidth)+"  "+lines[0], "first problem")))
	for i, s := range r.Submissions {
		fmt.Fprintln(&out, look.row(style.Pad(s.Name, nameWidth)+"  "+lines[i+1], s.problem()))
	}

	if len(r.Submissions) == 1 {
		return out.String() + r.Submissions[0].failures(look)
	}
	return out.String() + r.statistics() + r.mostFailed(look)
}

func (r *Report) fraction(score exercise.Score) string {
	return fmt.Sprintf("%v/%d", score, r.MaxScore)
}

func (s Submission) failures(look TableStyle) string {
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
	var total exercise.Score
	full, broken := 0, 0
	for _, s := range r.Submissions {
		total += s.Score
		if s.Score == exercise.Whole(r.MaxScore) {
			full++
		}
		if s.Error != "" {
			broken++
		}
	}
	mean := total.Float() / float64(len(r.Submissions))
	line := fmt.Sprintf("\n%d submissions: mean %.1f of %d, %d with full marks", len(r.Submissions), mean, r.MaxScore, full)
	if broken > 0 {
		line += fmt.Sprintf(", %d could not run", broken)
	}
	return line + "\n"
}

// mostFailed leaves out the submissions that could not run, which say nothing of any test.
func (r *Report) mostFailed(look TableStyle) string {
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
	fmt.Fprintf(&out, "\n%s\n", look.Paint(style.Bold, "Most failed tests"))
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
