package ide

import (
	"strings"
	"testing"
)

func TestFixes(t *testing.T) {
	for script, want := range map[string]string{
		"let total = 1; print(totl)":                "let total = 1; print(total)",
		"grid 2; stpe 4":                            "grid 2; step 4",
		"grid 2; print(board.rowz)":                 "grid 2; print(board.rows)",
		"grid nutz 3":                               "grid nuts 3",
		"grid 2; scatter 2 wals":                    "grid 2; scatter 2 wall",
		"total = 1":                                 "let total = 1",
		"let total = 1; totl = 2":                   "let total = 1; total = 2|let total = 1; let totl = 2",
		"let a = 1; print(a&&a)":                    "let a = 1; print(a and a)",
		"let a = 1; print(!a)":                      "let a = 1; print(not a)",
		"let a = 1; if a = 1 { }":                   "let a = 1; if a == 1 { }",
		"let a = 1; print(a <> 1)":                  "let a = 1; print(a != 1)",
		"if 1 { } elif 2 { }":                       "if 1 { } else if 2 { }",
		"var a = 1":                                 "let a = 1",
		"function f(a) { }":                         "fn f(a) { }",
		"// why":                                    "# why",
		"print(0x10)":                               "print(16)",
		"print(1 – 2)":                              "print(1 - 2)",
		"print(1))":                                 "print(1)",
		"grid 2; save out.txt":                      `grid 2; save "out.txt"`,
		"grid 2; apply moves ul":                    "grid 2; apply moves UL",
		"print(quite_unlike_anything)":              "",
		"void f(int a) { }":                         "fn f(int a) { }",
		"grid 2; paint((1, 1), red)":                `grid 2; paint((1, 1), "red")`,
		"print(null)":                               "print(none)",
		`world w { let cells = {".": "red boxx"} }`: `world w { let cells = {".": "red box"} }`,

		// Other keyboards.
		"print（“你好，”，１２）":               `print("你好，",12)`,
		"print(「a」)":                    `print("a")`,
		"print(【1、2】)":                  "print([1,2])",
		"print(1２)":                     "print(12)",
		"print(٣٤)":                     "print(34)",
		"repeat ３ ｛\n  print（1）\n｝":     "repeat 3 {\n  print(1)\n}",
		"grid 2; apply moves Ｒ ＤＬ":      "grid 2; apply moves R DL",
		"grid nuts {\n  Ｌ。＃\n  ..Ｘ\n}":  "grid nuts {\n  L.#\n  ..X\n}",
		"grid puzzle { １ 2 ／ 3 ０ }":     "grid puzzle { 1 2 / 3 0 }",
		"grid ice { ＠.E }":              "grid ice { @.E }",
		"grid robots { R.Ｑ }":           "",
		"print([Ｒ])":                    "print([R])",
		"ｐｒｉｎｔ(1)":                      "print(1)",
		"let \u0219 = 1; print(\u015f)": "let \u0219 = 1; print(\u0219)",
		"fn înainte() { }; inainte()":   "fn înainte() { }; înainte()",

		// The hint rewrites more than the problem's span.
		"let xs = []; xs.append(1)":           "let xs = []; push(xs, 1)",
		"let xs = []; let n = -xs.size() + 1": "let xs = []; let n = -len(xs) + 1",
		"let xs = []; xs.sort()":              "let xs = []; xs = sorted(xs)",
		"let xs = []; sorted(xs)":             "let xs = []; xs = sorted(xs)",
		"print(math.sqrt(2))":                 "print(sqrt(2))",
		"print(100 % lcm(4, 6))":              "print(100 % (4 // gcd(4, 6) * 6))",
		"grid 2; print(board.rows())":         "grid 2; print(board.rows)",
		"print(2 ^ 8)":                        "print(2 ** 8)",
		`let n = 1; print("{n}")`:             `let n = 1; print(f"{n}")`,
		"let n = 1; if n == 1 or 2 { }":       "let n = 1; if n in [1, 2] { }",
		"let g = [[0] * 3] * 2; g[0][0] = 1":  "let g = [[0] * 3 for _ in range(2)]; g[0][0] = 1",
		"let n = 1; if n { n++ }":             "let n = 1; if n { n += 1 }",
		`print "hi"  # why`:                   `print("hi")  # why`,
		"int a = 1":                           "let a = 1",
		"let a, b = 1, 2":                     "let (a, b) = (1, 2)",
		"grid 2; apply moves u l":             "grid 2; apply moves U L",
		`print "a text that is far too long to be quoted in a hint"`: `print("a text that is far too long to be quoted in a hint")`,

		// The hint is an example, or would lose some of the code.
		"let i = 1; let n = 1; print(n++)":                                          "",
		"let x = 1; if max(x, x, x, x, x, x, x, x, x, x, x, x, x, x) == 1 or 2 { }": "",
		"let (a, b) = (1, 2); print(lcm(a))":                                        "",
		"let a: int = 2":                                                            "",
		`print("a".rjust(3, "0"))`:                                                  "",
		`let (xs, item) = ([], 1); xs.append("a text that is far too long to be quoted in a hint")`: "",
		"let xs = []; xs.pop()": "",
		"let n = 1; n + 1":      "",
		`let n = 1; print("{n}: a text that is far too long to be quoted in a hint")`: "",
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
