package lsp

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
)

// BenchmarkProblemsAfterAnEdit times a change to a script of 2,000 lines, from its sending until its problems
// are back. The script is the code that the project ships, each file in a function of its own.
func BenchmarkProblemsAfterAnEdit(b *testing.B) {
	var script strings.Builder
	paths, _ := filepath.Glob("../../../scripts/*/*.grid")
	for i := 0; strings.Count(script.String(), "\n") < 2000; i++ {
		data, err := os.ReadFile(paths[i%len(paths)])
		if err != nil {
			b.Fatal(err)
		}
		wrapped := fmt.Sprintf("fn part%d() {\n%s}\n", i, data)
		if _, err := lang.Parse(&diag.Source{Text: wrapped}); err == nil { // not with a world or a test in it
			script.WriteString(wrapped)
		}
	}
	for name, typed := range map[string]string{"valid": "print(%d)", "half typed": "fn f(a) { if max(a, %d +"} {
		b.Run(name, func(b *testing.B) {
			c := connect(b)
			c.open("a.grid", script.String())
			start := time.Now()
			c.awaitProblems("a.grid", 1)
			first := time.Since(start)
			for version := 2; b.Loop(); version++ {
				c.change("a.grid", version, fmt.Sprintf(typed+"\n%s", version, script.String()))
				c.awaitProblems("a.grid", version)
			}
			b.ReportMetric(float64(first.Milliseconds()), "ms/open")
		})
	}
}
