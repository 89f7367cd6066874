package ide

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
)

func TestDefinitions(t *testing.T) {
	others := files{"lib.grid": "\nfn twice(n) { }", "between.grid": `include "lib.grid"`}
	for marked, want := range map[string]string{
		"let a = 1\nfn f(a) { return ‸a }":                "[main.grid:2:6]",
		"let a = 1\nlet a = 2\nprint(a‸ +":                "[main.grid:1:5 main.grid:2:5]",
		"include \"lib.grid\"\ntw‸ice(1)":                 "[lib.grid:2:4]",
		"include \"li‸b.grid\"":                           "[lib.grid:1:1]",
		"include \"between.grid\"\ninclude \"li‸b.grid\"": "[lib.grid:1:1]",
		"world m { }\nsolve ‸m":                           "[main.grid:1:7]",
		"world m { }\ngrid ‸m (1 + 2) x 3":                "[main.grid:1:7]",
		"print(f\"{[‸n for n in [1]]}\")":                 "[main.grid:1:17]",
		"pr‸int(1)":                                       "[]",
	} {
		if d, offset := others.open(t, marked); fmt.Sprint(d.Definitions(offset)) != want {
			t.Errorf("%q: got %v, want %v", marked, d.Definitions(offset), want)
		}
	}
}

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

func TestReferencesGoThroughIncludesBothWays(t *testing.T) {
	others := files{
		"lib.grid":      "fn twice(n) { }\ntest \"t\" { twice(1) }",
		"between.grid":  "include \"lib.grid\"",
		"other.grid":    "include \"between.grid\"\nlet taken = twice(2)",
		"stranger.grid": "fn twice(n) { }\ntwice(3)",
	}
	neighbours := func(yield func(*diag.Source) bool) {
		for name, text := range others {
			yield(&diag.Source{Name: name, Text: text})
		}
	}
	d, offset := others.open(t, "include \"lib.grid\"\n‸twice(4)")
	var got []string
	for _, r := range d.References(t.Context(), offset, neighbours) {
		got = append(got, fmt.Sprint(r.Span, " ", r.Declares))
	}
	if want := []string{"lib.grid:1:4 true", "lib.grid:2:12 false", "main.grid:2:1 false", "other.grid:2:13 false"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if edits, err := d.Rename(t.Context(), offset, "double", neighbours); len(edits) != 4 || err != nil {
		t.Errorf("got %v, %v", edits, err)
	}
	if _, err := d.Rename(t.Context(), offset, "taken", neighbours); err == nil || !strings.Contains(err.Error(), "other.grid:2:5") {
		t.Errorf("a name that another file has taken gives %v", err)
	}
}
