package idastar

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlang/gridlang/runtime/puzzle/internal/puzzletest"
	"github.com/gridlang/gridlang/runtime/world"
)

func TestSearchFindsThePlainSearchsMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 1500 {
		p := puzzletest.Walk(random, 2+random.IntN(7), 2+random.IntN(7), random.IntN(26))
		want := puzzletest.Shortest(p)
		var got []world.Dir
		for s := New(p); got == nil; {
			if s.Bound() > len(want) {
				t.Fatalf("%v: bound %d, but %d moves solve it", p, s.Bound(), len(want))
			}
			if random.IntN(20) == 0 {
				s.RaiseBound(len(want))
			}
			got, _ = s.Run(1 + random.Int64N(50))
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", p, got, want)
		}
	}
}

// Three tiles of one row can change places only by way of a solved row.
func TestSearchLeavesTheUnsolvedPart(t *testing.T) {
	p := puzzletest.Solved(100, 100, 9_999)
	copy(p.Homes[9_996:], []uint16{9_997, 9_998, 9_996})
	s := New(p)
	moves, _ := s.Run(1000)
	for ; moves == nil; moves, _ = s.Run(1000) {
	}
	if want := puzzletest.Shortest(p); !slices.Equal(moves, want) {
		t.Errorf("got %v, want %v", moves, want)
	}
}
