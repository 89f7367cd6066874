package grade

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/teach/course"
)

// Format is a form of report. It serves as the value of a flag.
type Format string

// The formats.
const (
	Table      Format = "table"
	CSV        Format = "csv"
	Excel      Format = "excel" // CSV with a byte-order mark, without which Excel does not take it for UTF-8
	JSON       Format = "json"
	JUnit      Format = "junit"
	GitLab     Format = "gitlab"     // JUnit with a file for each test case
	Gradescope Format = "gradescope" // for one row only
)

// Formats lists the names of the formats.
func Formats() []string {
	return []string{string(Table), string(CSV), string(Excel), string(JSON), string(JUnit), string(GitLab), string(Gradescope)}
}

// ExplainsFailures reports whether a gradebook in this format holds each failure in full.
func (f Format) ExplainsFailures() bool { return f != Table && f != CSV && f != Excel }

func (f *Format) String() string { return string(*f) }

// Type names the flag's value in help.
func (*Format) Type() string { return "FORMAT" }

// Set chooses a format by its name.
func (f *Format) Set(name string) error {
	if name = strings.ToLower(name); !slices.Contains(Formats(), name) {
		return errors.New("it must be " + text.List(Formats(), "or"))
	}
	*f = Format(name)
	return nil
}

// Write writes a report of at least one submission. Only a table has a style.
func (r *Report) Write(w io.Writer, format Format, look TableStyle) error {
	switch format {
	case CSV, Excel:
		return writeCSV(w, r.rows(), format)
	case JSON:
		return writeJSON(w, r)
	case JUnit, GitLab:
		var suites []junitSuite
		for _, s := range r.Submissions {
			suites = append(suites, junitSuite{s, []string{withoutExtension(s.Name)}, r.MaxScore})
		}
		return writeText(w, junit(r.Exercise, suites, format == GitLab))
	case Gradescope:
		return writeJSON(w, newGradescopeResults(r.Submissions[0].Error).add("", r.Submissions[0]))
	}
	return writeText(w, r.table(look))
}

func (r *Report) rows() [][]string {
	header, measures := []string{"submission", "score", "max_score"}, measureNames(r.Submissions)
	for _, test := range r.Submissions[0].Tests {
		header = append(header, escapeFormula(test.Name))
	}
	for _, name := range measures {
		header = append(header, escapeFormula(name))
	}
	rows := [][]string{append(header, "problem")}
	for _, s := range r.Submissions {
		row := []string{escapeFormula(s.Name), s.Score.String(), strconv.FormatInt(r.MaxScore, 10)}
		for _, test := range s.Tests {
			row = append(row, test.Score.String())
		}
		rows = append(rows, slices.Concat(row, s.figures(measures), []string{escapeFormula(s.problem())}))
	}
	return rows
}

func withoutExtension(name string) string {
	if strings.EqualFold(filepath.Ext(name), course.Extension) {
		return strings.TrimSuffix(name, filepath.Ext(name))
	}
	return name
}

func writeText(w io.Writer, text string) error {
	_, err := io.WriteString(w, text)
	return err
}

func writeCSV(w io.Writer, rows [][]string, format Format) error {
	if format == Excel {
		if err := writeText(w, "\ufeff"); err != nil {
			return err
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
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

func writeJSON[T *Report | *Gradebook | *gradescopeResults](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
