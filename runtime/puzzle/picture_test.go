package puzzle

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/runtime/world"
)

var goodPictures = []string{
	"1 2 3 / 4 5 0",
	"\n  1 2 3\n\n  4 5 _\n",
	"1,2,3/4,5,.",
	"1, 2, 3,\n4, 5, x,",
	"01\t02\u00a003\r\n4 5 X / , /",
}

var badPictures = []struct{ picture, marked, message string }{
	{" / ", " / ", "the picture has no rows"},
	{"1 2 3 0", "1 2 3 0", "at least 2 rows and 2 columns, not 1 x 4"},
	{"123/450", "123", "not 2 x 1"},
	{"1 2 3 / 4 0", "4 0", "row 2 has 2 cells, but the first row has 3"},
	{"1 2 3 / 4 5 5 / 7 8 0", "5", "tile 5 is there twice, and tile 6 is missing"},
	{"1 _ / 3 x", "x", "the blank (0) is there twice, and tile 2 is missing"},
	{"1 2 / 3 4", "4", "no tile 4 (its tiles are 1 to 3), and the blank (0) is missing"},
	{"1 2 / 3 -1", "-", "the character '-' is not a cell"},
	{"1 2 / 3 O", "O", "the letter O is not a cell"},
	{"1 2 / 3 –", "–", "the long dash"},
	{"1 2 / 3 0 # done", "#", "the character '#'"},
	{"1 2 / 3.0 0", ".", "the blank only when it stands alone"},
	{"1 2 / 3 \xff", "\xff", "not saved as UTF-8"},
	{"1 2 / 3 99999999999999999999", "99999999999999999999", "too large"},
	{strings.Repeat("1 ", MaxSide) + "2", "2", "limit of 100 columns"},
	{strings.Repeat("1 1/", MaxSide) + "2 2", "2 2", "limit of 100 rows"},
}

func TestParseReadsEveryForm(t *testing.T) {
	for _, picture := range goodPictures {
		b, err := Parse(picture)
		if err != nil || b.Rows() != 2 || !slices.Equal(b.Tiles(), []int{1, 2, 3, 4, 5, 0}) {
			t.Errorf("Parse(%q) = %v, %v", picture, b, err)
		}
	}
}

func TestParseMarksTheFault(t *testing.T) {
	for _, c := range badPictures {
		_, err := Parse(c.picture)
		fault, ok := errors.AsType[*world.PictureError](err)
		if !ok {
			t.Fatalf("Parse(%q): %v", c.picture, err)
		}
		if marked := c.picture[fault.Start:fault.End]; marked != c.marked || !strings.Contains(fault.Message, c.message) {
			t.Errorf("Parse(%q) marks %q with %q, want %q with %q", c.picture, marked, fault.Message, c.marked, c.message)
		}
	}
}

func TestStringAlignsTiles(t *testing.T) {
	if got, want := solved(t, 3, 4).String(), " 1  2  3  4\n 5  6  7  8\n 9 10 11  0"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got, want := solved(t, 2, 5).String(), "1 2 3 4 5\n6 7 8 9 0"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func FuzzParse(f *testing.F) {
	for _, picture := range goodPictures {
		f.Add(picture)
	}
	for _, c := range badPictures {
		f.Add(c.picture)
	}
	f.Add(solved(f, 4, 5).String())
	f.Fuzz(func(t *testing.T, picture string) {
		b, err := Parse(picture)
		if err != nil {
			fault, ok := errors.AsType[*world.PictureError](err)
			if !ok || fault.Start < 0 || fault.Start > fault.End || fault.End > len(picture) || fault.Message == "" {
				t.Fatalf("bad error %#v", err)
			}
			return
		}
		for i, tile := range slices.Sorted(slices.Values(b.Tiles())) {
			if tile != i {
				t.Fatalf("tile %d is missing from\n%v", i, b)
			}
		}
		if again, err := Parse(b.String()); err != nil || !again.Equal(b) {
			t.Fatalf("the picture of\n%v\nreads as\n%v\n%v", b, again, err)
		}
	})
}
