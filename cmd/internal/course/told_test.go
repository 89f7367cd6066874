package course_test

import (
	"strings"
	"testing"

	"github.com/gridlang/gridlang/cmd/internal/exercise"
	"github.com/gridlang/gridlang/lang/diag"
)

// wrongAnswers are the classic ones of the courses first-steps and worlds, each as a change
// to the model, with words from the first thing that the learner must then be told.
var wrongAnswers = []struct{ exercise, right, wrong, told string }{
	{"first-steps/01-first-move", "R R R", "R R", "missed a nut, at (0, 3)"},
	{"first-steps/01-first-move", "R R R", "R R R R", "move 4 (R) is not possible"},
	{"first-steps/01-first-move", "apply moves R R R", "remove at (0, 3)", "only by apply moves"},
	{"first-steps/01-first-move", "R R R", "solve nuts", "forbids solve"},
	{"first-steps/02-round-the-wall", "D D R R R R U U", "R R R R", "there is a wall at (0, 2)"},
	{"first-steps/02-round-the-wall", "U U", "U", "missed a nut, at (0, 4)"},
	{"first-steps/03-home-again", "apply moves U U", "", "not at home"},
	{"first-steps/04-repeat", "15", "14", "missed a nut"},
	{"first-steps/04-repeat", "15", "16", "turn 16"},
	{"first-steps/04-repeat", "repeat 15 {\n  apply moves R\n}", "apply moves" + strings.Repeat(" R", 15), "requires repeat"},
	{"first-steps/05-stairs", "R D", "DR", "missed 6 nuts"},
	{"first-steps/05-stairs", "R D", "D R", "there is a wall at (1, 0)"},
	{"first-steps/06-while", "while R in board.moves", "repeat 5", "a short field"},
	{"first-steps/06-while", "apply moves R", "", "a loop that never ends"},
	{"first-steps/06-while", "apply moves R", "apply moves R R", "is not possible"},
	{"first-steps/07-stop-at-the-nut", "board.count > 0", "D in board.moves", "walked past the nut"},
	{"first-steps/07-stop-at-the-nut", "while board.count > 0", "repeat 2", "other fields"},
	{"first-steps/08-if", "apply moves D", "", "the nut is below"},
	{"first-steps/08-if", "if U in", "if D in", "there is a wall"},
	{"first-steps/09-winding-path", "while board.count > 0", "while R in board.moves", "missed a nut"},
	{"first-steps/09-winding-path", "while board.count > 0", "while true", "is not possible"},
	{"first-steps/10-counting", "repeat steps", "while L in board.moves", "not at home"},
	{"first-steps/10-counting", "repeat steps", "repeat 5", "a near nut"},
	{"first-steps/10-counting", "steps += 1", "steps = 1", "not at home"},
	{"first-steps/11-your-own-word", "U R R D", "U R D", "there is a wall"},
	{"first-steps/11-your-own-word", "    jump()", "    break", "missed 4 nuts"},
	{"first-steps/12-harvest", "if D in board.moves", "if true", "is not possible"},
	{"first-steps/12-harvest", "while board.count > 0", "while D in board.moves", "missed a nut, at (3, 5)"},

	{"worlds/01-neighbours", `!= "#"`, `== "."`, "a letter is no wall"},
	{"worlds/01-neighbours", "(b, cell) if", "(b, cell, 8) if", "four ways"},
	{"worlds/02-flood-fill", "neighbours(b, cell)", "neighbours(b, cell, 8)", "does not leak"},
	{"worlds/02-flood-fill", "b[next] == b[start]", `b[next] != "#"`, "any character"},
	{"worlds/02-flood-fill", " and next not in patch", "", "a loop that never ends"},
	{"worlds/02-flood-fill", "return put(b, patch, letter)", "put(b, patch, letter); return b", "is wrong"},
	{"worlds/03-painted-search", "queue()", "[]", "the shorter of two ways"},
	{"worlds/03-painted-search", `b[next] != "#" and `, "", "cannot be reached"},
	{"worlds/03-painted-search", "{start: 0}", "{start: 1}", "the distance from (0, 1) to (0, 1) is wrong"},
	{"worlds/03-painted-search", "return known", "", "should give a map"},
	{"worlds/04-the-way-back", "reversed(way)", "way", "should begin at the start"},
	{"worlds/04-the-way-back", "reversed(way)", "[start, goal]", "no move leads there"},
	{"worlds/04-the-way-back", "return none", "return []", "should give none"},
	{"worlds/04-the-way-back", "queue()", "[]", "are enough"},
	{"worlds/05-a-world", "there not in b or ", "", "outside the"},
	{"worlds/05-a-world", ` or b[there] == "#"`, "", "a wall stops him"},
	{"worlds/05-a-world", `here: ".", `, "", "leaves floor behind"},
	{"worlds/05-a-world", "return none", "return b", "should give none"},
	{"worlds/05-a-world", `not find(b, "E")`, `len(find(b, "E")) > 0`, "so it is not solved"},
	{"worlds/06-keys-and-doors", "held -= 1", "", "uses its key up"},
	{"worlds/06-keys-and-doors", "held += 1", "held = 1", "several keys"},
	{"worlds/06-keys-and-doors", "held == 0", "false", "a door needs a key"},
	{"worlds/06-keys-and-doors", `with_state(put(b, {here: ".", there: "@"}), held)`, `put(b, {here: ".", there: "@"})`, "a key opens a door"},
	{"worlds/07-costs", `toward(find(b, "@&")[0], m)`, `find(b, "@&")[0]; return 5 if b[there] == "&" else 1`, "out of the water"},
	{"worlds/07-costs", "else 1", "else 0", "dry land"},
	{"worlds/08-an-estimate", "return 0", "return 1", "0 on a solved board"},
	{"worlds/08-an-estimate", "abs(here.row - flag.row) +", "3 * abs(here.row - flag.row) +", "but lowers your guess"},
	{"worlds/08-an-estimate", "abs(here.row - flag.row) + ", "", "far fewer boards"},
}

func TestWhatALearnerIsToldFirst(t *testing.T) {
	for _, w := range wrongAnswers {
		t.Run(w.exercise+"/"+w.told, func(t *testing.T) {
			t.Parallel()
			e, _ := load(t, w.exercise+".grid")
			if !strings.Contains(e.Model(), w.right) {
				t.Fatalf("the model does not have %q", w.right)
			}
			answer := &diag.Source{Name: "answer.grid", Text: strings.Replace(e.Model(), w.right, w.wrong, 1)}
			result, err := e.Mark(t.Context(), answer, exercise.Options{})
			if err != nil {
				t.Fatal(err)
			}
			told := ""
			for _, test := range result.Tests {
				if !test.Passed() {
					told = test.Name + ": " + diag.Render(test.Err, false)
					break
				}
			}
			if !strings.Contains(told, w.told) {
				t.Errorf("with %q the learner is told:\n%s", w.wrong, told)
			}
		})
	}
}
