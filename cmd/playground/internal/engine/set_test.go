package engine

import (
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/teach/course"
)

// setOfTemplates returns a set with an exercise from each template, all under one title.
func setOfTemplates(p *page, title string) ExerciseSet {
	set := ExerciseSet{ID: course.NewSetID(), Title: "Week 3", Files: map[string]string{}}
	for _, template := range ask[[]Title](p, "templates", none{}) {
		made := ask[Script](p, "newExercise", ExerciseRequest{template.Name, title, set.Exercises})
		set.Exercises, set.Files[made.Name] = append([]string{made.Name}, set.Exercises...), made.Text
	}
	return set
}

func TestEachTemplateIsSoundUnderAnyTitleAndInEachLanguage(t *testing.T) {
	const title = `Ș "a" \ {b}`
	p := newPage(t)
	for _, p.setup.Language = range msg.Tags() {
		set := setOfTemplates(p, title)
		for _, name := range set.Exercises {
			same(p, "whether "+name+" has English", strings.Contains(set.Files[name], " the "), p.setup.Language == "en")
			proof := ask[Proof](p, "prove", ProofRequest{set, name})
			same(p, "the soundness of "+name, proof.Soundness, "sound")
			same(p, "its title", proof.Title, title)
			tidy, _ := lang.Format(scriptOf(set.Files[name]).source())
			same(p, "its layout", set.Files[name], tidy)
		}
	}
}

func TestASetComesBackFromItsZipAndFromItsFolder(t *testing.T) {
	p := newPage(t)
	set := setOfTemplates(p, "x")
	set.Files["levels/1.txt"], set.Language = "L.#\n", "ro"
	found := ask[FoundSet](p, "readSet", []File{ask[File](p, "packSet", set)}).Set
	same(p, "the id", found.ID, set.ID)
	same(p, "the language", found.Language, "ro")
	same(p, "the order", strings.Join(found.Exercises, " "), strings.Join(set.Exercises, " "))
	same(p, "the data", found.Files["levels/1.txt"], "L.#\n")

	found = ask[FoundSet](p, "readSet", []File{
		{"term/week/lab10.grid", []byte(walk)}, {"term/week/lab2.grid", []byte(walk)}, {"term/week/slides.pdf", []byte{0}}, {"term/.git/x", nil},
	}).Set
	same(p, "a folder's set", found.ID+found.Title+" "+strings.Join(found.Exercises, " "), "week lab2.grid lab10.grid")
	same(p, "its files", len(found.Files), 2)
}

func TestAProvidedCommandIsCompletedExplainedAndFilmedAtItsCall(t *testing.T) {
	p := newPage(t)
	robot := ask[Script](p, "newExercise", ExerciseRequest{Template: "robot"})
	set := ExerciseSet{course.NewSetID(), "T", []string{robot.Name}, map[string]string{robot.Name: robot.Text}, ""}
	p.setup.Class = ask[Handing](p, "handOut", set).Class
	answer := Script{"a.grid", "forward()\nturn_right()\nforw", &LessonID{set.ID, "robot"}}
	same(p, "the completion", ask[Completions](p, "complete", ScriptPlace{answer, len(answer.Text)}).Options[0].Summary, "Goes one cell ahead.")
	same(p, "the help", ask[Help](p, "help", ScriptPlace{answer, 1}).Summary, "Goes one cell ahead.")
	answer.Text += "ard()\nforward()"
	same(p, "the length", ask[Analysis](p, "analyse", answer).Length, 4)
	same(p, "the line of the error", ask[Outcome](p, "run", RunRequest{Script: answer}).FailedAt.Line, 4)
	same(p, "the line of the turn", ask[Picture](p, "picture", PictureRequest{Frame: 2, AsText: true}).Line, 2)
}
