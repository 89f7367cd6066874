package repl

import (
	"io"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/repl/console"
	"github.com/gridlang/gridlang/runtime/interp"
	"github.com/gridlang/gridlang/runtime/interp/event"
)

// FuzzLanguage holds what the editor relies on, for any text that can be typed.
func FuzzLanguage(f *testing.F) {
	for _, text := range []string{":time f(\"a", "grid nuts { L", "board.nuts[0].", "grid> a\n  ... b\n:load \"x", " :help  s"} {
		f.Add(text)
	}
	size := func() (int, int) { return 80, 24 }
	l := language{console.New(interp.Config{Events: event.Print(io.Discard)}, console.Frontend{Size: size})}
	if err := l.Do(f.Context(), "grid nuts { L# }"); err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "")
		l.Unfinished(text)
		l.Indent(text)
		if start, choices := l.Complete(text); len(choices) > 0 && (start < 0 || start > len(text)) {
			t.Errorf("completion starts at %d", start)
		}
		end := 0
		for _, s := range l.Highlight(text, len(text)) {
			if s.Start < end || s.End < s.Start || s.End > len(text) {
				t.Errorf("the stretch %v follows %d", s, end)
			}
			end = s.End
		}
	})
}
