package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages from the bottom up; a name also stands for the
// packages under it. A package may import from its own layer and those below.
var layers = [][]string{
	{"runtime/world", "internal/text", "internal/spell", "internal/safefile", "internal/proptest"},
	{"runtime/internal/cells", "runtime/internal/meter", "internal/picture"},
	{"runtime/robots", "runtime/nuts", "runtime/puzzle"},
	{"internal/manual", "internal/scene", "lang"},
	{"internal/session", "internal/render", "internal/contest"},
	{"runtime"},
	{"internal/terminal", "internal/termtest"},
	{"repl", "internal/teach", "scripts", "docs"},
	{"cmd"},
}

// apart are packages that may not import another even so.
var apart = map[string][]string{
	"runtime/robots": {"runtime/nuts", "runtime/puzzle"},
	"runtime/nuts":   {"runtime/robots", "runtime/puzzle"},
	"runtime/puzzle": {"runtime/robots", "runtime/nuts"},
	"lang":           {"runtime"},
}

// placeOf returns the longest name in layers that a package is under, and its layer.
func placeOf(t *testing.T, pkg string) (place string, layer int) {
	for i, names := range layers {
		for _, name := range names {
			if under(pkg, name) && len(name) > len(place) {
				place, layer = name, i
			}
		}
	}
	if place == "" {
		t.Errorf("%s is in no layer", pkg)
	}
	return place, layer
}

func under(pkg, name string) bool { return pkg == name || strings.HasPrefix(pkg, name+"/") }

func TestImportsRunOneWay(t *testing.T) {
	const module = "github.com/gridlang/gridlang/"
	listed, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listed)) {
		paths := strings.Fields(line)
		pkg := strings.TrimPrefix(paths[0], module)
		place, layer := placeOf(t, pkg)
		for _, path := range paths[1:] {
			imported, ours := strings.CutPrefix(path, module)
			if !ours {
				continue
			}
			_, importedLayer := placeOf(t, imported)
			if importedLayer > layer || slices.ContainsFunc(apart[place], func(name string) bool { return under(imported, name) }) {
				t.Errorf("%s imports %s", pkg, imported)
			}
		}
	}
}
