package handin

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/internal/proptest"
	"github.com/gridlang/gridlang/teach/course"
)

func TestMain(m *testing.M) { proptest.Main(m) }

var answers = map[string]string{
	"double": "fn double(n) { return 2 * n }\n", "square": "fn square(n) { return n * n }\n", "wrong": "fn double(n) { return 1 }\n",
}

func week10(t testing.TB) *course.Course {
	c, err := course.Read(fstest.MapFS{
		"double.grid": {Data: []byte(`exercise "double" { starter { fn double(n) { return 0 } } }`)},
		"square.grid": {Data: []byte(`exercise "square" { starter { fn square(n) { return 0 } } }`)},
	}, "week10", "")
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// rowsOf reads a zip of files, by a pattern unless that is "", and returns a line for each student.
func rowsOf(t testing.TB, c *course.Course, pattern string, files ...string) (rows string, err error) {
	options := Options{Files: folderOf("", "in.zip", zipOf(t, files...)), Course: c, Folder: "week10"}
	if pattern != "" {
		if options.Students, err = ParsePattern(pattern); err != nil {
			return "", err
		}
	}
	class, err := Find(t.Context(), []string{"in.zip"}, options)
	if err != nil {
		return "", err
	}
	defer class.Close()
	for _, s := range class.Students {
		rows += strings.ToLower(s.Name)
		for _, answer := range class.Read(t.Context(), s).Answers {
			switch {
			case answer == nil:
				rows += " -"
			case answer.Source.Text == answers["wrong"]:
				rows += " 0"
			default:
				rows += " 3"
			}
		}
		rows += "\n"
	}
	return rows, nil
}

func TestEachLayoutIsReadOrRefused(t *testing.T) {
	cases, err := os.ReadFile("testdata/layouts.txt")
	if err != nil {
		t.Fatal(err)
	}
	c := week10(t)
	for _, chunk := range strings.Split(string(cases), "\n=== ")[1:] {
		name, chunk, _ := strings.Cut(chunk, "\n")
		lines, chunk, _ := strings.Cut(chunk, "\n--- ")
		head, want, _ := strings.Cut(chunk, "\n")
		outcome, pattern, _ := strings.Cut(head, " ")
		var files []string
		for line := range strings.SplitSeq(lines, "\n") {
			answer, at, _ := strings.Cut(line, " ")
			if outer, inner, ok := strings.Cut(at, "!"); ok {
				files = append(files, outer, zipOf(t, inner, answers[answer]))
			} else {
				files = append(files, at, answers[answer])
			}
		}
		t.Run(name, func(t *testing.T) {
			if outcome == "doubt" {
				rows, err := rowsOf(t, c, "", files...)
				if doubt, ok := errors.AsType[*Doubt](err); !ok {
					t.Fatalf("it gives %v and\n%s", err, rows)
				} else if doubt.Layouts[0].Pattern != pattern {
					t.Fatalf("the readings are %v", doubt.Layouts)
				}
			}
			if rows, err := rowsOf(t, c, pattern, files...); err != nil || strings.TrimSpace(rows) != strings.TrimSpace(want) {
				t.Errorf("it gives %v and\n%s", err, rows)
			}
		})
	}
}

// Whatever is put inside one student's folder or zip, every other row stays as it was, notes and
// all, or the run is refused. Only a class of two may be refused.
func TestOneStudentCannotReachAnother(t *testing.T) {
	c := week10(t)
	names := []string{"ada", "ben", "cyd", "dan", "eve"}
	record := func(name string) string { return fmt.Sprintf(`{"student":%q}`, name) }
	folder := rapid.SampledFrom([]string{
		"", "", "ada/", "ben/", "week10/", "double/", "../", "../ada/", "ada_0_assignsubmission_file/", "ben_1_assignsubmission_file/", "ada_0_7_x/",
	})
	base := rapid.SampledFrom([]string{
		"double.grid", "double (9).grid", "square.grid", "ada.grid", "ada_double.grid", "ada_0_100_double.grid", "x_1_1_square.grid",
		"ben_1_assignsubmission_file_double.grid", course.ManifestFile, course.ProgressFile, "ada.zip", "marks.csv", ".DS_Store",
	})
	var contents func(rt *rapid.T, depth int) []string
	contents = func(rt *rapid.T, depth int) (files []string) {
		for range rapid.IntRange(1, 6).Draw(rt, "files") {
			name := folder.Draw(rt, "folder") + folder.Draw(rt, "folder") + base.Draw(rt, "name")
			text := answers[rapid.SampledFrom([]string{"double", "square", "wrong"}).Draw(rt, "text")]
			if strings.HasSuffix(name, course.ManifestFile) {
				text = record(rapid.SampledFrom(names).Draw(rt, "record"))
			} else if isZip(name) && depth < 2 {
				text = zipOf(t, contents(rt, depth+1)...)
			}
			files = append(files, name, text)
		}
		return files
	}
	rapid.Check(t, func(rt *rapid.T) {
		size := rapid.IntRange(2, len(names)).Draw(rt, "size")
		wrapper := rapid.SampledFrom([]string{"", "class/", "a/b/"}).Draw(rt, "wrapper")
		form := rapid.SampledFrom([]string{
			"%[1]s/", "%[1]s.zip", "%[1]s_%[2]d_assignsubmission_file/", "%[1]s_%[2]d_assignsubmission_file_w.zip", "%[1]s_%[2]d_10%[2]d_w.zip", "work (%[2]d).zip",
		}).Draw(rt, "form")
		pack := func(i int, own ...string) (files []string) {
			at := wrapper + fmt.Sprintf(form, names[i], i)
			if isZip(at) {
				return []string{at, zipOf(t, own...)}
			}
			for j := 0; j < len(own); j += 2 {
				files = append(files, at+own[j], own[j+1])
			}
			return files
		}
		var others []string
		for i := range size - 1 {
			others = append(others, pack(i, "double.grid", answers["double"]+names[i], course.ManifestFile, record(names[i]))...)
		}
		read := func(own ...string) []string {
			return strings.Split(describe(t, c, folderOf("", "in.zip", zipOf(t, append(pack(size-1, own...), others...)...)), "in.zip"), "\n")
		}
		before, after := read("square.grid", "last"), read(contents(rt, 0)...)
		if size == 2 && strings.HasPrefix(after[0], "cannot tell") {
			return
		}
		if len(before) != size || len(after) != size || slices.ContainsFunc(before[:size-1], func(row string) bool { return !slices.Contains(after, row) }) {
			rt.Fatalf("the rows were %q, and are %q", before, after)
		}
	})
}

func TestABadPatternIsRefused(t *testing.T) {
	for _, pattern := range []string{"", "*/", "{}/{}", "*{}", "{}*", "\xff{}", "{name}"} {
		if _, err := ParsePattern(pattern); err == nil {
			t.Errorf("%q is taken", pattern)
		}
	}
}

// FuzzPattern checks that a pattern gives each file to one student or lists it, and invents no name.
func FuzzPattern(f *testing.F) {
	f.Add("*/{}/", "9a/ada/double.grid")
	f.Add("* - {}.grid", "x - Ada.grid")
	f.Add("{}", "İ_double (1).grid")
	f.Add(`./(a)\{}/`, "(A)/ben.zip")
	m := newMatcher(week10(f), "week10")
	f.Fuzz(func(t *testing.T, text, name string) {
		pattern, err := ParsePattern(text)
		if err != nil || strings.HasSuffix(name, "/") {
			return
		}
		r := m.readBy(pattern, place{entries: []entry{{path: name}}})
		if len(r.students)+len(r.ignored) != 1 {
			t.Fatalf("it gives %v and passes over %v", r.students, r.ignored)
		}
		for _, s := range r.students {
			if strings.Contains(s.Name, "/") || slices.ContainsFunc(strings.FieldsFunc(s.Name, isSeparator), func(word string) bool { return !strings.Contains(name, word) }) {
				t.Fatalf("the student is %q", s.Name)
			}
		}
	})
}
