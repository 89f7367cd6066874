package runtime_test

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/gridlang/gridlang/lang/diag"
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
	"let m = {}; for i in range(4000) { m[i] = 1 }; for i in range(1, 2900) { delete(m, i) }; while true { for k in m { } }",
	`grid puzzle 3; let m = "UD" * 500000; while true { after(board, m) }`,
	"let h = heap(); for i in range(3000) { push(h, -i, i) }; while true { for x in h { break } }",
	"all(range(1, 10 ** 18))",
	"let xs = [0] * 100000; while true { insert(xs, 0, 1); pop(xs, 0) }",
	"let s = set(range(20000)); while true { s - s }",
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
		"let t = none; while true { t = (1, t) }",
		"let s = set(); while true { push(s, len(s)) }",
		"set(range(10 ** 18))",
		"[i for i in range(10 ** 18)]",
		`let s = "x" * 10000; replace(s, "x", s)`,
		"for i, x in enumerate(range(10 ** 18)) { }",
		"fn f(n) { return 1 + f(n + 1) }; f(0)",
		"fn f(n) { return min([n], f) }; f(0)",
		"let m = {}; while true { m[len(m)] = 0 }",
		"let q = queue(); while true { push(q, (1, 2)) }",
		"let kept = []; while true { let q = queue([0] * 20000); repeat 19999 { pop(q) }; push(kept, q) }",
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
		"a call's values end with it": {"fn f() { let a = [0] * 600000; return len(a) }; print(f() + f())", "1200000"},
		"one cell many times":         {"let xs = [(0, 0)] * 600000; repeat 100 { [0] * 10000 }; print(len(xs))", "600000"},
		"a cycle printed while memory is measured": {
			`let a = ["x" * 100]; push(a, a); let seen = {}; repeat 30000 { seen[len(str(a))] = 1 }; print(keys(seen))`, "[111]"},
		"versions after many changes": {`grid nuts 1000; scatter 2000 nuts; remove at (0, 0); let kept = []
			repeat 20000 { place nut at (0, 0); remove at (0, 0) }
			repeat 50 { place nut at (0, 0); push(kept, board); remove at (0, 0); [0] * 100000 }; print(len(kept))`, "50"},
		"versions of a large board": {
			"grid 4096; let kept = []; for i in range(3000) { place wall at (i, i); push(kept, board) }; print(len(kept[9].walls))", "10"},
		"copies of several pieces": {
			`let xs = (list(range(7)) * 40000 + [9])[1:]; let s = ("abc" * 200000 + "d") + "e" * 700000; print(sum(xs), s[599999:600002])`, "840009 cde"},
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
		if got := transcript(t, runtime.Options{MaxMemory: 16 << 20}, c.script); got != c.want+"\n" {
			t.Errorf("%s: %.300s", name, got)
		}
	}
}

// Each of these would take hundreds of times the budget if it were quadratic.
func TestCommonLoopsAreLinear(t *testing.T) {
	for _, script := range []string{
		`let a = ""; let b = ""; repeat 100000 { a += "x"; b += "y" }`,
		`let a = "é" * 50000; let b = "ș" * 50000; for i in range(50000) { a[i] == b[-1 - i] }`,
		"let m = {}; for i in range(50000) { m[i] = 1 }; while m { for k in m { delete(m, k); break } }",
		"grid nuts 4096; place larry at (0, 0); let seen = {}; repeat 2000 { apply moves R; seen[board] = board == board }",
		"grid 4096; for i in range(20000) { place wall at (i % 4096, i // 4096) }",
	} {
		if got := transcript(t, runtime.Options{MaxSteps: 1_000_000}, script); got != "" {
			t.Errorf("%s: %s", script, got)
		}
	}
}

func TestAnErrorBeforeTheFirstStatementHasAPlace(t *testing.T) {
	if got := transcript(t, runtime.Options{MaxMemory: 100}, "print(1)"); !strings.HasPrefix(got, "case.grid:1:1: error: out of memory") {
		t.Error(got)
	}
}

func TestMemoryAddsUpOverRuns(t *testing.T) {
	interpreter := runtime.New(runtime.Options{MaxMemory: 8 << 20})
	err := interpreter.Run(t.Context(), "first", "let kept = []")
	for run := 0; run < 30 && err == nil; run++ {
		err = interpreter.Run(t.Context(), "next", "push(kept, [0] * 40000)")
	}
	if err == nil || !strings.Contains(err.Error(), "out of memory") {
		t.Errorf("after 19 MB of lists: %v", err)
	}
}

func TestCallsGoDeep(t *testing.T) {
	for script, want := range map[string]string{
		"fn f(n) { return 1 if n == 1 else 1 + f(n - 1) }; print(f(1_000_000))":                 "1000000\n",
		"fn f(n) { if n > 0 { sorted([n - 1], f) }; return n }; print(f(50_000))":               "50000\n",
		"fn f(n) { if n > 0 { let least = min; least([n - 1], f) }; return n }; print(f(1000))": "1000\n",
		`let seen = set()
		fn fill(r, c) {
			if r < 0 or c < 0 or r >= 500 or c >= 500 or (r, c) in seen { return }
			push(seen, (r, c))
			for dr, dc in [(0, 1), (0, -1), (1, 0), (-1, 0)] { fill(r + dr, c + dc) }
		}
		fill(0, 0); print(len(seen))`: "250000\n",
	} {
		if got := transcript(t, runtime.Options{MaxMemory: 128 << 20}, script); got != want {
			t.Errorf("%s: %.300s", script, got)
		}
	}
}

func TestAnErrorFromGreatDepthCountsItsCallsAndListsFew(t *testing.T) {
	const script = "fn f(n) { return g(n) }; fn g(n) { return f(n - 1) if n > 1 else 1 / 0 }; f(100_000)"
	err := runtime.New(runtime.Options{}).Run(t.Context(), "case.grid", script)
	if d, ok := errors.AsType[*diag.Diagnostic](err); !ok || len(d.Calls) > 1000 {
		t.Fatalf("the error is no diagnostic, or lists too many calls: %v", err)
	}
	if got := diag.Render(err, false); !strings.Contains(got, "... 199994 more calls ...") || !strings.HasSuffix(got, "in f, called at case.grid:1:75\n") {
		t.Error(got)
	}
}

// Each of these takes hundreds of times as long as a plain step, and must count as that.
func TestSlowOperationsCountAsWork(t *testing.T) {
	wide := "fn g() { for i in [] { let t = [" + strings.Repeat("i,", 20_000) + "] } }\n"
	for _, script := range []string{
		wide + "repeat 1000 { g() }",
		`repeat 200 { format(1e308, ".0f") }`,
		`repeat 200 { format(5e-324, ".30e") }`,
		"repeat 200 { round(1e308, 1) }",
		"repeat 200 { round(1e308, -1) }",
		`repeat 200 { float("3e-324") }`,
		`repeat 200 { float("1e-326") }`,
	} {
		if err := runtime.New(runtime.Options{MaxSteps: 100_000}).Run(t.Context(), "case.grid", script); !errors.Is(err, world.ErrBudget) {
			t.Errorf("%s: %v", script[max(len(script)-40, 0):], err)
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
