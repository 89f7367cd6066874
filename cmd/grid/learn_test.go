package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/termtest"
)

// learner is someone taking the built-in course on a terminal.
type learner struct {
	*termtest.Terminal
	t    *testing.T
	home string
}

func startLearning(t *testing.T, home string, settings ...string) learner {
	cmd := exec.Command("grid", "learn")
	cmd.Dir, cmd.Env = home, termtest.Env(append(settings, "GORACE=atexit_sleep_ms=0")...)
	return learner{termtest.Start(t, cmd, 80, 24), t, home}
}

func (l learner) must(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatal(err)
	}
}

func (l learner) path(name string) string { return filepath.Join(l.home, "grid-course", name) }

func (l learner) save(name, text string) { l.must(os.WriteFile(l.path(name), []byte(text), 0o666)) }

const firstFile, firstAnswer = "01-first-robot.grid", "grid 3 x 5\nplace robot R at (2, 3)\n"

func TestLearnChecksEverySave(t *testing.T) {
	t.Parallel()
	l := startLearning(t, t.TempDir())
	l.WaitFor("Welcome")
	l.Send(termtest.Enter)
	l.WaitFor("Change the place line")
	l.Send("n")
	l.WaitFor("has not passed yet")

	// A line that is wider than the window is cut, so that the marker stays under its place.
	l.save(firstFile, strings.Repeat("print(1); ", 6)+"grid 3 x 5; place robot R at (3, 2)\n")
	const before = " ...(1); print(1); print(1); print(1); grid 3 x 5; place robot R at "
	l.WaitFor("  1 |" + before + "(3, 2)\n    |" + strings.Repeat(" ", len(before)) + "^^^^^^")

	l.save(firstFile, "grid 3 x 5\nplace robot R at (3, 2)\n")
	l.WaitFor("01-first-robot.grid:2:")

	// The same size and the same time: only the text shows that it was saved.
	info, err := os.Stat(l.path(firstFile))
	l.must(err)
	l.save("draft", "grid 3 x 5\nplace robot R at (1, 2)\n")
	l.must(os.Chtimes(l.path("draft"), info.ModTime(), info.ModTime()))
	l.must(os.Rename(l.path("draft"), l.path(firstFile)))
	l.WaitFor("the boards differ")

	l.must(os.Remove(l.path(firstFile)))
	l.WaitFor("no such file")
	l.save(firstFile, firstAnswer)
	l.WaitFor("The idea")
	l.Send("m")
	l.WaitFor("place robot R at (2, 3)")
	l.Send("n")
	l.WaitFor("Exercise 2 of")

	l.Signal(os.Kill)
	l = startLearning(t, l.home)
	if screen := l.WaitFor("Exercise 2 of"); !strings.Contains(screen.Text, "] 1/") {
		t.Errorf("after a crash:\n%s", screen.Text)
	}
	l.Send("q")
	if status := l.ExitCode(); status != 0 {
		t.Errorf("exit status %d", status)
	}
}

func TestLearnKeys(t *testing.T) {
	t.Parallel()
	l := startLearning(t, t.TempDir(), "VISUAL=grid fmt -w")
	l.WaitFor("Welcome")
	l.Send("h")
	l.WaitFor("Hint 1 of 3")
	l.Send("t", "h", "h")
	if screen := l.WaitFor("Hint 2 of 3"); strings.Contains(screen.Text, "Hint 3") {
		t.Errorf("coming back to the hints gave one away:\n%s", screen.Text)
	}
	l.Send("s", "l")
	l.WaitFor("skipped")
	l.Send(termtest.End, termtest.Enter)
	l.WaitFor("Dynamic programming")
	l.Resize(40, 12)
	l.WaitFor("more: press space")
	l.Send(termtest.End)
	l.WaitFor("Forbidden here: solve.")
	l.Resize(80, 24)
	l.Send("l", termtest.Home, termtest.Down, termtest.Enter, "b")
	l.WaitFor("Exercise 1 of")

	l.save(firstFile, "GRID   2")
	l.WaitFor("the boards differ")
	l.Send("e")
	l.Send("r", "n", "r", "y")
	l.WaitFor("Your work is kept")
	if kept, err := os.ReadFile(l.path("saved/01-first-robot-1.grid")); err != nil || string(kept) != "grid 2\n" {
		t.Errorf("the copy of the edited file holds %q (%v)", kept, err)
	}

	skip := exec.Command("grid", "learn", "skip")
	skip.Dir = l.home
	l.must(skip.Run())
	l.WaitFor("Exercise 2 of")
	l.Send(termtest.Ctrl('c'))
	if status := l.ExitCode(); status != exitInterrupted {
		t.Errorf("exit status %d", status)
	}
}
