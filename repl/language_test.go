package repl

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/runtime/interp"
)

func languageAfter(t testing.TB, script string) *language {
	t.Helper()
	s := interp.New(interp.Config{})
	if err := s.Run(t.Context(), typedSource(script)); err != nil {
		t.Fatal(err)
	}
	return &language{session: s}
}

func TestCompletion(t *testing.T) {
	l := languageAfter(t, "let zebra = [(1, 2)]; let число = 1; fn zap() { fail(\"ran\") }; grid nuts { L# }")
	for before, want := range map[string]string{
		"sc":                      "scatter ",
		"SC":                      "scatter ",
		"z":                       "zap(|zebra|zip(",
		"1 + чи":                  "число",
		"step; tr":                "trace ",
		"if true { step\n  pla":   "place ",
		"print(1,\n  pl":          "",
		"1 +\n  pl":               "",
		"fn f(width) { 1 + wi":    "width",
		"let z":                   "",
		"let a = solve nuts w":    "within ",
		"let a = grid p":          "puzzle ",
		"grid ze":                 "zebra",
		"scatter 2 * 3 ":          "robots|nuts|walls",
		"place robot U at ze":     "zebra",
		"watch apply moves s":     "solution",
		"if a { } e":              "else ",
		"board.la":                "larry",
		"board.ti":                "",
		"print(board.larry.":      "row|col",
		"zebra[0].":               "row|col",
		"zap().opt":               "optimal",
		"step # sc":               "",
		"grid nuts { L# / s":      "",
		":r":                      ":redo|:reset",
		":time sc":                "scatter ",
		":help colli":             "collisions",
		":load intern":            "internal/",
		`:load "internal/hist`:    "history/",
		`include "language_test.`: `language_test.go"`,
	} {
		_, choices := l.Complete(before)
		var got []string
		for _, c := range choices {
			got = append(got, c.Text+c.Suffix)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q completes to %q, want %q", before, got, want)
		}
	}
}

func TestIndent(t *testing.T) {
	for before, want := range map[string]int{
		"if a {\n": 1, "f([{\n": 1, "if a {\nf(\n": 2, "if a {\n}": 0, "grid nuts {\nL#\n": 1,
		"if a { # }\n": 1, "f(\"(\",\n": 1, ")\n": 0, "f(\"\"\"a\n": -1,
	} {
		got, ok := new(language).Indent(before)
		if !ok {
			got = -1
		}
		if got != want {
			t.Errorf("after %q the depth is %d, want %d", before, got, want)
		}
	}
}

func TestSplitCommands(t *testing.T) {
	for _, parts := range [][]string{
		{"a\nb\n", ":undo\n", ":time f(\n1)\n", "c"},
		{"let m = {1\n: 2}\n", " :vars"},
		{"\"\"\"\n:quit\n\"\"\""},
	} {
		if got := splitCommands(strings.Join(parts, "")); !slices.Equal(got, parts) {
			t.Errorf("got %q, want %q", got, parts)
		}
	}
}

func TestOnlyLooks(t *testing.T) {
	globals := languageAfter(t, "let xs = [1]; fn len(x) { return 0 }").session.Globals()
	for text, want := range map[string]bool{
		"show; board.count + xs[0]": true, "print(sorted(xs), (solve).length)": true, "expect xs[1:], {1: grid 3}": true,
		"len(xs)": false, "[1, -pop(xs)]": false, "sorted(xs, len)": false, "xs[0]()": false,
		"solve": false, "grid 3": false, "show grid random(1, 2)": false, "1; step": false,
	} {
		file, err := lang.Parse(typedSource(text))
		if err != nil {
			t.Fatal(err)
		}
		if got := onlyLooks(file.Stmts, globals); got != want {
			t.Errorf("onlyLooks(%s) = %v", text, got)
		}
	}
}

// FuzzLanguage holds what the editor relies on, for any text that can be typed.
func FuzzLanguage(f *testing.F) {
	for _, text := range []string{":time f(\"a", "grid nuts { L", "board.nuts[0].", "grid> a\n  ... b\n:load \"x", " :help  s"} {
		f.Add(text)
	}
	l := languageAfter(f, "grid nuts { L# }")
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "")
		l.Unfinished(text)
		l.Indent(text)
		if start, choices := l.Complete(text); len(choices) > 0 && (start < 0 || start > len(text)) {
			t.Errorf("completion starts at %d", start)
		}
		end := 0
		for _, s := range l.Highlight(text, len(text)) {
			if s.Start < end || s.End < s.Start || s.End > len(text) {
				t.Errorf("the stretch %v follows %d", s, end)
			}
			end = s.End
		}
	})
}
