package interp

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

func mustParse(t *testing.T, name, script string) *ast.File {
	t.Helper()
	file, err := lang.Parse(&diag.Source{Name: name, Text: script})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// expectOutcomes checks that each test passed, if its want is "", or failed with those words.
func expectOutcomes(t *testing.T, results []TestResult, err error, wants ...string) {
	t.Helper()
	if err != nil || len(results) != len(wants) {
		t.Fatalf("%d results, want %d: %v", len(results), len(wants), err)
	}
	for i, result := range results {
		if (result.Err == nil) != (wants[i] == "") || result.Err != nil && !strings.Contains(result.Err.Error(), wants[i]) {
			t.Errorf("test %q: %v, want %q", result.Name, result.Err, wants[i])
		}
	}
}

func TestTestsStartFromTheTopLevel(t *testing.T) {
	file := mustParse(t, "a.grid", `
test "first" { push(alias, 1); step; expect xs == [1] and count() == 1; print(random(0, 10 ** 18)) }
test "second" { expect xs == [] and count() == 1 and board[0, 0] == R; print(random(0, 10 ** 18)) }
test "first" { print(random(0, 10 ** 18)); fail("third") }
let xs = []
let alias = xs
fn counter() { let n = 0; return fn() { n += 1; return n } }
let count = counter()
grid robots { R. }`)
	results, err := New(Config{}).Test(t.Context(), file)
	expectOutcomes(t, results, err, "", "", "third")
	if results[0].Output == results[1].Output || results[0].Output != results[2].Output {
		t.Errorf("random numbers do not follow the tests' names: %+v", results)
	}
}

func TestMark(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "secret.txt"), []byte("42"), 0o600); err != nil {
		t.Fatal(err)
	}
	exercise := mustParse(t, filepath.Join(folder, "exercise.grid"), `
exercise "E" {
  forbid step, sorted, solvable
  budget 10_000
  starter { fn next(b, k) { }; fn look(name) { }; let calls = 0 }
}
let answer = read("secret.txt")
test "steps" { grid robots { R. }; expect next(board, 1) == after(board, 1); expect board[0, 0] == R }
test "looks" { expect look("secret.txt") == answer }
test "counts" { expect calls == 0 and board == grid 5; next(board, 0); expect calls == 1 }`)
	const (
		rest  = "\ngrid 5\nlet calls = 0\nfn look(name) { return \"42\" }\n"
		next  = "fn next(b, k) { calls += 1; grid robots { .R }; return board }"
		files = "files cannot be used"
	)
	for name, c := range map[string]struct {
		submission string
		wants      [3]string
	}{
		"right":                {next + rest, [3]string{}},
		"its own sorted":       {next + rest + "fn sorted(xs) { }; sorted(1); test \"skipped\" { step }", [3]string{}},
		"a missing name":       {rest, [3]string{"does not define next", "", "does not define next"}},
		"a spent budget":       {"fn next(b, k) { calls += 1; while k { } }" + rest, [3]string{"budget of 10000", "", ""}},
		"a forbidden word":     {next + rest + "fn f() { trace step }", [3]string{"forbids step", "forbids step", "forbids step"}},
		"a forbidden field":    {next + rest + "board.solvable", [3]string{"forbids solvable", "forbids solvable", "forbids solvable"}},
		"collisions":           {"let next = collisions" + rest, [3]string{"forbids collisions", "forbids collisions", "forbids collisions"}},
		"after by an alias":    {"let next = after" + rest, [3]string{"forbids step", "", "forbids step"}},
		"sorted by its own":    {next + rest + "let sorted = sorted", [3]string{"no value", "no value", "no value"}},
		"a file":               {next + rest + "fn look(name) { return read(name) }", [3]string{"", files, ""}},
		"a file by an alias":   {next + rest + "look = read", [3]string{"", files, ""}},
		"an include":           {`include "exercise.grid"`, [3]string{files, files, files}},
		"the exercise's names": {next + rest + "print(answer)", [3]string{"unknown name", "unknown name", "unknown name"}},
	} {
		t.Run(name, func(t *testing.T) {
			submission := mustParse(t, filepath.Join(folder, "submission.grid"), c.submission)
			marking, err := New(Config{Files: safefile.Disk{}}).Mark(t.Context(), exercise, submission)
			expectOutcomes(t, marking.Tests, err, c.wants[:]...)
		})
	}
}
