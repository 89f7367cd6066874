package lang_test

import (
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
)

func wantRefusal(t *testing.T, name, script, limit string) {
	t.Helper()
	_, err := lang.Parse(&diag.Source{Name: "a.grid", Text: script})
	if list, _ := errors.AsType[diag.List](err); len(list) != 1 || !strings.Contains(list[0].Message, limit) || lang.Unfinished(err) {
		t.Errorf("%s: want a refusal that says %q, got %v", name, limit, err)
	}
}

func TestNestingLimit(t *testing.T) {
	for _, level := range [][2]string{
		{"(", ")"}, {"[", "]"}, {"f(", ")"}, {"a[", "]"}, {"({1: ", "})"}, {"if a {\n", "\n}"}, {"fn() { return ", " }"},
		{"-", ""}, {"not ", ""}, {"2 ** ", ""}, {"grid ", ""}, {"grid 1 x ", ""}, {"grid nuts from 1 + ", ""},
		{"load nuts ", ""}, {"solve on ", ""}, {"solve nuts on a to b within ", ""}, {"-(", ")"},
		{"a if b else ", ""}, {"grid plain from ", ""}, {"load plain ", ""}, {"solve maze on ", ""},
	} {
		each := 1
		if level[0] == "({1: " || level[0] == "-(" {
			each = 2
		}
		nested := func(depth int) string {
			return strings.Repeat(level[0], depth/each) + "1" + strings.Repeat(level[1], depth/each)
		}
		checkedFormat(t, source(nested(200)))
		wantRefusal(t, level[0], nested(200+each), "limit of 200")
		wantRefusal(t, level[0], nested(5000), "limit of 200")
	}
}

func TestClausesAndFStringsCountAsNesting(t *testing.T) {
	for name, nested := range map[string]func(int) string{
		"clauses":   func(depth int) string { return "[1" + strings.Repeat(" for a in b", depth-1) + "]" },
		"f-strings": func(depth int) string { return strings.Repeat(`f"{`, depth/2) + "1" + strings.Repeat(`}"`, depth/2) },
		"formats": func(depth int) string {
			return `f"` + strings.Repeat("{a:", depth-1) + strings.Repeat("}", depth-1) + `"`
		},
	} {
		checkedFormat(t, source(nested(200)))
		wantRefusal(t, name, nested(202), "limit of 200")
		wantRefusal(t, name, nested(5000), "limit of 200")
	}
}

// longScripts are scripts of n parts that are long, but not deep.
func longScripts(n int) map[string]string {
	return map[string]string{
		"lines":       strings.Repeat("let s = (s + xs[i] * 2) % f(7)\n", n),
		"sum":         "1" + strings.Repeat(" + -1", n),
		"comparisons": "a" + strings.Repeat(" < b", n),
		"f-string":    `f"` + strings.Repeat("{a:3} ", n) + `"`,
		"size":        "grid plain (1)" + strings.Repeat(" * 2", n),
		"suffixes":    "a" + strings.Repeat("[1].b(2)", n),
		"else-if":     "if a { }" + strings.Repeat(" else if a { step }", n),
		"list":        "[" + strings.Repeat("grid 2, ", n) + "]",
		"boards":      "a" + strings.Repeat(" or grid 2 == b or grid nuts { L }.count + solve.length", n),
		"moves":       "apply moves" + strings.Repeat(" U", n) + " E",
		"picture":     "grid robots {\n" + strings.Repeat(strings.Repeat(".R", 50)+"\n", n) + "}",
		"comments":    strings.Repeat("step # once\n# again\n", n),
		"one block":   "fn f() {" + strings.Repeat(" step;", n) + "}",
	}
}

func TestLengthIsNoDepth(t *testing.T) {
	defer debug.SetMaxStack(debug.SetMaxStack(256 << 10))
	for name, script := range longScripts(3000) {
		if _, err := lang.Format(source(script)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		file, _ := lang.ParsePartial(source(script + "\nlet"))
		ast.Walk(file, func(ast.Node) bool { return true })
	}
}

func TestSizeLimits(t *testing.T) {
	const picture = "grid nuts {}"
	largest := "grid nuts {" + strings.Repeat(".", 64<<20-len(picture)) + "}"
	if _, err := lang.Parse(&diag.Source{Text: largest}); err != nil {
		t.Error(err)
	}
	wantRefusal(t, "bytes", largest+"\n", "64 MiB")

	// Semicolons are tokens that cost the parser nothing; comments and line ends are none.
	longest := strings.Repeat(";", 999_999) + "# a comment\nstep\n"
	if _, err := lang.Parse(source(longest)); err != nil {
		t.Error(err)
	}
	wantRefusal(t, "tokens", longest+"step", "1 million tokens")
}

func TestFormatKeepsWithinTheSizeLimit(t *testing.T) {
	script := strings.Repeat("if a {", 200) + strings.Repeat("#\n", 170_000) + strings.Repeat("}", 200)
	if _, err := lang.Format(source(script)); err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("got the error %v", err)
	}
}

func TestErrorsAreCapped(t *testing.T) {
	_, err := lang.Parse(source(strings.Repeat("stpe 4\n", 1000)))
	if list, _ := errors.AsType[diag.List](err); len(list) != 10 {
		t.Errorf("got %d errors", len(list))
	}
}

// Wording an error can take a pass over its line, so only the one that is kept may
// be worded. A wording allocates at least three times, and a bare mistake less.
func TestALongWrongLineIsExplainedOnce(t *testing.T) {
	const n = 500
	for name, parts := range map[string]struct{ start, right, wrong string }{
		"unclosed blocks": {"a", " + (fn() {})", " + (fn() {)"},
		"statements":      {"", ";", "; stpe 4"},
	} {
		allocations := func(script string) float64 {
			return testing.AllocsPerRun(1, func() {
				_, err := lang.Parse(source(script))
				if list, _ := errors.AsType[diag.List](err); len(list) != 1 {
					t.Errorf("%s: want one error, got %v", name, err)
				}
			})
		}
		once := allocations(parts.start + strings.Repeat(parts.right, n) + parts.wrong)
		always := allocations(parts.start + strings.Repeat(parts.wrong, n+1))
		if always > once+3*n {
			t.Errorf("%s: %v allocations for %d mistakes, and %v for one", name, always, n+1, once)
		}
	}
}

// Each cut at an x reads the rest of the name again, so the cuts must be few.
func TestALongNameIsCutOnlyForOpenSizes(t *testing.T) {
	const n = 500
	for _, before := range []string{"", "grid 1 == ", "grid 1, ", "grid nuts { L }.count + "} {
		start := "print(" + strings.Repeat(before, n) + "grid 1"
		if cuts := len(lang.Tokens(start+strings.Repeat("x1", n))) - len(lang.Tokens(start)); cuts != 2 {
			t.Errorf("after %q, want the x and one more token, got %d", before, cuts)
		}
	}
}

// BenchmarkParse shows that time and memory grow in step with a script's length.
func BenchmarkParse(b *testing.B) {
	for _, name := range []string{"lines", "sum", "suffixes", "else-if", "moves", "picture"} {
		for _, n := range []int{5000, 50_000} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				script := source(longScripts(n)[name])
				b.ReportAllocs()
				for b.Loop() {
					if _, err := lang.Parse(script); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
