package console

import (
	"slices"
	"testing"

	"github.com/gridlang/gridlang/runtime/scene"
	"github.com/gridlang/gridlang/runtime/world"
)

func boardsAround(t testing.TB, setUp, change string) (before, after scene.Board) {
	t.Helper()
	s := benchAfter(t, setUp).Session()
	before = s.Board()
	if err := s.Run(t.Context(), typedSource(change)); err != nil {
		t.Fatal(err)
	}
	return before, s.Board()
}

func TestChangedCellsAreThoseThatDiffer(t *testing.T) {
	for setUp, change := range map[string]string{
		"grid 9 x 7; scatter 20 robots": "step",
		"grid 9 x 7":                    "scatter 5 walls",
		"grid puzzle 4 x 5; shuffle":    "shuffle 6",
		"grid nuts { ... / L#. / ..# }": "apply moves R DR",
	} {
		before, after := boardsAround(t, setUp, change)
		var want []world.Cell
		for i := range after.Rows() * after.Cols() {
			if cell := (world.Cell{Row: i / after.Cols(), Col: i % after.Cols()}); before.At(cell) != after.At(cell) {
				want = append(want, cell)
			}
		}
		if got := changedCells(before, after, 24); want == nil || !slices.Equal(got, want) {
			t.Errorf("%s; %s: got %v, want %v", setUp, change, got, want)
		}
	}
}

func BenchmarkChangedCells(b *testing.B) {
	for _, thing := range []string{"robot U", "nut"} {
		before, after := boardsAround(b, "grid 4096", "place "+thing+" at (4000, 4000)")
		b.Run(thing, func(b *testing.B) {
			for b.Loop() {
				changedCells(before, after, 24)
			}
		})
	}
}
