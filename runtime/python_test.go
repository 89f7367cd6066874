package runtime_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/runtime"
)

// These tests hold expressions to Python's answers. An expression is written so
// that both languages read it; where Python raises an error, or gives what an
// int or a float cannot hold here, the answer is "error".

var pythonCases = flag.Int("python-cases", 2500, "how many expressions of each kind to hold to Python")

const pythonOracle = `
import json, math, sys
from math import sqrt, isqrt, gcd, floor, ceil, exp, log
upper, lower, strip, replace = str.upper, str.lower, str.strip, str.replace
index, count = (lambda xs, x: xs.index(x)), (lambda xs, x: xs.count(x))
def inserted(xs, i, x): xs.insert(i, x); return xs
def popped(xs, i): return [xs.pop(i), xs]
def updated(a, b, op):
    alias = a
    exec("a " + op + "= b")
    return sorted(alias)
def text(v):
    if isinstance(v, bool): return str(v).lower()
    if isinstance(v, int) and -2**63 <= v < 2**63: return str(v)
    if isinstance(v, float) and math.isfinite(v): return repr(v)
    if isinstance(v, str) and "inf" not in v: return json.dumps(v, ensure_ascii=False)
    if isinstance(v, list): return "[" + ", ".join(map(text, v)) + "]"
    if isinstance(v, tuple): return "(" + ", ".join(map(text, v)) + ("," if len(v) == 1 else "") + ")"
    raise ValueError
for line in sys.stdin:
    try: print(text([eval(line)]))
    except Exception: print("error")
`

// twins are the oracle's functions for statements, which its expressions cannot hold.
const twins = `
fn inserted(xs, i, x) { insert(xs, i, x); return xs }
fn popped(xs, i) { return [pop(xs, i), xs] }
fn updated(a, b, op) {
  let alias = a
  if op == "|" { a |= b } else if op == "&" { a &= b } else if op == "-" { a -= b } else { a ^= b }
  return sorted(alias)
}
`

type generator struct{ *rand.Rand }

func (g generator) pick(options ...string) string { return options[g.IntN(len(options))] }

func (g generator) small() string { return fmt.Sprint(g.IntN(19) - 9) }

func (g generator) integer() string {
	switch g.IntN(4) {
	case 0:
		return g.pick("9223372036854775807", "-9223372036854775808", "9007199254740993", "-9007199254740993",
			"4294967296", "2147483647", "-2147483648", "3037000500", "4611686018427387904", "62", "63", "64")
	case 1:
		return fmt.Sprint(int64(g.Uint64()) >> g.IntN(64))
	}
	return g.small()
}

func (g generator) float() string {
	switch g.IntN(3) {
	case 0:
		return g.pick("0.0", "-0.0", "0.1", "0.5", "2.5", "-1.5", "3.0", "1e308", "5e-324", "1e16", "2.675",
			"9007199254740992.0", "9223372036854775808.0", "-9223372036854775808.0", "0.0001", "999.9995")
	case 1:
		return fmt.Sprintf("%.2f", g.NormFloat64()*10)
	}
	return fmt.Sprintf("%.15fe%d", g.NormFloat64(), g.IntN(41)-20)
}

func (g generator) number() string { return "(" + g.pick(g.integer(), g.integer(), g.float()) + ")" }

func (g generator) sequence(kind, depth int) string {
	items := make([]string, g.IntN(6))
	for i := range items {
		switch {
		case kind == 0:
			items[i] = g.pick("a", "b", "ț", "😀")
		case depth > 0 && g.IntN(3) == 0:
			items[i] = g.sequence(g.IntN(3), depth-1) + ","
		default:
			items[i] = g.pick("1", "2", "2.0", "3") + ","
		}
	}
	return [...]string{`"`, "[", "("}[kind] + strings.Join(items, "") + [...]string{`"`, "]", ")"}[kind]
}

func (g generator) arithmetic() string {
	switch g.IntN(8) {
	case 0:
		return g.number() + g.pick(" ** ", " << ", " >> ") + "(" + fmt.Sprint(g.IntN(80)-8) + ")"
	case 1:
		return g.pick("-", "+", "~", "abs", "int", "float", "round") + g.number()
	case 2:
		return "round(" + g.number() + ", " + g.small() + ")"
	case 3: // precedence
		text := g.small()
		for range 4 {
			text += g.pick(" + ", " - ", " * ", " // ", " % ", " & ", " | ", " ^ ", " and ", " or ") + g.pick("", "", "~") + g.small()
		}
		return text
	}
	return g.number() + g.pick(" + ", " - ", " * ", " / ", " // ", " % ", " & ", " | ", " ^ ") + g.number()
}

func (g generator) comparison() string {
	op := g.pick(" == ", " != ", " < ", " <= ", " > ", " >= ")
	kind := g.IntN(3)
	switch g.IntN(4) {
	case 0:
		return g.sequence(kind, 1) + op + g.sequence(kind, 1)
	case 1:
		return g.pick(g.sequence(g.IntN(3), 0), "2") + g.pick(" in ", " not in ") + g.sequence(kind, 1)
	}
	return g.number() + op + g.number()
}

func (g generator) slicing() string {
	part := func() string { return g.pick("", g.small(), g.small(), g.integer()) }
	sequence := g.sequence(g.IntN(3), 0)
	numbers := fmt.Sprintf("range(%s, %s, %s)", g.small(), g.small(), g.small())
	return g.pick(
		sequence+"["+g.small()+"]", sequence+"["+part()+":"+part()+"]", sequence+"["+part()+":"+part()+":"+part()+"]",
		sequence+" * "+g.small(), sequence+" + "+g.sequence(g.IntN(3), 0), "sorted("+sequence+")", "max("+sequence+")",
		numbers+"["+g.small()+"]", "list("+numbers+"["+g.small()+"::"+g.small()+"])", g.small()+" in "+numbers, "len("+numbers+")")
}

func (g generator) formatting() string {
	spec := g.pick("", "", "<", ">", "^", "*>", "0=") + g.pick("", "", "+", " ") + g.pick("", "", "0") + g.pick("", "7", "12") +
		g.pick("", "", ",", "_") + g.pick("", "", ".0", ".2", ".10") + g.pick("", "", "d", "b", "x", "X", "f", "e", "g", "%", "s")
	return g.pick(
		fmt.Sprintf("format(%s, %q)", g.pick(g.number(), g.number(), g.sequence(0, 0)), spec),
		fmt.Sprintf("format(%s, %q)", g.number(), spec),
		fmt.Sprintf("%s(%q)", g.pick("int", "float"), g.pick(" 12 ", "-0", "+7", "1_000", "1__0", "_1", "1.5", ".5", "1e3", "0x1", "inf", "", "1 2")))
}

// mathematics rounds what Python leaves to the C library, whose last digit differs between systems.
func (g generator) mathematics() string {
	return g.pick(
		g.pick("sqrt", "isqrt", "floor", "ceil")+g.number(), "isqrt(("+g.pick("3037000499", "94906267", "2147483648")+") ** 2 - "+g.pick("0", "1")+")",
		"gcd("+g.number()+", "+g.integer()+g.pick("", ", "+g.integer())+")",
		"pow("+g.integer()+", "+g.integer()+", "+g.integer()+")", "pow("+g.small()+", "+g.small()+")",
		"format("+g.pick("exp"+g.number(), "log"+g.number(), "log("+g.number()+", "+g.number()+")", "float("+g.number()+" ** ("+g.float()+"))")+`, ".12e")`)
}

func (g generator) text() string {
	var text strings.Builder
	for range g.IntN(7) {
		text.WriteString(g.pick("a", "a", "b", "B", " ", `\n`, "ț", "ß", "Σ", "😀"))
	}
	return `"` + text.String() + `"`
}

func (g generator) searching() string {
	part := g.pick(`""`, `"a"`, `"ab"`, `"aa"`, `"ț"`, `" a"`, "1")
	numbers := fmt.Sprintf("range(%s, %s, %s)", g.small(), g.small(), g.small())
	return g.pick(
		g.pick("upper(", "lower(", "strip(", "ord(")+g.text()+")", g.pick("strip(", "index(", "count(")+g.text()+", "+part+")",
		"replace("+g.text()+", "+part+", "+g.text()+")", "ord(chr("+g.pick(g.integer(), "233", "1114111", "1114112")+"))",
		g.pick("index(", "count(")+g.pick(g.sequence(1+g.IntN(2), 1), numbers)+", "+g.pick("1", "2", "2.0", "[]")+")",
		g.pick("any(", "all(")+g.pick(numbers, g.sequence(g.IntN(3), 1), g.small())+")",
		"inserted("+g.sequence(1, 0)+", "+g.integer()+", 7)", "popped("+g.sequence(1, 0)+", "+g.small()+")")
}

// sets are sorted, since Python's keep no order.
func (g generator) sets() string {
	set := func() string {
		return g.pick(fmt.Sprintf("set(range(%s, %d))", g.small(), g.IntN(40)), "set(["+g.small()+", "+g.small()+", "+g.small()+"])", "set()")
	}
	op := g.pick("|", "&", "-", "^")
	return g.pick("sorted("+set()+op+set()+")", fmt.Sprintf("updated(%s, %s, %q)", set(), set(), op), set()+g.pick(" == ", " != ")+set(),
		g.small()+g.pick("", ".0")+" in "+set(), "len(set("+g.sequence(g.IntN(3), 1)+"))", set()+op+g.sequence(1, 0))
}

func TestAgainstPython(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("there is no python3 to compare with")
	}
	g := generator{rand.New(rand.NewPCG(1, 2))}
	for _, kind := range []struct {
		name     string
		generate func() string
	}{
		{"arithmetic", g.arithmetic}, {"comparison", g.comparison}, {"slicing", g.slicing}, {"formatting", g.formatting},
		{"mathematics", g.mathematics}, {"searching", g.searching}, {"sets", g.sets},
	} {
		t.Run(kind.name, func(t *testing.T) {
			expressions := make([]string, *pythonCases)
			for i := range expressions {
				expressions[i] = kind.generate()
			}
			for i, want := range askPython(t, expressions) {
				script := "print([" + expressions[i] + "])"
				if kind.name == "comparison" && i%2 == 0 { // a condition is compiled to a jump
					script = "if " + expressions[i] + " { print([true]) } else { print([false]) }"
				}
				if slices.ContainsFunc([]string{"inserted", "popped", "updated"}, func(name string) bool { return strings.HasPrefix(expressions[i], name) }) {
					script += twins
				}
				got := strings.TrimSpace(transcript(t, runtime.Options{}, script))
				if strings.Contains(got, ": error: ") && !strings.Contains(got, "grid itself") {
					got = "error"
				}
				if got != want {
					t.Errorf("%s gives %s, but Python gives %s", expressions[i], got, want)
				}
			}
		})
	}
}

func askPython(t *testing.T, expressions []string) []string {
	t.Helper()
	python := exec.Command("python3", "-X", "utf8", "-W", "ignore", "-c", pythonOracle)
	python.Stdin = strings.NewReader(strings.Join(expressions, "\n"))
	out, err := python.Output()
	answers := strings.Split(strings.TrimSpace(strings.ReplaceAll(string(out), "\r", "")), "\n")
	if err != nil || len(answers) != len(expressions) {
		t.Fatalf("python3 gave %d answers for %d expressions: %v", len(answers), len(expressions), err)
	}
	return answers
}
