package interp

import (
	"testing"

	"github.com/gridlang/gridlang/lang"
	"github.com/gridlang/gridlang/lang/diag"
)

func TestReadOnly(t *testing.T) {
	s := New(Config{})
	eval(t, s, "let xs = [1]; fn len(x) { return 0 }")
	for text, want := range map[string]bool{
		"show; board.count + xs[0]": true, "print(sorted(xs), (solve).length)": true, "expect xs[1:], {1: grid 3}": true,
		"len(xs)": false, "[1, -pop(xs)]": false, "sorted(xs, len)": false, "xs[0]()": false,
		"solve": false, "grid 3": false, "show grid random(1, 2)": false, "1; step": false,
	} {
		file, err := lang.Parse(&diag.Source{Text: text})
		if err != nil {
			t.Fatal(err)
		}
		if got := s.ReadOnly(file.Stmts); got != want {
			t.Errorf("ReadOnly(%s) = %v", text, got)
		}
	}
}
