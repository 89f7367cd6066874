package render

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/style"
	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

func wantText(t *testing.T, got, want string) {
	t.Helper()
	if want = strings.TrimPrefix(want, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTextWithoutColor(t *testing.T) {
	robots := scene.Frame{Board: letters("RL.X ...U"), Marked: cells(0, 0, 0, 1), Crashes: cells(1, 1), Caption: msg.Verbatim("step 1\x1b\n!")}
	wantText(t, Text(robots, TextStyle{}), `
    0  1  2  3
  +------------+
0 |[R][L] .  X |
1 | .  *  .  U |
  +------------+
step 1� !
`)
	wantText(t, Text(robots, TextStyle{Width: 13}), `
    0 1 2 3
  +---------+
0 |[R|L]. X |
1 | . * . U |
  +---------+
step 1� !
`)
	wantText(t, Text(scene.Frame{Board: letters("&..# ...."), Route: cells(0, 0, 0, 1, 0, 2, 0, 3, 1, 2, 1, 1, 0, 0)}, TextStyle{}), `
    0  1  2  3
  +------------+
0 | L  >  >  # |
1 | .  \  <  . |
  +------------+
`)
	wantText(t, Text(scene.Frame{Board: tiles(6, "1 2 3 4 5 6 7 8 9 10 0 11"), Marked: cells(1, 5)}, TextStyle{}), `
     0   1   2   3   4   5
  +------------------------+
0 |  1   2   3   4   5   6 |
1 |  7   8   9  10   0 [11]|
  +------------------------+
`)
}

func TestLongCaptionTakesTheLinesToSpare(t *testing.T) {
	f := scene.Frame{Board: empty(1, 1), Caption: msg.Verbatim("they collide at (10, 20), (30, 40) and (50, 60)")}
	const board = "    0\n  +---+\n0 | . |\n  +---+\n"
	wantText(t, Text(f, TextStyle{Width: 20}), board+"they collide at\n(10, 20), (30, 40)\nand (50, 60)\n")
	wantText(t, Text(f, TextStyle{Width: 20, Height: 5}), board+"they collide at (...\n")
}

func TestTextLooksOnlyAtTheWindow(t *testing.T) {
	looks := 0
	b := board{4096, 4096, func(world.Cell) scene.Piece { looks++; return scene.Piece{} }}
	wantText(t, Text(scene.Frame{Board: b, Marked: cells(4095, 2000)}, TextStyle{Width: 60, Height: 6}), `
      1990      1995      2000      2005      2010
     +~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~+
4094 : . . . . . . . . . . . . . . . . . . . . . . . . . . :
4095 : . . . . . . . . . . .[.]. . . . . . . . . . . . . . :
     +-----------------------------------------------------+
(rows 4094-4095 and columns 1989-2014 of 4096 x 4096)
`)
	if looks > 60*6 {
		t.Errorf("looked at %d cells", looks)
	}
}

func TestTextFitsAnyWindowAndKeepsTheMarkInView(t *testing.T) {
	escapes := regexp.MustCompile("\x1b\\[[0-9;]*m")
	rapid.Check(t, func(t *rapid.T) {
		rows, cols := rapid.IntRange(1, 4096).Draw(t, "rows"), rapid.IntRange(1, 4096).Draw(t, "cols")
		mark := cells(rapid.IntRange(0, rows-1).Draw(t, "row"), rapid.IntRange(0, cols-1).Draw(t, "col"))
		f := scene.Frame{
			Board:   scattered(rows, cols, "XU#", 3, 0).with(mark[0], pieceOf('R')),
			Marked:  mark,
			Caption: msg.Verbatim(rapid.String().Draw(t, "caption")),
		}
		window := TextStyle{
			Color: rapid.Bool().Draw(t, "color"), Heading: rapid.Bool().Draw(t, "heading"),
			Width: rapid.IntRange(10, 200).Draw(t, "width"), Height: rapid.IntRange(1, 60).Draw(t, "height"),
		}
		text := Text(f, window)
		plain := escapes.ReplaceAllString(text, "")
		if (plain != text) != window.Color || !strings.Contains(plain, "[R]") || strings.Count(plain, "\n") > window.Height {
			t.Fatalf("got\n%s", text)
		}
		for line := range strings.SplitSeq(plain, "\n") {
			if style.Width(line) > window.Width {
				t.Fatalf("too wide: %q", line)
			}
		}
	})
}

func TestViewStandsStillForMostMoves(t *testing.T) {
	views := map[string]bool{}
	for col := range 200 {
		lines := strings.Split(Text(scene.Frame{Board: empty(1, 200), Marked: cells(0, col)}, TextStyle{Width: 80}), "\n")
		views[lines[0]] = true
	}
	if len(views) > 12 {
		t.Errorf("%d different views on a walk of 200 cells", len(views))
	}
}

func TestSideBySide(t *testing.T) {
	wantText(t, SideBySide(letters("R.. ..X"), letters("R. .U .."), msg.New("got"), msg.New("wanted")).String(), `
got             wanted
    0  1  2         0  1
  +---------+     +------+
0 | R  . [.]|   0 | R  . |
1 | . [.][X]|   1 | . [U]|
  +---------+   2 |[.][.]|
                  +------+
`)
	large := empty(900, 900)
	got := SideBySide(large, large.with(world.Cell{Row: 700, Col: 800}, pieceOf('#')), msg.New("left"), msg.New("right")).String()
	if !regexp.MustCompile(`(?m)^700 .*\[\.\].* 700 .*\[#\]`).MatchString(got) || !strings.Contains(got, "part of 900 x 900") {
		t.Errorf("the difference is not in view:\n%s", got)
	}
}
