package builtin_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/internal/builtin"
)

// inRule runs a setup, and then a statement in a rule. It returns how the global x printed before and after, and the error.
func inRule(t *testing.T, setup, statement string) (before, after string, err error) {
	t.Helper()
	s := interp.New(interp.Config{MaxSteps: 100_000})
	run := func(script string) error { return s.Run(t.Context(), &diag.Source{Name: "case.grid", Text: script}) }
	if err := run(setup); err != nil {
		t.Fatal(setup, err)
	}
	before, _ = s.Text(t.Context(), "x")
	err = run(fmt.Sprintf("world w { fn next(b) { %s\nreturn b } }\ngrid w 2\nstep", statement))
	after, _ = s.Text(t.Context(), "x")
	return before, after, err
}

const containers = `fn full(h) { push(h, 1, 1); return h }
fn roomy() { let xs = [1, 0, 2]; pop(xs); return xs }
`

var changes = map[string][]string{
	"roomy()":          {"y[0] = 5", "y[-1] = 5", "y[0] += 1", "(y[0], y[1]) = (5, 6)", "y += [1]", "y *= 2", "push(y, 1)", "pop(y)", "pop(y, 0)", "insert(y, 0, 1)", "let p = push; p(y, 1)"},
	`{0: 1, "key": 2}`: {"y[0] = 5", `y["key"] = 5`, "y[7] = 5", "y[0] += 1", "delete(y, 0)"},
	"{0, 1}":           {"push(y, 5)", "delete(y, 0)", "y |= {5}", "y &= {0}", "y -= {0}", "y ^= {0}"},
	"queue([1, 0])":    {"push(y, 5)", "pop(y)"},
	"full(heap())":     {"push(y, 0, 5)", "pop(y)"},
}

func TestARuleChangesOnlyItsOwnContainers(t *testing.T) {
	for container, statements := range changes {
		for _, statement := range statements {
			setup := containers + "let x = " + container
			before, after, err := inRule(t, setup, "let y = x; "+statement)
			if before != after || err == nil || !strings.Contains(diag.From(err).Hint, "with_state") {
				t.Errorf("%s on %s: %s, %v", statement, before, after, err)
			}
			for _, own := range []string{container, "copy(x)"} {
				if before, after, err := inRule(t, setup, "let y = "+own+"; "+statement); before != after || err != nil {
					t.Errorf("%s on %s: %s, %v", statement, own, after, err)
				}
			}
		}
	}
}

// Whatever a built-in does with a container from outside, that stays as it was, and what it gives is the rule's own.
func TestNoBuiltinGetsRoundARule(t *testing.T) {
	const useResult = `; if type(y) == "list" { push(y, 0) } else if type(y) in ["map", "set"] { for k in list(y) { delete(y, k) } }`
	for _, name := range manual.Names(manual.Function) {
		for _, container := range []string{"[1, 0]", "{0: 1}", "{0, 1}", `"a b"`} {
			for _, args := range []string{"x", "x, 0", "x, 0, 1", "x, x", `b, "."`, "b"} {
				if builtin.Lookup(name).CheckCount(1+strings.Count(args, ",")) != nil {
					continue
				}
				call := name + "(" + args + ")"
				before, after, err := inRule(t, "let x = "+container, "let y = "+call)
				if before != after {
					t.Errorf("%s changed %s to %s", call, before, after)
				}
				if err != nil || name == "min" || name == "max" || name == "get" { // these may give x itself
					continue
				}
				if _, _, err := inRule(t, "let x = "+container, "let y = "+call+useResult); err != nil {
					t.Errorf("%s on %s: %v", call, before, err)
				}
			}
		}
	}
}

func TestWhatARuleMakesIsItsOwn(t *testing.T) {
	for _, made := range []string{"[]", "x + x", "x * 2", "x[:]", "x[::-1]", "[i for i in x]", "[i for i in range(3)]", "{i for i in x}", "{0} | {1}", "{0} & {0}", "{0} - {1}"} {
		if _, _, err := inRule(t, "let x = [1, 0]", "push("+made+", 0)"); err != nil {
			t.Errorf("%s: %v", made, err)
		}
	}
}
