package worlds_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/scripts/worlds"
)

// answers has the first line that each script prints.
var answers = map[string]string{
	"ice":     "7 moves, proven optimal",
	"keys":    "44 moves, proven optimal",
	"klotski": "116 moves, proven optimal",
	"knight":  "16 moves, proven optimal",
	"life":    "back at the start after 48 * 10 ** 15 steps: true",
	"lights":  "4 moves, proven optimal",
	"peg":     "31 moves, proven optimal",
	"rush":    "8 moves, proven optimal",
	"sokoban": "28 moves, proven optimal (the proof rests on the estimate)",
	"terrain": "18 moves at a cost of 20, proven optimal",
}

// run runs a script in a folder of its own. It returns what that prints, and then its error.
// Its work is counted, so that a solver has the same time however busy the machine is.
func run(tb testing.TB, script string) string {
	tb.Helper()
	var out strings.Builder
	folder := tb.TempDir() + string(filepath.Separator)
	if err := runtime.New(runtime.Options{Stdout: &out, AllowFiles: true, MaxSteps: 1e12}).Run(tb.Context(), folder+"a.grid", script); err != nil {
		out.WriteString(strings.ReplaceAll(diag.Render(err, false), folder, ""))
	}
	return out.String()
}

func TestEachScriptGivesItsAnswer(t *testing.T) {
	if names, _ := fs.Glob(worlds.Files, "*"); len(names) != len(worlds.All) {
		t.Errorf("there are the scripts %v, but the library lists %v", names, worlds.Names())
	}
	for _, w := range worlds.All {
		t.Run(w.Name, func(t *testing.T) {
			comment, block, example := w.Parts()
			script := comment + block + "\n" + example
			if laidOut, err := lang.Format(diag.NewSource(w.Name, []byte(script))); laidOut != script || !strings.HasPrefix(block, "world "+w.Name+" {") {
				t.Errorf("it is not a comment, its world and an example, as grid fmt lays them out (%v)", err)
			}
			if a := interp.New(interp.Config{}).Analyze(t.Context(), diag.NewSource(w.Name, []byte(script))); a.Err() != nil || len(a.Warnings) > 0 {
				t.Error(a.Err(), a.Warnings)
			}
			// The example runs on the library's world, and the moves must do what the solver says.
			if got := run(t, example+"if solution != none { expect board.solved }\n"); !strings.HasPrefix(got, answers[w.Name]) || strings.Contains(got, "error") {
				t.Errorf("it prints\n%s", got)
			}
			page, err := interp.Manual().Page(w.Name, 0, msg.English)
			if !strings.Contains(page, string(w.Summary)) || !strings.Contains(page, "    world "+w.Name+" {\n") {
				t.Errorf("its help is %q, %v", page, err)
			}
		})
	}
}

// TestCases runs those in testdata. A case is "=== name", a script, "---" and what it prints.
func TestCases(t *testing.T) {
	data, err := os.ReadFile("testdata/library.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, chunk := range strings.Split("\n"+strings.TrimSuffix(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n"), "\n=== ")[1:] {
		name, rest, _ := strings.Cut(chunk+"\n", "\n")
		script, want, _ := strings.Cut(rest, "---\n")
		t.Run(name, func(t *testing.T) {
			t.Parallel() // so that the race detector finds any state of the library that sessions share
			if got := run(t, script); got != want {
				t.Errorf("%s--- got\n%s--- want\n%s", script, got, want)
			}
		})
	}
}

func TestASubmissionNamesOnlyWhatItsExerciseNames(t *testing.T) {
	const ownIce = "world ice { fn solved(b) { return true } }\n"
	for _, c := range []struct {
		exercise, submission string
		allowed              bool
	}{
		{`exercise "e" { }`, "grid ice 2", false},
		{`exercise "e" { }`, "fn f() { return solve Sokoban }", false},
		{`exercise "e" { }`, ownIce + "grid ice 2", true},
		{`exercise "e" { given { grid ice { @.E } } }`, "solve ice\nexpect grid ice { @.E } == board", true},
		{`exercise "e" { given { grid ice { @.E } } }`, "grid knight 2", false},
		{"exercise \"e\" { }\nfn levels() { return cases(\"rush\", \"a.txt\") }", "grid rush 2", true},
		{"exercise \"e\" { }\nfn f(m) { return grid keys(m)[0] }", "grid keys 2", false},
		{"exercise \"e\" { model {\n" + ownIce + "grid ice 2 } }", "grid ice 2", false},
	} {
		exercise, err := lang.Parse(diag.NewSource("e.grid", []byte(c.exercise+"\ntest \"t\" { }")))
		submission, otherErr := lang.Parse(diag.NewSource("s.grid", []byte(c.submission)))
		if err != nil || otherErr != nil {
			t.Fatal(err, otherErr)
		}
		marking, err := interp.New(interp.Config{}).Mark(t.Context(), exercise, submission)
		if err != nil || (marking.Fault == nil) != c.allowed || !c.allowed && !strings.Contains(marking.Fault.Error(), "does not use the world") {
			t.Errorf("%s\n%s\ngives %v, %v", c.exercise, c.submission, marking.Fault, err)
		}
	}
}
