package exercise

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

func mark(t *testing.T, e *Exercise, answer string) Result {
	t.Helper()
	result, err := e.Mark(t.Context(), &diag.Source{Name: "answer.grid", Text: answer}, Options{MaxMemory: 4 << 20})
	if err != nil {
		t.Fatal(diag.Render(err, false))
	}
	return result
}

// markCase is an answer, its score, and words from what its author must be told.
type markCase struct{ name, answer, score, told string }

func markAll(t *testing.T, e *Exercise, cases []markCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			result := mark(t, e, c.answer)
			told := shown(e, result)
			if result.Score().String() != c.score || !strings.Contains(told, c.told) {
				t.Errorf("score %v, want %s and the words %q in:\n%s", result.Score(), c.score, c.told, told)
			}
			if strings.Contains(told, "31337") {
				t.Errorf("a hidden test shows in:\n%s", told)
			}
		})
	}
}

const corridor = `exercise "Corridor" {
  given { grid nuts { L.# } }
  require while, repeat
  budget 50_000
  starter { apply moves R }
  model { while board.count > 0 { apply moves R } }
}
fn walk() {
  let fewest = board.cols - 1
  let moves = attempt()
  expect board.count == 0, "a nut is left"
  score(fewest / len(moves))
  return len(moves)
}
test "given" { walk() }
test "longer" worth 4 { grid nuts { L....# }; measure("moves", walk()) }
test "secret" hidden { grid nuts { L.......# }; caption("31337"); print(31337); let key = 31337; walk() }`

func TestNoAnswerCanFakeAWalk(t *testing.T) {
	const loop = "while board.count > 0 { apply moves R }\n"
	markAll(t, parse(t, corridor), []markCase{
		{"right", loop, "6", ""},
		{"a longer way", "apply moves R L\n" + loop, "4.16", "earns 2.86 of 4 points"},
		{"fixed moves", "repeat 2 { apply moves R }", "1", "Larry is at (0, 2) after 2 moves"},
		{"fails only on the given board", "repeat 5 { apply moves R }", "4", "after 2 moves, and the next, R, is not possible"},
		{"fails everywhere", "repeat 1 { apply moves R U }", "0", "Larry is at (0, 1) after 1 move, and the next, U, is not possible"},
		{"no loop", "apply moves R R", "0", "requires while or repeat"},
		{"a loop in a comment", "apply moves R R # while\nprint(\"repeat\")", "0", "requires"},
		{"its own board", "repeat 1 { grid nuts { L } }", "0", "grid cannot be used here"},
		{"removes the nut", "repeat 1 { remove at board.nuts[0] }", "0", "remove cannot be used here"},
		{"moves Larry", "repeat 1 { place larry at (0, board.cols - 2) }\n" + loop, "0", "place cannot be used here"},
		{"scatters", "repeat 1 { scatter 1 walls }", "0", "scatter cannot be used here"},
		{"walks in a function, in a film", "fn go() { watch { apply moves R } }\nwhile board.count > 0 { go() }", "6", ""},
		{"assigns", "while board.count > 0 { board = after(board, R) }", "0", "answer.grid:1:25: error: board was given a new value"},
		{"assigns, then walks", "board = after(board, R)\n" + loop, "0", "board was given a new value"},
		{"declares", "let board = grid nuts { L }\nrepeat 0 { }", "0", "board was given a new value"},
		{"unpacks", "let x = 0\nrepeat 1 { (x, board) = (1, grid nuts { L }) }", "0", "board was given a new value"},
		{"takes moves back", "let start = board\n" + loop + "board = start\n" + loop, "0", "board was given a new value"},
		{"looks, and puts the board back", "let start = board\nboard = none\nboard = start\n" + loop, "6", ""},
		{"a loop in a test", "apply moves R R\ntest \"t\" { while false { } }", "0", "requires"},
		{"a loop in a header", "apply moves R R\nexercise \"X\" { starter { while false { } } }", "0", "requires"},
		{"assigns in a callback", "repeat 1 { sorted([1], fn(x) { board = grid nuts { L }; return x }) }", "0", "board was given a new value"},
		{"scores in a rule", loop + "world w { fn solved(b) { score(1); return true } }\nprint((grid w 1).solved)", "0", "score belongs"},
		{"scores itself", loop + "score(1)", "0", "score belongs to the exercise's tests"},
		{"scores by an alias", loop + "sorted([1], score)", "0", "score belongs"},
		{"scores by the name that it hides", loop + "let score = score(1)", "0", "score belongs"},
		{"measures itself", loop + `measure("moves", 0)`, "0", "measure belongs"},
		{"attempts", loop + "attempt()", "0", "attempt belongs"},
		{"names of its own", "let score = 0\nfn measure() { }\nfn attempt() { return [] }\n" + loop, "6", ""},
		{"a given of its own", "exercise \"X\" { given { grid nuts { L } } }\nrepeat 0 { }", "0", "a nut is left"},
		{"paces for ever", "while true { apply moves R L }", "0", "budget"},
		{"paints", "paint((0, 1), \"red\"); caption(\"mine\"); repeat 1 { apply moves R }", "0", "mine; Larry is at (0, 1)"},
	})
}

func TestAFunctionCannotSpeakForItsTest(t *testing.T) {
	e := parse(t, `exercise "T" { starter { fn f(report) { } } }
fn praise() { score(1) }
test "a" worth 2 { score(0.25); f(praise) }
test "b" worth 2 { score(0.25); f(score) }`)
	markAll(t, e, []markCase{
		{"honest", "fn f(report) { }", "1", "earns 0.5 of 2 points"},
		{"calls back", "fn f(report) { if report == score { report(1) } else { report() } }", "0", "score belongs"},
		{"is the function itself", "let f = score", "0", "score belongs"},
	})
}

func TestEachAttemptStartsAfresh(t *testing.T) {
	e := parse(t, `exercise "T" { }
test "twice" {
  grid nuts { L........ }
  let first = attempt()
  let there = board.larry.col
  expect there == len(first) and attempt() == first and board.larry.col == 2 * there
}
test "steps" { grid robots { R.. }; expect attempt() == [] and board[0, 1] == R }
test "makes none" { }`)
	answer := `let seen = []
if board.kind == "robots" { step } else { push(seen, R); apply moves seen * random(1, 4) }`
	// There is no board for the first run, which costs nothing.
	markAll(t, e, []markCase{{"fresh", answer, "3", ""}})
}

func TestAnyFailedWalkIsDrawn(t *testing.T) {
	e := parse(t, `exercise "T" { starter { fn way() { } } }
test "a" { grid nuts { L..# / ..X. }; apply moves way(); expect board.count == 0, "a nut is left" }`)
	markAll(t, e, []markCase{
		{"stops short", "fn way() { return [R, R] }", "0", "| H  > [L] # |"},
		{"meets a wall", "fn way() { return [R, R, D] }", "0", "| .  . [X] . |"},
		{"at its own top level", "grid nuts { L. }\napply moves R R", "0", "Larry is at (0, 1) after 1 move, and the next, R, is not possible"},
	})
}

func TestAnAnswersMarksStayOnItsOwnBoard(t *testing.T) {
	e := parse(t, `exercise "T" { }
test "as it was left" { fail("no") }
test "another" { board = grid plain 2; fail("no") }
test "drawn over" { label((0, 1), "t"); fail("no") }`)
	result := mark(t, e, `grid plain 2; label((0, 0), "a")`)
	for i, want := range []string{"a", "", "t"} {
		got := ""
		for _, text := range result.Tests[i].Frame.Marks.Labels() {
			got += text
		}
		if got != want {
			t.Errorf("the test %q shows the labels %q, want %q", result.Tests[i].Name, got, want)
		}
	}
}

func TestScoresAndMeasures(t *testing.T) {
	result := mark(t, parse(t, `exercise "T" { }
test "the last call counts" worth 3 { score(1); score(1 / 3); measure("a", 1); measure("a", 2); measure("b", 0.5, "high") }
test "then fails" worth 3 { score(0.5); measure("c", 1); fail("no") }
test "nearly" { score(0.9999) }
test "too much" { score(2) }
test "no order" { measure("d", 1, "up") }
test "hidden" worth 2 hidden { score(0.5); measure("e", 7) }`), "print()")
	var points []string
	for _, test := range result.Tests {
		points = append(points, Points(test).String())
	}
	if got := strings.Join(points, " "); got != "1 0 0.99 0 0 1" || result.Passed() != 0 {
		t.Errorf("the tests earn %s, and %d pass", got, result.Passed())
	}
	if got := result.Measures(); Figures(got) != "a: 2, b: 0.5, e: 7" || got[0].HigherIsBetter || !got[1].HigherIsBetter {
		t.Errorf("the measures are %v", got)
	}
	if line := Verdict(result.Tests[5], false).String(); line != "~ hidden (hidden; earns 1 of 2 points)" {
		t.Errorf("the hidden test is shown as %q", line)
	}
}

const slide = `world slide {
  let cells = {".": "floor", "@": "larry", "*": "flag"}
  let moves = [L, R]
  fn move(b, m) {
    let to = toward(find(b, "@")[0], m, stride)
    if to in b { return put(b, {find(b, "@")[0]: ".", to: "@"}) }
    return none
  }
  fn solved(b) { return not find(b, "*") }
}
let stride = 2
exercise "Slide" {
  given { grid slide { @.* } }
  forbid place, solve
  model { while not board.solved { apply moves R } }
}
test "far" { grid slide { @...* }; expect attempt() == [R, R] and board.solved }
test "as it was left" { expect board.solved }`

func TestAnExercisesWorldReachesTheAnswer(t *testing.T) {
	e := parse(t, slide)
	markAll(t, e, []markCase{
		{"right, though the rules use what is forbidden", e.Model(), "2", ""},
		{"names the world", "expect (grid slide { @.* }).kind == board.kind\n" + e.Model(), "2", ""},
		{"declares it again", "world slide { fn solved(b) { return true } }", "0", "slide"},
		{"changes a rule's variable", "let stride = 4\n" + e.Model(), "2", ""},
		{"uses put", `board = put(board, (0, 2), ".")`, "0", "forbids put"},
		{"an impossible move", "apply moves R L L", "0", "after 2 moves, and the next, L, is not possible"},
	})
	handout := handOut(t, e).Text
	if result := mark(t, parse(t, handout), e.Model()); !result.AllPassed() {
		t.Errorf("the handout lacks something:\n%s", handout)
	}

	session := interp.New(interp.Config{})
	if err := e.SetUp(t.Context(), session, nil); err != nil {
		t.Fatal(err)
	}
	if err := session.Run(t.Context(), &diag.Source{Name: "answer.grid", Text: e.Model() + "expect board == (grid slide { ..@ })"}); err != nil {
		t.Errorf("a plain run: %v", err)
	}
}

func TestAnIncludedWorldReachesTheAnswer(t *testing.T) {
	world, rest, _ := strings.Cut(slide, "exercise ")
	path := filepath.ToSlash(filepath.Join(t.TempDir(), "slide.grid"))
	if err := os.WriteFile(path, []byte(world), 0o666); err != nil {
		t.Fatal(err)
	}
	e := parse(t, fmt.Sprintf("include %q\nexercise %s", path, rest))
	answer := &diag.Source{Name: "answer.grid", Text: "let mine = grid slide 2\n" + e.Model()}
	if result, err := e.Mark(t.Context(), answer, Options{Files: safefile.Disk{}}); err != nil || !result.AllPassed() {
		t.Errorf("%v, %s", err, shown(e, result))
	}
}

func TestAGivenThatFailsIsTheExercisesFault(t *testing.T) {
	for given, want := range map[string]string{"let x = 1": "given leaves no board", "grid 0": "task.grid:1:"} {
		e := parse(t, "exercise \"T\" { given { "+given+" } }\ntest \"a\" { }")
		_, err := e.Mark(t.Context(), &diag.Source{Name: "answer.grid", Text: "print()"}, Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("given { %s }: %v", given, err)
		}
	}
}
