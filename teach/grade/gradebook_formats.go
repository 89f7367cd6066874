package grade

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/teach/exercise"
)

// Write writes a gradebook of at least one student. Only a table has a style.
func (b *Gradebook) Write(w io.Writer, format Format, look TableStyle) error {
	switch format {
	case CSV, Excel:
		return writeCSV(w, b.rows(), format)
	case JSON:
		return writeJSON(w, b)
	case JUnit, GitLab:
		return writeText(w, junit("gradebook", b.suites(), format == GitLab))
	case Gradescope:
		return writeJSON(w, b.gradescope(&b.Students[0]))
	}
	return writeText(w, b.table(look))
}

// measures returns the headings of the measures' columns, and each student's cells in them.
func (b *Gradebook) measures() (headings []string, cells [][]string) {
	cells = make([][]string, len(b.Students))
	for column, e := range b.Exercises {
		submissions := make([]Submission, len(b.Students))
		for i, row := range b.Students {
			submissions[i] = *cmp.Or(row.Submissions[column], new(Submission))
		}
		names := measureNames(submissions)
		for _, name := range names {
			headings = append(headings, e.Name+": "+name)
		}
		for i, s := range submissions {
			cells[i] = append(cells[i], s.figures(names)...)
		}
	}
	return headings, cells
}

// scores returns a row's score on each exercise, with missing where nothing was handed in.
func (r *Row) scores(missing string) (cells []string) {
	for _, s := range r.Submissions {
		if s == nil {
			cells = append(cells, missing)
		} else {
			cells = append(cells, s.Score.String())
		}
	}
	return cells
}

func (b *Gradebook) rows() [][]string {
	measures, figures := b.measures()
	header := []string{"student", "id"}
	for _, e := range b.Exercises {
		header = append(header, e.Name)
	}
	header = slices.Concat(header, []string{"total", "max_total"}, measures, []string{"late", "notes"})
	for i := range header {
		header[i] = escapeFormula(header[i])
	}
	rows := [][]string{header}
	for i, row := range b.Students {
		late := ""
		if row.Late {
			late = "yes"
		}
		rows = append(rows, slices.Concat(
			[]string{escapeFormula(row.Student), escapeFormula(row.ID)}, row.scores(""),
			[]string{row.Total.String(), strconv.FormatInt(b.MaxTotal, 10)}, figures[i],
			[]string{late, escapeFormula(strings.Join(row.Notes, " | "))},
		))
	}
	return rows
}

func (b *Gradebook) suites() (suites []junitSuite) {
	for _, row := range b.Students {
		for column, e := range b.Exercises {
			s := b.submission(&row, column)
			s.Name = row.name() + "/" + s.Name
			suites = append(suites, junitSuite{s, []string{row.name(), e.Name}, e.MaxScore})
		}
	}
	return suites
}

func (b *Gradebook) gradescope(row *Row) *gradescopeResults {
	results := newGradescopeResults(strings.Join(row.Notes, "\n"))
	for column, e := range b.Exercises {
		s := b.submission(row, column)
		if row.Submissions[column] != nil && s.Error != "" {
			results.Output += "\n\n" + s.Error
		}
		results.add(e.Name+": ", s)
	}
	return results
}

// table returns the marks for a person to read. The exercises go by number, so
// that a whole course fits a window; a legend and the notes follow.
func (b *Gradebook) table(look TableStyle) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s, %s, %s\n\n", look.Paint(style.Bold, text.Count(len(b.Students), "student")),
		text.Count(len(b.Exercises), "exercise"), text.Count(b.MaxTotal, "point"))

	measures, figures := b.measures()
	var header []string
	for i := range b.Exercises {
		header = append(header, strconv.Itoa(i+1))
	}
	cells, nameWidth := [][]string{slices.Concat(header, []string{"total"}, measures)}, len("student")
	for i, row := range b.Students {
		scores := row.scores("-")
		for column, s := range row.Submissions {
			scores[column] = look.Paint(b.Exercises[column].colorOf(s), scores[column])
		}
		cells = append(cells, slices.Concat(scores, []string{row.Total.String()}, figures[i]))
		nameWidth = max(nameWidth, style.Width(row.name()))
	}
	lines := alignRight(cells)
	fmt.Fprintln(&out, look.Paint(style.Dim, look.row(style.Pad("student", nameWidth)+"  "+lines[0], "")))
	for i, row := range b.Students {
		late := ""
		if row.Late {
			late = "late"
		}
		fmt.Fprintln(&out, look.row(style.Pad(row.name(), nameWidth)+"  "+lines[i+1], late))
	}
	return out.String() + "\n" + b.legend(look) + b.notes(look)
}

func (c Column) colorOf(s *Submission) style.Style {
	switch {
	case s == nil:
		return style.Dim
	case s.Score == exercise.Whole(c.MaxScore):
		return style.Green
	case s.Score == 0:
		return style.Red
	}
	return style.Yellow
}

// legend names each exercise, and says how the class did on it.
func (b *Gradebook) legend(look TableStyle) string {
	names, cells := []string{"exercise"}, [][]string{{"points", "handed in", "mean", "full marks"}}
	for column, e := range b.Exercises {
		var total exercise.Score
		handedIn, full, mean := 0, 0, "-"
		for _, row := range b.Students {
			if s := row.Submissions[column]; s != nil {
				if handedIn, total = handedIn+1, total+s.Score; s.Score == exercise.Whole(e.MaxScore) {
					full++
				}
				mean = fmt.Sprintf("%.1f", total.Float()/float64(handedIn))
			}
		}
		names = append(names, fmt.Sprintf("%*d  %s", len(strconv.Itoa(len(b.Exercises))), column+1, e.Name))
		cells = append(cells, []string{strconv.FormatInt(e.MaxScore, 10), strconv.Itoa(handedIn), mean, strconv.Itoa(full)})
	}
	width := style.Width(slices.MaxFunc(names, func(a, b string) int { return style.Width(a) - style.Width(b) }))
	lines := alignRight(cells)
	for i := range lines {
		lines[i] = look.row(style.Pad(names[i], width)+"  "+lines[i], "")
	}
	lines[0] = look.Paint(style.Dim, lines[0])
	return strings.Join(lines, "\n") + "\n"
}

func (b *Gradebook) notes(look TableStyle) string {
	var out strings.Builder
	for _, row := range b.Students {
		if len(row.Notes) > 0 {
			fmt.Fprintf(&out, "%s\n%s", row.name(), exercise.Indent(strings.Join(row.Notes, "\n")))
		}
	}
	if out.Len() == 0 {
		return ""
	}
	return "\n" + look.Paint(style.Bold, "Notes") + "\n" + out.String()
}
