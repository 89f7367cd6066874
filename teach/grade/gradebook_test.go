package grade

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/internal/proptest"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
	"github.com/gridlang/gridlang/teach/handin"
)

func TestMain(m *testing.M) { proptest.Main(m) }

// download writes Moodle's zip of a class's answers to five exercises of the built-in course, no two
// alike. Of each ten answers, one is the starter and one does not parse; one in fifty loops for ever.
func download(t testing.TB, names []string) handin.Options {
	c, err := course.BuiltIn(course.Default)
	if err != nil {
		t.Fatal(err)
	}
	c.Lessons = []course.Lesson{c.Lessons[3], c.Lessons[4], c.Lessons[10], c.Lessons[13], c.Lessons[16]}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i, name := range names {
		for j, l := range c.Lessons {
			answer := l.Model()
			switch n := i + j; {
			case n%10 == 7:
				answer = l.Starter()
			case n%10 == 8:
				answer = "def f():\n  pass"
			case n%50 == 49:
				answer += "while true { }"
			}
			w, err := archive.Create(fmt.Sprintf("%s_%d_assignsubmission_file/%s", name, i, l.FileName()))
			if err == nil {
				_, err = fmt.Fprintf(w, "# student %d\n%s", i, answer)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return handin.Options{Course: c, Files: fstest.MapFS{"download.zip": {Data: packed.Bytes()}}}
}

func BenchmarkGradebook300By5(b *testing.B) {
	var names []string
	for i := range 300 {
		names = append(names, fmt.Sprint("Student ", i))
	}
	options := download(b, names)
	for b.Loop() {
		marked(b, open(b, options, exercise.Options{}, "download.zip"), CSV)
	}
}

func TestStudentsNamesStayText(t *testing.T) {
	book := open(t, download(t, []string{"=1+1;@A1,\"]]><a>\x1b[2J\u202e", "-Ada", "+x"}), exercise.Options{}, "download.zip")
	marked(t, book, Table)
	feedback := book.Feedback()
	if len(feedback) != 3 || !strings.HasPrefix(feedback["Ada_1.txt"], fmt.Sprintf("-Ada (1): %v/%d\n", exercise.Whole(book.MaxTotal), book.MaxTotal)) {
		t.Errorf("the feedback is %q", feedback)
	}
	for format, read := range map[Format]func([]byte) error{
		Table: func([]byte) error { return nil },
		CSV:   readWithoutFormulas,
		Excel: readWithoutFormulas,
		JSON:  func(data []byte) error { return json.Unmarshal(data, new(map[string]any)) },
		JUnit: func(data []byte) error { return xml.Unmarshal(data, new(struct{})) },
	} {
		out, err := book.In(format, style.Window{})
		if err := errors.Join(err, read(out)); err != nil || !Reports.Holds(out) {
			t.Errorf("%s is not read back as a report: %v", format, err)
		}
		if got := string(out); strings.ContainsAny(got, "\x1b\u202e") || !strings.Contains(got, `\x1b[2J`) {
			t.Errorf("%s: %q", format, got)
		}
	}
}

func TestFeedbackStaysInItsFolder(t *testing.T) {
	want := []string{"etc_passwd.txt", "student_CON.txt", "student_.txt", "Ștefan_1.txt", "ȘTEFAN_1 (2).txt"}
	if got := feedbackNames([]string{"../../etc/passwd", "CON", "..", "Ștefan_1", "ȘTEFAN_1"}); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	rapid.Check(t, func(t *rapid.T) {
		label := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune(`aA./\: `))))
		seen := map[string]bool{}
		for _, name := range feedbackNames(rapid.SliceOf(label).Draw(t, "labels")) {
			if !filepath.IsLocal(name) || strings.ContainsAny(name, `/\:*?"<>|`) || len(name) > 200 || seen[strings.ToLower(name)] {
				t.Fatalf("one file is called %q", name)
			}
			seen[strings.ToLower(name)] = true
		}
	})
}
