package diag_test

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
)

// marked returns the span between « and » in a script.
func marked(script string) diag.Span {
	before, rest, _ := strings.Cut(script, "«")
	inside, after, _ := strings.Cut(rest, "»")
	source := &diag.Source{Name: "a.grid", Text: before + inside + after}
	return diag.Span{Source: source, Start: len(before), End: len(before) + len(inside)}
}

func TestRender(t *testing.T) {
	at := func(script string) *diag.Diagnostic { return &diag.Diagnostic{Span: marked(script), Message: "no"} }
	f, g := diag.Call{Function: "f", Site: marked("«f()»")}, diag.Call{Site: marked("\n«g()»")}
	for name, c := range map[string]struct {
		err  error
		want string
	}{
		"every part": {
			&diag.Diagnostic{Span: marked("step\nlet «ab» = 1\nshow"), Message: "no\nnever", Detail: "R.\n\n.L\n", Hint: "one\ntwo", Calls: []diag.Call{f, g}}, `
a.grid:2:5: error: no
  never
  2 | let ab = 1
    |     ^^
  R.

  .L
  hint: one
        two
  in f, called at a.grid:1:1
  in a function, called at a.grid:2:1
`},
		"tabs and wide characters": {at("\t日本 = e\u0301 + «語\tx»"), `
a.grid:1:12: error: no
  1 |     日本 = e` + "\u0301" + ` + 語    x
    |                ^^^^^^^
`},
		"the end of a line": {at("let«»\nstep"), `
a.grid:1:4: error: no
  1 | let
    |    ^
`},
		"several lines": {at("a «{ b\nc }»"), `
a.grid:1:3: error: no
  1 | a { b
    |   ^^^
`},
		"a long line": {at(strings.Repeat("a", 500) + "«X»" + strings.Repeat("b", 500)), `
a.grid:1:501: error: no
  1 | ...` + strings.Repeat("a", 40) + "X" + strings.Repeat("b", 59) + `...
    | ` + strings.Repeat(" ", 43) + "^\n"},
		"control characters": {&diag.Diagnostic{Span: marked("\x1b\xff\u202e«x»"), Message: "\a", Detail: "\x9b", Hint: "\r"}, `
a.grid:1:4: error: �
  1 | ���x
    |    ^
  �
  hint: �
`},
		"recursion": {&diag.Diagnostic{Message: "deep", Calls: append(slices.Repeat([]diag.Call{f}, 9999), g)}, `
grid: error: deep
  in f, called at a.grid:1:1 (9999 times)
  in a function, called at a.grid:2:1
`},
		"mutual recursion": {&diag.Diagnostic{Message: "deep", Calls: slices.Repeat([]diag.Call{f, {Function: "h"}}, 5000)}, `
grid: error: deep
  in f, called at a.grid:1:1
  in h
  in f, called at a.grid:1:1
  in h
  ... 9994 more calls ...
  in f, called at a.grid:1:1
  in h
`},
		"joined and wrapped": {errors.Join(
			diag.List{{Message: "one", Warning: true, Cause: io.EOF}, {Message: "two"}},
			fmt.Errorf("running: %w", &diag.Diagnostic{Message: "three"}),
			errors.Join(errors.New("four"), fmt.Errorf("%w, then %w", io.EOF, io.EOF))), `
grid: warning: one
grid: error: two
grid: error: three
grid: error: four
grid: error: EOF, then EOF
`},
		"no error": {nil, "\n"},
	} {
		got := diag.Render(c.err, false)
		if got != c.want[1:] {
			t.Errorf("%s: got\n%swant%s", name, got, c.want)
		}
		colored := diag.Render(c.err, true)
		if plain := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(colored, ""); plain != got || (colored == got) != (c.err == nil) {
			t.Errorf("%s: in colour, got %q", name, colored)
		}
	}
}
