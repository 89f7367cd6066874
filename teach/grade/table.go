package grade

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/teach/exercise"
)

const minProblemWidth = 20

// tabulate lays a table out, with its first row dim. Of each row, the first cell is a name, the last is cut to the window, and those between are set to the right.
func tabulate(t style.Window, rows [][]string) string {
	lines, last := make([]string, len(rows)), len(rows[0])-1
	for column := range last {
		width := 0
		for _, row := range rows {
			width = max(width, style.Width(row[column]))
		}
		for i, row := range rows {
			if column == 0 {
				lines[i] = style.Pad(row[0], width) + "  "
			} else {
				lines[i] += strings.Repeat(" ", width-style.Width(row[column])) + row[column] + "  "
			}
		}
	}
	for i, row := range rows {
		if t.Width > 0 {
			row[last] = style.Fit(row[last], max(t.Width-style.Width(lines[i]), minProblemWidth))
		}
		lines[i] = strings.TrimRight(lines[i]+row[last], " ")
	}
	lines[0] = t.Paint(style.Dim, lines[0])
	return strings.Join(lines, "\n") + "\n"
}

func (b *Gradebook) points() msg.Message {
	return msg.Plural(b.MaxTotal, "%d point", "%d points", b.MaxTotal)
}

// table returns the marks for a person to read. The exercises go by number, so
// that a whole course fits a window; a legend and the notes follow.
func (b *Gradebook) table(look style.Window) string {
	students, exercises := len(b.Students), len(b.Exercises)
	title := msg.Join(", ", msg.Verbatim(look.Paint(style.Bold, msg.Plural(students, "%d student", "%d students", students).In(b.options.Language))),
		msg.Plural(exercises, "%d exercise", "%d exercises", exercises), b.points())

	measures, figures := b.measures()
	header := []string{"student"}
	for i := range b.Exercises {
		header = append(header, strconv.Itoa(i+1))
	}
	rows := [][]string{slices.Concat(header, []string{"total"}, measures, []string{""})}
	for i, row := range b.Students {
		scores := row.scores("-")
		for column, s := range row.Submissions {
			scores[column] = look.Paint(b.Exercises[column].colorOf(s), scores[column])
		}
		rows = append(rows, slices.Concat([]string{row.Name()}, scores, []string{row.Total.String()}, figures[i], []string{row.ifLate("late")}))
	}
	return title.In(b.options.Language) + "\n\n" + tabulate(look, rows) + "\n" + b.legend(look) + b.notes(look)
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

// outcome returns how many answered an exercise, how many of those have full marks, and their mean.
func (b *Gradebook) outcome(column int) (handedIn, full int, mean float64) {
	var total exercise.Score
	for _, row := range b.Students {
		if s := row.Submissions[column]; s != nil {
			if handedIn, total = handedIn+1, total+s.Score; s.Score == exercise.Whole(b.Exercises[column].MaxScore) {
				full++
			}
		}
	}
	return handedIn, full, total.Float() / float64(handedIn)
}

// legend names each exercise, and says how the class did on it.
func (b *Gradebook) legend(look style.Window) string {
	rows := [][]string{{"exercise", "points", "handed in", "mean", "full marks", ""}}
	for column, e := range b.Exercises {
		handedIn, full, mean := b.outcome(column)
		cells := []string{strconv.FormatInt(e.MaxScore, 10), strconv.Itoa(handedIn), fmt.Sprintf("%.1f", mean), strconv.Itoa(full), ""}
		if handedIn == 0 {
			cells[2] = "-"
		}
		name := fmt.Sprintf("%*d  %s", len(strconv.Itoa(len(b.Exercises))), column+1, e.Name)
		rows = append(rows, append([]string{name}, cells...))
	}
	return tabulate(look, rows)
}

func (b *Gradebook) notes(look style.Window) string {
	var out strings.Builder
	for _, row := range b.Students {
		if len(row.Notes) > 0 {
			fmt.Fprintf(&out, "%s\n%s", row.Name(), exercise.Indent(strings.Join(row.Notes, "\n")))
		}
	}
	if out.Len() == 0 {
		return ""
	}
	return "\n" + look.Paint(style.Bold, b.say("Notes")) + "\n" + out.String()
}
