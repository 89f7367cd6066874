// The solvers' goroutines yield too, and the race detector cannot know that a Worker runs one at a time.

//go:build !race

package engine

import (
	"runtime"
	"strings"
	"testing"
	"time"
)

// A Worker has one thread, so work that never asks its context can only be ended by force.
func TestStopGetsThroughAndKeepsTheVariables(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for name, script := range map[string]string{
		"a loop":             "while n > 0 { }",
		"a wait for input":   "input()",
		"the puzzle solver":  "grid puzzle 7\nshuffle 5000\nready()\nsolve within 3600",
		"the nuts solver":    "grid nuts 60 x 60\nplace larry at (0, 0)\nscatter 900 nuts\nready()\nsolve within 3600",
		"a world's search":   "world w {\nfn move(b, m) { return with_state(b, (b.state or 0) + 1) }\nfn solved(b) { return false }\n}\ngrid w 1 x 1\nready()\nsolve within 3600",
		"a world's stepping": "world w {\nfn next(b) { return with_state(b, (b.state or 0) + 1) }\n}\ngrid w 1 x 1\nready()\nstep 1_000_000_000_000",
	} {
		t.Run(name, func(t *testing.T) {
			p := newPage(t)
			p.onAsk = func() { p.try("cancel", "job") }
			p.engine.host.Turn = time.Millisecond
			p.engine.host.Yield = func() {
				if p.shown("output") != "" {
					p.onAsk()
				}
			}
			if !strings.Contains(script, "ready()") {
				script = "ready()\n" + script
			}
			same(p, "the end", p.run("let n = 42\nfn ready() { print(n) }\n"+script).End, "stopped")
			p.engine.host.Turn = time.Hour
			same(p, "n", p.value("n"), "42")
		})
	}
}
