package course_test

import (
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/scripts/course"
	"github.com/gridlang/gridlang/teach/exercise"
)

func load(t *testing.T, name string) (*exercise.Exercise, *diag.Source) {
	t.Helper()
	data, err := course.Files.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	source := diag.NewSource(name, data)
	e, err := exercise.Parse(source)
	if err != nil {
		t.Fatal(diag.Render(err, false))
	}
	return e, source
}

func forEachExercise(t *testing.T, test func(*testing.T, *exercise.Exercise, *diag.Source)) {
	var names []string
	for _, info := range course.All() {
		found, err := fs.Glob(course.Files, path.Join(info.Folder, "*.grid"))
		if err != nil || len(found) == 0 {
			t.Fatalf("found no exercise of %s: %v", info.Name, err)
		}
		names = append(names, found...)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e, source := load(t, name)
			test(t, e, source)
		})
	}
}

func TestEveryExerciseIsSound(t *testing.T) {
	forEachExercise(t, func(t *testing.T, e *exercise.Exercise, _ *diag.Source) {
		proof, err := e.Prove(t.Context(), exercise.Options{})
		if err != nil {
			t.Fatal(diag.Render(err, false))
		}
		for _, test := range proof.Model.Tests {
			if !test.Passed() {
				t.Errorf("the model fails %q:\n%s", test.Name, e.ExplainTest(test, style.Window{}))
			}
		}
		if proof.Starter.Fault != nil || proof.Starter.AllPassed() {
			t.Errorf("the starter must run, and fail a test: %+v", proof.Starter)
		}
		for seed := int64(1); seed <= 4; seed++ {
			if failures, err := e.TryModel(t.Context(), exercise.Options{Seed: seed}); err != nil || len(failures) > 0 {
				t.Errorf("seed %d: %v %v", seed, failures, err)
			}
		}
	})
}

func TestEveryExerciseIsWholeAndTidy(t *testing.T) {
	forEachExercise(t, func(t *testing.T, e *exercise.Exercise, source *diag.Source) {
		if e.Task == "" || e.Debrief == "" || len(e.Hints) < 2 {
			t.Error("it needs a task, a debrief and at least two hints")
		}
		for line := range strings.Lines(e.Task + "\n" + e.Debrief) {
			if strings.HasPrefix(line, " ") && len(line) > 78 {
				t.Errorf("an example is too wide for a terminal: %s", line)
			}
		}
		if formatted, err := lang.Format(source); err != nil || formatted != source.Text {
			t.Errorf("it is not in the layout of grid fmt (%v)", err)
		}
	})
}

func TestEveryHandoutAcceptsTheModel(t *testing.T) {
	forEachExercise(t, func(t *testing.T, e *exercise.Exercise, _ *diag.Source) {
		made, err := e.Handout(t.Context(), exercise.Options{})
		if err != nil {
			t.Fatal(err)
		}
		text := made.Text
		handout, err := exercise.Parse(&diag.Source{Name: "handout.grid", Text: text})
		if err != nil {
			t.Fatal(err)
		}
		if handout.Model() != "" || handout.Debrief != "" || handout.Starter() != e.Starter() {
			t.Errorf("the handout is wrong:\n%s", text)
		}
	})
}
