package grade

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gridlang/gridlang/internal/style"
	builtin "github.com/gridlang/gridlang/scripts/course"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
	"github.com/gridlang/gridlang/teach/handin"
)

// open returns the unmarked gradebook of what lies at the paths.
func open(t testing.TB, options handin.Options, marking exercise.Options, paths ...string) *Gradebook {
	class, err := handin.Find(t.Context(), paths, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(class.Close)
	return New(options.Course, class, marking)
}

// byFile returns the options for files that answer one exercise.
func byFile(t testing.TB, text string, files fs.FS) handin.Options {
	c, err := course.Read(fstest.MapFS{"e.grid": {Data: []byte(text)}}, "", "")
	if err != nil {
		t.Fatal(err)
	}
	return handin.Options{Files: files, Course: c, ByFile: true}
}

func marked(t testing.TB, book *Gradebook, format Format) []byte {
	err := book.Mark(t.Context(), runtime.GOMAXPROCS(0), nil)
	out, failed := book.In(format, style.Window{})
	if err := errors.Join(err, failed); err != nil {
		t.Fatal(err)
	}
	return out
}

// class gives so many answers to the course's breadth-first search, no two
// alike. Of each fifty, forty are right, five are wrong, two do not parse, and
// one each loops, eats memory and floods its output.
func class(t testing.TB, size int) handin.Options {
	data, err := builtin.Files.ReadFile("14-breadth-first.grid")
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{}
	options := byFile(t, string(data), files)
	e := options.Course.Lessons[0]
	change := func(from, to string) string { return strings.Replace(e.Model(), from, to, 1) }
	answers := []string{
		"fn route(b) { while true { } }",
		"fn route(b) { let all = []; while true { push(all, [b] * 1000) } }",
		"fn route(b) { while true { print(b) } }",
		"def route(b):\n  return []", change("}", ""),
		change("queue()", "[]"), change("return none", "return []"), change("[move])", "move + 1)"),
		change("way[current] + [move]", "[move] + way[current]"), e.Starter(),
	}
	for i := range size {
		answer := e.Model()
		if i%50 < len(answers) {
			answer = answers[i%50]
		}
		files[fmt.Sprintf("%03d.grid", i)] = &fstest.MapFile{Data: fmt.Appendf(nil, "# learner %d\n%s", i, answer)}
	}
	return options
}

func BenchmarkGrade300(b *testing.B) {
	options := class(b, 300)
	for b.Loop() {
		marked(b, open(b, options, exercise.Options{}, "."), CSV)
	}
}

func TestMarksDoNotDependOnTheNumberOfJobs(t *testing.T) {
	options, limits := class(t, 12), exercise.Options{MaxSteps: 100_000, MaxMemory: 1 << 20}
	alone, together, calls := open(t, options, limits, "."), open(t, options, limits, "."), 0
	count := func(int) { calls++ }
	err := errors.Join(alone.Mark(t.Context(), 1, count), together.Mark(t.Context(), 5, count))
	if err != nil || !reflect.DeepEqual(alone.Students, together.Students) || calls != 24 {
		t.Fatalf("error %v, %d calls of progress, and the reports:\n%+v\n%+v", err, calls, alone, together)
	}
	for i, s := range alone.column(0) {
		if (s.Score == exercise.Whole(alone.MaxTotal)) != (i >= 10) || (s.Error != "") != (i == 3 || i == 4) {
			t.Errorf("submission %d: %+v", i, s)
		}
	}
}

func TestAnInterruptionIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	err := open(t, class(t, 12), exercise.Options{}, "003.grid", "004.grid", "010.grid", "011.grid").Mark(ctx, 2, func(int) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestNamesAndOutputStayText(t *testing.T) {
	const hostile = "=1+1;@A1,\"]]></a>\x1b[2J\x01\uffff\u202e"
	files := fstest.MapFS{"answer.grid": {Data: []byte("fn f() { let s = '" + hostile + "'; print(s); fail(s) }")}}
	options := byFile(t, "exercise \"<T>\" { starter { fn f() { } } }\ntest \"-a\x1b\" { f() }\ntest \"b\" { }", files)
	book := open(t, options, exercise.Options{}, "answer.grid", hostile+"\n\xff.grid")
	readers := map[Format]func([]byte) error{
		Table:      func([]byte) error { return nil },
		JSON:       func(data []byte) error { return json.Unmarshal(data, new(map[string]any)) },
		Gradescope: func(data []byte) error { return json.Unmarshal(data, new(map[string]any)) },
		JUnit:      readTwoSuites,
		GitLab:     readTwoSuites,
		Excel:      readWithoutFormulas,
		CSV:        readWithoutFormulas,
	}
	for format, read := range readers {
		out := marked(t, book, format)
		if err := read(out); err != nil || !Reports.Holds(out) {
			t.Errorf("%s is not read back as a report: %v", format, err)
		}
		if got := string(out); strings.ContainsAny(got, "\x1b\x01\u202e") || !strings.Contains(got, `\x1b[2J`) {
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

func TestThoseWhoFailAlikeAreGrouped(t *testing.T) {
	files := fstest.MapFS{}
	for name, body := range map[string]string{
		"a": "return n", "b": "return 2 * n", "c": "return n // 0", "d": "\n\nreturn [1][n]", "e": "return n + 1",
		"f": "\nreturn [1, 2][n + 7]", "g": "return 6", "h": "return 0", "i": "return 1",
	} {
		files[name+"/e.grid"] = &fstest.MapFile{Data: []byte("fn f(n) { " + body + " }\n")}
	}
	options := byFile(t, `exercise "E" { starter { fn f(n) { return 0 } } }
		test "three" { expect f(3) == 6, "f(3) is " + str(f(3)) }
		test "four" hidden { expect f(4) == 8, "f(4) is wrong" }`, files)
	options.ByFile = false
	book := open(t, options, exercise.Options{ShowHidden: true}, ".")
	marked(t, book, CSV)
	var got []string
	for _, m := range book.Mistakes() {
		got = append(got, fmt.Sprint(m.Rows, m.Test))
	}
	if want := "[0 4 8]three|[3 5]three|[2]three|[6]four|[7]"; strings.Join(got, "|") != want || book.Mistakes()[0].Reason != "f(3) is 3" {
		t.Errorf("got %+v", book.Mistakes())
	}
}
