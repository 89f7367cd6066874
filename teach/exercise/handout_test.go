package exercise

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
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

// besides holds the files that lie beside the exercises of these tests.
type besides map[string]string

func (b besides) Open(name string) (io.ReadCloser, error) {
	if text, ok := b[name]; ok {
		return io.NopCloser(strings.NewReader(text)), nil
	}
	return nil, fs.ErrNotExist
}

func handOut(t *testing.T, e *Exercise) Handout {
	t.Helper()
	handout, err := e.Handout(t.Context(), Options{Files: readOnly{besides{
		"lib.grid": "fn register(x) { push(shown, x) }", "secret.grid": "let secret_cases = [31337]",
		"open.txt": "1", "secret.txt": "2", "other.grid": `exercise "O" { debrief "secret" }; test "a" { }`,
	}}})
	if err != nil {
		t.Fatal(diag.Render(err, false))
	}
	return handout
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
test "a" { print(open1) }
test "b" hidden { print(secret_cases, secret_fn()) }`,
		"checks, prints and loops at the top level": header + `
let secret_cases = [31337]
let open1 = [1]
expect len(secret_cases) == 1
print(secret_cases)
for secret in secret_cases { expect secret > 0 }
let secret_key = {}
fn secret_fill() { secret_key[1] = 42 }
secret_fill()
expect f() != "open2"
test "a" { print(open1) }
test "b" hidden { print(secret_cases, secret_key) }`,
		"changes by way of a call, a parameter or another name": header + `
let shown = [[]]
let withheld = []
fn add(x) { push(shown, x); return x }
fn into(list, x) { push(list, x) }
fn twice(xs) { let out = []; for x in xs { push(out, x); push(out, x) }; return out }
let first = add("open1")
into(shown, "open2")
into(withheld, "secret")
let inner = shown[0]
push(inner, "open3")
for list in [shown] { push(list, "open4") }
let secret_pair = [shown, 1]
push(secret_pair, "secret")
let secret_twice = twice(shown)
test "a" { print(shown, twice([])) }
test "b" hidden { print(first, withheld, secret_pair, secret_twice) }`,
		"boards and solutions": header + `
grid nuts from "L.#" + "secret"[:0]
place wall at (0, len("secret") - 5)
let secret_board = board
grid nuts from "L..#" + "open1"[:0]
place wall at (0, len("open2") - 4)
let open3 = board
grid nuts from "L#" + "open4"[:0]
solve
grid nuts from "L#" + "secret"[:0]
let secret_too = board
test "a" { print(open3, solution) }
test "b" hidden { print(secret_board, secret_too) }`,
		"a board for given": `exercise "T" { given { place wall at (0, 1) } }
grid nuts from "L.#" + "open"[:0]
test "a" { }`,
		"a local of the same name": header + `
fn order() { return "secret" }
fn best() { return "open1" }
test "a" {
  if true { let best = 1 }
  let order = best()
  for order in [order] { print(fn(order) { return order }, board.order) }
}
test "b" hidden { order() }`,
		"parts that are commented out": `exercise "T" {
  # model {
  #   fn f() { return "secret" }

  # }
  starter { fn f() { } }
  #debrief "secret"
}
# open1: the model is hidden
# test "secret" worth 2 hidden {
#   expect f() == "secret"
# }
test "a" { print("""
# model { open2""") }
# test "open3" { hidden() }
# Test "secret" hidden { }`,
		"a string that looks like a comment": header + `
let open1 = """
# open2"""
test "secret" hidden { }
test "a" { print(open1) }`,
	}
	for name, text := range cases {
		t.Run(name, func(t *testing.T) {
			handout := handOut(t, parse(t, text)).Text
			if strings.Contains(handout, "secret") || strings.Count(handout, "open") != strings.Count(text, "open") {
				t.Errorf("the handout is:\n%s", handout)
			}
			if again := handOut(t, parse(t, handout)).Text; again != handout {
				t.Errorf("the handout of the handout is:\n%s", again)
			}
		})
	}
}

func TestAHandoutThatWouldLeakOrMarkDifferentlyIsRefused(t *testing.T) {
	const header = "exercise \"T\" { starter { fn f(n) { return 0 } }; model { fn f(n) { return n } } }\n"
	const tests = "\ntest \"a\" { for n in shown { expect f(n) == n } }\ntest \"b\" hidden { print(withheld) }"
	for top, want := range map[string]string{
		"let (shown, withheld) = ([1], [31337])":                                                              "also makes withheld",
		"let shown = []; let withheld = []; fn fill() { push(shown, 1); push(withheld, 31337) }; fill()":      "also makes withheld",
		"let shown = []; let raw = []; for n in [1] { push(shown, n); push(raw, 31337) }; let withheld = raw": "also makes raw",
		"let shown = []; fn same(x) { return x }; let withheld = push(same(shown), 5)":                        "would mark differently",
	} {
		if _, err := parse(t, header+top+tests).Handout(t.Context(), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", top, err, want)
		}
	}
}

func TestAHandoutHasTheFilesThatItNeedsAndNoOthers(t *testing.T) {
	handout := handOut(t, parse(t, `exercise "T" { starter { fn f() { } } }
include "lib.grid"
include "secret.grid"
let shown = []
let open = register("open")
test "a" { expect len(shown) == 1; print(read("open" + ".txt")); if false { read("other.grid") } }
test "b" hidden { print(secret_cases, read("secret.txt")) }`))
	if got := slices.Sorted(maps.Keys(handout.Files)); !slices.Equal(got, []string{"lib.grid", "open.txt", "other.grid"}) || len(handout.Warnings) != len(got) {
		t.Errorf("the files are %v, and the warnings %v", got, handout.Warnings)
	}
	if all := fmt.Sprint(handout.Text, handout.Files); strings.Contains(all, "secret") {
		t.Errorf("the handout is:\n%s", all)
	}
}

func TestHandoutWarnsThatItHasNoTests(t *testing.T) {
	if warnings := handOut(t, parse(t, `exercise "T" { }; test "a" hidden { }`)).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0].Message, "no tests") {
		t.Errorf("got %v", warnings)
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

func TestAHandoutDoesNotGiveAwayTheHiddenPartOfACollection(t *testing.T) {
	const list = "let all = [1, 2, 31337]"
	for _, c := range []struct {
		top, visible, hidden string
		leaks                bool
	}{
		{list, "all[:2]", "all[2:]", true},
		{list, "all[0], len(all)", "all", true},
		{list + "; let open = all[:2]; let rest = all[2:]", "open", "rest", true},
		{list + "; fn first() { for i in range(2) { print(all[i]) } }", "first()", "all[2]", true},
		{"let all = []; push(all, 1); push(all, 31337)", "all[0]", "all[1]", true},
		{`let all = {}; all["a"] = 1; all["b"] = 31337`, `all["a"]`, `all["b"]`, true},
		{"", `split(read("open.txt"))[:1]`, `split(read("open.txt"))[1:]`, true},
		{`let all = split(read("open.txt"))`, "all[:1]", "all[1:]", true},
		{list, "all", "all[2]", false},
		{list, "all[:2]", "all[:2]", false},
		{list, "all[0], all[1], all[2]", "all", false},
		{list + "; fn at(i) { return all[i] }", "at(0)", "at(1)", false},
		{"let b = grid nuts { L.# }", "b[0, 0]", "b", false},
	} {
		text := fmt.Sprintf("exercise \"T\" { }\n%s\ntest \"a\" { print(%s) }\ntest \"b\" hidden { print(%s) }", c.top, c.visible, c.hidden)
		_, err := parse(t, text).Handout(t.Context(), Options{Files: readOnly{besides{"open.txt": "1 31337"}}})
		if (err != nil) != c.leaks || c.leaks && !strings.Contains(err.Error(), "would get all of") {
			t.Errorf("%s\ngives %v", text, err)
		}
	}
}
