package console

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestCompletion(t *testing.T) {
	c := benchAfter(t, "let zebra = [(1, 2)]; let число = 1; fn zap() { fail(\"ran\") }; grid nuts { L# }")
	c.front.Folders = fstest.MapFS{"internal/history/a.go": {}, "language_test.go": {}}
	for before, want := range map[string]string{
		"sca":                     "scatter ",
		"SCA":                     "scatter ",
		"z":                       "zap(|zebra|zip(",
		"1 + чи":                  "число",
		"step; trac":              "trace ",
		"if true { step\n  pla":   "place ",
		"print(1,\n  pl":          "",
		"1 +\n  pl":               "",
		"fn f(width) { 1 + wid":   "width",
		"let z":                   "",
		"let a = solve nuts w":    "within ",
		"let a = grid p":          "puzzle |plain |peg ",
		"grid ze":                 "zebra",
		"scatter 2 * 3 ":          "robots|nuts|walls",
		"place robot U at ze":     "zebra",
		"watch apply moves s":     "solution",
		"if a { } e":              "else ",
		"board.la":                "larry",
		"board.ti":                "",
		"print(board.larry.":      "row|col",
		"zebra[0].":               "row|col",
		"zap().opt":               "optimal",
		"step # sc":               "",
		"grid nuts { L# / s":      "",
		":r":                      ":redo|:reset",
		":time sca":               "scatter ",
		":help colli":             "collisions",
		":load intern":            "internal/",
		`:load "internal/hist`:    "history/",
		`include "language_test.`: `language_test.go"`,
	} {
		_, choices := c.Complete(before)
		var got []string
		for _, choice := range choices {
			got = append(got, choice.Text+choice.Suffix)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q completes to %q, want %q", before, got, want)
		}
	}
}
