package console

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
)

func piecesIn(t *testing.T, input *diag.Source) []piece {
	t.Helper()
	file, err := lang.Parse(input)
	if err != nil {
		t.Fatal(err)
	}
	return piecesOf(file, func(string) bool { return false })
}

func TestALineIsCutOnlyBeforeASolve(t *testing.T) {
	for text, want := range map[string][]string{
		"grid puzzle 3; shuffle; solve": {"grid puzzle 3; shuffle", "solve"},
		"step\nstep; solve; show":       {"step\nstep", "solve; show"},
		"grid 3; print(1); 2":           nil,
		"let s = 1; s; solve":           nil,
		"step f(); solve; fn f() { }":   nil,
	} {
		if want == nil {
			want = []string{text}
		}
		var got []string
		for _, p := range piecesIn(t, typedSource(text)) {
			got = append(got, p.text.Text())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q is cut into %q, want %q", text, got, want)
		}
	}
}

func TestAnErrorInAPieceShowsItsWholeLine(t *testing.T) {
	for _, wrong := range []string{"nothing", `"ș"`} { // found before it runs, and as it runs
		got := diag.Render(benchAfter(t, "").Do(t.Context(), "let ț = 1\nlet é = 2; solve on "+wrong), false)
		if !strings.HasPrefix(got, "<prompt>:2:21:") || !strings.Contains(got, "2 | let é = 2; solve on "+wrong) {
			t.Errorf("got\n%s", got)
		}
	}
}
