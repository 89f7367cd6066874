package spell

import (
	"strings"
	"testing"
)

func TestNearest(t *testing.T) {
	candidates := strings.Fields("step seed for fn len total solved solvable x număr collisions print")
	for word, want := range map[string]string{
		"stpe": "step", "stp": "step", "steps": "step", "stap": "step", "STEP": "step",
		"totl": "total", "sovled": "solved", "solveable": "solvable", "colisons": "collisions",
		"fro": "for", "lne": "len", "X": "x", "numar": "număr", "printf": "print", "println": "print",
		"y": "", "f": "", "fx": "", "foo": "", "lex": "", "board": "", "step": "", "": "",
	} {
		if got, ok := Nearest(word, candidates); got != want || ok != (want != "") {
			t.Errorf("Nearest(%q) = %q, %v; want %q", word, got, ok, want)
		}
	}
}
