package grade

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/teach/exercise"
)

// RosterLimit bounds the file of a [Roster].
var RosterLimit = safefile.Limit{Bytes: 16 << 20, For: "a sheet of marks"}

// Roster is a CSV sheet that a platform exported, with a row for each student. It
// knows where each cell lies in the file, so that all but the marks stays byte for byte.
type Roster struct {
	Headings []string // of the columns

	name  string
	data  []byte
	comma rune
	rows  [][]field
}

// field is a cell of a roster, which its file holds from start to end.
type field struct {
	text       string
	start, end int
}

// ReadRoster reads a sheet whose cells are parted by commas, semicolons or tabs.
func ReadRoster(name string, data []byte) (*Roster, error) {
	switch {
	case int64(len(data)) > RosterLimit.Bytes:
		return nil, safefile.CannotRead(name, RosterLimit)
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return nil, safefile.CannotRead(name, msg.Error("it is a workbook or a zip; export the sheet as CSV"))
	case !utf8.Valid(data) || bytes.ContainsRune(data, 0):
		return nil, safefile.CannotRead(name, msg.Error("it is not UTF-8; take the platform's own export, or save it as CSV UTF-8"))
	}
	r := &Roster{name: name, data: data, comma: ','}
	most := 0
	for _, comma := range ",;\t" {
		if headings, _ := r.reader(comma).Read(); len(headings) > most { // a comma that does not fit gives an error, and few cells
			r.comma, most = comma, len(headings)
		}
	}
	rows, err := r.parse()
	if err != nil {
		return nil, safefile.CannotRead(name, err)
	} else if len(rows) < 2 {
		return nil, safefile.CannotRead(name, msg.Error("it needs a row of headings, and then a row for each student"))
	}
	for _, heading := range rows[0] {
		r.Headings = append(r.Headings, strings.TrimSpace(heading.text))
	}
	r.rows = rows[1:]
	return r, nil
}

func (r *Roster) body() []byte { return bytes.TrimPrefix(r.data, []byte(ByteOrderMark)) }

func (r *Roster) reader(comma rune) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(r.body()))
	reader.Comma, reader.FieldsPerRecord = comma, -1
	return reader
}

func (r *Roster) parse() (rows [][]field, err error) {
	lineStarts := []int{len(r.data) - len(r.body())}
	for line := range bytes.Lines(r.body()) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	for reader := r.reader(r.comma); ; {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, msg.Error("line %d has a quotation mark out of place", bad.StartLine)
		}
		row := make([]field, len(record))
		end := len(bytes.TrimSuffix(bytes.TrimSuffix(r.data[:lineStarts[0]+int(reader.InputOffset())], []byte("\n")), []byte("\r")))
		for i := len(record) - 1; i >= 0; i-- {
			line, column := reader.FieldPos(i)
			row[i] = field{record[i], lineStarts[line-1] + column - 1, end}
			end = row[i].start - 1
		}
		if line, _ := reader.FieldPos(0); len(rows) > 0 && len(row) > len(rows[0]) {
			return nil, msg.Error("line %d has more cells than there are headings", line)
		}
		rows = append(rows, row)
	}
}

// Column returns the index of the column that has a heading, whatever its case. The number that
// Canvas puts after an assignment's name, as in "Week 3 (1234)", may be left out.
func (r *Roster) Column(heading string) (int, error) {
	heading, number := strings.TrimSpace(heading), regexp.MustCompile(` \(\d+\)$`)
	for _, is := range []func(string) bool{
		func(own string) bool { return own == heading },
		func(own string) bool {
			return strings.EqualFold(own, heading) || strings.EqualFold(number.ReplaceAllString(own, ""), heading)
		},
	} {
		if i := slices.IndexFunc(r.Headings, is); i >= 0 && slices.ContainsFunc(r.Headings[i+1:], is) {
			return 0, msg.Error("%s has several columns called %q", r.name, heading)
		} else if i >= 0 {
			return i, nil
		}
	}
	return 0, msg.Error("%s has no column called %q; it has %s", r.name, heading, exercise.CleanLines(msg.Verbatim(exercise.Clean(strings.Join(r.Headings, " | ")))))
}

// Sort is the sort of file that filling the roster in gives: one with the same headings.
func (r *Roster) Sort() safefile.Sort {
	headings, _, _ := strings.Cut(text.Decode(r.data), "\n")
	return safefile.Sort{Name: "a copy of that sheet", Holds: safefile.HoldsText(func(old string) bool { return strings.HasPrefix(old, headings+"\n") })}
}

// cell returns the text of a cell. A row may stop short of it.
func (r *Roster) cell(row, column int) string {
	if column < 0 || column >= len(r.rows[row]) {
		return ""
	}
	return strings.TrimSpace(r.rows[row][column].text)
}

// with returns the file with scores in a column of some rows, written as the sheet writes its own numbers.
func (r *Roster) with(column int, scores map[int]exercise.Score) []byte {
	decimal, points := regexp.MustCompile(`^\d+([.,])\d\d?$`), map[string]bool{}
	for _, row := range r.rows {
		for _, f := range row {
			if m := decimal.FindStringSubmatch(f.text); m != nil {
				points[m[1]] = true
			}
		}
	}
	var out []byte
	done := 0
	for i, row := range r.rows {
		score, ok := scores[i]
		if !ok {
			continue
		}
		number := score.String()
		if points[","] && !points["."] {
			number = strings.Replace(number, ".", ",", 1)
		}
		if strings.ContainsRune(number, r.comma) {
			number = `"` + number + `"`
		}
		f := row[min(column, len(row)-1)]
		if missing := column + 1 - len(row); missing > 0 {
			f.start, number = f.end, strings.Repeat(string(r.comma), missing)+number
		}
		out, done = append(append(out, r.data[done:f.start]...), number...), f.end
	}
	return append(out, r.data[done:]...)
}
