//go:build unix

package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/runtime"
)

// programs are the benchmarks of this folder, with what CPython prints for them.
var programs = []struct{ name, output string }{
	{"fib", "2178309"},
	{"loop", "135885"},
	{"sieve", "148933"},
	{"bfs", "181440 3986672"},
	{"boards", "181440 3986672"},
	{"strings", "10889115"},
}

func output(tb testing.TB, path string) string {
	script, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	var out strings.Builder
	if err := runtime.New(runtime.Options{Stdout: &out}).Run(tb.Context(), path, string(script)); err != nil {
		tb.Fatal(err)
	}
	return out.String()
}

func TestPrograms(t *testing.T) {
	for _, program := range programs {
		if got := output(t, program.name+".grid"); got != program.output+"\n" {
			t.Errorf("%s printed %q, want %s", program.name, got, program.output)
		}
	}
}

// BenchmarkPrograms is for profiling, and gives cmd/grid/default.pgo, so it leaves out the held-out
// programs. The command in this folder compares.
func BenchmarkPrograms(b *testing.B) {
	first, _ := filepath.Glob("*.grid") // only a malformed pattern is an error
	tuned, _ := filepath.Glob("tuned/*.grid")
	worlds, _ := filepath.Glob("../worlds/*.grid")
	searches := []string{"../worlds/testdata/bench/cart.grid", "../worlds/testdata/bench/dots.grid", "../worlds/testdata/bench/traffic.grid"}
	for _, path := range slices.Concat(first, tuned, worlds, searches) {
		b.Run(strings.TrimSuffix(filepath.Base(path), ".grid"), func(b *testing.B) {
			for b.Loop() {
				output(b, path)
			}
		})
	}
}
