package interp

import (
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
)

func eval(t *testing.T, s *Session, input string) string {
	t.Helper()
	file, err := lang.Parse(&diag.Source{Name: "input", Text: input})
	if err != nil {
		return err.Error()
	}
	v, err := s.Eval(t.Context(), file)
	switch {
	case err != nil:
		return err.Error()
	case v == nil:
		return ""
	}
	return v.Text
}

func TestAFailedStatementLeavesTheBoard(t *testing.T) {
	s := New(Config{})
	eval(t, s, "grid nuts { L.# / X.. }")
	before := s.Board()
	for _, input := range []string{
		"place nuts at (0, 1), (0, 2)", "remove at (0, 2), (9, 9)", "apply moves R R R", "scatter 9 walls",
		"trace apply moves R R R", "step", "shuffle", "grid 0", `load nuts "a.txt"`, "grid puzzle from [[1]]",
	} {
		if got := eval(t, s, input); !strings.Contains(got, "error") || s.Board() != before {
			t.Errorf("%s gave %q and the board\n%v", input, got, s.Board())
		}
	}
}

func TestAClonesFunctionsSeeTheClone(t *testing.T) {
	s := New(Config{})
	eval(t, s, "let n = 0; fn bump() { n += 1; return n }; let draw = random")
	clone := s.Clone()
	eval(t, clone, "let extra = bump() + bump()")
	if got := eval(t, s, "(bump(), n)") + eval(t, clone, "(bump(), n)"); got != "(1, 1)(3, 3)" {
		t.Errorf("got %s", got)
	}
	if mine, theirs := eval(t, s, "draw(0, 10 ** 9)"), eval(t, clone, "draw(0, 10 ** 9)"); mine != theirs {
		t.Errorf("the random numbers are %s and %s", mine, theirs)
	}
	if got := eval(t, s, "extra"); !strings.Contains(got, "unknown name") {
		t.Errorf("the clone's variable gave %s", got)
	}
}

func TestInputReadsTheSameHoweverItWasSaved(t *testing.T) {
	for _, input := range []string{
		"a\nț\n\nb", "a\r\nț\r\n\r\nb", "a\rț\r\rb", "\uFEFFa\nț\n\nb", "\xFF\xFEa\x00\n\x00\x1b\x02\n\x00\n\x00b\x00",
	} {
		reader := iotest.HalfReader(strings.NewReader(input))
		got := eval(t, New(Config{Stdin: reader}), "(input(), input(), read(), input())")
		if want := `("a", "ț", "\nb", none)`; got != want {
			t.Errorf("%q reads as %s", input, got)
		}
	}
}

func TestEveryFieldHasHelp(t *testing.T) {
	s := New(Config{})
	eval(t, s, "let a = grid robots 2; let b = grid nuts { L }; let c = grid puzzle 2; let d = solve on b; let e = (1, 2)")
	eval(t, s, "world w { fn move(b, m) { return b }; fn solved(b) { return true } }; let p = grid w 2; let q = solve on p")
	have := []string{"board", "steps", "title"} // of a case in a file
	for _, variable := range s.Globals() {
		have = append(have, variable.Fields...)
	}
	slices.Sort(have)
	if want := slices.Sorted(slices.Values(Manual().Names(manual.Field))); !slices.Equal(slices.Compact(have), want) {
		t.Errorf("values have the fields %v, but the manual %v", have, want)
	}
}
