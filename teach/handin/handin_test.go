package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"github.com/gridlang/gridlang/teach/course"
)

// week has three exercises: double and half ask for functions, and lab-1 for a board.
func week(t testing.TB) *course.Course {
	c, err := course.Read(fstest.MapFS{
		"double.grid": {Data: []byte(`exercise "Double" { starter { fn double(n) { } } }`)},
		"half.grid":   {Data: []byte(`exercise "Half" { starter { fn half(n) { } } }`)},
		"lab-1.grid":  {Data: []byte(`exercise "A board" { starter { grid 2 } }`)},
	}, "week", "")
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// zipOf packs files, given as a name and then a text for each.
func zipOf(t testing.TB, files ...string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i := 0; i < len(files); i += 2 {
		w, err := archive.Create(files[i])
		if err == nil {
			_, err = w.Write([]byte(files[i+1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func write(t testing.TB, folder string, files ...string) string {
	for i := 0; i < len(files); i += 2 {
		name := filepath.Join(folder, files[i])
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(files[i+1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(folder, files[0])
}

// describe returns a line for each student: who it is, the text of each answer, and the notes but for what is missing.
func describe(t testing.TB, c *course.Course, paths ...string) string {
	class := Find(paths, Options{Course: c})
	defer class.Close()
	var lines []string
	for _, s := range class.Students {
		line, work := s.Name+"#"+s.ID, class.Read(t.Context(), s)
		if s.Late {
			line += " late"
		}
		for i, answer := range work.Answers {
			if answer != nil && answer.Err != nil {
				line += fmt.Sprintf(" %s=(%v)", c.Lessons[i].Name, answer.Err)
			} else if answer != nil {
				line += fmt.Sprintf(" %s=%s", c.Lessons[i].Name, answer.Source.Text[strings.LastIndexByte(answer.Source.Text, '\n')+1:])
			}
		}
		for _, note := range work.Notes {
			if !strings.HasPrefix(note, "not handed in") {
				line += " | " + note
			}
		}
		lines = append(lines, line)
	}
	for _, problem := range class.Problems {
		lines = append(lines, problem.Error())
	}
	return strings.Join(lines, "\n")
}

func TestLayoutsOfAClass(t *testing.T) {
	archive, err := course.Archive{Manifest: course.Manifest{Student: "Ada L"}, Folders: map[string]course.Memory{
		"week": {"double.grid": "a"}, course.Default: {"half.grid": "other"}, course.ScriptsFolder: {"half.grid": "mine"},
	}}.Pack()
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		files []string
		want  string
	}{
		"Moodle's folders, with and without the last underscore": {[]string{
			"Ada Lovelace_12_assignsubmission_file/double.grid", "a", "Ada Lovelace_12_assignsubmission_file/sub/half.grid", "b",
			"Ada Lovelace_12_assignsubmission_onlinetext/onlinetext.html", "", "Ștefan_7_assignsubmission_file_/half.grid", "c",
			"__MACOSX/Ștefan_7_assignsubmission_file_/._half.grid", "junk", "Default group_assignsubmission_file/half.grid", "d",
		}, "Ada Lovelace#12 double=a half=b | not a .grid file, so not marked: onlinetext.html\nDefault group# half=d\nȘtefan#7 half=c"},
		"Moodle without folders": {[]string{
			"Ada_12_assignsubmission_file_double.grid", "a", "Ada_13_assignsubmission_file_double.grid", "b",
			"Team 1-Ben_5_assignsubmission_file_work.zip", zipOf(t, "work/half.grid", "c", "work/.DS_Store", ""),
		}, "Ada#12 double=a | another row has the same name\nAda#13 double=b | another row has the same name\nTeam 1-Ben#5 half=c"},
		"Canvas, new and old": {[]string{
			"lovelaceada_LATE_123_456_double-1.grid", "a", "lovelaceada_LATE_123_457_lab-1-2.grid", "b",
			"okaforben_late_7_8_Half.grid", "c", "wu--cy-late_9_10_half.grid", "d", "chocolate_11_12_half.py", "",
			"LATE_anon_a1B2c_14_half.grid", "e", "typer_15_text.html", "",
		}, "anon#a1B2c late half=e\nchocolate#11 | not a .grid file, so not marked: half.py\nlovelaceada#123 late double=a lab-1=b\n" +
			"okaforben#7 late half=c\ntyper#15 | not a .grid file, so not marked: text.html\nwu--cy#9 late half=d"},
		"a folder or a zip for each student, in a wrapper": {[]string{
			"class/ada/double.grid", "a", "class/ben.zip", zipOf(t, `week-work\half.grid`, "b"), "class/list.csv", "",
			"class/cy/v_1_2_x.grid", "fn half(n) { }\nc", "class/cy/double.grid", "d", "class/cy/lab-1.grid", "e",
		}, "ada# double=a\nben# half=b\ncy# double=d half=c lab-1=e | half: took v_1_2_x.grid, by the names that it defines"},
		"one student's folder": {[]string{"ada/double.grid", "a", "ada/half.grid", "b"}, "ada# double=a half=b"},
		"one student's files":  {[]string{"double.grid", "a", "half.grid", "b"}, "download# double=a half=b"},
		"a folder of grid learn": {[]string{
			"ada/grid-progress.json", "{}", "ada/double.grid", "a", "ada/saved/double-1.grid", "old", "ada/half.grid", week(t).Lessons[1].StarterFile(),
		}, "ada# double=a half= | still the starter: half"},
		"loose files": {[]string{"Ada_double.grid", "a", "half-ada.grid", "b", "ben.py", ""},
			"Ada# double=a half=b | double: took Ada_double.grid, by a part of its name | half: took half-ada.grid, by a part of its name\n" +
				"ben# | not a .grid file, so not marked: ben.py"},
		"the playground's archive": {[]string{"work (1).zip", string(archive)}, "Ada L# double=a"},
		"a download for each exercise": {[]string{
			"one.zip", zipOf(t, "Ada_1_assignsubmission_file/double.grid", "a", "Ben_2_assignsubmission_file/double.grid", "b"),
			"two.zip", zipOf(t, "Ada_9_assignsubmission_file/half.grid", "c"),
		}, "Ada#1 double=a half=c | joined by name with id 9 of another download\nBen#2 double=b"},
		"two archives with one name": {[]string{"a.zip", string(archive), "b.zip", string(archive)},
			"Ada L#a.zip double=a | another row has the same name\nAda L#b.zip double=a | another row has the same name"},
		"a student whose zip looks like a download": {[]string{
			"ada/double.grid", "a", "eve.zip", zipOf(t, "ada_1_assignsubmission_file/double (9).grid", "e"),
		}, "ada# double=a | another row has the same name\nada#1 double=e | another row has the same name"},
		"a student who names a folder after another": {[]string{
			"Ada_1_assignsubmission_file/double.grid", "a", "Eve_2_assignsubmission_file/Ada_1_assignsubmission_file/double (1).grid", "e",
		}, "Ada#1 double=a\nEve#2 double=e"},
	} {
		t.Run(name, func(t *testing.T) {
			folder := filepath.Join(t.TempDir(), "download")
			write(t, folder, c.files...)
			for _, path := range []string{folder, write(t, t.TempDir(), "download.zip", zipOf(t, c.files...))} {
				if got := describe(t, week(t), path); got != c.want {
					t.Errorf("%s gives\n%s\nnot\n%s", filepath.Base(path), got, c.want)
				}
			}
		})
	}
}

func TestEachFileFindsItsExercise(t *testing.T) {
	const double, half = "fn double(n) { }\n", "fn half(n) { }\n"
	deep := zipOf(t, "double.grid", "deep")
	for range maxZipDepth {
		deep = zipOf(t, "z.zip", deep)
	}
	var many []string
	for i := range maxStudentFiles + 1 {
		many = append(many, fmt.Sprint(i), "")
	}
	for _, c := range []struct {
		files []string
		want  string
	}{
		{[]string{"DOUBLE.GRID", "a", "half (2).grid.txt", "b", "Lab 1 - Copy.txt", "c"}, " double=a half=b lab-1=c"},
		{[]string{"double (2).grid", "c", "double.grid", "a", "double(1).grid", "b"}, " double=c | double: 3 files, marked double (2).grid and not double.grid, double(1).grid"},
		{[]string{"double.grid", "a", "x/double.grid", "a"}, " double=a | double: 2 files, marked x/double.grid and not double.grid, which has the same text"},
		{[]string{"work/double.grid", "a", "z/double.grid", `exercise "Double" { }`}, " double=a | double: 2 files, marked work/double.grid and not z/double.grid"},
		{[]string{"mine.grid", "print(1 +* 2)\n" + half + "a"}, " half=a | half: took mine.grid, by the names that it defines"},
		{[]string{"all.txt", double + half + "a"}, " double=a half=a | double: took all.txt, by the names that it defines | half: took all.txt, by the names that it defines"},
		{[]string{"half.grid", double + "a"}, " half=a | half.grid is marked by its name, but defines the names of double"},
		{[]string{"mine.grid", "# A board\na"}, " lab-1=a | lab-1: took mine.grid, by its title"},
		{[]string{"lab-1/main.grid", "a"}, " lab-1=a | lab-1: took lab-1/main.grid, by its folder"},
		{[]string{"double and half.grid", "a"}, " | double and half.grid is not marked: it could be double or half"},
		{[]string{"tour.grid", "a", "notes.txt", "hello"}, " | not a .grid file, so not marked: notes.txt | tour.grid is not marked: it matches no exercise"},
		{[]string{"../../double.grid", "a", "caf\x82.py", ""}, " double=a | not a .grid file, so not marked: café.py"},
		{[]string{"\x1b[2J.py", ""}, ` | not a .grid file, so not marked: \x1b[2J.py`},
		{[]string{"double.grid", strings.Repeat(" ", 1<<20)}, " double=(cannot read double.grid: it is past the limit of 256 KiB for a submission)"},
		{[]string{"bad.zip", "PK", "half.grid", "a"}, " half=a | cannot read bad.zip: it is damaged, or is not what its name says"},
		{[]string{"z.zip", deep}, " | cannot read z.zip/z.zip/z.zip/z.zip: it lies inside 3 zips"},
		{[]string{"many.zip", zipOf(t, many...)}, " | cannot read many.zip: it holds more than 2000 files"},
		{[]string{"big.zip", strings.Repeat("0", int(innerZipLimit.Bytes)+1)}, " | cannot read big.zip: it is past the limit of 32 MiB for a zip inside a zip"},
	} {
		files := []string{"Ben_2_assignsubmission_file/half.grid", "b"}
		for i := 0; i < len(c.files); i += 2 {
			files = append(files, "Ada_1_assignsubmission_file/"+c.files[i], c.files[i+1])
		}
		want := "Ada#1" + c.want + "\nBen#2 half=b"
		if got := describe(t, week(t), write(t, t.TempDir(), "d.zip", zipOf(t, files...))); got != want {
			t.Errorf("got\n%s\nnot\n%s", got, want)
		}
	}
}

func TestFoldersOfOneNameStayApart(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".", "ada/work/double.grid", "a", "ben/work/double.grid", "b")
	const want = "work#ada/work double=a | another row has the same name\nwork#ben/work double=b | another row has the same name"
	if got := describe(t, week(t), "ada/work", "ben/work", "ada/work/"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestOneExerciseTakesAStudentsOnlyScript(t *testing.T) {
	c := week(t)
	c.Lessons = c.Lessons[:1]
	path := write(t, t.TempDir(), "class.zip", zipOf(t, "class/ada.grid", "fn double(n) { }\na", "class/ben.grid", "b", "class/cy/x.grid", "", "class/cy/y.grid", ""))
	const want = "ada# double=a\nben# double=b | double: took ben.grid, as the only script\n" +
		"cy# | x.grid is not marked: it matches no exercise | y.grid is not marked: it matches no exercise"
	if got := describe(t, c, path); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAProgramIsNotTakenSilently(t *testing.T) {
	c, err := course.Read(fstest.MapFS{
		"01-wall.grid": {Data: []byte(`exercise "To the wall" { }`)}, "02-ice.grid": {Data: []byte(`exercise "Ice" { }`)},
	}, "week", "")
	if err != nil {
		t.Fatal(err)
	}
	unnumbered := write(t, t.TempDir(), "class.zip", zipOf(t, "ada/Wall (1).grid", "a", "ben/02-ice.grid", "b"))
	if got, want := describe(t, c, unnumbered), "ada# 01-wall=a | 01-wall: took Wall (1).grid, by a part of its name\nben# 02-ice=b"; got != want {
		t.Errorf("got %s", got)
	}
	c.Lessons = c.Lessons[:1]
	other := write(t, t.TempDir(), "class.zip", zipOf(t, "ada.grid", "a", "ben/tour.grid", "b"))
	if got, want := describe(t, c, other), "ada# 01-wall=a\nben# 01-wall=b | 01-wall: took tour.grid, as the only script"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestALinkIsNotFollowed(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, "key.txt", "secret", "class/ada/half.grid", "a", "class/ben/half.grid", "b")
	if err := os.Symlink(filepath.Join(folder, "key.txt"), filepath.Join(folder, "class/ada/double.grid")); err != nil {
		t.Skip("this machine makes no links")
	}
	const want = "ada# double=(cannot read double.grid: it is a link to another file) half=a\nben# half=b"
	if got := describe(t, week(t), filepath.Join(folder, "class")); got != want {
		t.Errorf("got %s", got)
	}
}

// FuzzStudentsZip checks that whatever one student sends, as a zip or as a file's name, costs no other.
func FuzzStudentsZip(f *testing.F) {
	f.Add("work.zip", []byte(zipOf(f, "double.grid", "fn double(n) { }", "a/b.zip", zipOf(f, "half.txt", "x"))))
	f.Add("../x_1_2_half-1.grid", []byte(`exercise "Half" { }`))
	c, folder := week(f), f.TempDir()
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		if len(name) > 1000 || strings.HasSuffix(name, "/") || name == "" {
			t.Skip("no file in a zip has such a name")
		}
		download := zipOf(t, "Ada_1_assignsubmission_file/"+name, string(data), "Ben_2_assignsubmission_file/half.grid", "b")
		class := Find([]string{write(t, folder, "d.zip", download)}, Options{Course: c})
		defer class.Close()
		ben := class.Students[len(class.Students)-1]
		if answers := class.Read(t.Context(), ben).Answers; len(class.Students) > 2 || answers[0] != nil || answers[1].Source.Text != "b" {
			t.Fatalf("%d students, and %s has %v", len(class.Students), ben.Name, answers)
		}
		if notes := strings.Join(class.Read(t.Context(), class.Students[0]).Notes, ""); strings.ContainsFunc(notes, unicode.IsControl) {
			t.Fatalf("the notes are %q", notes)
		}
		describe(t, c, write(t, folder, "whole.zip", string(data)))
	})
}
