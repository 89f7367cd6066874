package grade

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridlang/gridlang/cmd/internal/exercise"
	"github.com/gridlang/gridlang/internal/text"
)

// Format is a form of report. It serves as the value of a flag.
type Format string

// The formats.
const (
	Table      Format = "table"
	CSV        Format = "csv"
	JSON       Format = "json"
	JUnit      Format = "junit"
	Gradescope Format = "gradescope" // for one submission only
)

// Formats lists the names of the formats.
func Formats() []string {
	return []string{string(Table), string(CSV), string(JSON), string(JUnit), string(Gradescope)}
}

func (f *Format) String() string { return string(*f) }

// Type names the flag's value in help.
func (*Format) Type() string { return strings.Join(Formats(), "|") }

// Set chooses a format by its name.
func (f *Format) Set(name string) error {
	if name = strings.ToLower(name); !slices.Contains(Formats(), name) {
		return errors.New("it must be " + text.List(Formats(), "or"))
	}
	*f = Format(name)
	return nil
}

// Write writes a report of at least one submission. Only a table has a look.
func (r *Report) Write(w io.Writer, format Format, look Look) error {
	switch format {
	case CSV:
		return r.writeCSV(w)
	case JSON:
		return writeJSON(w, r)
	case JUnit:
		_, err := io.WriteString(w, r.junit())
		return err
	case Gradescope:
		return writeJSON(w, r.Submissions[0].gradescope())
	}
	_, err := io.WriteString(w, r.table(look))
	return err
}

func (r *Report) writeCSV(w io.Writer) error {
	number := func(n int64) string { return strconv.FormatInt(n, 10) }
	header := []string{"submission", "score", "max_score"}
	for _, test := range r.Submissions[0].Tests {
		header = append(header, inert(test.Name))
	}
	rows := [][]string{append(header, "problem")}
	for _, s := range r.Submissions {
		row := []string{inert(s.Name), number(s.Score), number(r.MaxScore)}
		for _, test := range s.Tests {
			row = append(row, number(test.Score))
		}
		rows = append(rows, append(row, inert(s.problem())))
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// inert puts an apostrophe before what a spreadsheet would take for a formula.
// In much of Europe a spreadsheet starts a new cell after a semicolon.
func inert(cell string) string {
	parts := strings.Split(cell, ";")
	for i, part := range parts {
		start := strings.TrimLeftFunc(part, func(r rune) bool { return unicode.IsSpace(r) || r == '"' })
		if strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

func writeJSON[T *Report | gradescopeResults](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// junit returns the report as JUnit XML. It does without encoding/xml, which
// builds its tables as the program starts.
func (r *Report) junit() string {
	var suites strings.Builder
	allTests, allFailures := 0, 0
	for _, s := range r.Submissions {
		var cases strings.Builder
		name, failures := escapeXML(s.Name), 0
		for i, test := range s.Tests {
			// The number keeps namesakes apart; GitLab would show only one of them.
			fmt.Fprintf(&cases, `    <testcase classname="%s" name="%d. %s" file="%[1]s"`, name, i+1, escapeXML(test.Name))
			if test.Passed {
				cases.WriteString("/>\n")
				continue
			}
			failures++
			fmt.Fprintf(&cases, ">\n      <failure message=\"%s\">%s</failure>\n    </testcase>\n",
				escapeXML(test.Message), escapeXML(cmp.Or(test.Output, s.Error)))
		}
		fmt.Fprintf(&suites, "  <testsuite name=\"%s\" tests=\"%d\" failures=\"%d\">\n%s  </testsuite>\n", name, len(s.Tests), failures, &cases)
		allTests += len(s.Tests)
		allFailures += failures
	}
	return fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="%s" tests="%d" failures="%d">
%s</testsuites>
`, escapeXML(r.Exercise), allTests, allFailures, &suites)
}

// escapeXML also spells out the characters that XML cannot hold in any form.
func escapeXML(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = html.EscapeString(exercise.Clean(line))
	}
	return strings.Join(lines, "\n")
}

type (
	gradescopeResults struct {
		Score        int64            `json:"score"`
		Output       string           `json:"output,omitempty"`
		OutputFormat string           `json:"output_format"`
		TestFormat   string           `json:"test_output_format"`
		NameFormat   string           `json:"test_name_format"`
		Tests        []gradescopeTest `json:"tests"`
	}
	gradescopeTest struct {
		Name       string `json:"name"`
		Score      int64  `json:"score"`
		MaxScore   int64  `json:"max_score"`
		Status     string `json:"status"`
		Output     string `json:"output"`
		Visibility string `json:"visibility"`
	}
)

func (s Submission) gradescope() gradescopeResults {
	// Naming the formats keeps a submission's output from being read as HTML or Markdown.
	results := gradescopeResults{Score: s.Score, Output: s.Error, OutputFormat: "text", TestFormat: "text", NameFormat: "text"}
	for _, test := range s.Tests {
		t := gradescopeTest{
			Name: test.Name, Score: test.Score, MaxScore: test.MaxScore,
			Status: "failed", Output: cmp.Or(test.Output, test.Message), Visibility: "visible",
		}
		if test.Passed {
			t.Status = "passed"
		}
		if test.Hidden {
			t.Visibility = "after_published"
		}
		results.Tests = append(results.Tests, t)
	}
	return results
}
