package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gridlang/gridlang/teach/course"
)

func TestEachModelPassesAndNoStarterDoes(t *testing.T) {
	p := newPage(t)
	for _, title := range ask[[]Title](p, "courses", none{}) {
		for _, listed := range ask[Course](p, "course", title.Name).Lessons {
			id := LessonID{title.Name, listed.Name}
			lesson := ask[Lesson](p, "lesson", id)
			starter, model := Script{"answer.grid", lesson.Starter, &id}, Script{"answer.grid", lesson.Model, &id}
			same(p, fmt.Sprint("whether the starter passes ", id), ask[Marks](p, "check", starter).Passed, false)
			same(p, fmt.Sprint("whether the model passes ", id), ask[Marks](p, "check", model).Passed, true)
			if problems := ask[Analysis](p, "analyse", model).Problems; len(problems) > 0 {
				t.Errorf("the editor finds fault with the model of %v: %s", id, problems[0].Message)
			}
		}
	}
}

const walk = `exercise "Walk" {
  task "Fetch the nut."
  given { load nuts "open.txt" }
  starter { apply moves R }
  model { apply moves R R  # SECRET
  }
  debrief "SECRET"
}

test "in the open" {
  load nuts "open.txt"
  attempt()
  expect board.count == 0
}

test "SECRET" hidden {
  load nuts "closed.txt"
  attempt()
  expect board.count == 0
}
`

func folderWith(exercise string) fstest.MapFS {
	return fstest.MapFS{
		"walk.grid": {Data: []byte(exercise)}, "open.txt": {Data: []byte("L.#\n")}, "closed.txt": {Data: []byte("L##\n")},
		"notes.txt": {Data: []byte("SECRET")},
	}
}

func TestAClassGetsOnlyTheHandoutsAndWhatTheyNeed(t *testing.T) {
	class, _, err := ReadClass(folderWith(walk), "week3", course.Set{ID: course.NewSetID(), Title: "Year 9: walks"})
	if err != nil {
		t.Fatal(err)
	}
	p := newPage(t)
	same(p, "the name", class.Name, "year-9-walks")
	same(p, "the files", strings.Join(slices.Sorted(maps.Keys(class.Files)), " "), "grid-set.json open.txt walk.grid")
	same(p, "whether a secret is out", strings.Contains(class.Files["walk.grid"], "SECRET"), false)

	p.setup.Class = &class
	answer := Script{"walk.grid", "apply moves R", &LessonID{class.ID, "walk"}}
	same(p, "the end of a run on the given board", ask[Outcome](p, "run", RunRequest{Script: answer}).End, "finished")
	failed := ask[Marks](p, "check", answer).Tests[0]
	p.holds("the failing board's caption", ask[Picture](p, "picture", PictureRequest{Frame: *failed.Frame, AsText: true}).Caption, "in the open")
}

func TestATeacherHearsOfAModelThatFails(t *testing.T) {
	_, warnings, err := ReadClass(folderWith(strings.Replace(walk, "R R", "R", 1)), "week3", course.Set{ID: course.NewSetID()})
	if err != nil || len(warnings) == 0 || !strings.Contains(warnings[0].Message, "the model itself fails") {
		t.Errorf("the warnings are %v, and the error %v", warnings, err)
	}
}

func TestAClassNeverTakesTheNameOfABuiltInCourse(t *testing.T) {
	for title, want := range map[string]string{"Worlds": "worlds-class", "Scripts": "scripts-class", "../": "class", "Clasa a IX-a, ș": "clasa-a-ix-a-ș"} {
		if got := className(title); got != want {
			t.Errorf("%q is stored as %q, not %q", title, got, want)
		}
	}
}

func TestABeginnerSeesBoardsAndIsLedToCheck(t *testing.T) {
	p := newPage(t)
	id := LessonID{"first-steps", "07-stop-at-the-nut"}
	var drawn []int
	for _, paragraph := range ask[Lesson](p, "lesson", id).Task {
		drawn = append(drawn, len(paragraph.Boards))
		same(p, "whether the task names solve", strings.Contains(paragraph.Text, "solve"), false)
	}
	same(p, "the boards in each paragraph", fmt.Sprint(drawn), "[0 0 0 2 0]")

	// It is right where the nut is one cell down, as on the second board of three.
	answer := Script{"a.grid", "while R in board.moves { apply moves R }\napply moves D", &id}
	var passed []bool
	for _, board := range ask[Marks](p, "check", answer).Tests[1].Boards {
		passed = append(passed, board.Passed)
	}
	same(p, "the boards that passed", fmt.Sprint(passed), "[false true false]")

	answer.Text = "while true { apply moves D }"
	same(p, "whether it stopped on the way", ask[Marks](p, "check", answer).OnTheWay, true)
	answer.Text = ask[Lesson](p, "lesson", id).Model
	ask[Outcome](p, "run", RunRequest{Script: answer})
	p.holds("the note after a right run", p.shown("note"), "That is right!")
}
