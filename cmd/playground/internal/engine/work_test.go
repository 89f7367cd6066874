package engine

import (
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/teach/course"
)

// Pupils keep zips like testdata/work-1.zip, so every later page must open it. Never write it again.
func TestAZipWithoutSetsOrTimesOpens(t *testing.T) {
	stored, err := os.ReadFile("testdata/work-1.zip")
	if err != nil {
		t.Fatal(err)
	}
	want := Work{Student: "Ana Mărin", Sets: []course.SetRecord{}, Documents: []Document{
		{Name: "03-loops.grid", Lesson: &LessonID{"algorithms", "03-loops"}, Text: "# mine\n", Done: true, Hints: 2},
		{Name: "levels/1.txt", Text: "L.#\n"},
		{Name: "my maze.grid", Text: "print(\"😀\")"},
		{Name: "walk.grid", Lesson: &LessonID{"week3", "walk"}, Text: "apply moves R"},
	}}
	if got := ask[Work](newPage(t), "unpack", UnpackRequest{Zip: stored}); !reflect.DeepEqual(got, want) {
		t.Errorf("it holds %+v", got)
	}
}

func TestWorkComesBackFromItsZip(t *testing.T) {
	p := newPage(t)
	work := Work{Student: "Ana Mărin", Saved: 9000, Sets: []course.SetRecord{{ID: "aa", Title: "Week 3"}, {ID: "bb", Title: "week 3!"}}, Documents: []Document{
		{Name: "03-loops.grid", Lesson: &LessonID{"algorithms", "03-loops"}, Text: "# mine\n", Edited: 1001, Done: true, Hints: 2, Passed: "# good"},
		{Name: "lib.grid", Text: "# my own", Edited: 1002},
		{Name: "main.grid", Text: `include "lib.grid"`, Attached: map[string]string{"lib.grid": "# the link's"}},
		{Name: "walk.grid", Lesson: &LessonID{"week-3", "walk"}, Text: "# from before sets had an identity"},
		{Name: "walk.grid", Lesson: &LessonID{"aa", "walk"}, Text: "# one set", Attached: map[string]string{"a/b.txt": "L"}},
		{Name: "walk.grid", Lesson: &LessonID{"bb", "walk"}, Text: "# another"},
	}}
	zip := ask[File](p, "pack", PackRequest{Work: work})
	same(p, "the name", zip.Name, "ana-mărin.zip")
	if got := ask[Work](p, "unpack", UnpackRequest{Zip: zip.Data}); !reflect.DeepEqual(got, work) {
		t.Errorf("it holds %+v", got)
	}
}

func TestAHandInRecordsItsSetEvenWithoutAnswers(t *testing.T) {
	p := newPage(t)
	zip := ask[File](p, "pack", PackRequest{Work{Student: "Bo Li", Sets: []course.SetRecord{{ID: "aa", Title: "Week 3"}}}, "aa"})
	archive, err := course.Unpack(zip.Data)
	if err != nil {
		t.Fatal(err)
	}
	same(p, "the name", zip.Name, "bo-li-week-3.zip")
	same(p, "the set", archive.Sets["week-3"], course.SetRecord{ID: "aa", Title: "Week 3"})
	same(p, "the folders", strings.Join(slices.Sorted(maps.Keys(archive.Folders)), " "), "week-3")
}

func TestAFileIsKnownForAnAnswerByItsName(t *testing.T) {
	p := newPage(t)
	for name, want := range map[string]string{
		"03-loops.grid": "03-loops", "03-Loops (2).GRID": "03-loops", "03-loops(1).grid": "03-loops", "03-loops - Copy.grid": "03-loops",
		"03-loops.grid.txt": "03-loops", "03-loops.txt": "", "loops.grid": "",
	} {
		same(p, name, ask[LessonID](p, "lessonOfFile", Script{Name: name}).Name, want)
	}
	same(p, "what an exercise answers", ask[LessonID](p, "lessonOfFile", Script{Name: "03-loops.grid", Text: walk}).Name, "")
}

func TestAFolderWithoutAManifestIsReadByItsNames(t *testing.T) {
	p := newPage(t)
	folder := func(names ...string) (r UnpackRequest) {
		for _, name := range names {
			r.Files = append(r.Files, File{name, []byte("# " + name)})
		}
		return r
	}
	want := []Document{
		{Name: "03-loops.grid", Lesson: &LessonID{"algorithms", "03-loops"}, Text: "# a/03-loops.grid"},
		{Name: "mine.grid", Text: "# a/mine.grid"},
	}
	if got := ask[Work](p, "unpack", folder("a/03-loops.grid", "a/mine.grid", "a/saved/03-loops-1.grid")); !reflect.DeepEqual(got.Documents, want) {
		t.Errorf("it holds %+v", got)
	}
	p.holds("the error for two pupils", p.try("unpack", folder("a/03-loops.grid", "b/03-loops.grid")).Error, "several answers")
	p.holds("the error for no answer", p.try("unpack", folder("a/mine.grid")).Error, "neither")
}
