package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWildcardsAreExpandedAsOnWindows(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"class/ana.grid", "class/Bo.GRID", "class/notes.txt", "week [1]/ana.grid"} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, nil, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	for arg, want := range map[string]string{
		"class/*.grid":    "class/Bo.GRID|class/ana.grid",
		"class/??.grid":   "class/Bo.GRID",
		"week [1]/*.grid": "week [1]/ana.grid",
		"*/ANA.grid":      "class/ana.grid|week [1]/ana.grid",
		"class/*.py":      "class/*.py",
		"week [1]":        "week [1]",
	} {
		if got := filepath.ToSlash(strings.Join(expandWildcards([]string{arg}), "|")); got != want {
			t.Errorf("%s expands to %s, want %s", arg, got, want)
		}
	}
}
