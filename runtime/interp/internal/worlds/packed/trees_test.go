package packed

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
)

// The keys grow to their full length meanwhile, so lists lie in one word, in several, and past those that fit one answer.
func TestTreesTellAllListsOfCellsApart(t *testing.T) {
	read := plain.Read{Kind: plain.FindRead}
	read.Query.Add(plain.Char('x'))
	for width := 2; width <= 8; width++ {
		random, cells := rand.New(rand.NewPCG(1, uint64(width))), 64/width*search.MaxWords
		var base plain.Cells
		base.Become(new(plain.Filled(cells, plain.Char('.'))), []plain.Edit{{Index: 3, Cell: plain.Char('x')}})
		packing := New(&base, width)
		trees, leaves := NewTrees(packing), map[string]uint32{}
		for turn := range 4000 {
			var key search.Key
			edits := []plain.Edit{{Index: turn / 8 % cells, Cell: plain.Char('o')}}
			for range random.IntN(4) {
				edits = append(edits, plain.Edit{Index: random.IntN(min(turn/8, cells)/5+1) * 5 % cells, Cell: plain.Char('x')})
			}
			for _, e := range edits {
				if err := packing.Set(&key, e); err != nil {
					t.Fatal(err)
				}
			}
			var board plain.Cells
			board.Become(&base, edits)
			found, _ := board.Find(&read.Query, nil, cells)
			list := fmt.Sprint(found)
			if trees.Look(&key); trees.Find(0) != leaves[list] {
				t.Fatalf("with %d bits a cell, %s has the leaf %d, not %d", width, list, trees.Find(0), leaves[list])
			}
			if leaves[list] == 0 {
				leaves[list] = uint32(len(leaves) + 1)
				trees.Learn(0, []plain.Read{read}, leaves[list])
			}
		}
	}
}
