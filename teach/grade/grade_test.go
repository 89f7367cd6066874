package grade

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/scripts/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

func write(t testing.TB, name, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

// class writes so many answers to the course's breadth-first search, no two
// alike. Of each fifty, forty are right, five are wrong, two do not parse, and
// one each loops, eats memory and floods its output.
func class(t testing.TB, size int) (*exercise.Exercise, []File) {
	data, err := course.Files.ReadFile("14-breadth-first.grid")
	if err != nil {
		t.Fatal(err)
	}
	e, err := exercise.Parse(diag.NewSource("route.grid", data))
	if err != nil {
		t.Fatal(err)
	}
	change := func(from, to string) string { return strings.Replace(e.Model(), from, to, 1) }
	answers := []string{
		"fn route(b) { while true { } }",
		"fn route(b) { let all = []; while true { push(all, [b] * 1000) } }",
		"fn route(b) { while true { print(b) } }",
		"def route(b):\n  return []", change("}", ""),
		change("queue()", "[]"), change("return none", "return []"), change("[move])", "move + 1)"),
		change("way[current] + [move]", "[move] + way[current]"), e.Starter(),
	}
	folder := t.TempDir()
	for i := range size {
		answer := e.Model()
		if i%50 < len(answers) {
			answer = answers[i%50]
		}
		write(t, filepath.Join(folder, fmt.Sprintf("%03d.grid", i)), fmt.Sprintf("# learner %d\n%s", i, answer))
	}
	return e, Collect("", []string{folder}).Files
}

func BenchmarkGrade300(b *testing.B) {
	e, files := class(b, 300)
	for b.Loop() {
		if _, err := (Grader{Jobs: runtime.GOMAXPROCS(0)}).Grade(b.Context(), e, files); err != nil {
			b.Fatal(err)
		}
	}
}

func TestMarksDoNotDependOnTheNumberOfJobs(t *testing.T) {
	e, files := class(t, 12)
	calls := 0
	grader := Grader{Options: exercise.Options{MaxSteps: 100_000, MaxMemory: 1 << 20}, Jobs: 1, Progress: func(int) { calls++ }}
	alone, err := grader.Grade(t.Context(), e, files)
	if err != nil {
		t.Fatal(err)
	}
	grader.Jobs = 5
	together, err := grader.Grade(t.Context(), e, files)
	if err != nil || !reflect.DeepEqual(alone, together) || calls != 24 {
		t.Fatalf("error %v, %d calls of Progress, and the reports:\n%+v\n%+v", err, calls, alone, together)
	}
	for i, s := range alone.Submissions {
		if (s.Score == exercise.Whole(alone.MaxScore)) != (i >= 10) || (s.Error != "") != (i == 3 || i == 4) {
			t.Errorf("submission %d: %+v", i, s)
		}
	}
}

func TestAnInterruptionGivesNoMarks(t *testing.T) {
	e, files := class(t, 12)
	ctx, cancel := context.WithCancel(t.Context())
	report, err := Grader{Jobs: 2, Progress: func(int) { cancel() }}.Grade(ctx, e, files[3:])
	if report != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", report, err)
	}
}

func TestNamesAndOutputStayText(t *testing.T) {
	const hostile = "=1+1;@A1,\"]]></a>\x1b[2J\x01\uffff\u202e"
	e, err := exercise.Parse(&diag.Source{Name: "e.grid", Text: "exercise \"<T>\" { starter { fn f() { } } }\ntest \"-a\x1b\" { f() }\ntest \"b\" { }"})
	if err != nil {
		t.Fatal(err)
	}
	answer := filepath.Join(t.TempDir(), "answer.grid")
	write(t, answer, "fn f() { let s = '"+hostile+"'; print(s); fail(s) }")
	files := []File{{Name: answer}, {Name: hostile + "\n\xff.grid", Err: errors.New(hostile)}}
	report, err := Grader{Jobs: 1}.Grade(t.Context(), e, files)
	if err != nil {
		t.Fatal(err)
	}
	readers := map[Format]func([]byte) error{
		Table:      func([]byte) error { return nil },
		JSON:       func(data []byte) error { return json.Unmarshal(data, new(Report)) },
		Gradescope: func(data []byte) error { return json.Unmarshal(data, new(gradescopeResults)) },
		JUnit:      readTwoSuites,
		GitLab:     readTwoSuites,
		Excel:      readWithoutFormulas,
		CSV:        readWithoutFormulas,
	}
	for format, read := range readers {
		var out bytes.Buffer
		if err := errors.Join(report.Write(&out, format, TableStyle{}), read(out.Bytes())); err != nil {
			t.Errorf("%s: %v", format, err)
		}
		if got := out.String(); strings.ContainsAny(got, "\x1b\x01\u202e") || !strings.Contains(got, `\x1b[2J`) {
			t.Errorf("%s: %q", format, got)
		}
	}
}

func readTwoSuites(data []byte) error {
	var junit struct {
		Name     string   `xml:"name,attr"`
		Failures []string `xml:"testsuite>testcase>failure"`
	}
	if err := xml.Unmarshal(data, &junit); err != nil {
		return err
	}
	if junit.Name != "<T>" || len(junit.Failures) != 3 || !strings.Contains(junit.Failures[0], `"]]></a>`) {
		return fmt.Errorf("it reads as %q", junit)
	}
	return nil
}

func readWithoutFormulas(data []byte) error {
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	for _, row := range rows {
		for _, cell := range strings.Split(strings.Join(row, ";"), ";") {
			if strings.IndexAny(cell, "=+-@") == 0 {
				return fmt.Errorf("%q is a formula", cell)
			}
		}
	}
	return err
}

func TestLinksAndHugeFilesAreNotRead(t *testing.T) {
	folder := t.TempDir()
	write(t, filepath.Join(folder, "huge.grid"), strings.Repeat("#", exercise.MaxSubmissionSize+1))
	write(t, filepath.Join(folder, "largest.grid"), strings.Repeat("#", exercise.MaxSubmissionSize))
	if err := os.Symlink("largest.grid", filepath.Join(folder, "link.grid")); err != nil {
		t.Skip("this machine makes no links")
	}
	var got []string
	for _, file := range Collect("", []string{folder}).Files {
		_, err := file.read()
		got = append(got, fmt.Sprint(err))
	}
	if len(got) != 3 || !strings.Contains(got[0], "256 KiB") || got[1] != "<nil>" || !strings.Contains(got[2], "a link") {
		t.Errorf("got %q", got)
	}
}
