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
		"let a = 1\nprint(a)":                        "",
		"print(b)\nlet a = c + *\nprint(a, d)":       "1:7 unknown name b|2:11 a value is missing after `+`|3:10 unknown name d",
		"let a = L\nif a == L or R { }":              "2:* warning",
		"print(a)\ninclude \"lib.grid\"":             "1:7 unknown name a|2:9 deep.grid:2:7: unknown name nope",
		"include \"broken.grid\"\nprint(from_there)": "1:9 broken.grid:1:5: *",
		"include \"lost.grid\"\nprint(from_there)":   "1:9 cannot read lost.grid*",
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

func TestFixes(t *testing.T) {
	for script, want := range map[string]string{
		"let total = 1; print(totl)":   "let total = 1; print(total)",
		"grid 2; stpe 4":               "grid 2; step 4",
		"grid 2; print(board.rowz)":    "grid 2; print(board.rows)",
		"grid nutz 3":                  "grid nuts 3",
		"grid 2; scatter 2 wals":       "grid 2; scatter 2 wall",
		"total = 1":                    "let total = 1",
		"let total = 1; totl = 2":      "let total = 1; total = 2|let total = 1; let totl = 2",
		"let a = 1; print(a&&a)":       "let a = 1; print(a and a)",
		"let a = 1; print(!a)":         "let a = 1; print(not a)",
		"let a = 1; if a = 1 { }":      "let a = 1; if a == 1 { }",
		"let a = 1; print(a <> 1)":     "let a = 1; print(a != 1)",
		"if 1 { } elif 2 { }":          "if 1 { } else if 2 { }",
		"var a = 1":                    "let a = 1",
		"function f(a) { }":            "fn f(a) { }",
		"// why":                       "# why",
		"print(0x10)":                  "print(16)",
		"print(1 – 2)":                 "print(1 - 2)",
		"print(1))":                    "print(1)",
		"grid 2; save out.txt":         `grid 2; save "out.txt"`,
		"grid 2; apply moves ul":       "grid 2; apply moves UL",
		"print(quite_unlike_anything)": "",
		"int a = 1":                    "",
		"void f(int a) { }":            "fn f(int a) { }",
	} {
		d, _ := open(t, script)
		var got []string
		for _, fix := range d.Fixes(t.Context(), d.Problems()[0]) {
			got = append(got, Apply(script, []Edit{fix.Edit}))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q is mended as %q, want %q; the hint is %q", script, got, want, d.Problems()[0].Hint)
		}
	}
}
