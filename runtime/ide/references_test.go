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
