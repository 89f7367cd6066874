package exercise

import (
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
)

func parse(t *testing.T, text string) *Exercise {
	t.Helper()
	e, err := Parse(&diag.Source{Name: "task.grid", Text: text})
	if err != nil {
		t.Fatal(diag.Render(err, false))
	}
	return e
}

// In each case, all that holds "secret" must go, and all that holds "open" must stay.
func TestHandoutKeepsOnlyWhatLearnersMaySee(t *testing.T) {
	const header = "exercise \"T\" { starter { fn f() { } } }\n"
	cases := map[string]string{
		"parts and their comments": `# open1: the file's own comment

exercise "open2" { # open3
  # secret: above the model

  Model # secret: between
  { fn f() { return "secret" } } # secret: beside
  # open4
  hint "open5"
  debrief """secret
    # secret"""
  starter { fn f() { return "open6" } }
}
# secret: above a hidden test

test "secret" hidden { expect f() == "secret" }  # secret
# open7
test "open8" { expect true }`,
		"one line": `exercise "T" { model { print("secret") }; task "open1"; debrief "secret" }; test "secret" hidden { }; test "open2" { }`,
		"helpers of helpers": header + `
fn open1() { return open2() }
fn open2() { return [open1, shared] }
fn shared() { return "open3" }
fn secret1() { return secret2() + shared() }
fn secret2() { return secret1() }
fn secret_unused() { }
test "a" { open1() }
test "b" hidden { secret1() }`,
		"data": header + `
let secret_cases = {}
secret_cases[1] = []
push(secret_cases[1], 5)
let secret_fn = fn() { return 1 }
let open1 = []
push(open1, "open2")
board = grid nuts from "L.#" + "open3"[:0]
test "a" { print(open1) }
test "b" hidden { print(secret_cases, secret_fn()) }`,
		"a local of the same name": header + `
fn tour() { return "secret" }
fn best() { return "open1" }
test "a" {
  if true { let best = 1 }
  let tour = best()
  for tour in [tour] { print(fn(tour) { return tour }, board.tour) }
}
test "b" hidden { tour() }`,
		"a string that looks like a comment": header + `
let open1 = """
# open2"""
test "secret" hidden { }
test "a" { print(open1) }`,
	}
	for name, text := range cases {
		t.Run(name, func(t *testing.T) {
			handout, _, err := parse(t, text).Handout()
			if err != nil {
				t.Fatal(diag.Render(err, false))
			}
			if strings.Contains(handout, "secret") || strings.Count(handout, "open") != strings.Count(text, "open") {
				t.Errorf("the handout is:\n%s", handout)
			}
			if again, _, err := parse(t, handout).Handout(); err != nil || again != handout {
				t.Errorf("the handout of the handout is:\n%s(%v)", again, err)
			}
		})
	}
}

func TestHandoutWarns(t *testing.T) {
	_, warnings, err := parse(t, "include \"more.grid\"\nexercise \"T\" { }\ntest \"a\" hidden { }").Handout()
	if err != nil || len(warnings) != 2 || !strings.Contains(warnings[0].Message, "this file too") || !strings.Contains(warnings[1].Message, "no tests") {
		t.Errorf("got %v, %v", warnings, err)
	}
}

func TestHandoutWarnsOfDataThatACallSetsUp(t *testing.T) {
	_, warnings, err := parse(t, `exercise "T" { }
let key = {}
fn fill() { key[1] = 42 }
fill()
test "a" { }
test "b" hidden { expect key[1] == 42 }`).Handout()
	if err != nil || len(warnings) != 1 || warnings[0].Span.Text() != "fill()" {
		t.Errorf("got %v, %v", warnings, err)
	}
}

func TestStarterAndTaskLoseTheirIndentation(t *testing.T) {
	e := parse(t, "exercise \"T\" {\n\ttask \"\"\"One\n\t\ttwo\n\n\t\t  three\n\t\"\"\"\n\tstarter {\n\t\t# note\n\t\tlet s = \"\"\"a\n\t\t b\n\"\"\"\n\t\tif s {\n\t\t\tshow\n\t\t}\n\t}\n}")
	if want := "One\ntwo\n\n  three"; e.Task != want {
		t.Errorf("the task is %q, want %q", e.Task, want)
	}
	if want := "# note\nlet s = \"\"\"a\n\t\t b\n\"\"\"\nif s {\n\tshow\n}\n"; e.Starter() != want {
		t.Errorf("the starter is %q, want %q", e.Starter(), want)
	}
}
