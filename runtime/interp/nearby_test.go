package interp

import (
	"errors"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
)

func detailOf(t *testing.T, err error) string {
	t.Helper()
	d, ok := errors.AsType[*diag.Diagnostic](err)
	if !ok {
		t.Fatalf("the error is %v", err)
	}
	return d.Detail
}

func TestTooMuchWorkShowsTheVariablesOfTheLoop(t *testing.T) {
	for script, want := range map[string]string{
		"let (i, n, far) = (0, 5, 1)\nwhile i < n {\n  n = n\n}\nfar = 2":    "i is 0\nn is 5",
		"let left = 3\nwhile true {\n  if left > 0 {\n    left -= 1\n  }\n}": "left is 0",
		"fn f(n) { for i in range(n) { let twice = 2 } }\nf(10 ** 9)":        "i is 981\nn is 1000000000",
	} {
		err := New(Config{MaxSteps: 1000}).Run(t.Context(), &diag.Source{Text: script})
		if got := detailOf(t, err); got != want {
			t.Errorf("%s\nshows %q, want %q", script, got, want)
		}
	}
}

func TestMarkingShowsOnlyTheSubmissionsVariablesInAVisibleTest(t *testing.T) {
	exercise := mustParse(t, "exercise.grid", `
exercise "E" { starter { fn f(n) { } } }
test "visible" { f(0) }
test "hidden" hidden { f(0) }
test "the exercise's own" { let answer = 42; print(answer + f(1)) }`)
	marking, err := New(Config{}).Mark(t.Context(), exercise, mustParse(t, "a.grid", "fn f(n) { 1 // n }"))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"n is 0", "", ""} {
		if got := detailOf(t, marking.Tests[i].Err); got != want {
			t.Errorf("test %q shows %q, want %q", marking.Tests[i].Name, got, want)
		}
	}
}
