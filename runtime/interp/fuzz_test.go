package interp

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/lang/resolve"
	"github.com/gridlang/gridlang/runtime/interp/event"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// scratchFiles keeps a script's files in memory.
type scratchFiles map[string]string

func (f scratchFiles) Open(name string) (io.ReadCloser, error) {
	text, ok := f[name]
	if !ok {
		return nil, os.ErrNotExist
	}
	return io.NopCloser(strings.NewReader(text)), nil
}

func (f scratchFiles) Write(name string, fill func(io.Writer) error) error {
	var text strings.Builder
	err := fill(&text)
	f[name] = text.String()
	return err
}

// underLimits checks, runs and tests a script, and returns all that a user would see.
func underLimits(t *testing.T, script string) string {
	var out strings.Builder
	source := diag.NewSource("fuzz.grid", []byte(script))
	s := New(Config{Events: event.Print(&out), Files: scratchFiles{}, MaxSteps: 20_000, MaxMemory: 1 << 20})
	analysis := s.Analyze(t.Context(), source)
	var faults []error
	for _, d := range slices.Concat(analysis.SyntaxErrors, analysis.Errors, analysis.Warnings) {
		faults = append(faults, d)
	}
	if file, err := lang.Parse(source); err == nil {
		results, err := s.Test(t.Context(), file)
		faults = append(faults, err)
		for _, result := range results {
			faults = append(faults, result.Err)
		}
	}
	for _, err := range faults {
		if err == nil {
			continue
		}
		d, placed := errors.AsType[*diag.Diagnostic](err)
		if !placed || d.Span.Source == nil || errors.Is(err, ErrInternal) {
			t.Fatalf("%v (%v)", err, errors.Unwrap(err))
		}
		out.WriteString(diag.Render(err, false))
	}
	for _, variable := range s.Clone().Globals() {
		out.WriteString(variable.Text)
	}
	return out.String()
}

// FuzzRun holds that any script ends, in a result or in an error with a place, and in the same one every time.
func FuzzRun(f *testing.F) {
	for _, entry := range Manual().Entries() {
		f.Add(entry.Example)
	}
	files, _ := filepath.Glob("../testdata/*.txt")
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		for _, chunk := range strings.Split(string(data), "=== ")[1:] {
			_, script, _ := strings.Cut(chunk, "\n")
			script, _, _ = strings.Cut(script, "---\n")
			f.Add(script)
		}
	}
	worlds, _ := filepath.Glob("../../scripts/worlds/*.grid")
	for _, file := range worlds {
		data, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data))
	}
	for _, file := range []string{"testdata/first_tries.txt", "testdata/warnings.txt"} {
		for _, c := range readChunks(f, file) {
			f.Add(strings.NewReplacer("«", "", "»", "").Replace(c.script))
		}
	}
	f.Fuzz(func(t *testing.T, script string) {
		if first, second := underLimits(t, script), underLimits(t, script); first != second {
			t.Fatalf("one run gave\n%s\nand the next\n%s", first, second)
		}
	})
}

// Mutating text seldom finds an odd pair of operands, so this tries them all.
func TestNoOperandsBreakTheInterpreter(t *testing.T) {
	operands := []string{
		"0", "-1", "3", "-9223372036854775808", "2.5", "1e300", "true", "none", `""`, `"țU"`, "()", "(0, 1)", "[]", `[(0, 0), "a"]`,
		"{1: 2}", "{1, 2}", "range(3)", "range(-9223372036854775808, 9223372036854775807)", "queue([1])", "heap()", "len", "fn(x) { return x }",
		"grid 2", "grid robots { RL }", "grid nuts { L# }", "grid puzzle 2", "solve on grid nuts { L# }",
		"grid plain { a. }", "grid odd { a. }",
	}
	uses := []string{
		"x[y]", "x[y:]", "x[::y]", "x[y] = x", "x += y", "x *= y", "let (a, b) = x", "for i in x { }", "repeat x { }", "-x", "~x",
		"board = x; step y", "board = x; apply moves y", "board = x; place robot y at y", "board = x; place larry at y",
		"board = x; remove at y", "board = x; scatter y nuts", "board = x; shuffle y", "solve on x to y", "solve on x within y",
		"grid x x y", "grid puzzle from x", "grid nuts from [x, y]", "seed x", "expect x == y, y", "x(y)", "push(x, y, y)", "distance(x, y, y)",
	}
	uses = append(uses,
		"[i for i in x if y]", "x = {x for (a, b) in y}", "x = {x: i for i in y}", "x = {x, y}", "x if y else x", "x < y <= x", "x in y in x",
		`f"{x} {x:{y}}"`, "(fn(a, b = x[y]) { return b })(x)", "expect x == y != x", "watch { board = x; board = y }")
	uses = append(uses,
		"grid plain from x", "grid odd from [x, y]", `board = x; place "A" at y`, "board = x; scatter y 7", "put(x, (0, 0), y)", "put(x, y, y)",
		"(u, v) = (x, y); solve on grid odd 1", "(u, v) = ([x], y); solve on grid odd 1", "(u, v) = (x, y); grid odd 1; step 2")
	// A world whose rules give whatever the globals u and v hold.
	const odd = `let (u, v) = (0, 0); world odd { fn moves(b) { return u }; fn move(b, m) { return b if m == v else v }
		fn solved(b) { return b.state != none }; fn cost(b, m) { return v }; fn estimate(b) { return 0 }; fn next(b) { return u } }; `
	for _, op := range strings.Fields("+ - * / // % ** & | ^ << >> == < in") {
		uses = append(uses, "x "+op+" y")
	}
	for _, name := range manual.Names(manual.Function) {
		uses = append(uses, name+"(x)", name+"(x, y)")
	}
	for _, name := range Manual().Names(manual.Field) {
		uses = append(uses, "x."+name)
	}
	const chooser = "use(copy(operands[picks // len(operands)]), copy(operands[picks % len(operands)]))"
	for _, use := range uses {
		s := New(Config{MaxSteps: 2000, MaxMemory: 1 << 20})
		setup := odd + "let picks = 0; let operands = [" + strings.Join(operands, ", ") + "]; fn use(x, y) { " + use + " }"
		if fault := eval(t, s, setup); fault != "" {
			t.Fatal(fault)
		}
		call, err := lang.Parse(&diag.Source{Text: chooser})
		if err != nil {
			t.Fatal(err)
		}
		p, err := s.prepare(t.Context(), call, resolve.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for picks := range len(operands) * len(operands) {
			s.module.Globals[s.globals["picks"]] = value.Int(picks)
			if _, err := s.start(t.Context(), p); errors.Is(err, ErrInternal) {
				t.Fatalf("%s with x = %s and y = %s: %v", use, operands[picks/len(operands)], operands[picks%len(operands)], errors.Unwrap(err))
			}
		}
	}
}
