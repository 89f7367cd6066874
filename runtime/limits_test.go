package runtime_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/gridlang/gridlang/runtime"
	"github.com/gridlang/gridlang/runtime/world"
)

// endless are scripts that would run for ever, or nearly, in little memory.
var endless = []string{
	"while true { }",
	"repeat 10 ** 18 { continue }",
	"fn f(n) { if n > 0 { f(n - 1); f(n - 1) } }; f(100)",
	"sum(range(10 ** 9, -10 ** 18, -1))",
	"max(range(10 ** 18))",
	"min(range(10 ** 18), abs)",
	"let t = (1,); let u = (1,); repeat 200 { t = (t, t); u = (u, u) }; t == u",
	"let t = (1,); repeat 200 { t = (t, t) }; let m = {t: 1}",
	"let xs = [0] * 100000; while 1 not in xs { }",
	"grid puzzle 3; shuffle 10 ** 18",
	"grid robots { R. }; trace step 10 ** 18",
	"grid puzzle 7; shuffle; solve within 10 ** 6",
	"grid 300; place larry at (0, 0); scatter 3000 nuts; while true { solve within 10 ** 6 }",
}

func TestStepLimitStopsEverything(t *testing.T) {
	for _, script := range endless {
		err := runtime.New(runtime.Options{MaxSteps: 300_000}).Run(t.Context(), "case.grid", script)
		if !errors.Is(err, world.ErrBudget) || !strings.Contains(err.Error(), "300000 steps") {
			t.Errorf("%s: %v", script, err)
		}
	}
}

func TestContextStopsEverything(t *testing.T) {
	silent, writer := io.Pipe()
	defer writer.Close() //nolint:errcheck // closing a pipe cannot fail
	for _, script := range append(endless, "input()", "read()") {
		ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
		err := runtime.New(runtime.Options{Stdin: silent}).Run(ctx, "case.grid", script)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || !strings.Contains(err.Error(), "time limit") {
			t.Errorf("%s: %v", script, err)
		}
	}
}

func TestMemoryLimitStopsGrowth(t *testing.T) {
	for _, script := range []string{
		`let s = "x"; while true { s += s }`,
		`let s = "x" * 300; while true { s += "0123456789" * 20 }`,
		`"ab" * 10 ** 18`,
		"list(range(10 ** 18))",
		"zip(range(10 ** 18), range(10 ** 18))",
		"let xs = []; while true { push(xs, 0) }",
		"let xs = []; while true { xs = [xs] }",
		"let t = (); while true { t = (t, 1) }",
		"let m = {}; while true { m[len(m)] = 0 }",
		"let q = queue(); while true { push(q, (1, 2)) }",
		"let h = heap(); while true { push(h, 1, 2) }",
		"let f = none; while true { let g = f; f = fn() { return g } }",
		"fn f() { let xs = [0] * 10000; f() }; f()",
		"sorted(range(10000), fn(i) { return [i] * 10000 })",
		`join(["x" * 10000] * 10000, "")`,
		`join([[0] * 10000] * 10000, "")`,
		"let t = (1,); repeat 200 { t = (t, t) }; print(t)",
		"grid 200; scatter 20000 walls; scatter 500 robots; let kept = []; while true { step; push(kept, board) }",
		"grid puzzle 100; let kept = []; while true { apply moves U D; push(kept, board) }",
	} {
		got := transcript(t, runtime.Options{MaxMemory: 4 << 20}, script)
		if !strings.Contains(got, "out of memory") || !strings.Contains(got, "4 MiB") {
			t.Errorf("%s: %s", script, got)
		}
	}
}

func TestWithinTheLimitsThingsWork(t *testing.T) {
	const long = 20_000
	for name, c := range map[string]struct{ script, want string }{
		"garbage is not counted":      {"repeat 2000 { let xs = [0] * 10000 }; print(1)", "1"},
		"shared text is counted once": {`let xs = ["x" * 100000] * 1000; repeat 200 { [0] * 10000 }; print(len(xs))`, "1000"},
		"a queue that stays short":    {"let q = queue(); for i in range(10 ** 6) { push(q, i); pop(q) }; print(len(q))", "0"},
		"a map that stays small":      {"let m = {}; for i in range(300000) { m[i] = 0; delete(m, i) }; print(m)", "{}"},
		"versions of a large board": {
			"grid 4096; let kept = []; for i in range(3000) { place wall at (i, i); push(kept, board) }; print(len(kept[9].walls))", "10"},
		"calls 10,000 deep":       {"fn f(n) { if n == 1 { return 1 }; return 1 + f(n - 1) }; print(f(10000))", "10000"},
		"calls through built-ins": {"fn f(n) { if n > 0 { min([n - 1], f) }; return n }; print(f(9000))", "9000"},
		"values 10,000 deep":      {"let a = (); let b = (); repeat 9999 { a = (a,); b = (b,) }; print({a: len(str(a))}[b], a <= b)", "29999 true"},
		"a long sum":              {"print(0" + strings.Repeat(" + 1", long) + ")", "20000"},
		"a long index chain":      {"let a = []; push(a, a); print(len(a" + strings.Repeat("[0]", long) + "))", "1"},
		"a long call chain":       {"fn f() { return f }; print(f" + strings.Repeat("()", long) + ")", "<function f>"},
		"a long condition":        {"if 0" + strings.Repeat(" or 0", long) + " or 1 { print(1) }", "1"},
		"a long expect":           {"expect true" + strings.Repeat(" and 1 < 2", long/2) + "; print(1)", "1"},
		"many else-ifs":           {"if 0 { }" + strings.Repeat(" else if 0 { }", long/4) + " else { print(1) }", "1"},
	} {
		if got := transcript(t, runtime.Options{MaxMemory: 8 << 20}, c.script); got != c.want+"\n" {
			t.Errorf("%s: %.300s", name, got)
		}
	}
}

func TestDeeperValuesAreRefused(t *testing.T) {
	const deep = "let a = (); let b = (); repeat 10001 { a = (a,); b = (b,) }; "
	for _, use := range []string{"print(a)", "a == b", "a < b", "[a] == [b]", "let m = {a: 1}", "a in [b]", "sorted([a, b])"} {
		if got := transcript(t, runtime.Options{}, deep+use); !strings.Contains(got, "the limit is 10000 levels") {
			t.Errorf("%s: %.300s", use, got)
		}
	}
}

func TestCountedRunsAreRepeatable(t *testing.T) {
	const script = `
let seen = {}
for i in range(3000) { seen[(str(i), i % 7)] = sorted(shuffled(range(9))) }
grid puzzle 6; shuffle
print((solve within 0.01).length)
grid 100; place larry at (0, 0); scatter 600 nuts
print((solve within 0.01).length, clock())`
	options := runtime.Options{MaxSteps: 1 << 40, MaxMemory: 2 << 20}
	if first, second := transcript(t, options, script), transcript(t, options, script); first != second || strings.Contains(first, "error") {
		t.Errorf("one run printed\n%s\nand the next\n%s", first, second)
	}
}
