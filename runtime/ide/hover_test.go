package ide

import (
	"cmp"
	"testing"
)

func TestHover(t *testing.T) {
	others := files{"lib.grid": "# Doubles.\n# Surely.\nfn twice(n) { }"}
	// What is wanted is the manual's topic, or else the declaration and its comment.
	for marked, want := range map[string]string{
		"print(le‸n(xs))":                    "len()",
		"print(len‸(xs":                      "len()",
		"board.‸rows":                        ".rows",
		"‸board.rows":                        "board",
		"ST‸EP 3":                            "step",
		"place nut a‸t (0, 0)":               "place",
		"trace apply mo‸ves U":               "apply",
		"apply moves ‸U":                     "moves",
		"grid nu‸ts 3":                       "nuts",
		"let b = grid pl‸ain 3":              "plain",
		"let s = solve wi‸thin 3":            "solve",
		"if a { } el‸se { }":                 "if",
		"for a i‸n b { }":                    "for",
		"print(a i‸n b)":                     "operators",
		"[a f‸or a in b]":                    "comprehensions",
		"print(a i‸f b else c)":              "if",
		"exercise \"a\" { bud‸get 3 }":       "exercise",
		"exercise \"a\" { forbid sor‸ted }":  "sorted()",
		"let sum = su‸m([1])":                "sum()",
		"let sum = sum([1])  # all\nsu‸m":    "let sum = sum([1]) all",
		"include \"lib.grid\"\ntw‸ice(1)":    "fn twice(n) Doubles.\nSurely.",
		"let f = fn(a, b = [\n]) { }\n‸f(1)": "fn f(a, b = [ ]) ",
		"for cell in cells {\n  print(ce‸ll": "for cell in cells ",
		"# A maze.\nworld m { }\ngrid ‸m 3":  "world m A maze.",
		"grid nuts {\n#.#\n}\nlet n = 1\n‸n": "let n = 1 ",
		"print(unkn‸own)":                    "",
		"print(\"st‸ep\")":                   "",
		"step  # st‸ep":                      "",
	} {
		d, offset := others.open(t, marked)
		got := ""
		if help, ok := d.Hover(offset); ok {
			got = cmp.Or(help.Topic, help.Code+" "+help.Comment)
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", marked, got, want)
		}
	}
}

func TestHoverExplainsAWorldsMembers(t *testing.T) {
	for marked, want := range map[string]string{
		"world w { fn so‸lved(b) { } }": "In a world, `fn solved(b)`: whether the board is solved.",
		"world w { fn he‸lper(b) { } }": "",
		"fn so‸lved(b) { }":             "",
	} {
		d, offset := open(t, marked)
		if help, _ := d.Hover(offset); help.Summary != want {
			t.Errorf("%q: got %q, want %q", marked, help.Summary, want)
		}
	}
}
