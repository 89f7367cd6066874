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

func (b *Gradebook) points() string {
	return msg.Plural(b.MaxTotal, "%d point", "%d points", b.MaxTotal).In(b.options.Language)
}

// table returns the marks for a person to read. The exercises go by number, so
// that a whole course fits a window; a legend and the notes follow.
func (b *Gradebook) table(look TableStyle) string {
	var out strings.Builder
	students, exercises := len(b.Students), len(b.Exercises)
	fmt.Fprintf(&out, "%s, %s, %s\n\n", look.Paint(style.Bold, msg.Plural(students, "%d student", "%d students", students).In(b.options.Language)),
		msg.Plural(exercises, "%d exercise", "%d exercises", exercises).In(b.options.Language), b.points())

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
		nameWidth = max(nameWidth, style.Width(row.Name()))
	}
	lines := alignRight(cells)
	fmt.Fprintln(&out, look.Paint(style.Dim, look.row(style.Pad("student", nameWidth)+"  "+lines[0], "")))
	for i, row := range b.Students {
		late := ""
		if row.Late {
			late = "late"
		}
		fmt.Fprintln(&out, look.row(style.Pad(row.Name(), nameWidth)+"  "+lines[i+1], late))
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
			fmt.Fprintf(&out, "%s\n%s", row.Name(), exercise.Indent(strings.Join(row.Notes, "\n")))
		}
	}
	if out.Len() == 0 {
		return ""
	}
	return "\n" + look.Paint(style.Bold, b.say("Notes")) + "\n" + out.String()
}
