package handin

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/teach/course"
	"github.com/gridlang/gridlang/teach/exercise"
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
	c.ID = "1"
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

// folderOf returns files, given as a name and then a text for each, under a folder.
func folderOf(top string, files ...string) fstest.MapFS {
	tree := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		tree[top+files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return tree
}

// describe returns a line for each student: who it is, the text of each answer, and the notes but for what is missing.
func describe(t testing.TB, c *course.Course, files fs.FS, paths ...string) string {
	class, err := Find(t.Context(), paths, Options{Files: files, Course: c, Folder: "week"})
	if err != nil {
		return err.Error()
	}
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
			if !strings.HasPrefix(note.String(), "not handed in") {
				line += " | " + note.String()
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
			"ada/grid-progress.json", "{}", "ada/double.grid", "a", "ada/saved/double-1.grid", "old", "ada/half.grid", week(t).Lessons[1].StarterFile(msg.English),
		}, "ada# double=a half= | still the starter: half"},
		"loose files": {[]string{"Ada_double.grid", "a", "half-ada.grid", "b", "ben.py", ""},
			"Ada# double=a half=b\nben# | not a .grid file, so not marked: ben.py"},
		"the playground's archive": {[]string{"work (1).zip", string(archive)}, "Ada L#work (1).zip double=a"},
		"an archive under its own name, and packed again": {[]string{
			"ada-l-week.zip", string(archive), "b.zip", zipOf(t, "b/grid-work.json", `{"student":"Ben"}`, "b/week/half.grid", "b", "b/scripts/half.grid", "c"),
		}, "Ada L# double=a\nBen#b.zip half=b"},
		"a record that names another student": {[]string{"Ada L/double.grid", "b", "eve.zip", string(archive), "cy/work.zip", string(archive)},
			"Ada L# double=b\ncy# double=a\neve# double=a | the zip says that it is the work of Ada L"},
		"last week's zip beside this week's": {[]string{
			"ana-week.zip", zipOf(t, "grid-work.json", `{"student":"Ana","sets":{"week":{"id":"2"}}}`, "week/double.grid", "a"),
			"ana-week (1).zip", zipOf(t, "grid-work.json", `{"student":"Ana","sets":{"week":{"id":"1"}}}`, "week/double.grid", "b"),
		}, "Ana#ana-week (1).zip double=b"},
		"a record inside a platform's folder": {[]string{"Eve_2_assignsubmission_file/ada-l.zip", string(archive)}, "Eve#2 double=a"},
		"blind marking": {[]string{
			"one.zip", zipOf(t, "Teilnehmer-in_1_assignsubmission_file/double.grid", "a"),
			"two.zip", zipOf(t, "Teilnehmer-in_2_assignsubmission_file/half.grid", "b"),
			"3.zip", zipOf(t, "参与者 1_3_assignsubmission_file/double.grid", "c", "参与者 2_4_assignsubmission_file/double.grid", "d"),
			"4.zip", zipOf(t, "参与者 1_5_assignsubmission_file/half.grid", "e", "参与者 2_6_assignsubmission_file/half.grid", "f"),
		}, "Teilnehmer-in#1 double=a\nTeilnehmer-in#2 half=b\n参与者 1#3 double=c\n参与者 1#5 half=e\n参与者 2#4 double=d\n参与者 2#6 half=f"},
		"one number for two names": {[]string{
			"one.zip", zipOf(t, "ada_1_10_double.grid", "a", "ben_2_11_double.grid", "b"),
			"two.zip", zipOf(t, "ada_1_12_half.grid", "c", "cy_2_13_half.grid", "d"),
		}, "ada#1 double=a half=c\nben#2 double=b\ncy#2 half=d"},
		"a download for each exercise": {[]string{
			"one.zip", zipOf(t, "Ada_1_assignsubmission_file/double.grid", "a", "Ben_2_assignsubmission_file/double.grid", "b"),
			"two.zip", zipOf(t, "Ada_9_assignsubmission_file/half.grid", "c"),
		}, "Ada#1 double=a half=c | joined by name with id 9 of another download\nBen#2 double=b"},
		"two archives with one name": {[]string{"a.zip", string(archive), "b.zip", string(archive)},
			"Ada L#a.zip double=a\nAda L#b.zip double=a"},
		"a student whose zip looks like a download": {[]string{
			"ada/double.grid", "a", "eve.zip", zipOf(t, "ada_1_assignsubmission_file/double (9).grid", "e"),
		}, "ada# double=a\neve# double=e"},
		"a student who names a folder after another": {[]string{
			"Ada_1_assignsubmission_file/double.grid", "a", "Eve_2_assignsubmission_file/Ada_1_assignsubmission_file/double (1).grid", "e",
		}, "Ada#1 double=a\nEve#2 double=e"},
	} {
		t.Run(name, func(t *testing.T) {
			files := folderOf("download/", c.files...)
			files["download.zip"] = &fstest.MapFile{Data: []byte(zipOf(t, c.files...))}
			for _, path := range []string{"download", "download.zip"} {
				if got := describe(t, week(t), files, path); got != c.want {
					t.Errorf("%s gives\n%s\nnot\n%s", path, got, c.want)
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
		{[]string{"double (2).grid", "c", "double.grid", "a", "double(1).grid", "b"}, " double=c | double: marked double (2).grid and not double(1).grid, double.grid"},
		{[]string{"double.grid", "a", "x/double.grid", "a"}, " double=a | double: marked double.grid and not x/double.grid, which has the same text"},
		{[]string{"work/double.grid", "a", "z/double.grid", `exercise "Double" { }`}, " double=a | double: marked work/double.grid and not z/double.grid"},
		{[]string{"double.grid", "a", "x/double.grid", "b"}, " | double is not marked: nothing says which of double.grid, x/double.grid is the answer"},
		{[]string{"week/double.grid", `exercise "Double" { }`, "week-work/double.grid", "a", "z/double.grid", "b"},
			" double=a | double: marked week-work/double.grid and not week/double.grid, z/double.grid"},
		{[]string{"grid-work.json", `{"sets":{"a":{"id":"1"},"week":{"id":"2"}}}`, "a/double.grid", "a", "week/double.grid", "b", "week/half.grid", "c"}, " double=a"},
		{[]string{"grid-work.json", `{"sets":{"week":{"id":"2","title":"Last week"}}}`, "week/double.grid", "b"}, " | work on another set is not marked: Last week"},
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
		if got := describe(t, week(t), folderOf("", "d.zip", zipOf(t, files...)), "d.zip"); got != want {
			t.Errorf("got\n%s\nnot\n%s", got, want)
		}
	}
}

func TestFoldersOfOneNameStayApart(t *testing.T) {
	files := folderOf("", "ada/work/double.grid", "a", "ben/work/double.grid", "b")
	const want = "work#ada/work double=a | another row has the same name\nwork#ben/work double=b | another row has the same name"
	if got := describe(t, week(t), files, "ada/work", "ben/work", "ada/work/"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestFilesNamedSinglyGoWithTheirFolder(t *testing.T) {
	files := folderOf("", "ada/double.grid", "a", "ben/half.grid", "b", "ada/half.grid", "c", "x/cy_half.grid", "d", "y/cy_double.grid", "e")
	const want = "ada# double=a half=c\nben# half=b\ncy# double=e half=d | joined by name with the work in y"
	if got := describe(t, week(t), files, "ada/double.grid", "ben/half.grid", "ada/half.grid", "x/cy_half.grid", "y/cy_double.grid"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestOneExerciseTakesAStudentsOnlyScript(t *testing.T) {
	c := week(t)
	c.Lessons = c.Lessons[:1]
	files := folderOf("", "class.zip", zipOf(t, "class/ada.grid", "fn double(n) { }\na", "class/ben.grid", "b", "class/cy/x.grid", "", "class/cy/y.grid", ""))
	const want = "ada# double=a\nben# double=b | double: took ben.grid, as the only script\n" +
		"cy# | x.grid is not marked: it matches no exercise | y.grid is not marked: it matches no exercise"
	if got := describe(t, c, files, "class.zip"); got != want {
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
	unnumbered := folderOf("", "class.zip", zipOf(t, "ada/Wall (1).grid", "a", "ben/02-ice.grid", "b"))
	if got, want := describe(t, c, unnumbered, "class.zip"), "ada# 01-wall=a | 01-wall: took Wall (1).grid, by a part of its name\nben# 02-ice=b"; got != want {
		t.Errorf("got %s", got)
	}
	c.Lessons = c.Lessons[:1]
	other := folderOf("", "class.zip", zipOf(t, "ada.grid", "a", "ben/tour.grid", "b"))
	if got, want := describe(t, c, other, "class.zip"), "ada# 01-wall=a\nben# 01-wall=b | 01-wall: took tour.grid, as the only script"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestALinkIsNotFollowed(t *testing.T) {
	files := folderOf("", "key.txt", "secret", "class/ada/half.grid", "a", "class/ben/half.grid", "b")
	files["class/ada/double.grid"] = &fstest.MapFile{Data: []byte("../../key.txt"), Mode: fs.ModeSymlink}
	const want = "ada# double=(cannot read double.grid: it is a link to another file) half=a\nben# half=b"
	if got := describe(t, week(t), files, "class"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestEachFileIsAStudent(t *testing.T) {
	files := folderOf("c/", "huge.grid", strings.Repeat("#", exercise.MaxSubmissionSize+1), "largest.grid", strings.Repeat("#", exercise.MaxSubmissionSize), "x.py", "")
	files["c/link.grid"] = &fstest.MapFile{Data: []byte("largest.grid"), Mode: fs.ModeSymlink}
	class, err := Find(t.Context(), []string{"c/link.grid", "c", "gone.grid"}, Options{Files: files, Course: week(t), ByFile: true})
	if err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprint(class.Ignored, len(class.Problems))
	for _, s := range class.Students {
		got += fmt.Sprint("\n", s.Name, ": ", class.Read(t.Context(), s).Answers[0].Err)
	}
	const want = `[c/x.py] 1
c/link.grid: cannot read c/link.grid: it is a link to another file
c/huge.grid: cannot read c/huge.grid: it is past the limit of 256 KiB for a submission
c/largest.grid: <nil>
gone.grid: cannot read gone.grid: no such file or folder`
	if got != want {
		t.Errorf("got %s", got)
	}
}

// FuzzStudentsZip checks that whatever one student sends, as a zip or as a file's name, costs no other.
func FuzzStudentsZip(f *testing.F) {
	f.Add("work.zip", []byte(zipOf(f, "double.grid", "fn double(n) { }", "a/b.zip", zipOf(f, "half.txt", "x"))))
	f.Add("../x_1_2_half-1.grid", []byte(`exercise "Half" { }`))
	c := week(f)
	f.Fuzz(func(t *testing.T, name string, data []byte) {
		if len(name) > 1000 || strings.HasSuffix(name, "/") || name == "" {
			t.Skip("no file in a zip has such a name")
		}
		download := zipOf(t, "Ada_1_assignsubmission_file/"+name, string(data), "Ben_2_assignsubmission_file/half.grid", "b")
		class, err := Find(t.Context(), []string{"d.zip"}, Options{Files: folderOf("", "d.zip", download), Course: c})
		if err != nil {
			t.Fatal(err)
		}
		defer class.Close()
		ben := class.Students[len(class.Students)-1]
		if answers := class.Read(t.Context(), ben).Answers; len(class.Students) > 2 || answers[0] != nil || answers[1].Source.Text != "b" {
			t.Fatalf("%d students, and %s has %v", len(class.Students), ben.Name, answers)
		}
		if notes := fmt.Sprint(class.Read(t.Context(), class.Students[0]).Notes); strings.ContainsFunc(notes, unicode.IsControl) {
			t.Fatalf("the notes are %q", notes)
		}
		describe(t, c, folderOf("", "whole.zip", string(data)), "whole.zip")
	})
}

func TestFoldersThatDifferOnlyInSpellingAreTwoStudents(t *testing.T) {
	files := folderOf("class/", "Ana/double.grid", "a", "ana/double.grid", "b", "Ben_double.grid", "c", "ben_half.grid", "d")
	const want = "Ana#Ana double=a | another row has the same name\nana#ana double=b | another row has the same name\nBen# double=c half=d"
	if got := describe(t, week(t), files, "class"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestANoteTellsFilesOfOneNameApart(t *testing.T) {
	pattern, _ := ParsePattern("*/{}/")
	files := folderOf("class/", "week/ada/double.grid", "a", "old/ada/double.grid", "b")
	class, err := Find(t.Context(), []string{"class"}, Options{Files: files, Course: week(t), Folder: "week", Students: pattern})
	if err != nil {
		t.Fatal(err)
	}
	if notes := fmt.Sprint(class.Read(t.Context(), class.Students[0]).Notes); !strings.Contains(notes, "marked week/ada/double.grid and not old/ada/double.grid") {
		t.Errorf("the notes are %s", notes)
	}
}

func TestEarlierFeedbackIsNoStudent(t *testing.T) {
	files := []string{
		"notes/.grid-written", "", "notes/ada.txt", "ada: 3/3", "notes/mine.docx", "",
		"ada/.grid-written", "", "ada/double.grid", "a", "ben/.grid-written", "", "ben/double.grid.txt", "b",
	}
	for path, files := range map[string]fs.FS{"class": folderOf("class/", files...), "in.zip": folderOf("", "in.zip", zipOf(t, files...))} {
		if got := describe(t, week(t), files, path); got != "ada# double=a\nben# double=b" {
			t.Errorf("%s gives %s", path, got)
		}
	}
}
