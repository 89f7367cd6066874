package interp

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlang/gridlang/lang/diag"
	"github.com/gridlang/gridlang/runtime/world"
)

const sokobanCells = `world sokoban { let cells = {" ": "floor", ".": "target", "@": "larry", "+": "larry target"} }` + "\n"

func picturesOf(t *testing.T, script string) []Picture {
	return New(Config{}).Pictures(t.Context(), diag.NewSource("p.grid", []byte(script)))
}

func TestPicturesAreTheBoardsThatAreWrittenOut(t *testing.T) {
	script := sokobanCells + `grid 4; grid nuts 2 x 3; let n = 2; grid robots n
fn f() { return grid sokoban from ["@ ."] }
print(grid nuts { Q })
test "t" { grid puzzle 3 }`
	var got []string
	for _, p := range picturesOf(t, script) {
		if p.Err == nil {
			got = append(got, p.Span.Text()+" = "+p.Draft.Board().String())
		} else {
			got = append(got, p.Span.Text()+" fails")
		}
	}
	want := []string{"grid nuts 2 x 3 = ...\n...", `grid sokoban from ["@ ."] = @ .`, "grid nuts { Q } fails"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestDrawingKeepsABoardLegal(t *testing.T) {
	for _, c := range []struct{ script, brush, palette, drawn, narrowed string }{
		{"grid nuts { L#X }", "Larry", "empty,nut,Larry,wall", "grid nuts {\n  .LX\n}", ".L\n.."},
		{"grid nuts { L#X }", "empty", "empty,nut,Larry,wall", "grid nuts {\n  L.X\n}", "L.\n.."},
		{
			"grid robots { UXD }", "robot facing left", "empty,robot facing up,robot facing down,robot facing left,robot facing right,wall",
			"grid robots {\n  ULD\n}", "UL\n..",
		},
		{"grid plain { z.z }", "#", ".,#,z,A,B", "grid plain {\n  z#z\n}", "z#\n.."},
		{sokobanCells + `grid sokoban from ["+  "]`, "larry", "floor,target,larry,larry target", "grid sokoban from [\n  \".@ \",\n]", ".@\n  "},
	} {
		draft := picturesOf(t, c.script)[0].Draft
		var names []string
		for _, brush := range draft.Palette() {
			names = append(names, brush.Name)
		}
		if got := strings.Join(names, ","); got != c.palette {
			t.Fatalf("%s has the palette %s", c.script, got)
		}
		brush := draft.Palette()[slices.Index(names, c.brush)]
		if _, err := draft.Draw(world.Cell{Row: 1}, brush); err == nil {
			t.Errorf("%s can be drawn on outside the board", c.script)
		}
		drawn, err := draft.Draw(world.Cell{Col: 1}, brush)
		if err != nil || drawn.Source() != c.drawn {
			t.Errorf("%s with %s gives %s, %v", c.script, c.brush, drawn.Source(), err)
		}
		if narrowed, err := drawn.Resize(2, 2); err != nil || narrowed.Board().String() != c.narrowed {
			t.Errorf("%s resized gives %q, %v", c.script, narrowed.Board(), err)
		}
	}
}

func TestTilesAreSwapped(t *testing.T) {
	draft := picturesOf(t, "grid puzzle 2")[0].Draft
	swapped, err := draft.Swap(world.Cell{}, world.Cell{Row: 1, Col: 1})
	if err != nil || swapped.Source() != "grid puzzle {\n  0 2\n  3 1\n}" || len(draft.Palette()) != 0 {
		t.Errorf("got %s, %v", swapped.Source(), err)
	}
	if same, err := swapped.Resize(1, 1); err == nil || same != swapped {
		t.Errorf("a puzzle of one cell gives %v", err)
	}
}
