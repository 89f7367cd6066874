package runtime_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/runtime"
)

// nested makes expressions in which comprehensions, conditionals, chained comparisons,
// f-strings, set literals and calls with defaults stand inside one another. The function
// t logs its argument, so that what is worked out, and in which order, is compared too.
type nested struct {
	generator
	ints  []string // the variables in scope, besides the list xs
	depth int
}

func (n nested) deeper() nested {
	n.depth--
	return n
}

// oneOf is pick for alternatives that are costly to make. At depth 0 it takes the first.
func (n nested) oneOf(options ...func() string) string {
	if n.depth <= 0 {
		return options[0]()
	}
	return options[n.IntN(len(options))]()
}

func (n nested) int() string {
	d := n.deeper()
	return n.oneOf(
		func() string { return n.pick(n.pick(n.ints...), n.pick(n.ints...), fmt.Sprint(n.IntN(5))) },
		func() string { return "t(" + d.int() + ")" },
		func() string { return "(" + d.int() + n.pick(" + ", " - ", " * ", " or ", " and ") + d.int() + ")" },
		func() string { return "(" + d.int() + " if " + d.condition() + " else " + d.int() + ")" },
		func() string {
			return fmt.Sprintf("(%s if %s else %s + 1 if %s else %s)", d.int(), d.condition(), d.int(), d.int(), d.int())
		},
		func() string {
			clauses, inner := d.clauses()
			return "sum(" + inner.int() + clauses + ")"
		},
		func() string { return "len(" + d.list() + ")" },
		func() string { return "mix(" + d.int() + n.pick("", ", "+d.int(), ", "+d.int()+", "+d.int()) + ")" },
	)
}

func (n nested) condition() string {
	d := n.deeper()
	chain := func() string {
		text := d.int()
		for range 1 + n.IntN(3) {
			text += n.pick(" < ", " <= ", " <= ", " == ", " != ", " != ", " > ", " >= ") + d.int()
		}
		return text + n.pick("", "", "", " in xs", " not in xs")
	}
	return n.oneOf(chain, chain,
		func() string { return "not " + chain() },
		func() string { return d.condition() + n.pick(" and ", " or ") + d.condition() },
	)
}

// clauses returns those of a comprehension, and what is in scope after them. Only the first
// may hide a variable: in Python a later one would hide it from the clauses before it too.
func (n nested) clauses() (string, nested) {
	text := ""
	for i := range 1 + n.IntN(2) {
		names := []string{fmt.Sprintf("v%d", len(n.ints)), fmt.Sprintf("v%d", len(n.ints)+1)}
		if i == 0 && n.IntN(3) == 0 {
			names[0] = "a"
		}
		if n.IntN(3) == 0 {
			text += fmt.Sprintf(n.pick(" for %s, %s in enumerate(%s)", " for (%s, %s) in zip(xs, %s)"), names[0], names[1], n.list())
		} else {
			names = names[:1]
			text += " for " + names[0] + " in " + n.pick(n.list(), "range("+n.int()+" % 4)")
		}
		n.ints = slices.Concat(n.ints, names)
		for range n.IntN(5) / 2 {
			text += " if " + n.condition()
		}
	}
	return text, n
}

func (n nested) list() string {
	d := n.deeper()
	return n.oneOf(
		func() string { return n.pick("xs", "[a, b]", "[]") },
		func() string {
			clauses, inner := d.clauses()
			return "[" + inner.int() + clauses + "]"
		},
		func() string {
			clauses, inner := d.clauses()
			return "sorted({" + inner.int() + clauses + "})"
		},
		func() string {
			clauses, inner := d.clauses()
			return "entries({" + inner.int() + ": " + inner.int() + clauses + "})"
		},
		func() string { return "sorted({" + d.int() + ", " + d.int() + n.pick("", ",", ", "+d.int()) + "})" },
		func() string { return "(" + d.list() + " if " + d.condition() + " else " + d.list() + ")" },
	)
}

func (n nested) fString() string {
	text := `f"`
	for range n.IntN(5) {
		d := n.deeper()
		text += n.pick("", "ț ", "{{", "}}", ": ") + n.pick(
			"{"+d.int()+"}", "{ "+d.list()+" }", "{log}", "{'s' * "+d.ints[0]+":.^7}",
			"{"+d.int()+":"+n.pick("", ">4", "03d", "+", ".2f", "b", "*<{b + 2}", "{b}.{b - 1}f")+"}")
	}
	return text + `"`
}

const (
	pythonFrame = "(lambda log: (lambda t: (lambda a, b, xs, mix, entries: (%s, log))(2, 3, [1, 4, 0], " +
		"lambda p, q=None, r=None: (lambda q: p + 2 * q + 3 * (t(p - q) if r is None else r))(t(p + 1) if q is None else q), " +
		"lambda m: list(m) + list(m.values())))(lambda v: log.append(v) or v))([])"
	helpers = `
let log = []
fn t(v) { push(log, v); return v }
fn mix(p, q = t(p + 1), r = (fn() { return t(p - q) })()) { return p + 2 * q + 3 * r }
fn entries(m) { return keys(m) + values(m) }
`
)

// frames put an expression where its variables are globals, registers, the register that takes its value, and captured.
var frames = []string{
	"let (a, b, xs) = (2, 3, [1, 4, 0]); print([(%s, log)])",
	"fn main(a, b, xs) { return %s }; print([(main(2, 3, [1, 4, 0]), log)])",
	"fn main(a, b, xs) { a = %s; return a }; print([(main(2, 3, [1, 4, 0]), log)])",
	"fn main(a, b = a + 1, xs = [1, 4, 0]) { return fn(result = %s) { return result } }; print([(main(2)(), log)])",
}

func TestEverydaySyntaxAgainstPython(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("there is no python3 to compare with")
	}
	n := nested{generator{rand.New(rand.NewPCG(3, 4))}, []string{"a", "b"}, 2}
	var expressions, twins []string
	for i := range *pythonCases / 2 {
		n.depth = 2 + i%10/9
		expression := [...]func() string{n.int, n.condition, n.list, n.fString}[n.IntN(4)]()
		expressions, twins = append(expressions, expression), append(twins, fmt.Sprintf(pythonFrame, expression))
	}
	for i, want := range askPython(t, twins) {
		script := helpers + fmt.Sprintf(frames[i%len(frames)], expressions[i])
		if got := strings.TrimSpace(transcript(t, runtime.Options{}, script)); got != want {
			t.Errorf("%s\ngives %s\nbut Python gives %s", script, got, want)
		}
	}
}
