package puzzle

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/puzzle/internal/puzzletest"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	plenty = 1 << 50 // units of work

	// hardBoard needs 80 moves, the most that any 4 x 4 board does.
	hardBoard = "0 12 9 13 / 15 11 10 14 / 3 7 2 5 / 4 8 6 1"
)

// counted returns an effort that means the same on a slow machine as on a fast one.
func counted(within time.Duration) world.Effort {
	return world.Effort{Within: within, Budget: world.NewBudget(plenty)}
}

// walk returns a board so many random moves on, none undoing the last.
func walk(b Board, moves int, intN func(int) int) Board {
	for last := world.UpLeft; moves > 0; {
		if d := world.Dir(intN(4)); b.CanMove(d) && d != last.Opposite() {
			b, _ = b.Move(d)
			last, moves = d, moves-1
		}
	}
	return b
}

// check fails the test unless a solution leads to the goal and is at one with its bound.
func check(t testing.TB, start, goal Board, s Solution) {
	t.Helper()
	if end, err := start.Apply(s.Moves); err != nil || !end.Equal(goal) {
		t.Errorf("%d moves do not lead from %q to %q: %v", len(s.Moves), start, goal, err)
	}
	if s.Bound > len(s.Moves) || s.Optimal != (s.Bound == len(s.Moves)) {
		t.Errorf("%q: %d moves, bound %d, optimal %v", start, len(s.Moves), s.Bound, s.Optimal)
	}
}

func solve(t testing.TB, start, goal Board, effort world.Effort) Solution {
	t.Helper()
	s, err := Solve(t.Context(), start, goal, effort)
	if err != nil {
		t.Errorf("%q: %v", start, err)
	}
	check(t, start, goal, s)
	return s
}

func TestEverySmallBoardAgreesWithBreadthFirstSearch(t *testing.T) {
	for _, picture := range []string{"1 2 / 3 0", "3 0 1 / 5 4 2", "7 1 / 0 3 / 2 6 / 4 5", "1 2 3 / 4 5 6 / 7 8 0"} {
		goal := must(t)(Parse(picture))
		boards, distance := distancesTo(goal)
		workers := runtime.GOMAXPROCS(0)
		stride := workers
		if puzzletest.RaceEnabled() {
			stride *= 50
		}
		var group sync.WaitGroup
		for worker := range workers {
			group.Go(func() {
				for i := worker; i < len(boards) && !t.Failed(); i += stride {
					s := solve(t, boards[i], goal, world.Effort{Within: time.Nanosecond})
					if want := distance[boards[i].word]; len(s.Moves) != want || !s.Optimal {
						t.Errorf("%q: %+v, want %d moves", boards[i], s, want)
					}
				}
			})
		}
		group.Wait()
	}
}

func TestAnyRectangleToAnyGoal(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		rows, cols := rapid.IntRange(2, 9).Draw(rt, "rows"), rapid.IntRange(2, 9).Draw(rt, "cols")
		if cells := rows * cols; cells > 12 && cells <= 16 {
			rows += 5 // the tests of the tables cover these, and each goal needs its own
		}
		random := seeded(rapid.Uint64().Draw(rt, "seed"))
		goal := must(t)(FromTiles(rows, cols, random.Perm(rows*cols)))
		moves := rapid.IntRange(0, 2000).Draw(rt, "moves")
		if s := solve(t, walk(goal, moves, random.IntN), goal, counted(2*time.Millisecond)); s.Bound > moves {
			rt.Fatalf("bound %d, but %d moves solve it", s.Bound, moves)
		}
	})
}

func TestLargeBoardNearItsGoalIsProven(t *testing.T) {
	random := seeded(1)
	for _, size := range [][2]int{{5, 5}, {2, 100}, {10, 10}, {MaxSide, MaxSide}} {
		goal := must(t)(Random(size[0], size[1], random.IntN))
		for range 3 {
			if s := solve(t, walk(goal, 40, random.IntN), goal, counted(0)); !s.Optimal || len(s.Moves) > 40 {
				t.Errorf("%v: %d moves, bound %d", size, len(s.Moves), s.Bound)
			}
		}
	}
}

func TestFirstAnswerIsFinishedPastTheTime(t *testing.T) {
	for _, size := range [][2]int{{2, 5}, {4, 4}, {2, MaxSide}, {MaxSide, MaxSide}} {
		start := must(t)(Random(size[0], size[1], seeded(2).IntN))
		for _, within := range []time.Duration{time.Nanosecond, -time.Second, math.MinInt64} {
			solve(t, start, solved(t, size[0], size[1]), world.Effort{Within: within})
		}
	}
}

func TestHardBoardGetsItsBestAndATrueBound(t *testing.T) {
	s := solve(t, must(t)(Parse(hardBoard)), solved(t, 4, 4), counted(20*time.Millisecond))
	if s.Optimal || s.Bound > 80 || s.Bound < 66 || len(s.Moves) > 100 {
		t.Errorf("%d moves, bound %d", len(s.Moves), s.Bound)
	}
}

func TestHopelessProofIsGivenUpEarly(t *testing.T) {
	const units = 3_000_000
	for _, side := range []int{5, 10} {
		start := must(t)(Random(side, side, seeded(3).IntN))
		solve(t, start, solved(t, side, side), world.Effort{Budget: world.NewBudget(units)})
	}
}

func TestMoreTimeBuysShorterAnswersAndNoMoreWorkThanItStandsFor(t *testing.T) {
	random := seeded(8)
	lengths := map[time.Duration]int{}
	const short, long = 10 * time.Millisecond, 150 * time.Millisecond
	for _, size := range [][2]int{{6, 6}, {4, 9}, {8, 7}} {
		start, goal := must(t)(Random(size[0], size[1], random.IntN)), must(t)(Random(size[0], size[1], random.IntN))
		for _, within := range []time.Duration{short, long} {
			effort := counted(within)
			lengths[within] += len(solve(t, start, goal, effort).Moves)
			if spent := plenty - effort.Budget.Left(); within == long && float64(spent) > long.Seconds()*meter.UnitsPerSecond {
				t.Errorf("%v: %d units in %v", size, spent, within)
			}
		}
	}
	if lengths[long] > lengths[short]*3/4 {
		t.Errorf("moves by time: %v", lengths)
	}
}

// The first run of each size builds its tables, and the later ones find them.
func TestCountedRunsRepeatExactly(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, size := range [][2]int{{3, 3}, {2, 7}, {4, 4}, {6, 6}} {
		start, goal := must(t)(Random(size[0], size[1], seeded(4).IntN)), solved(t, size[0], size[1])
		var outcomes []string
		for _, cores := range []int{1, 4, 2} {
			runtime.GOMAXPROCS(cores)
			effort := counted(50 * time.Millisecond)
			s := solve(t, start, goal, effort)
			outcomes = append(outcomes, fmt.Sprint(s, plenty-effort.Budget.Left()))
		}
		if len(slices.Compact(outcomes)) != 1 {
			t.Errorf("%v: the runs differ: %q", size, outcomes)
		}
	}
}

func TestProvenMovesAreTheSameCountedOrNot(t *testing.T) {
	random := seeded(5)
	var group sync.WaitGroup
	for _, size := range [][2]int{{3, 4}, {4, 4}, {4, 4}, {2, 7}, {5, 5}, {7, 7}} {
		goal := solved(t, size[0], size[1])
		start := walk(goal, 50, random.IntN)
		group.Go(func() {
			timed, byWork := solve(t, start, goal, world.Effort{Within: time.Hour}), solve(t, start, goal, counted(0))
			if !timed.Optimal || !slices.Equal(timed.Moves, byWork.Moves) {
				t.Errorf("%q: %v by the clock, %v counted", start, timed, byWork)
			}
		})
	}
	group.Wait()
}

func TestSpentBudgetComesWithTheBestSoFar(t *testing.T) {
	start, goal := must(t)(Random(6, 6, seeded(6).IntN)), solved(t, 6, 6)
	s, err := Solve(t.Context(), start, goal, world.Effort{Within: time.Hour, Budget: world.NewBudget(200_000)})
	if !errors.Is(err, world.ErrBudget) {
		t.Errorf("got %v", err)
	}
	check(t, start, goal, s)

	for _, side := range []int{3, 4, 6} {
		start := must(t)(Random(side, side, seeded(6).IntN))
		s, err := Solve(t.Context(), start, solved(t, side, side), world.Effort{Budget: world.NewBudget(40)})
		if !errors.Is(err, world.ErrBudget) || s.Optimal {
			t.Errorf("side %d: got %+v, %v", side, s, err)
		}
	}
}

func TestCancellingStopsTheSearch(t *testing.T) {
	for stage, start := range map[string]Board{
		"searching":  must(t)(Parse(hardBoard)),
		"shortening": must(t)(Random(20, 20, seeded(7).IntN)),
	} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := Solve(ctx, start, solved(t, start.Rows(), start.Cols()), world.Effort{
			Within: time.Minute,
			Progress: func(p world.Progress) {
				if p.Stage == stage {
					cancel()
				}
			},
		})
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", stage, err)
		}
	}
}

func TestUnsolvableBoardIsExplained(t *testing.T) {
	start := must(t)(Parse("1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 15 14 0"))
	_, err := Solve(t.Context(), start, solved(t, 4, 4), world.Effort{})
	if proof, ok := errors.AsType[*world.UnsolvableError](err); !ok || !strings.Contains(proof.Reason, "15 and 14") {
		t.Errorf("got %v", err)
	}
	for _, pair := range [][2]Board{{solved(t, 2, 3), solved(t, 3, 2)}, {}} {
		_, err := Solve(t.Context(), pair[0], pair[1], world.Effort{})
		if _, unsolvable := errors.AsType[*world.UnsolvableError](err); err == nil || unsolvable {
			t.Errorf("%q to %q: got %v", pair[0], pair[1], err)
		}
	}
}
