package ide

import (
	"strings"
	"testing"
)

func drawOutline(symbols []Symbol) string {
	var items []string
	for _, s := range symbols {
		item := strings.TrimSpace(s.Name + " " + s.Detail)
		if len(s.Children) > 0 {
			item += " {" + drawOutline(s.Children) + "}"
		}
		items = append(items, item)
	}
	return strings.Join(items, "; ")
}

func TestOutline(t *testing.T) {
	for script, want := range map[string]string{
		everything: "maze world {cells; move (b, m = U)}; Été exercise {given; starter {f (a)}; model {g (a); f (a)}}; sum; one test",
		"let (a, b) =\nfn f(c {\n  let d = 1\n  if c { fn g() { } }\n}\nfor e in a { let h = 1 }": "a; b; f (c) {g ()}",
	} {
		if d, _ := open(t, script); drawOutline(d.Outline()) != want {
			t.Errorf("got %s\nwant %s", drawOutline(d.Outline()), want)
		}
	}
}
