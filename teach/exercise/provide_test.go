package exercise

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

const karel = `exercise "Karel" {
  forbid apply, distance
  provide {
    # Goes ahead.
    fn înainte(cells = 1) { repeat cells { go() } }
    fn turn() { facing = {R: D, D: L, L: U, U: R}[facing] }
    fn to_go() { return distance(board, board.larry, board.nuts[0]) }
    fn twice(f) { f(); f() }
    fn jump() { place larry at (1, 1) }
    fn reward() { score(1) }
  }
  given { grid nuts { L.. / ..# } }
  starter { }
  model { înainte(2); turn(); înainte() }
}
let facing = R
let unused = 31337
fn go() { apply moves facing }
test "given" { expect len(attempt()) == 3; expect board.count == 0; expect facing == D }
test "facing down" { grid nuts { .L / .. / #. }; facing = D; attempt(); expect board.count == 0 }`

func TestProvidedFunctionsWorkOnTheAnswersBoard(t *testing.T) {
	const right = "înainte(2); turn(); înainte()\n"
	e := parse(t, karel)
	cases := []markCase{
		{"right", right, "2", ""},
		{"sees the board move", "let start = board.larry; înainte(); expect board.larry != start; expect to_go() == 1; înainte(); turn(); înainte()", "2", ""},
		{"in a function, by another name, in a film", "let f = înainte; fn on() { f() }; watch { on(); on() }; turn(); on()", "2", ""},
		{"calls back", "twice(fn() { înainte() }); turn(); înainte()", "2", ""},
		{"hits the edge", "\nînainte(9)", "0", "answer.grid:2:1: error:"},
		{"shows where", "înainte(9)", "0", "after 2 moves"},
		{"too many arguments", "turn(1)", "0", "turn takes 0 arguments, but is given 1"},
		{"uses what is forbidden", "apply moves R", "0", "forbids apply"},
		{"uses the exercise's top level", "go()", "0", "unknown name go"},
		{"defines one", "fn turn() { }", "0", "this exercise provides turn"},
		{"assigns one", "turn = 1", "0", "this exercise provides turn"},
		{"changes the board as no answer may", "jump(); înainte()", "0", "place cannot be used here"},
		{"changes the board in a call back", "twice(fn() { board = after(board, R) })", "0", "may change the board only by"},
		{"borrows a test's rights", "reward()\n" + right, "0", "score"},
	}
	markAll(t, e, cases)
	markAll(t, parse(t, handOut(t, e).Text), cases[:1])
	if strings.Contains(handOut(t, e).Text, "31337") {
		t.Error("the handout keeps what nothing provided needs")
	}

	session := interp.New(interp.Config{})
	if err := e.SetUp(t.Context(), session, nil); err != nil {
		t.Fatal(err)
	}
	debugger, err := session.Debug(t.Context(), &diag.Source{Name: "answer.grid", Text: right + "expect board.count == 0"})
	if err != nil {
		t.Fatal(err)
	}
	for _, motion := range []interp.Motion{interp.Step, interp.Step, interp.Back, interp.Step, interp.Step} {
		if err := debugger.Go(t.Context(), motion); err != nil {
			t.Fatal(err)
		}
	}
	debugger.Close()
	if err := session.Run(t.Context(), &diag.Source{Text: "expect board.larry == (1, 2)"}); err != nil {
		t.Errorf("three steps are not the three calls: %v", err)
	}
	if commands := e.Commands(); commands[0].Usage != "înainte(cells = 1)" || commands[0].Help != "Goes ahead." || !commands[2].GivesValue {
		t.Errorf("the commands are %+v", commands)
	}
}

func TestAProvidedFunctionSharesTheTestsVariablesButNotItsFiles(t *testing.T) {
	key := filepath.Join(t.TempDir(), "key.txt")
	if err := os.WriteFile(key, []byte("7"), 0o644); err != nil {
		t.Fatal(err)
	}
	e, err := Parse(&diag.Source{Name: key + ".grid", Text: `exercise "Guess" {
  provide { fn is_above(n) { asked += 1; return secret > n }; fn open(name) { return read(name) } }
  starter { fn guess() { } }
}
let secret = 0
let asked = 0
test "a" { secret = int(read("key.txt")); expect guess() == secret; expect asked == 8; read("key.txt") }`})
	if err != nil {
		t.Fatal(err)
	}
	for answer, want := range map[string]string{
		"fn guess() { let n = 0; while is_above(n) { n += 1 }; return n }": "",
		`fn guess() { return int(open("key.txt")) }`:                       "files",
	} {
		result, err := e.Mark(t.Context(), &diag.Source{Name: "answer.grid", Text: answer}, Options{Files: safefile.Disk{}})
		if err != nil || result.AllPassed() != (want == "") || !strings.Contains(shown(e, result), want) {
			t.Errorf("%s: %v\n%s", answer, err, shown(e, result))
		}
	}
}

func TestALimitCountsStatementsAndWrittenMoves(t *testing.T) {
	e := parse(t, `exercise "T" { limit 3; given { grid nuts { L...# } }; starter { apply moves R R R R } }
test "a" { attempt(); expect board.count == 0 }`)
	if err := e.Check(Options{}); err != nil {
		t.Errorf("a starter may be too long: %v", err)
	}
	markAll(t, e, []markCase{
		{"at the limit", "repeat 2 { apply moves R R }", "1", ""},
		{"past it", "repeat 0 { }\napply moves R R R R", "0", "allows 3 statements, and the answer has 5"},
	})
	puzzle := parse(t, `exercise "T" { given { grid puzzle 3 } }`)
	for answer, want := range map[string][2]int64{
		"# nothing": {0, 0},
		"fn f() { if true { return 1 } else { show } }": {4, 4},
		"print(fn() { show })":                          {2, 2},
		"apply moves DL, R E":                           {2, 3},
		`apply moves "R15, left" + "UU"`:                {18, 18},
		"apply moves [R, R, R]":                         {3, 3},
		`apply moves path(board, (0, 0), (1, 1))`:       {1, 1},
	} {
		if got := [2]int64{e.Length(answer), puzzle.Length(answer)}; got != want {
			t.Errorf("%s counts as %v for Larry and on a puzzle, want %v", answer, got, want)
		}
	}
	if err := parse(t, `exercise "T" { limit 1; model { show; show } }; test "a" { }`).Check(Options{}); err == nil {
		t.Error("a model past the limit is accepted")
	}
}
