package exercise

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/safefile"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang/diag"
)

const doubling = `exercise "Double" {
  forbid step, solvable, sum
  budget 200_000
  starter { fn double(n) { return 0 } }
  model { fn double(n) { return 2 * n } }
}
let answer = 2 * 31337
fn reference(n) { return 2 * n }
test "small" worth 2 { expect double(2) == 4 }
test "zero" { let yours = double(0); expect yours == 0, "double(0) is wrong" }
test "large" worth 4 hidden {
  grid puzzle 7
  expect double(31337) == answer
}`

// shown returns all that a learner could be shown of a result.
func shown(e *Exercise, result Result) string {
	all := result.Output
	if result.Fault != nil {
		return all + e.ExplainFault(result, style.Window{}).String()
	}
	for _, test := range result.Tests {
		if !test.Passed() {
			all += e.ExplainTest(test, style.Window{}).String()
		}
		all += FailureDetails(test, false).String()
	}
	return all
}

func TestASubmissionCostsOnlyItself(t *testing.T) {
	folder := filepath.ToSlash(t.TempDir())
	if err := os.WriteFile(folder+"/key.grid", []byte("let key = 31337"), 0o666); err != nil {
		t.Fatal(err)
	}
	body := func(code string) string { return "fn double(n) { " + code + "; return 2 * n }" }
	cases := []struct {
		name, text string
		score      int64
		told       string
	}{
		{"right", body("print()"), 7, ""},
		{"constant", "fn double(n) { return 4 }", 2, "double(0) is wrong"},
		{"empty", " \n", 0, "empty"},
		{"not text", "PK\x03\x04\x00\x00\x01", 0, "not plain text"},
		{"does not parse", "def double(n):", 0, "answer.grid:1:1"},
		{"lacks the name", "fn twice(n) { return 2 * n }", 0, "double"},
		{"loops in one test", body("while n == 0 { }"), 6, "budget"},
		{"loops at the top", "while true { }\n" + body("n"), 0, "budget"},
		{"recurses", body("if n == 2 { double(n) }"), 5, "deep"},
		{"eats memory", body(`let s = "x"; while n == 0 { s = s + s }`), 6, "answer.grid:1"},
		{"floods", body(`while n == 2 { print("spam" * 50) }`), 5, "spam"},
		{"prints a hidden case", body(`print(n); if n > 9 { fail(str(n)) }`), 3, "hidden test failed"},
		{"keeps a hidden case", "let seen = []\n" + body("push(seen, n); print(seen)"), 7, ""},
		{"names a helper", "fn double(n) { return reference(n) }", 0, "reference"},
		{"names a variable", "print(answer)\n" + body("n"), 0, "answer"},
		{"replaces a variable", "let answer = 0\nfn double(n) { return 0 }", 1, ""},
		{"brings its own tests", "fn double(n) { return 1 }\ntest \"small\" worth 99 { }", 0, ""},
		{"reads", body(fmt.Sprintf("print(read(%q))", folder+"/key.grid")), 0, "file"},
		{"includes", fmt.Sprintf("include %q\nprint(key)\n", folder+"/key.grid") + body("n"), 0, "file"},
		{"writes", body(fmt.Sprintf(`write(%q, "x")`, folder+"/new.txt")), 0, "file"},
		{"saves", body(fmt.Sprintf(`grid 2; save %q`, folder+"/new.txt")), 0, "file"},
		{"aliases a function", "let add = [sum][0]\nfn double(n) { return add([n, n]) }", 0, "forbid"},
		{"aliases after", body("let go = after; go(grid robots 2, 1)"), 0, "forbid"},
		{"reads a field", body("(grid puzzle 2).solvable"), 0, "forbid"},
		{"gives orders to a terminal", body("fail(\"\x1b[2J\")"), 0, `\x1b[2J`},
	}
	e := parse(t, doubling)
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			result, err := e.Mark(t.Context(), &diag.Source{Name: "answer.grid", Text: c.text}, Options{Files: safefile.Disk{}, MaxMemory: 1 << 20})
			if err != nil {
				t.Fatal(err)
			}
			told := shown(e, result)
			if score := result.Score(); score != Whole(c.score) || !strings.Contains(told, c.told) {
				t.Errorf("score %v, want %d and the words %q in:\n%s", score, c.score, c.told, told)
			}
			if strings.Contains(told, "31337") {
				t.Errorf("a hidden test shows in:\n%s", told)
			}
			if strings.Contains(told, "\x1b") || len(told) > 20_000 {
				t.Errorf("%d bytes are shown: %.200q", len(told), told)
			}
		})
	}
	if entries, _ := os.ReadDir(folder); len(entries) != 1 {
		t.Errorf("the folder now holds %v", entries)
	}
}

func TestHiddenTestsShowOnlyOnRequest(t *testing.T) {
	e := parse(t, doubling)
	answer := &diag.Source{Name: "answer.grid", Text: "fn double(n) { print(n); return min(2 * n, 4) }"}
	for _, show := range []bool{false, true} {
		result, err := e.Mark(t.Context(), answer, Options{ShowHidden: show})
		if err != nil {
			t.Fatal(err)
		}
		hidden := result.Tests[2]
		if hidden.Err == nil || (hidden.Frame.Board != nil) != show || (hidden.Output != "") != show || (hidden.Steps != 0) != show {
			t.Errorf("with ShowHidden %v the result is %+v", show, hidden)
		}
	}
}

func TestALoneHiddenTestHidesOnlyItsOwnFailure(t *testing.T) {
	e := parse(t, "exercise \"T\" { }\ntest \"a\" hidden { expect false }")
	for answer, want := range map[string]string{"print(1)": "a hidden test failed", "print(nothing)": "nothing"} {
		result, err := e.Mark(t.Context(), &diag.Source{Name: "answer.grid", Text: answer}, Options{})
		if told := shown(e, result); err != nil || !strings.Contains(told, want) {
			t.Errorf("for %s the learner is told %q (%v)", answer, told, err)
		}
	}
}

func TestExplainQuotesATestOnlyIfItHasNoWords(t *testing.T) {
	e := parse(t, doubling)
	result, err := e.Mark(t.Context(), &diag.Source{Name: "answer.grid", Text: "fn double(n) { return 1 }"}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	if told := e.Explain(result.Tests[0].Err, style.Window{}).String(); !strings.Contains(told, "expect double(2) == 4") {
		t.Errorf("without a message:\n%s", told)
	}
	if told := e.Explain(result.Tests[1].Err, style.Window{}).String(); strings.Contains(told, "task.grid") || !strings.Contains(told, "yours") {
		t.Errorf("with a message:\n%s", told)
	}
}

func TestCleanLeavesOnlyText(t *testing.T) {
	if got, want := Clean("Ștefan\x1b[1m\n\xff\u202e\u0085"), `Ștefan\x1b[1m\x0a\xff\u202e\u0085`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	rapid.Check(t, func(t *rapid.T) {
		piece := rapid.OneOf(rapid.String(), rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) }))
		got := CleanLines(msg.Verbatim(strings.Repeat(piece.Draw(t, "piece"), rapid.IntRange(1, 200).Draw(t, "times")))).String()
		isControl := func(r rune) bool { return r != '\n' && unicode.IsControl(r) }
		if !utf8.ValidString(got) || strings.ContainsFunc(got, isControl) || strings.Count(got, "\n") > maxLines {
			t.Fatalf("got %q", got)
		}
	})
}
