package ide

import (
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/interp"
)

// parses reports whether some ending makes text a statement.
func parses(text string) bool {
	for _, ending := range []string{"", " 1", " { }", " 1 { }", " at 1", " U at 1", " moves U", " bfs"} {
		if _, err := lang.Parse(&diag.Source{Text: text + ending}); err == nil {
			return true
		}
	}
	return false
}

func TestEachNextWordIsOfferedAndParses(t *testing.T) {
	for beginning, row := range wordsAfter(interp.Worlds()) {
		if strings.HasPrefix(beginning, "by") {
			beginning = "solve " + beginning
		}
		beginning = strings.NewReplacer("test _", `test "a"`, "worth _", "worth 2", "for _", "for (a, b)", "_", "f(a) + 1").
			Replace(beginning) + " "
		words, _ := nextWords(tokensOf(beginning), interp.Worlds())
		if strings.Join(words, "") != strings.Join(row.words, "") {
			t.Errorf("after %q come %q, want %q", beginning, words, row.words)
		}
		for _, word := range words {
			if !parses(beginning + word) {
				t.Errorf("%q is offered after %q, and cannot stand there", word, beginning)
			}
		}
	}
}
