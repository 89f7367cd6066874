package robots

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/runtime/world"
)

func TestBoardTellsWhatIsOnIt(t *testing.T) {
	b := mustParse(t, " . r x\n\n u . X ")
	wantRobots := []Robot{{world.Cell{Col: 1}, world.Right}, {world.Cell{Row: 1}, world.Up}}
	wantWalls := []world.Cell{{Col: 2}, {Row: 1, Col: 2}}
	if b.String() != ".RX\nU.X" || b.Count() != 2 || !slices.Equal(b.Robots(), wantRobots) || !slices.Equal(b.Walls(), wantWalls) {
		t.Errorf("got\n%v\nwith %v and %v", b, b.Robots(), b.Walls())
	}
	if b.At(world.Cell{Col: 1}) != 'R' || b.At(world.Cell{Col: -1}) != 0 {
		t.Error("At is wrong")
	}
	if mustParse(t, "../../..").Equal(mustParse(t, ".../...")) {
		t.Error("boards of different shapes are equal")
	}
}

func TestBadEdits(t *testing.T) {
	b := mustParse(t, ".RX")
	for says, at := range map[string][]world.Cell{
		"(0, 1) is already taken by a robot": {{}, {Col: 1}},
		"(0, 2) is already taken by a wall":  {{Col: 2}},
		"(0, 0) is already taken":            {{}, {}},
		"(1, 0) is off the 1 x 3 board":      {{Row: 1}},
	} {
		if _, err := b.Place('U', at...); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
	if _, err := b.Place('.', world.Cell{}); err == nil || b.String() != ".RX" {
		t.Errorf("got %v and the board %v", err, b)
	}
}

// Edits of few cells and of many take different ways, and must agree with the picture.
func TestEdits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		picture := []byte(drawPicture(t, sides(), sides()))
		b := mustParse(t, string(picture))
		for _, letter := range rapid.SliceOfN(rapid.SampledFrom([]byte(letters)), 1, 5).Draw(t, "letters") {
			var at []world.Cell
			for _, i := range rapid.SliceOf(rapid.IntRange(0, b.rows*b.cols-1)).Draw(t, "cells") {
				if cell := &picture[i+i/b.cols]; letter == '.' || *cell == '.' {
					at, *cell = append(at, b.cell(i)), letter
				}
			}
			var err error
			if letter == '.' {
				b, err = b.Remove(at...)
			} else {
				b, err = b.Place(letter, at...)
			}
			check(t, err)
		}
		if want := mustParse(t, string(picture)); !b.Equal(want) || b.Hash() != want.Hash() || b.robots != want.robots || b.walls != want.walls {
			t.Fatalf("got\n%v\nwant\n%v", b, want)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, picture := range []string{"", ".RD/..U", "r x\n…", "U\n..", "R\u00A0L/\xff."} {
		f.Add(picture)
	}
	f.Fuzz(func(t *testing.T, picture string) {
		b, err := Parse(picture)
		if err != nil {
			if fault, ok := errors.AsType[*world.PictureError](err); !ok || fault.Start > fault.End || fault.End > len(picture) {
				t.Fatalf("the error %#v has no place in the picture", err)
			}
			return
		}
		cellsOf := func(s string) string {
			s = strings.ToUpper(strings.ReplaceAll(s, "…", "..."))
			return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return !strings.ContainsRune(letters, r) }), "")
		}
		if cellsOf(picture) != cellsOf(b.String()) {
			t.Fatalf("read as\n%v", b)
		}
		compareRun(t, b.String(), int64(len(picture)))
	})
}
