package ide

import (
	"strings"
	"testing"
)

func TestHighlights(t *testing.T) {
	d, _ := open(t, "world w { }; fn f(p) { let v = len(p.rows) }; grid plain (1); load w \"a\"; f(U, f\"{f}\" $ # c")
	var got []string
	for _, h := range d.Highlights() {
		if h.Class != Punctuation {
			got = append(got, d.Source.Text[h.Start:h.End]+":"+string(h.Class))
		}
	}
	const want = `world:keyword w:kind fn:keyword f:function p:parameter let:keyword v:variable len:builtin p:parameter rows:field ` +
		`grid:keyword plain:kind 1:number load:keyword w:kind "a":string f:function U:move f":string f:function ":string $:invalid # c:comment`
	if strings.Join(got, " ") != want {
		t.Errorf("got %s", strings.Join(got, " "))
	}
}
