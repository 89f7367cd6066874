package render

import (
	"image/png"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

// blocks reads a picture in which each letter is a red block, with nothing written on it.
func blocks(picture string) board {
	rows := strings.Fields(picture)
	return board{len(rows), len(rows[0]), func(c world.Cell) scene.Piece {
		if letter := rows[c.Row][c.Col]; letter != '.' {
			return must(scene.ReadLook(rune(letter), "red block"))
		}
		return scene.Piece{}
	}}
}

func TestCellsOfOneCharacterAreOneBlock(t *testing.T) {
	f := scene.Frame{Board: blocks("AAB AAB CC. C..")}
	img, d := must(png.Decode(file(t, ".png", f))), must(still(t.Context(), f))
	for _, c := range []struct {
		a, b   world.Cell
		joined bool
	}{
		{at(0, 0), at(0, 1), true}, {at(0, 0), at(1, 1), true}, {at(0, 2), at(1, 2), true}, {at(2, 0), at(3, 0), true},
		{at(0, 1), at(0, 2), false}, {at(1, 0), at(2, 0), false}, {at(2, 0), at(3, 1), false},
	} {
		between := d.centre(c.a).Add(d.centre(c.b)).Div(2)
		if isFace := img.At(between.X, between.Y) == strongShade(scene.Red).rgba(); isFace != c.joined {
			t.Errorf("between %v and %v the block's face shows: %v", c.a, c.b, isFace)
		}
	}
}

func TestABlockHasItsCharacterOnce(t *testing.T) {
	piece := must(scene.ReadLook('Q', "Q red block"))
	f := scene.Frame{Board: board{2, 3, func(world.Cell) scene.Piece { return piece }}}
	if svg := file(t, ".svg", f).String(); strings.Count(svg, ">Q<") != 1 {
		t.Error(svg)
	}
}

func TestAJumpLeavesATrail(t *testing.T) {
	f := scene.Frame{Board: empty(3, 3), Route: cells(0, 0, 1, 2)}
	img, d := must(png.Decode(file(t, ".png", f))), must(still(t.Context(), f))
	if between := d.centre(at(0, 0)).Add(d.centre(at(1, 2))).Div(2); img.At(between.X, between.Y) != sky.rgba() {
		t.Errorf("half-way the picture is %v", img.At(between.X, between.Y))
	}
	if text := Text(f, TextStyle{}); !strings.Contains(text, "| +  .  . |") {
		t.Error(text)
	}
}
