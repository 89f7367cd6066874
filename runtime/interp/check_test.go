package interp

import (
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
)

func analyze(t *testing.T, files scratchFiles, script string) *Analysis {
	return New(Config{Files: files}).Analyze(t.Context(), diag.NewSource("main.grid", []byte(script)))
}

// bindingAt returns the binding of the last place where a word stands in the script.
func bindingAt(t *testing.T, a *Analysis, word string) *resolve.Binding {
	t.Helper()
	for name, b := range a.Names.Bindings {
		if name.Source == a.File.Source && name.Start == strings.LastIndex(a.File.Source.Text, word) {
			return b
		}
	}
	t.Fatalf("%s is not bound", word)
	return nil
}

func TestAnalysisSurvivesASyntaxError(t *testing.T) {
	a := analyze(t, nil, "let total = 1 +* 2\nprint(total, totl)\ngrid nuts { L? }")
	if len(a.SyntaxErrors) != 1 || len(a.Errors) != 2 || a.Err().Error() != a.SyntaxErrors.Error() {
		t.Errorf("got the syntax errors %v\nand the others %v", a.SyntaxErrors, a.Errors)
	}
	if line, _ := bindingAt(t, a, "total").Decl().Span().Position(); line != 1 {
		t.Errorf("total is declared in line %d", line)
	}
}

func TestAnalysisSurvivesAMissingInclude(t *testing.T) {
	a := analyze(t, scratchFiles{"here.grid": "fn helper() { }"}, `include "gone.grid"; include "here.grid"; helper(maybe_in_gone)`)
	if len(a.Errors) != 1 || !strings.Contains(a.Errors[0].Message, "gone.grid") {
		t.Errorf("got the errors %v", a.Errors)
	}
	if file := bindingAt(t, a, "helper").Decl().Source.Name; file != "here.grid" {
		t.Errorf("helper is declared in %s", file)
	}
}

func TestStarterModelAndTestsShareTheInterface(t *testing.T) {
	a := analyze(t, nil, `exercise "E" {
  starter { fn twice(n) { } }
  model { fn twice(n) { return n + n } }
}
test "t" { expect twice(1) == 2 }`)
	if b := bindingAt(t, a, "twice"); a.Err() != nil || len(b.Decls) != 2 || len(b.Uses) != 1 {
		t.Errorf("twice has %d declarations and %d uses (%v)", len(b.Decls), len(b.Uses), a.Err())
	}
}

func TestTheRulesOfAnExerciseBindItsModel(t *testing.T) {
	for header, want := range map[string]string{
		"require for, repeat; starter { }; model { repeat 1 { } }": "",
		"require for; require if; model { for i in [] { } }":       "this exercise requires if",
		"require fro":             "cannot require fro: it is no statement, built-in function or field",
		"require for; forbid for": "cannot require for: the exercise forbids it",
		"forbid step; given { grid 2; step }; model { show }": "",
		"forbid step; model { print(collisions) }":            "this exercise forbids collisions",
		"given { grid nuts { ? } }":                           "is not",
	} {
		err := analyze(t, nil, `exercise "E" { `+header+` }`).Err()
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %q", header, err, want)
		}
	}
}
