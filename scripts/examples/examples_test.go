package examples_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime"
	"github.com/gridlang/gridlang/runtime/interp"
)

var update = flag.Bool("update", false, "rewrite the stored outputs in testdata")

func read(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func TestExamples(t *testing.T) {
	names, err := filepath.Glob("*.grid")
	if len(names) == 0 {
		t.Fatal("found no examples:", err)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			script := read(t, name)
			copied := filepath.Join(t.TempDir(), name) // a script writes its pictures beside itself
			var got strings.Builder
			if err := runtime.New(runtime.Options{Stdout: &got, AllowFiles: true}).Run(t.Context(), copied, script); err != nil {
				t.Fatal(diag.Render(err, false))
			}
			stored := filepath.Join("testdata", strings.TrimSuffix(name, ".grid")+".out")
			if *update {
				if err := os.WriteFile(stored, []byte(got.String()), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			if want := read(t, stored); got.String() != want {
				t.Errorf("got\n%s\nwant\n%s\nIf that is right, run: go test ./scripts/examples -update", got.String(), want)
			}
			if laidOut, err := lang.Format(diag.NewSource(name, []byte(script))); laidOut != script {
				t.Errorf("it is not as grid fmt lays it out (%v)", err)
			}
		})
	}
}

// BenchmarkIceLevels makes 20 ice levels of 8 x 8 that take exactly 20 moves, each in only one way.
func BenchmarkIceLevels(b *testing.B) {
	script, name := read(b, "ice_levels.grid"), filepath.Join(b.TempDir(), "ice_levels.grid")
	for b.Loop() {
		if err := runtime.New(runtime.Options{AllowFiles: true}).Run(b.Context(), name, script); err != nil {
			b.Fatal(diag.Render(err, false))
		}
	}
}

func TestTheExerciseMarksAnEstimate(t *testing.T) {
	parse := func(script string) *ast.File {
		file, err := lang.Parse(diag.NewSource("a.grid", []byte(script)))
		if err != nil {
			t.Fatal(err)
		}
		return file
	}
	exercise := parse(read(t, "knight_estimate.grid"))
	mark := func(submission *ast.File) (sound, saves interp.TestResult) {
		marking, err := interp.New(interp.Config{}).Mark(t.Context(), exercise, submission)
		if err != nil || marking.Fault != nil {
			t.Fatal(err, marking.Fault)
		}
		return marking.Tests[0], marking.Tests[1]
	}
	model := &ast.File{Source: exercise.Source, Stmts: exercise.Stmts[0].(*ast.Exercise).Model.Stmts}
	if sound, saves := mark(model); sound.Share != 1 || saves.Share != 1 {
		t.Errorf("the model earns %v and %v: %v", sound.Share, saves.Share, saves.Err)
	}
	if sound, saves := mark(parse(`fn guess(b) { return len(find(b, "p")) }`)); sound.Share != 1 || saves.Share <= 0 || saves.Share >= 1 {
		t.Errorf("a count of the pawns earns %v and %v", sound.Share, saves.Share)
	}
	// It overstates only where a pawn is one jump away, which is on no level's first board.
	sound, saves := mark(parse(`fn guess(b) { return 2 if len(find(b, "p")) == 1 else 0 }`))
	if sound.Share+saves.Share != 0 || !strings.Contains(sound.Err.Error(), "your guess is 2 here, but the knight needs only 1") || strings.Count(sound.Frame.Board.String(), "p") != 1 {
		t.Errorf("a guess that overstates earns %v and %v, with %v on\n%v", sound.Share, saves.Share, sound.Err, sound.Frame.Board)
	}
}
