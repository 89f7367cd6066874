package nuts_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/runtime/nuts"
	"github.com/gridlang/gridlang/runtime/world"
)

const plenty = 1 << 40

// counted returns an effort whose answer does not depend on the machine's speed.
func counted(within time.Duration) world.Effort {
	return world.Effort{Within: within, Budget: world.NewBudget(plenty)}
}

func TestSolveAgreesWithSubsetDP(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBoard(t, 20, 10)
		want, solvable := plainShortest(b)
		s, err := nuts.Solve(context.Background(), b, world.Effort{Within: time.Nanosecond})
		if _, unsolvable := errors.AsType[*world.UnsolvableError](err); unsolvable == solvable {
			t.Fatalf("solvable is %v, but the error is %v", solvable, err)
		}
		if solvable {
			checkSolution(t, b, s)
			if len(s.Moves) != want || !s.Optimal {
				t.Fatalf("%d moves, optimal %v; want a proven %d for\n%v", len(s.Moves), s.Optimal, want, b)
			}
		}
	})
}

func TestSearchBracketsTheOptimum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := drawBoard(t, 20, 10)
		want, solvable := plainShortest(b)
		if !solvable || b.Count() < 3 {
			return
		}
		for _, tabled := range []bool{false, true} {
			s, err := nuts.SolveBySearch(b, tabled, counted(10*time.Millisecond))
			if err != nil {
				t.Fatal(err)
			}
			checkSolution(t, b, s)
			if s.Bound > want || len(s.Moves) > want+want/10 {
				t.Fatalf("bound %d and %d moves, but the optimum is %d for\n%v", s.Bound, len(s.Moves), want, b)
			}
		}
	})
}

func TestSolveSmallBoards(t *testing.T) {
	for picture, want := range map[string]int{
		"L": 0, "L.H": 2, "L#": 2, "H#L": 2, "#.LH": 5, "LX/X#": 2, "LX#/.X./...": 8, "L####/#####/#####/#....": 16,
	} {
		if s := solve(t, parse(t, picture), world.Effort{}); len(s.Moves) != want || !s.Optimal {
			t.Errorf("%s: %d moves, optimal %v; want a proven %d", picture, len(s.Moves), s.Optimal, want)
		}
	}
}

func TestFirstAnswerIsFinishedPastTheTime(t *testing.T) {
	for _, name := range []string{"random", "rubble", "maze"} {
		for _, count := range []int{20, 100, 300, 1000} {
			b := shapeNamed(name).board(t, 80, count)
			for _, within := range []time.Duration{time.Nanosecond, -time.Second, math.MinInt64} {
				solve(t, b, world.Effort{Within: within})
			}
		}
	}
}

func TestSolveRefuses(t *testing.T) {
	tooMany := "L" + strings.Repeat("#", 399) + strings.Repeat("/"+strings.Repeat("#", 400), 250)
	for picture, want := range map[string]string{
		".#":    "this board has no Larry",
		"L#X#":  "no solution: walls cut off the nut at (0, 3)",
		"L#XH":  "no solution: walls cut off Larry's home at (0, 3)",
		tooMany: "the board has 100399 nuts, which is past the limit of 100,000 nuts to solve",
	} {
		if _, err := nuts.Solve(t.Context(), parse(t, picture), world.Effort{}); err == nil || err.Error() != want {
			t.Errorf("got the error %v, want %s", err, want)
		}
	}
}

// walkedAway returns a board after the first third of a walk.
func walkedAway(t *testing.T, b nuts.Board, s nuts.Solution) nuts.Board {
	b, err := b.Apply(s.Moves[:len(s.Moves)/3])
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestSolveAwkwardShapes(t *testing.T) {
	// The most that a tour may lie above its bound, in per cent.
	gaps := map[string]float64{"random": 4, "clusters": 4, "rubble": 5, "villages": 6, "maze": 1, "loops": 25}
	for _, shape := range shapes {
		t.Run(shape.name, func(t *testing.T) {
			b := shape.board(t, 160, 2200)
			s := solve(t, b, counted(200*time.Millisecond))
			if gap := percentOver(len(s.Moves), s.Bound); gap > gaps[shape.name] {
				t.Errorf("%d moves are %.1f%% above the bound", len(s.Moves), gap)
			}
			rest := len(s.Moves) - len(s.Moves)/3
			s = solve(t, walkedAway(t, b, s), counted(100*time.Millisecond))
			if s.Bound > rest || percentOver(len(s.Moves), rest) > max(2, gaps[shape.name]/2) {
				t.Errorf("from mid-walk: %d moves and a bound of %d, where %d are known to do", len(s.Moves), s.Bound, rest)
			}
		})
	}
}

func TestLargeFieldIsProvenOnlyWithTimeForIt(t *testing.T) {
	b := shapeNamed("villages").board(t, 200, 810)
	searched, proven := solve(t, b, counted(100*time.Millisecond)), solve(t, b, counted(time.Minute))
	if searched.Optimal || !proven.Optimal {
		t.Errorf("proven in a tenth of a second: %v, in a minute: %v", searched.Optimal, proven.Optimal)
	}
	if length := len(proven.Moves); length < searched.Bound || length > len(searched.Moves) {
		t.Errorf("the proven %d is not between the search's %d and %d", length, searched.Bound, len(searched.Moves))
	}
}

func TestAnswersDoNotDependOnTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	run := func(cores int, b nuts.Board, effort world.Effort) nuts.Solution {
		runtime.GOMAXPROCS(cores)
		return solve(t, b, effort)
	}
	for _, name := range []string{"random", "rubble"} {
		b := shapeNamed(name).board(t, 150, 2100)
		one, many := counted(100*time.Millisecond), counted(100*time.Millisecond)
		if !reflect.DeepEqual(run(1, b, one), run(4, b, many)) || !reflect.DeepEqual(one.Budget, many.Budget) {
			t.Errorf("%s: counted runs differ in their answers or their work", name)
		}
	}
	b := shapeNamed("lattice").board(t, 150, 2100)
	if one := run(1, b, world.Effort{}); !one.Optimal || !reflect.DeepEqual(one, run(4, b, world.Effort{})) {
		t.Errorf("a lattice is not proven with the same moves each time")
	}
}

func TestSpentBudgetGivesTheBestSoFar(t *testing.T) {
	for _, name := range []string{"random", "rubble"} {
		b := shapeNamed(name).board(t, 150, 2100)
		var s nuts.Solution
		for units := int64(1); units < 8_000_000; units *= 4 {
			var err error
			if s, err = nuts.Solve(t.Context(), b, world.Effort{Budget: world.NewBudget(units)}); !errors.Is(err, world.ErrBudget) {
				t.Fatalf("%s, %d units: got the error %v", name, units, err)
			}
			if s.Moves != nil {
				checkSolution(t, b, s)
			}
		}
		if s.Moves == nil {
			t.Errorf("%s: the largest budget gave no walk", name)
		}
	}
}

func TestCancellingGivesTheBestSoFar(t *testing.T) {
	b := shapeNamed("rubble").board(t, 150, 2100)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last world.Progress
	s, err := nuts.Solve(ctx, b, world.Effort{Within: time.Hour, Progress: func(p world.Progress) {
		if last = p; p.Best > 0 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("got the error %v", err)
	}
	checkSolution(t, b, s)
	if len(s.Moves) > last.Best || s.Bound < last.Bound {
		t.Errorf("%d moves and a bound of %d are worse than the progress reported, %+v", len(s.Moves), s.Bound, last)
	}
}

func TestSolveFromSeveralGoroutines(t *testing.T) {
	b := shapeNamed("rubble").board(t, 60, 300)
	var answers [3]nuts.Solution
	var group sync.WaitGroup
	for i := range answers {
		group.Go(func() { answers[i], _ = nuts.Solve(t.Context(), b, counted(50*time.Millisecond)) })
	}
	group.Wait()
	for _, s := range answers {
		if checkSolution(t, b, s); !reflect.DeepEqual(s, answers[0]) {
			t.Errorf("the answers differ")
		}
	}
}
