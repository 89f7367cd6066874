package interp

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/lang/ast"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// outside is all that a debugged script can reach, and counts what is done to it.
type outside struct {
	printed  strings.Builder
	files    map[string]string
	writes   int
	lines    int // of input, each of which is new
	searches int
	pause    event.Paused
	onOutput func()
}

func (o *outside) Read(p []byte) (int, error) {
	o.lines++
	return copy(p, fmt.Sprintln(o.lines)), nil
}

func (o *outside) Open(name string) (io.ReadCloser, error) {
	text, ok := o.files[name]
	if !ok {
		return nil, os.ErrNotExist
	}
	return io.NopCloser(strings.NewReader(text)), nil
}

func (o *outside) Write(name string, fill func(io.Writer) error) error {
	var text strings.Builder
	err := fill(&text)
	o.files[name], o.writes = text.String(), o.writes+1
	return err
}

func (o *outside) handle(e event.Event) error {
	switch e := e.(type) {
	case event.Paused:
		o.pause = e
	case event.Progress:
		if e.Done {
			o.searches++
		}
	case event.Output:
		if o.onOutput != nil {
			o.onOutput()
		}
	}
	return event.Print(&o.printed)(e)
}

// debugged is a script in the debugger.
type debugged struct {
	*Debugger
	*outside
	t rapid.TB
}

func debug(t rapid.TB, script string) debugged {
	t.Helper()
	o := &outside{files: map[string]string{"a.txt": "first"}}
	s := New(Config{Stdin: o, Events: o.handle, Files: o, Clock: Stopwatch()})
	d, err := s.Debug(context.Background(), &diag.Source{Name: "a.grid", Text: script})
	if err != nil {
		t.Fatal(diag.Render(err, false))
	}
	return debugged{d, o, t}
}

func (d debugged) do(motions ...Motion) event.Paused {
	d.t.Helper()
	for _, motion := range motions {
		if err := d.Go(context.Background(), motion); err != nil {
			d.t.Fatal(err)
		}
	}
	return d.outside.pause
}

// state is all of a pause that does not depend on the way to it.
func stateOf(p event.Paused) string {
	state := fmt.Sprintln(p.Done, p.Place, p.Place.End, p.Err, p.Depth, p.Printed, p.Shown)
	for _, call := range p.Calls {
		state += fmt.Sprintln(call.Function, call.Site)
	}
	for _, v := range p.Variables {
		state += fmt.Sprintln(v.Name, v.Local, v.Text)
	}
	if p.Frame.Board != nil {
		state += p.Frame.Plain()
	}
	return state
}

func lineOf(p event.Paused) int {
	if p.Place.Source == nil {
		return 0
	}
	line, _ := p.Place.Position()
	return line
}

func (d debugged) breakAt(line int) {
	statement, _ := d.StatementAt(d.source, line)
	d.SetBreakpoint(statement, true)
}

func (d debugged) expression(text string) ast.Expr {
	d.t.Helper()
	file, err := parse(context.Background(), &diag.Source{Text: text})
	if err != nil {
		d.t.Fatal(err)
	}
	return file.Stmts[0].(*ast.ExprStmt).X
}

func (d debugged) print(expression string) string {
	d.t.Helper()
	v, err := d.Eval(context.Background(), d.expression(expression))
	if err != nil || v == nil {
		return fmt.Sprint(err)
	}
	return v.Text
}

const walkPrelude = `let xs = [3]
let n = 0
grid puzzle 3
fn twice(k) { let m = k * 2; push(xs, m); return m }
fn depth(k) { if k == 0 { return len(xs) }; return 1 + depth(k - 1) }
fn counter() { let c = 0; return fn() { c += random(1, 9); return c } }
let count = counter()
`

var walkStatements = []string{
	"n += twice(n % 5)", "print(n, xs[-1])", "n = int(input())", "n += count()", "n = depth(3)", "shuffle 7", "show",
	`write("a.txt", str(n))`, `push(xs, len(read("a.txt")))`, "xs = sorted(xs[:4], twice)", "n = (solve).length",
	"trace apply moves board.moves[0]", "n = 12 // (n % 7)", `record "a.html" { shuffle 2 }`,
	"for (i, x) in enumerate(xs[:3]) { if x % 2 == 0 { continue }; let y = i; n += y }", "while n % 4 { n += 1; if n > 40 { break } }",
	"n += len(str(2 ** 62) * 200_000 + str(n))",
}

// Whatever the walk, each pause is as in a run that only steps, and the outside sees one run.
func TestAnyWalkMeetsTheStatesOfAStraightRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		script := walkPrelude + strings.Join(rapid.SliceOfN(rapid.SampledFrom(walkStatements), 1, 10).Draw(t, "script"), "\n")
		straight := debug(t, script)
		defer straight.Close()
		states := []string{stateOf(straight.do())}
		for straight.do().Reason == event.Stepped {
			states = append(states, stateOf(straight.do(Step)))
		}

		walk := debug(t, script)
		defer walk.Close()
		if rapid.Bool().Draw(t, "checkpoints") {
			walk.slow = -1
		}
		walk.breakAt(rapid.IntRange(1, 12).Draw(t, "breakpoint"))
		// One of each pair is worked out on a copy, and the other, which only reads, on the run's own values.
		looks := []ast.Expr{walk.expression(`print(twice(count())) or n % 2`), walk.expression("len(xs + [n]) + len(board.moves) > 5")}
		guarded, _ := walk.StatementAt(walk.source, rapid.IntRange(4, 12).Draw(t, "guarded"))
		walk.SetBreakpointIf(guarded, looks[rapid.IntRange(0, 1).Draw(t, "condition")])
		walk.SetDisplays(looks)
		for _, motion := range rapid.SliceOfN(rapid.SampledFrom([]Motion{Step, Step, Next, Next, Finish, Continue, Back, Back, Back}), 5, 60).Draw(t, "walk") {
			before := walk.do().Done
			p := walk.do(motion)
			if got := stateOf(p); got != states[p.Done] || motion == Back && p.Done != max(0, before-1) {
				t.Fatalf("after motion %d from %d the state is\n%s\nwant\n%s", motion, before, got, states[p.Done])
			}
			walk.print("(push(xs, 1), count(), twice(1), random(0, 9))")
		}
		for walk.do().Done < int64(len(states)-1) {
			walk.do(Continue)
		}

		plain := &outside{files: map[string]string{"a.txt": "first"}}
		_ = New(Config{Stdin: plain, Events: plain.handle, Files: plain}).Run(context.Background(), walk.source) // it may divide by 0
		seen := func(o *outside) string { return fmt.Sprint(o.printed.String(), o.files, o.writes, o.lines) }
		if seen(walk.outside) != seen(plain) {
			t.Fatalf("the outside saw\n%.500s\nwant\n%.500s", seen(walk.outside), seen(plain))
		}
	})
}

const nested = `fn inner(k) {
  let half = k // 2
  return half
}
fn outer(k) {
  let got = inner(k)
  return got + 1
}
let total = 0
for i in range(2) {
  total += outer(i)
}
print(total)`

func TestABreakpointStopsOnlyWhenItsConditionHolds(t *testing.T) {
	for condition, want := range map[string][]string{
		"i % 40 == 7":        {"7", "47", "87"},
		"pop(xs) == 60":      {"60"}, // on a copy, or xs would not grow
		"len(xs) - 100":      nil,    // which counts as true until the last turn
		"10 // (i - 3) > 10": {"3"},  // it fails there
		"false":              {},
	} {
		d := debug(t, "let xs = []\nfor i in range(100) {\n  push(xs, i)\n  let last = i\n}")
		statement, _ := d.StatementAt(d.source, 4)
		d.SetBreakpointIf(statement, d.expression(condition))
		var stops []string
		for d.do(Continue).Reason == event.Breakpoint {
			stops = append(stops, d.print("i"))
		}
		if want == nil && len(stops) != 99 || want != nil && !slices.Equal(stops, want) || d.print("len(xs)") != "100" {
			t.Errorf("%s stops at %v, and leaves %s items", condition, stops, d.print("len(xs)"))
		}
		d.Close()
	}
}

func TestDisplaysFollowThePauses(t *testing.T) {
	d := debug(t, "let n = 1\nlet m = 2\nn = 3\nfn spin() { while true { } }")
	defer d.Close()
	d.SetDisplays([]ast.Expr{d.expression("n * 2")})
	for _, want := range []event.Display{{Text: "2", Changed: true}, {Text: "2"}, {Text: "6", Changed: true}} {
		if want.Expression = "n * 2"; !slices.Equal(d.do(Step).Displays, []event.Display{want}) {
			t.Errorf("got %v, want %v", d.do().Displays, want)
		}
	}
	if got := d.SetDisplays([]ast.Expr{d.expression("spin()")}); !got[0].Failed || !strings.Contains(got[0].Text, "a display may take") {
		t.Errorf("an endless display gives %v", got)
	}
}

func TestTwoNamesForOneListAreShownToBeOne(t *testing.T) {
	d := debug(t, `let z = [1]; let a = z; let twin = [1]; let e1 = []; let e2 = []
let g = [{1}, {2}]; let row = g[1]; let t1 = (1, 2, 3); let t2 = t1
fn f(z, own) { let again = own
  return 0 }
f(a, {})`)
	defer d.Close()
	d.breakAt(4)
	got := map[string]string{}
	for _, v := range d.do(Continue).Variables {
		if strings.HasPrefix(v.Text, "the same") {
			got[fmt.Sprint(v.Name, " ", v.Local)] = v.Text
		}
	}
	if want := map[string]string{
		"z true": "the same list as the global z: [1]", "again true": "the same map as own: {}",
		"a false": "the same list as the global z: [1]", "row false": "the same set as g[1]: {2}",
	}; !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestMotions(t *testing.T) {
	for _, c := range []struct {
		breakpoint int
		motions    []Motion
		lines      []int
	}{
		{0, slices.Repeat([]Motion{Step}, 8), []int{10, 11, 6, 2, 3, 7, 10, 11}},
		{0, slices.Repeat([]Motion{Next}, 7), []int{10, 11, 10, 11, 10, 13, 0}},
		{0, []Motion{Step, Step, Step, Step, Finish, Finish, Finish}, []int{10, 11, 6, 2, 7, 10, 0}},
		{3, []Motion{Continue, Continue, Back, Continue, Continue, Back, Back}, []int{3, 3, 2, 3, 0, 13, 10}},
		{4, []Motion{Next, Next, Next}, []int{10, 11, 6}}, // no statement starts on line 4
		{0, []Motion{Back, Continue, Step}, []int{9, 0, 0}},
	} {
		d := debug(t, nested)
		if c.breakpoint > 0 {
			d.breakAt(c.breakpoint)
		}
		var lines []int
		for _, motion := range c.motions {
			lines = append(lines, lineOf(d.do(motion)))
		}
		if d.Close(); !slices.Equal(lines, c.lines) {
			t.Errorf("%v stop at the lines %v, want %v", c.motions, lines, c.lines)
		}
	}
}

func TestChangedVariablesAreMarked(t *testing.T) {
	d := debug(t, "let long = [0] * 1000\nlet n = 1\nlong[999] = 1\nfn f(n) { let m = n }\nf(2)\nn = 1")
	defer d.Close()
	for i, want := range []string{"long", "n", "long", "n", "", ""} {
		var changed []string
		for _, v := range d.do(Step).Variables {
			if v.Changed {
				changed = append(changed, v.Name)
			}
		}
		if got := strings.Join(changed, " "); got != want {
			t.Errorf("step %d changes %q, want %q", i+1, got, want)
		}
	}
}

func TestAFailedRunCanBeLookedIntoAndTakenBack(t *testing.T) {
	d := debug(t, "let k = 5\nfn f(k) {\n  k -= 1\n  return 1 // k\n}\nf(1)")
	defer d.Close()
	if p := d.do(Continue); p.Reason != event.Failed || lineOf(p) != 4 || p.Depth != 1 || d.print("k") != "0" {
		t.Errorf("at the error: %+v", p)
	}
	if p := d.do(Back, Back); p.Reason != event.Stepped || lineOf(p) != 3 || d.print("k") != "1" {
		t.Errorf("before the error: %+v", p)
	}
}

func TestARepeatGetsTheSameTimeAndAnswers(t *testing.T) {
	d := debug(t, "grid puzzle 3; shuffle\nrepeat 1 { let t = clock(); solve; let u = clock() }\nlet v = clock()\n1")
	defer d.Close()
	d.slow = time.Hour
	end := stateOf(d.do(Continue))
	if again := stateOf(d.do(Back, Back, Back, Back, Back, Continue)); again != end || d.searches != 1 {
		t.Errorf("after %d searches the end is\n%s\nwant\n%s", d.searches, again, end)
	}
}

func TestAnInterruptionPausesTheRun(t *testing.T) {
	for script, line := range map[string]int{
		"print(1)\nlet n = 0\nwhile true { n += 1 }": 3,
		// No statement begins while this one runs.
		"print(1)\ngrid puzzle { 0 15 8 3 / 12 11 7 4 / 14 10 6 5 / 9 13 2 1 }\n\nsolve within 1000": 4,
	} {
		d := debug(t, script)
		ctx, cancel := context.WithCancel(t.Context())
		d.onOutput = cancel
		if err := d.Go(ctx, Continue); err != nil {
			t.Fatal(err)
		}
		if p := d.do(); p.Reason != event.Interrupted || lineOf(p) != line || d.printed.String() != "1\n" {
			t.Errorf("%s\nprints %q and pauses so: %+v", script, d.printed.String(), p)
		}
		d.Close()
	}
}

// BenchmarkBack goes back one statement, a million statements into one loop.
func BenchmarkBack(b *testing.B) {
	d := debug(b, "let xs = []\nfn f(i) { return i * i % 7 }\nfor i in range(1_000_000) {\n  let k = f(i)\n  if k == 2 { push(xs, (i, k)) }\n}")
	defer d.Close()
	if err := d.GoTo(b.Context(), 1_000_000); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		d.do(Back)
	}
}

func TestFunctionsOfEarlierInputsCanBeSteppedInto(t *testing.T) {
	o := new(outside)
	s := New(Config{Events: o.handle})
	eval(t, s, "fn adder(k) {\n  return fn(n) {\n    return n + k\n  }\n}\nlet add = adder(5)")
	debugger, err := s.Debug(t.Context(), &diag.Source{Text: "let got = add(1)"})
	if err != nil {
		t.Fatal(err)
	}
	d := debugged{debugger, o, t}
	if p := d.do(Step); lineOf(p) != 3 || d.print("(n, k)") != "(1, 5)" {
		t.Errorf("inside it: %+v", p)
	}
	d.do(Continue)
	if d.Close(); eval(t, s, "add(got)") != "11" {
		t.Error("the session does not go on from the end of the run")
	}
}
