package runtime_test

import (
	"strings"
	"testing"

	"github.com/gridlang/gridlang/runtime"
)

// A look-up pays on a fast path of its own, which must not run on credit when it is the script's last work.
func TestTheLastLookUpIsWithinTheLimit(t *testing.T) {
	for _, last := range []string{"m[p]", "p in m", "get(m, p)", "m[p] = 1", "delete(m, p)", "m[p] += 1", "(p, 1) in m"} {
		const start = "let p = (1, 2); let m = {p: 0}\n"
		least := int64(1)
		for transcript(t, runtime.Options{MaxSteps: least}, start) != "" {
			least++
		}
		if got := transcript(t, runtime.Options{MaxSteps: least}, start+last); !strings.Contains(got, "too much work") {
			t.Errorf("%s needs no step of its own: %s", last, got)
		}
	}
}

// Budgets and marks rest on counted work, so no change of the compiler may move it. Each figure is the
// least --max-steps under which the first release runs the script. A step pays for 16 nodes of a
// loop's body, so with 16 copies of a statement one node more or less shows.
func TestStatementsCountAsTheyDidInTheRelease(t *testing.T) {
	for _, c := range []struct {
		steps     int64
		statement string
	}{
		{32, `a = b`},
		{32, `a = 1`},
		{36, `g = a + 1`},
		{50, `a = (b * 2 - 1) % 7 // 1`},
		{40, `a = -b + ~b`},
		{44, `a = b & 3 | 1 << 2`},
		{36, `a = 2.5 * b`},
		{34, `a += 1`},
		{34, `g -= b`},
		{36, `xs[0] += b`},
		{40, `xs[1] = xs[0]`},
		{108, `m[(a, 1)] = m[1]`},
		{38, `(a, b) = (b, a)`},
		{72, `let (p, q) = xs[:2]`},
		{210, `let p = [a, (b, 1), {1: 2, a: b}]`},
		{36, `let p = a < b`},
		{42, `let p = a and b or not a`},
		{44, `let p = "n = " + str(a) + "!"`},
		{54, `let p = len(xs) + max(a, b) + abs(a)`},
		{70, `let p = (1, 2).row`},
		{62, `let p = fn() { return a }`},
		{62, `fn inner(x) { return x }`},
		{46, `if a < b { } else if a == 1 { a = 1 } else { }`},
		{114, `if not (a in xs) and b != 0 or true { }`},
		{34, `if xs { }`},
		{62, `while false { }`},
		{62, `while a < b { break }`},
		{96, `for i in range(2) { continue }`},
		{228, `for (i, x) in enumerate(xs) { }`},
		{64, `for x in m { }`},
		{96, `repeat 2 { }`},
		{47, `push(xs, a); pop(xs)`},
		{68, `same(a)`},
		{390, `let p = sorted(xs, same)`},
		{44, `expect a <= b + 100 and xs and true, "never"`},
		{32, `board = board`},
		{72, `let p = board[0, 0]`},
		{32, `let p = grid nuts { L# }`},
		{360, `let p = after(board, 1).count`},
		{240, `place wall at (1, 1); remove at (1, 1)`},
		{350, `step`},
		{278, `let p = [a, b] + xs + xs[1:] + [a]`},
		{44, `let p = "abc"[:a] + "abc"[a:]`},
		{356, `if (a, b, a) in m or {(a, a, a): 1}[a, a, a] { }`},
		{520, `let p = [x for i, x in enumerate("abcdefg")]`},
		{1034, `let p = f"{a:>4}{b:.2f}{xs}"`},
		{5096, `let p = split("ab c " * 40)`},
		{1004, `let p = {}; for i in range(9) { p[i] = 1 }; values(p)`},
		{572, `let p = int(" 12") + float("1.25") + len(upper("ab" * 40))`},
	} {
		script := "grid robots { R. / .. }; let g = 0; fn same(x) { return x }\nfn f(a, b, xs, m) { repeat 2 {\n" +
			strings.Repeat(c.statement+"\n", 16) + "} }\nf(1, 2, [3, 1, 2], {1: 2}); repeat 1 { }"
		if got := transcript(t, runtime.Options{MaxSteps: c.steps}, script); got != "" {
			t.Errorf("%s needs more than %d steps:\n%s", c.statement, c.steps, got)
		}
		if got := transcript(t, runtime.Options{MaxSteps: c.steps - 1}, script); !strings.Contains(got, "too much work") {
			t.Errorf("%s needs fewer than %d steps", c.statement, c.steps)
		}
	}
}
