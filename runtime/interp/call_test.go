package interp

import (
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
)

func TestAFrontEndCallsAScriptsFunctions(t *testing.T) {
	s := New(Config{})
	err := s.Run(t.Context(), &diag.Source{Name: "a.grid", Text: `let calls = 0
let size = len
fn twice(text, n = 2) { calls += 1; return text * n }
fn fail(n) { return 1 // n }
`})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"calls", "size", "missing"} {
		if s.Function(name) != nil {
			t.Errorf("%s was taken for a function of the script's", name)
		}
	}
	twice := s.Function("twice")
	if twice.Takes(0) || !twice.Takes(1) || !twice.Takes(2) || twice.Takes(3) {
		t.Error("twice takes one argument or two")
	}
	if _, err := s.Function("fail").Call(t.Context(), Int(0)); err == nil || !strings.HasPrefix(err.Error(), "a.grid:4:") {
		t.Errorf("dividing by zero gave %v", err)
	}
	result, err := twice.Call(t.Context(), String("\"\xff"), Int(500))
	if err != nil || result.Type != "string" || result.Printed != strings.Repeat("\"\uFFFD", 500) {
		t.Errorf("got %v and %+v", err, result)
	}
	if calls, _ := s.Text(t.Context(), "calls"); calls != "1" {
		t.Errorf("the global counts %s calls", calls)
	}
}
