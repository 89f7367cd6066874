package course

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/internal/style"
)

func TestProseFillsParagraphsAndKeepsPictures(t *testing.T) {
	text := "A line that is long enough to run on into the next one,\nas prose does.\nL.#\n..#\n\n    kept   as it is, however long it may be\n- an item of a list that is too long for one row"
	want := []string{
		"A line that is long enough to", "run on into the next one, as", "prose does.", "L.#", "..#", "",
		"    kept   as it is, however long it may be",
		"- an item of a list that is", "  too long for one row",
	}
	if got := Prose(text, 30, false); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestWrapLosesNothingAndFits(t *testing.T) {
	styleOrSpace := regexp.MustCompile("\x1b\\[\\d+m| ")
	pieces := rapid.SampledFrom([]string{"a", "word", " ", "    ", "- ", "漢字", "\x1b[36mtwo words\x1b[0m"})
	rapid.Check(t, func(t *rapid.T) {
		line := strings.Join(rapid.SliceOfN(pieces, 0, 40).Draw(t, "line"), "")
		width := rapid.IntRange(1, 40).Draw(t, "width")
		rows := Wrap(line, width)
		for _, row := range rows {
			if style.Width(row) > max(width, 3) || strings.Count(row, "\x1b[36m") != strings.Count(row, "\x1b[0m") {
				t.Fatalf("the row %q is too wide, or its styles are not closed", row)
			}
		}
		if styleOrSpace.ReplaceAllString(strings.Join(rows, ""), "") != styleOrSpace.ReplaceAllString(line, "") {
			t.Fatalf("got %q", rows)
		}
	})
}

func TestNamesSortByTheirNumbers(t *testing.T) {
	names := []string{"1-a", "02-b", "10-c", "Lab2", "lab10", "lab10b"}
	if !slices.IsSortedFunc(names, Set{}.Compare) {
		t.Errorf("%q are not in order", names)
	}
}
