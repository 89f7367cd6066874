package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/termtest"
)

func TestGradeShowsItsProgressOnATerminal(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for name, text := range map[string]string{
		"task.grid": `exercise "T" { starter { let n = 0 } }; test "one" { expect n == 1 }`,
		"ada.grid":  "let n = 1",
		"bob.grid":  `fail("long " * 50)`,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command("grid", "grade", "task.grid", ".")
	cmd.Dir = folder
	s := termtest.Start(t, cmd, 60, 24)
	screen := s.WaitFor("2 submissions")
	if !strings.Contains(s.Output(), "] 1/2") || strings.Contains(screen.Text, "2/2") {
		t.Errorf("the bar must come and go: %q", s.Output())
	}
	if !strings.Contains(screen.Text, "...\n") || s.ExitCode() != 0 {
		t.Errorf("a long problem must be cut to the window:\n%s", screen.Text)
	}
}
