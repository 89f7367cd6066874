package pdb

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/puzzletest"
	"github.com/gridlang/gridlang/runtime/world"
)

// solve runs a whole search. It makes each round believe that the last took
// tried moves, which decides how the work is shared and which tables are used.
func solve(t *testing.T, p position.Position, tried int64) []world.Dir {
	t.Helper()
	s := Start(puzzletest.UnlimitedMeter(), p, Progress{func() {}, func() {}})
	for length := s.Bound(); ; length += 2 {
		s.tried = tried
		moves, finished := s.Try(length)
		if !finished {
			t.Fatal("the search stopped")
		}
		if moves != nil {
			return moves
		}
	}
}

func TestSearchFindsThePlainSearchsMoves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, s := range shapes {
		for i := range 2 {
			if puzzletest.RaceEnabled() && s.rows*s.cols > 12 {
				continue
			}
			// The blank's home is in the corner, and then one step in from it.
			goal := puzzletest.Solved(s.rows, s.cols, s.rows*s.cols-1-i*s.cols)
			for moves := range 34 {
				p := puzzletest.WalkFrom(random, goal, moves)
				if got, want := solve(t, p, 0), puzzletest.Shortest(p); !slices.Equal(got, want) {
					t.Fatalf("%v: got %v, want %v", p, got, want)
				}
			}
		}
	}
}

func TestAnyGoalOnATurnedBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range 100 {
		for _, s := range []shape{{2, 5}, {3, 4}} {
			p := puzzletest.Walk(random, s.rows, s.cols, 26)
			moves := solve(t, p, 0)
			puzzletest.CheckSolves(t, p, moves)
			if want := len(puzzletest.Shortest(p)); len(moves) != want {
				t.Fatalf("%v: %d moves, want %d", p, len(moves), want)
			}
		}
	}
}

func TestCancellingStopsABuild(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var c cache
	m := meter.Start(ctx, world.Effort{})
	if s := c.start(m, puzzletest.Solved(4, 4, 15), Progress{Building: cancel}); s != nil || len(c.tables) > 0 {
		t.Errorf("the search went on, and %d tables were kept", len(c.tables))
	}
}

func TestMovesDoNotDependOnCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	random := rand.New(rand.NewPCG(3, 0))
	for range 20 {
		p := puzzletest.WalkFrom(random, puzzletest.Solved(4, 4, 15), 70)
		if alone, shared := solve(t, p, 0), solve(t, p, minParallel); !slices.Equal(alone, shared) {
			t.Fatalf("%v: %v on one core, %v on many", p, alone, shared)
		}
	}
}

func TestMovesDoNotDependOnTables(t *testing.T) {
	if puzzletest.RaceEnabled() {
		t.Skip("the large tables take too long to build under the race detector")
	}
	random := rand.New(rand.NewPCG(4, 0))
	for range 3 {
		p := puzzletest.WalkFrom(random, puzzletest.Solved(5, 3, 14), 500)
		if usual, large := solve(t, p, 0), solve(t, p, hardTries); !slices.Equal(usual, large) {
			t.Fatalf("%v: %v by the usual tables, %v by the large", p, usual, large)
		}
	}
}
