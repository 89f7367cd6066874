package ide

import (
	"strings"
	"testing"
)

func TestRename(t *testing.T) {
	for _, c := range []struct{ marked, name, want string }{
		{"let ‸a = 1; fn f(a) { return a }; print(a, f\"{a}\", \"a\", board.a)", "n", "let n = 1; fn f(a) { return a }; print(n, f\"{n}\", \"a\", board.a)"},
		{"let a = 1; fn f(a, b = a) { return ‸a }", "n", "let a = 1; fn f(n, b = n) { return n }"},
		{"let ‸a = 1\nprint(a +\nlet b = a", "n", "let n = 1\nprint(n +\nlet b = n"},
		{"let sum = sum([1]); print(‸sum)", "n", "let n = sum([1]); print(n)"},
		{"world ‸m { }; let m = grid m 2; solve m on m", "w", "world w { }; let m = grid w 2; solve w on m"},
		{"exercise \"e\" { starter { fn f() { } }; model { fn f() { } } }; test \"t\" { ‸f() }", "g",
			"exercise \"e\" { starter { fn g() { } }; model { fn g() { } } }; test \"t\" { g() }"},
		{"let ‸a = 1; fn f(n) { return n }", "n", "let n = 1; fn f(n) { return n }"},
		{"world w { fn f(‸cost) { } }", "next", "world w { fn f(next) { } }"},
		{"fn f(‸a) { }; fn g(n) { return n }", "n", "fn f(n) { }; fn g(n) { return n }"},
		{"let ‸\u0219 = 1; print(s\u0326)", "i\u0302", "let \u00ee = 1; print(\u00ee)"},

		{"let ‸a = 1; let \u0219 = 2", "s\u0326", "error: \u0219 is taken"},
		{"let ‸a = 1; let n = 2", "n", "error: n is taken: see main.grid:1:16"},
		{"let ‸a = 1; fn f(n) { return a }", "n", "error: n is taken"},
		{"let n = 1; fn f(‸a) { return n }", "n", "error: n is taken"},
		{"fn f(‸a, n) { }", "n", "error: n is taken"},
		{"fn f(‸a) { if 1 { let n = 1; print(a) } }", "n", "error: n is taken"},
		{"let ‸a = 1; print(a)", "print", "error: print is taken"},
		{"let ‸a = 1", "board", "error: board is the name of a global"},
		{"let ‸a = 1", "step", "error: \"step\" cannot be a name"},
		{"let ‸a = 1", "UL", "error: \"UL\" cannot be a name"},
		{"let ‸a = 1", "a b", "error: \"a b\" cannot be a name"},
		{"let ‸a = 1; grid a x 3", "nuts", "error: nuts would be read as a word of the language"},
		{"world ‸m { }", "plain", "error: a world cannot be called plain"},
		{"world w { fn ‸move(b, m) { } }", "go", "error: a world is asked for its move by that name"},
		{"exercise \"e\" { model { world w { let ‸cells = {} } } }", "n", "error: a world is asked for its cells"},
		{"world w { fn ‸price(b, m) { } }", "cost", "error: cost has a meaning of its own"},
		{"‸print(1)", "n", "error: print is not the script's own"},
		{"let ‸board = 1", "n", "error: board is not the script's own"},
		{"‸step", "n", "error: only a variable"},
	} {
		d, offset := open(t, c.marked)
		edits, err := d.Rename(t.Context(), offset, c.name, nil)
		got := Apply(d.Source.Text, edits)
		if err != nil {
			got = "error: " + err.Error()
		}
		if got != c.want && (err == nil || !strings.HasPrefix(got, c.want)) {
			t.Errorf("%q to %s: got %q, want %q", c.marked, c.name, got, c.want)
		}
	}
}
