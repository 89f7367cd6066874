package nuts_test

import (
	"errors"
	"testing"

	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/world"
)

func TestParseIgnoresLayoutAndCase(t *testing.T) {
	if got := parse(t, "\n  l . # / x\th .\n\n…\n").String(); got != "L.#\nXH.\n..." {
		t.Errorf("got\n%s", got)
	}
}

func TestParsePointsAtTheFault(t *testing.T) {
	for _, c := range []struct {
		picture string
		start   int
		message string
	}{
		{"L. / .l", 6, "the picture has a second Larry"},
		{"hL\n.H", 4, "the picture has a second home"},
		{"… h#", 4, "the picture has a home but no Larry"},
		{"L.\n.Q", 4, "the letter Q is not a cell of a nuts picture"},
		{"L.\n.", 3, "row 2 has 1 cell, but the first row has 2"},
	} {
		_, err := nuts.Parse(c.picture)
		fault, ok := errors.AsType[*world.PictureError](err)
		if !ok || fault.Start != c.start || fault.End != c.start+1 || fault.Message != c.message {
			t.Errorf("%q: got %#v", c.picture, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, picture := range []string{"L.#/X.H", " l #\n\n… \r\n", "LL", "H", "#\u00a0x/\xff", ""} {
		f.Add(picture)
	}
	f.Fuzz(func(t *testing.T, picture string) {
		b, err := nuts.Parse(picture)
		if err == nil {
			checkBoard(t, b)
			return
		}
		fault, ok := errors.AsType[*world.PictureError](err)
		if !ok || fault.Start < 0 || fault.Start > fault.End || fault.End > len(picture) {
			t.Fatalf("the error %#v does not point into the picture", err)
		}
	})
}
