package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/gridlang/gridlang/"

// folders are the top-level folders, from the top down. Nothing in one imports from one above it.
var folders = []string{"cmd", "teach", "repl", "runtime", "lang", "scripts", "internal"}

// layers lists the packages from the top down; a name also stands for the
// packages under it. A package imports only from under its own name and from lower layers.
var layers = [][]string{
	{"cmd/grid", "cmd/playground", "docs"},
	{"cmd/internal/lsp"},
	{"cmd/internal/stress", "cmd/internal/learn", "cmd/internal/suite"},
	{"cmd/internal/collector", "cmd/internal/problem"},
	{"teach/grade"},
	{"teach/handin"},
	{"teach/course"},
	{"teach/exercise"},
	{"repl"},
	{"repl/terminal", "repl/console"},
	{"runtime"},
	{"runtime/ide"},
	{"runtime/interp"},
	{"runtime/contest", "runtime/render"},
	{"runtime/robots", "runtime/nuts", "runtime/puzzle", "runtime/scene"},
	{"runtime/internal"},
	{"runtime/world"},
	{"lang"},
	{"scripts"},
	{"internal"},
}

// portable are the packages that a browser runs too, so they know no terminal and no operating system.
var portable = []string{"teach", "repl/console", "runtime", "lang"}

// imports returns what each of the module's packages imports, its tests apart.
func imports(t *testing.T, target ...string) map[string][]string {
	list := exec.Command("go", "list", "-e", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...")
	list.Env = append(os.Environ(), target...)
	listed, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]string{}
	for line := range strings.Lines(string(listed)) {
		paths := strings.Fields(line)
		all[strings.TrimPrefix(paths[0], module)] = paths[1:]
	}
	return all
}

func under(pkg, name string) bool { return pkg == name || strings.HasPrefix(pkg, name+"/") }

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

func folderOf(pkg string) int {
	return slices.IndexFunc(folders, func(folder string) bool { return under(pkg, folder) })
}

func TestImportsRunOneWay(t *testing.T) {
	for pkg, paths := range imports(t) {
		place, layer := placeOf(t, pkg)
		for _, path := range paths {
			imported, ours := strings.CutPrefix(path, module)
			if !ours || pkg == "scripts/messages" { // a tool that reads the product's texts, and that nothing can import
				continue
			}
			importedPlace, importedLayer := placeOf(t, imported)
			if importedPlace != place && importedLayer <= layer || folderOf(imported) < folderOf(pkg) {
				t.Errorf("%s imports %s", pkg, imported)
			}
		}
	}
}

func TestTheCoreNeedsNoOperatingSystem(t *testing.T) {
	system := []string{"os", "syscall", "golang.org/x/term", "golang.org/x/sys", module + "repl/terminal"}
	for pkg, paths := range imports(t, "GOOS=js", "GOARCH=wasm") {
		if !slices.ContainsFunc(portable, func(name string) bool { return under(pkg, name) }) {
			continue
		}
		for _, path := range paths {
			if slices.ContainsFunc(system, func(name string) bool { return under(path, name) }) {
				t.Errorf("%s imports %s", pkg, path)
			}
		}
	}
}
