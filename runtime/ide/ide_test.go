package ide

import (
	"errors"
	"io"
	"io/fs"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

// files are the scripts that a test's document may include.
type files map[string]string

func (f files) Open(name string) (io.ReadCloser, error) {
	if text, ok := f[name]; ok {
		return io.NopCloser(strings.NewReader(text)), nil
	}
	return nil, fs.ErrNotExist
}

func (files) Write(string, func(io.Writer) error) error { return errors.ErrUnsupported }

func (f files) context() Context { return Context{Session: interp.New(interp.Config{Files: f})} }

// open analyses a script as main.grid, and returns the offset of the ‸ that may mark a place in it.
func (f files) open(t *testing.T, marked string) (*Document, int) {
	source := &diag.Source{Name: "main.grid", Text: strings.Replace(marked, "‸", "", 1)}
	return f.context().Analyze(t.Context(), source), strings.Index(marked, "‸")
}

func open(t *testing.T, marked string) (*Document, int) { return files{}.open(t, marked) }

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

// Whatever is cut from a script, every request at every place gives an answer that lies in the text.
func TestHalfTypedScripts(t *testing.T) {
	others := files{"lib.grid": "fn twice(n) { return 2 * n }"}
	var cuts []int
	for i := range everything {
		cuts = append(cuts, i)
	}
	for i, cut := range cuts {
		text := everything[:cut]
		if i%2 == 1 {
			text += everything[cuts[min(i+1+i%7, len(cuts)-1)]:]
		}
		d, _ := others.open(t, text)
		inside := func(what string, span diag.Span) {
			if span.Source == nil || span.Start < 0 || span.End < span.Start || span.End > len(span.Source.Text) {
				t.Fatalf("%q: %s spans %d to %d", text, what, span.Start, span.End)
			}
		}
		for _, p := range d.Problems() {
			inside("a problem", p.Span)
			d.Fixes(t.Context(), p)
		}
		if typed, _ := d.context.CompleteAt(t.Context(), d.Source, cut); !strings.HasSuffix(text[:cut], typed) {
			t.Fatalf("%q: %q is not what is typed at %d", text, typed, cut)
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
		edits, _ := d.Rename(t.Context(), cut, "fresh", nil)
		for _, e := range edits {
			inside("an edit", e.Span)
		}
	}
}
