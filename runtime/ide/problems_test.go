package ide

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func TestProblems(t *testing.T) {
	others := files{"lib.grid": "include \"deep.grid\"", "deep.grid": "\nprint(nope)", "broken.grid": "let = 1"}
	for script, want := range map[string]string{
		"let a = 1\nprint(a)":                             "",
		"print(b)\nlet a = c + *\nprint(a, d)":            "1:7 unknown name b|2:11 a value is missing after `+`|3:10 unknown name d",
		"let a = L\nif a == L or R { }":                   "2:* warning",
		"print(2 ^ 8)\nprint(":                            "1:7 warning|2:6 this ( is never closed",
		"exercise \"e\" { model { 1 + 2 } }\nif":          "1:24 warning|2:1 a condition is missing after `if`",
		"let a = 1\na +":                                  "2:3 a value is missing after `+`",
		"for i in range(3):\n  print(i)\n\n  i\nprint(b)": "1:18 a block goes in braces*|5:7 unknown name b",
		"fn f(a b) {\n  print(c)\n}":                      "1:8 a comma is missing*|2:9 unknown name c",
		"print(a)\ninclude \"lib.grid\"":                  "1:7 unknown name a|2:9 deep.grid:2:7: unknown name nope",
		"include \"broken.grid\"\nprint(from_there)":      "1:9 broken.grid:1:5: *",
		"include \"lost.grid\"\nprint(from_there)":        "1:9 cannot read lost.grid*",
	} {
		d, _ := others.open(t, script)
		var got []string
		for _, p := range d.Problems() {
			line, column := p.Span.Position()
			if p.Warning {
				p.Message = "warning"
			}
			got = append(got, fmt.Sprintf("%d:%d %s", line, column, p.Message))
		}
		if pattern := "^" + strings.ReplaceAll(regexp.QuoteMeta(want), `\*`, `[^|]*`) + "$"; !regexp.MustCompile(pattern).MatchString(strings.Join(got, "|")) {
			t.Errorf("%q: got %q, want %q", script, got, want)
		}
	}
}
