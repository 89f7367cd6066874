package grade

import (
	"slices"
	"strconv"
	"strings"
)

// measures returns the headings of the measures' columns, and each student's cells in them.
func (b *Gradebook) measures() (headings []string, cells [][]string) {
	cells = make([][]string, len(b.Students))
	for column, e := range b.Exercises {
		submissions := b.column(column)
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

// ifLate returns a cell that has a word only if the student was late.
func (r *Row) ifLate(word string) string {
	if r.Late {
		return word
	}
	return ""
}

func (b *Gradebook) sheet() sheet {
	measures, figures := b.measures()
	header := []string{"student", "id"}
	for _, e := range b.Exercises {
		header = append(header, e.Name)
	}
	rows := sheet{texts(slices.Concat(header, []string{"total", "max_total"}, measures, []string{"late", "notes"})...)}
	for i, row := range b.Students {
		rows = append(rows, slices.Concat(
			texts(row.Student, row.ID), numbers(row.scores("")...), numbers(row.Total.String(), strconv.FormatInt(b.MaxTotal, 10)),
			numbers(figures[i]...), texts(row.ifLate("yes"), strings.Join(row.Notes, " | ")),
		))
	}
	return rows
}

// submission returns a row's marks on an exercise. If there was no answer, every test has failed for that reason.
func (b *Gradebook) submission(row *Row, column int) Submission {
	if s := row.Submissions[column]; s != nil {
		return *s
	}
	l := b.lessons[column]
	return b.describe(l.Exercise, l.FileName(), l.Reject(row.absence().Err()))
}

func (b *Gradebook) suites() (title string, suites []junitSuite) {
	for _, row := range b.Students {
		for column, e := range b.Exercises {
			s := b.submission(&row, column)
			s.Name = row.Name() + "/" + s.Name
			suites = append(suites, junitSuite{s, classPart(row.Name()) + "." + classPart(e.Name), e.MaxScore})
		}
	}
	return "gradebook", suites
}

func (b *Gradebook) gradescope() *gradescopeResults {
	row := &b.Students[0]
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
