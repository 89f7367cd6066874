package ide

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gridlang/gridlang/lang/diag"
)

const everything = `include "lib.grid"
world maze {
  let cells = {".": "floor", "@": "larry"}  # how it looks
  fn move(b, m = U) { return b if m in b.moves else none }
}
exercise "Été" {
  forbid solve, len
  given { grid maze { .@ } }
  starter { fn f(a) { return 0 } }
  model { let g = fn(a) { return a }; fn f(a) { return g(a) } }
}
let sum = sum(x * x for x, (y, _) in zip([1], [(2, 3)]) if 0 <= x < 3)
grid plain (sum) x 3
place "A" at (0, 0)
test "one" worth 2 { expect f(1) == twice(1), f"{sum:>{3}} é" }
`

func TestHalfTypedScripts(t *testing.T) {
	var cuts []int
	for i := range everything {
		cuts = append(cuts, i)
	}
	for i, cut := range cuts {
		text := everything[:cut]
		if i%2 == 1 {
			text += everything[cuts[min(i+1+i%7, len(cuts)-1)]:]
		}
		checkAnswers(t, text, cut)
	}
}

// FuzzHalfTyped takes some bytes out of a script, and asks about the place where they were.
func FuzzHalfTyped(f *testing.F) {
	f.Add(everything, uint16(len(everything)/2), uint8(9))
	mistakes, _ := filepath.Glob("../../lang/testdata/errors/*.txt")
	for _, file := range append(mistakes, "../../lang/testdata/worlds.txt", "../interp/testdata/warnings.txt", "../interp/testdata/first_tries.txt") {
		data, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		for i, chunk := range strings.Split(strings.NewReplacer("«", "", "»", "").Replace(string(data)), "=== ")[1:] {
			_, script, _ := strings.Cut(chunk, "\n")
			script, _, _ = strings.Cut(script, "---\n")
			f.Add(script, uint16(7*i), uint8(i%3))
		}
	}
	f.Fuzz(func(t *testing.T, script string, place uint16, missing uint8) {
		cursor := int(place) % (len(script) + 1)
		script = script[:cursor] + script[min(cursor+int(missing), len(script)):]
		for cursor > 0 && cursor < len(script) && !utf8.RuneStart(script[cursor]) {
			cursor--
		}
		checkAnswers(t, script, cursor)
	})
}

// checkAnswers makes every request of a script, and holds each answer to lying in the text.
func checkAnswers(t *testing.T, text string, cursor int) {
	d := files{"lib.grid": "fn twice(n) { return 2 * n }"}.context().Analyze(t.Context(), &diag.Source{Name: "main.grid", Text: text})
	inside := func(what string, span diag.Span) {
		if span.Source == nil || span.Start < 0 || span.End < span.Start || span.End > len(span.Source.Text) {
			t.Fatalf("%q: %s spans %d to %d", text, what, span.Start, span.End)
		}
	}
	for _, p := range d.Problems() {
		inside("a problem", p.Span)
		for _, fix := range d.Fixes(t.Context(), p) {
			inside("a fix", fix.Span)
		}
	}
	if typed, _ := d.context.CompleteAt(t.Context(), d.Source, cursor); !strings.HasSuffix(text[:cursor], typed) {
		t.Fatalf("%q: %q is not what is typed at %d", text, typed, cursor)
	}
	for _, h := range d.Highlights() {
		inside("a colour", d.span(h.Start, h.End))
		if help, ok := d.Hover(h.Start); ok {
			inside("a hover", help.Span)
		}
		d.CallAt(h.End)
	}
	for symbols := d.Outline(); len(symbols) > 0; symbols = append(symbols[1:], symbols[0].Children...) {
		if s := symbols[0]; s.Name == "" || s.NameSpan.Start < s.Span.Start || s.NameSpan.End > s.Span.End {
			t.Fatalf("%q: the outline has %+v", text, s)
		}
	}
	for _, span := range d.Definitions(cursor) {
		inside("a definition", span)
	}
	old, _ := d.Renameable(cursor)
	edits, _ := d.Rename(t.Context(), cursor, "fresh", nil)
	for _, e := range edits {
		if inside("an edit", e.Span); e.Span.Text() != old.Text() {
			t.Fatalf("%q: renaming %q changes %q", text, old.Text(), e.Span.Text())
		}
	}
}
