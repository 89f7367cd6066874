package grade

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"path"
	"regexp"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/teach/course"
)

// Format is a form of report.
type Format string

// The formats.
const (
	Table      Format = "table"
	CSV        Format = "csv"
	Excel      Format = "excel" // CSV with a byte-order mark, without which Excel does not take it for UTF-8
	Workbook   Format = "xlsx"
	JSON       Format = "json"
	JUnit      Format = "junit"
	GitLab     Format = "gitlab"     // JUnit with a file for each test case
	Gradescope Format = "gradescope" // for one row only
)

// Formats lists the names of the formats.
func Formats() []string {
	return []string{string(Table), string(CSV), string(Excel), string(Workbook), string(JSON), string(JUnit), string(GitLab), string(Gradescope)}
}

// ReachesStudents reports whether a format is one that a service shows to the student whose work it marks.
func (f Format) ReachesStudents() bool { return f == JUnit || f == GitLab || f == Gradescope }

// view is a way to lay a gradebook out.
type view interface {
	table(style.Window) string
	sheet() sheet
	suites() (title string, suites []junitSuite)
	gradescope() *gradescopeResults
}

// In returns the marks of at least one student in a format. Only a table has a style.
func (b *Gradebook) In(format Format, look style.Window) ([]byte, error) {
	var v view = b
	if b.class.ByFile {
		v = &report{reportVersion, b.Exercises[0].Title, b.Seed, b.MaxTotal, b.column(0), b}
	}
	switch format {
	case CSV:
		return v.sheet().csv("")
	case Excel:
		return v.sheet().csv(ByteOrderMark)
	case Workbook:
		return v.sheet().workbook()
	case JSON:
		return toJSON(v)
	case JUnit, GitLab:
		title, suites := v.suites()
		return []byte(junit(title, suites, format == GitLab)), nil
	case Gradescope:
		return toJSON(v.gradescope())
	}
	return []byte(v.table(look)), nil
}

// Reports is the sort of file that In gives, in any format. A sheet to which a teacher has added a column is no longer one.
var Reports = safefile.Sort{Name: "a report of grid grade", Holds: func(content []byte) bool {
	return bytes.HasPrefix(content, []byte("PK")) && bytes.HasSuffix(content, []byte(workbookComment)) || regexp.MustCompile(`\A(?:`+strings.Join([]string{
		`student,id,.*,total,max_total,(?:.*: .*,)?late,notes\n`,
		`submission,score,max_score,.*problem\n`,
		`\{\n  "version": \d+,\n(?:  "exercise": .*\n)?  "seed": `,
		`\{\n  "score": .*\n(?:  "output": .*\n)?  "output_format": `,
		`<\?xml .*\n<testsuites .*\n  <testsuite .*\n    <properties>\n      <property name="score"`,
		`.*\n\n(?:student +1 .*total|submission +score .*first problem)`,
	}, "|")+`)`).MatchString(text.Decode(content))
}}

// ByteOrderMark, at the start of a CSV file, tells Excel that it is UTF-8.
const ByteOrderMark = "\ufeff"

// sheet is marks as a spreadsheet's rows, of which the first holds the headings.
type sheet [][]cell

// cell is a number, or text that must stay text whatever it looks like.
type cell struct {
	text     string
	isNumber bool
}

func texts(all ...string) (cells []cell) {
	for _, text := range all {
		cells = append(cells, cell{text, false})
	}
	return cells
}

func numbers(all ...string) (cells []cell) {
	for _, number := range all {
		cells = append(cells, cell{number, true})
	}
	return cells
}

func (s sheet) csv(start string) ([]byte, error) {
	rows := make([][]string, len(s))
	for i, row := range s {
		for _, c := range row {
			if !c.isNumber {
				c.text = escapeFormula(c.text)
			}
			rows[i] = append(rows[i], c.text)
		}
	}
	out := bytes.NewBufferString(start)
	err := csv.NewWriter(out).WriteAll(rows)
	return out.Bytes(), err
}

func withoutExtension(name string) string {
	if strings.EqualFold(path.Ext(name), course.Extension) {
		return strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}

// escapeFormula puts an apostrophe before what a spreadsheet would take for a formula.
// In much of Europe a spreadsheet starts a new cell after a semicolon.
func escapeFormula(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		start := strings.TrimLeftFunc(part, func(r rune) bool { return unicode.IsSpace(r) || r == '"' })
		if strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

func toJSON[T any](value T) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return out.Bytes(), err
}
