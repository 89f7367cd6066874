package ide

import (
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
)

func TestCompleteAt(t *testing.T) {
	const exercise = "exercise \"a\" {\n starter { fn zig() { %s } }\n model { fn zag() { %m }; fn zig() { } }\n}\nlet zed = 1\ntest \"b\" { %t }"
	within := func(part string) string {
		return strings.NewReplacer("%s", "", "%m", "", "%t", "").Replace(strings.Replace(exercise, part, "1 + z‸", 1))
	}
	for marked, want := range map[string]string{
		// Names, by scope.
		"let zeta = 1\nfn f(zone) { print(z‸) }\nfn zap() { }": "zone|zap(|zeta|zip(",
		"fn f(zone) { }\nprint(z‸)":                            "zip(",
		"fn f() { print(z‸); let zone = 1 }":                   "zip(",
		"fn f(zone, a = zo‸, zoom = 1) { }":                    "zone",
		"[zo‸ for zone in xs]":                                 "zone",
		"let zoom = fn(a) { }\nzo‸":                            "zoom(",
		"include \"lib.grid\"\ntw‸":                            "twice(",
		"let zone = 1; print(f\"{zo‸}\")":                      "zone",
		"let zone = 1; let m = {zo‸":                           "zone",
		"let zone = 1; let a = 1 if b else zo‸":                "zone",
		within("%s"): "zig(|zip(",
		within("%m"): "zag(|zig(|zip(",
		within("%t"): "zed|zig(|zip(",

		// Broken statements still declare their names.
		"let zone =\nprint(zo‸":                 "zone",
		"fn f(zone {\n  zo‸\n}":                 "zone",
		"stpe 4\nfn f(zone) {\n  1 + zo‸\nstep": "zone",

		// Nothing.
		"fn f(a, z‸) { }":     "",
		"[1 for a, z‸ in xs]": "",
		"print(1.‸)":          "",
		"print(f\"z‸ {1}\")":  "",
		"grid plain { z‸ }":   "",
		"# z‸\nstep":          "",
		"world z‸":            "",

		// Worlds.
		"world maze { }\ngrid m‸":                            "maze ",
		"world maze { }\ngrid maze f‸":                       "from ",
		"world maze { }\nsolve m‸":                           "maze ",
		"world maze { }\nsolve maze on b ‸":                  "to |by |within ",
		"grid plain 3 ‸":                                     "x ",
		"world maze {\n  ‸\n}":                               "let |fn ",
		"world maze {\n  fn ‸\n}":                            "move(|solved(|cost(|estimate(|canonical(|next(|drawn_as(|read_levels(",
		"world maze {\n  let ‸\n}":                           "cells |moves |admissible ",
		"world maze {\n  fn move(b, m) { ret‸":               "return ",
		"world maze { let zone = 1; fn move(b, m) { zo‸ } }": "zone",

		// Exercises.
		"exercise \"a\" {\n  g‸\n}":                 "given ",
		"exercise \"a\" {\n  ‸\n}":                  "task |hint |forbid |require |limit |budget |provide |given |starter |model |debrief ",
		"exercise \"a\" {\n  forbid solve, dis‸\n}": "distance",
		"exercise \"a\" {\n  given { sca‸ }\n}":     "scatter ",

		// Words and fields.
		"if a { } else i‸":   "if ",
		"[x f‸":              "for ",
		"solution.o‸":        "optimal|order",
		"board.ro‸":          "rows|robots",
		"let c = 1\nc.ro‸ws": "rows|row|robots",
	} {
		source := &diag.Source{Text: strings.Replace(marked, "‸", "", 1)}
		_, choices := files{"lib.grid": "fn twice(n) { }"}.context().CompleteAt(t.Context(), source, strings.Index(marked, "‸"))
		var got []string
		for _, choice := range choices {
			got = append(got, choice.Text+choice.Suffix)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q completes to %q, want %q", marked, got, want)
		}
	}
}

func TestAChoiceDescribesTheScriptsOwnFunction(t *testing.T) {
	_, choices := files{}.context().Complete("# Doubles n.\nfn twice(n, by = 2) { }\ntwi")
	if want := (Choice{"twice", "(", Function, "twice(n, by = 2)", "Doubles n."}); len(choices) != 1 || choices[0] != want {
		t.Errorf("got %v", choices)
	}
}
