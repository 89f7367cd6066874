package repl

import (
	"strings"
	"testing"

	"github.com/gridlang/gridlang/internal/manual"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/lang/diag"
)

// The parser and the interpreter each list their worlds when they are given another.
func TestEveryPartKnowsTheSameWorlds(t *testing.T) {
	want := "the kinds are " + text.List(kinds(), "and")
	for _, script := range []string{`load xyz "a"`, `cases("xyz", "a")`} {
		err := languageAfter(t, "").session.Run(t.Context(), typedSource(script))
		if got := diag.Render(err, false); !strings.Contains(got, want) {
			t.Errorf("for the prompt %s, but %s gives\n%s", want, script, got)
		}
	}
	for _, g := range guides() {
		if _, ok := manual.Lookup(manual.Topic, g.kind); !ok {
			t.Errorf("the manual has no topic %s", g.kind)
		}
		if got := languageAfter(t, g.example).session.Board().Kind(); got != g.kind {
			t.Errorf("the example of %s makes a %s board", g.kind, got)
		}
	}
}
