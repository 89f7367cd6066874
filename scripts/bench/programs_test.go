//go:build unix

package main

import (
	"os"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/runtime"
)

// programs are the benchmarks with what CPython prints for them.
var programs = []struct{ name, output string }{
	{"fib", "2178309"},
	{"loop", "135885"},
	{"sieve", "148933"},
	{"bfs", "181440 3986672"},
	{"boards", "181440 3986672"},
	{"strings", "10889115"},
}

func runProgram(tb testing.TB, name, want string) {
	script, err := os.ReadFile(name + ".grid")
	if err != nil {
		tb.Fatal(err)
	}
	var out strings.Builder
	if err := runtime.New(runtime.Options{Stdout: &out}).Run(tb.Context(), name, string(script)); err != nil || out.String() != want+"\n" {
		tb.Errorf("printed %q, want %s: %v", out.String(), want, err)
	}
}

func TestPrograms(t *testing.T) {
	for _, program := range programs {
		t.Run(program.name, func(t *testing.T) { runProgram(t, program.name, program.output) })
	}
}

// BenchmarkPrograms is for profiling; the command in this folder compares.
func BenchmarkPrograms(b *testing.B) {
	for _, program := range programs {
		b.Run(program.name, func(b *testing.B) {
			for b.Loop() {
				runProgram(b, program.name, program.output)
			}
		})
	}
}
