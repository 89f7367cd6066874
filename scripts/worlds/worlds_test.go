package worlds_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime"
	"github.com/gridlang/gridlang/scripts/worlds"
)

// answers has the first line that each script prints.
var answers = map[string]string{
	"keys.grid":    "44 moves, proven optimal",
	"knight.grid":  "16 moves, proven optimal (the proof rests on the estimate)",
	"life.grid":    "back at the start after 48 * 10 ** 15 steps: true",
	"lights.grid":  "4 moves, proven optimal",
	"sokoban.grid": "28 moves, proven optimal",
	"terrain.grid": "18 moves at a cost of 20, proven optimal (the proof rests on the estimate)",
}

func run(tb testing.TB, script string) string {
	tb.Helper()
	var out strings.Builder
	if err := runtime.New(runtime.Options{Stdout: &out}).Run(tb.Context(), "world.grid", script); err != nil {
		tb.Fatal(diag.Render(err, false))
	}
	return out.String()
}

func TestEachScriptGivesItsAnswer(t *testing.T) {
	names, _ := fs.Glob(worlds.Files, "*")
	if len(names) != len(answers) {
		t.Errorf("there are the scripts %v, but %d answers", names, len(answers))
	}
	for name, want := range answers {
		t.Run(name, func(t *testing.T) {
			data, err := worlds.Files.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			script := strings.ReplaceAll(string(data), "\r\n", "\n")
			if laidOut, err := lang.Format(diag.NewSource(name, data)); laidOut != script || !strings.HasPrefix(script, "# ") {
				t.Errorf("it lacks its first comment, or is not as grid fmt lays it out (%v)", err)
			}
			// The moves must do what the solver says, and an estimate must not change the cost.
			check := "if solution != none { expect board.solved }\n"
			if before, _, hasEstimate := strings.Cut(script, "fn estimate"); hasEstimate {
				without := before + "fn unused" + script[len(before+"fn estimate"):]
				if got := run(t, without); !strings.HasPrefix(want, got[:strings.IndexByte(got, '\n')]) {
					t.Errorf("without its estimate it prints\n%s", got)
				}
			}
			if got := run(t, script+check); !strings.HasPrefix(got, want+"\n") {
				t.Errorf("it prints\n%s", got)
			}
		})
	}
}
