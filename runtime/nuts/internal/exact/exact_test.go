package exact

import (
	"context"
	"errors"
	"flag"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/world"
)

var soak = flag.Int("soak", 1, "try so many times as many random problems")

func timed(within time.Duration) *meter.Meter {
	return meter.Start(context.Background(), world.Effort{Within: within})
}

func counted(within time.Duration) *meter.Meter {
	return meter.Start(context.Background(), world.Effort{Within: within, Budget: world.NewBudget(math.MaxInt64)})
}

// checkResult checks that a result has a tour of the problem, of the length that it gives.
func checkResult(t *testing.T, p Problem, r Result) {
	t.Helper()
	length := 0
	for i, v := range slices.Sorted(slices.Values(r.Tour)) {
		if v != i {
			t.Fatalf("%v is not a tour", r.Tour)
		}
		length += int(p.Dist[r.Tour[i]*p.N+r.Tour[(i+1)%p.N]])
	}
	if len(r.Tour) != p.N || r.Tour[0] != 0 || p.Forced && r.Tour[p.N-1] != 1 || length != r.Length || r.Bound > length {
		t.Fatalf("got %+v, with a tour of length %d, for %+v", r, length, p)
	}
}

func checkProven(t *testing.T, p Problem, r Result, shortest int) {
	t.Helper()
	checkResult(t, p, r)
	if r.Length != shortest || r.Bound != shortest {
		t.Fatalf("got length %d and bound %d, want %d, for %+v", r.Length, r.Bound, shortest, p)
	}
}

// forEachProblem tries so many problems of each kind and of random sizes, a third of them forced.
func forEachProblem(t *testing.T, count, smallest, largest int, try func(t *testing.T, p Problem)) {
	for k, kind := range kinds() {
		t.Run(kind.name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(uint64(k), uint64(largest)))
			for i := range count * *soak {
				p := kind.make(random, smallest+random.IntN(largest-smallest+1))
				if i%3 == 0 && p.N > 1 {
					p = forced(p)
				}
				try(t, p)
			}
		})
	}
}

// poorlyStarted returns a search whose best tour is the nodes in order, so that
// a bound that is too high would cut off a better one.
func poorlyStarted(p Problem) *search {
	s := newSearch(timed(time.Hour), p)
	for v := range s.tour {
		s.tour[v] = int32(v)
	}
	s.length = s.lengthOf(s.tour)
	return s
}

func byTrees(p Problem) Result {
	s := poorlyStarted(p)
	s.branchAndBound(math.MaxInt)
	return s.result()
}

func byCuts(p Problem) Result {
	s := poorlyStarted(p)
	s.branchAndCut()
	return s.result()
}

// byLargeTactics treats a problem as if it were too large to check.
func byLargeTactics(p Problem) Result {
	s := poorlyStarted(p)
	s.tactics = tacticsFor(MaxNodes)
	s.branchAndCut()
	return s.result()
}

func TestLargeTacticsProveTheSameLength(t *testing.T) {
	forEachProblem(t, 6, 5, 45, func(t *testing.T, p Problem) {
		checkProven(t, p, byLargeTactics(p), byCuts(p).Length)
	})
}

func TestEachMethodAgreesWithSubsetDP(t *testing.T) {
	forEachProblem(t, 200, 1, 11, func(t *testing.T, p Problem) {
		shortest := subsetDP(p)
		checkProven(t, p, Solve(timed(time.Nanosecond), p), shortest)
		checkProven(t, p, byTrees(p), shortest)
		if p.N >= 4 {
			checkProven(t, p, byCuts(p), shortest)
		}
	})
}

func TestContestSizesAreProvenWithoutTime(t *testing.T) {
	forEachProblem(t, 2, 13, alwaysProven, func(t *testing.T, p Problem) {
		shortest := subsetDP(p)
		checkProven(t, p, Solve(counted(time.Nanosecond), p), shortest)
		checkProven(t, p, byCuts(p), shortest)
	})
}

func TestTwentyNutsTakeLittleWork(t *testing.T) {
	forEachProblem(t, 30, 21, 22, func(t *testing.T, p Problem) {
		r := Solve(counted(meter.DefaultTime/20), p)
		checkProven(t, p, r, byCuts(p).Length)
	})
}

func TestAwkwardFields(t *testing.T) {
	farPair := lattice(10, 10, 1, 1)
	for _, p := range lattice(10, 10, 1, 1) {
		farPair = append(farPair, point{p.row, p.col + 1000})
	}
	for _, c := range []struct {
		name     string
		points   []point
		shortest int
	}{
		{"line", lattice(1, 201, 1, 1), 400},
		{"block", lattice(15, 15, 1, 1), 225},
		{"lattice", lattice(13, 15, 4, 4), 4 * 13 * 15},
		{"two far blocks", farPair, 2*99 + 2*991},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := openField(c.points)
			checkProven(t, p, Solve(counted(0), p), c.shortest)
		})
	}
}

// branchingProblem is small, but too hard to be proven without many splits.
func branchingProblem() Problem { return openField(lattice(3, 13, 4, 1)) }

func TestProvenTourIsAlwaysTheSame(t *testing.T) {
	for _, p := range []Problem{branchingProblem(), forced(scattered(rand.New(rand.NewPCG(1, 1)), 150, 60))} {
		first := counted(0)
		want := Solve(first, p)
		checkProven(t, p, want, want.Length)
		for _, cores := range []int{1, 4} {
			before := runtime.GOMAXPROCS(cores)
			again := counted(0)
			for _, m := range []*meter.Meter{timed(time.Hour), again} {
				if got := Solve(m, p); !reflect.DeepEqual(got, want) {
					t.Errorf("on %d cores got %v, want %v", cores, got, want)
				}
			}
			if again.Used() != first.Used() {
				t.Errorf("on %d cores the work was %v, want %v", cores, again.Used(), first.Used())
			}
			runtime.GOMAXPROCS(before)
		}
	}
}

func TestStoppedSearchIsHonest(t *testing.T) {
	for _, p := range []Problem{branchingProblem(), scattered(rand.New(rand.NewPCG(2, 2)), 200, 100)} {
		whole := counted(0)
		want := Solve(whole, p)
		for within := time.Microsecond; within < whole.Used(); within += within/2 + whole.Used()/50 {
			m := counted(within)
			got := Solve(m, p)
			checkResult(t, p, got)
			if got.Bound > want.Length || got.Bound == got.Length && !reflect.DeepEqual(got, want) {
				t.Errorf("within %v got %v, but the proven result is %v", within, got, want)
			}
			if m.Used() > within+20*time.Millisecond {
				t.Errorf("within %v it worked for %v", within, m.Used())
			}
		}
	}
}

func TestCancellingGivesTheBestSoFar(t *testing.T) {
	p := openField(lattice(3, 60, 15, 1)) // far beyond proof
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var last world.Progress
	m := meter.Start(ctx, world.Effort{Within: time.Hour, Progress: func(progress world.Progress) {
		if last = progress; progress.Bound > 0 {
			cancel()
		}
	}})
	r := Solve(m, p)
	checkResult(t, p, r)
	if r.Length > last.Best || r.Bound < last.Bound || r.Bound == r.Length {
		t.Errorf("got length %d and bound %d after the report %+v", r.Length, r.Bound, last)
	}
}

func TestSpentBudgetStopsTheSearch(t *testing.T) {
	p := branchingProblem()
	m := meter.Start(context.Background(), world.Effort{Budget: world.NewBudget(1)})
	r := Solve(m, p)
	checkResult(t, p, r)
	if r.Bound == r.Length || !errors.Is(m.Err(), world.ErrBudget) {
		t.Errorf("got %+v and the error %v", r, m.Err())
	}
}

func TestStartIsNeverLost(t *testing.T) {
	p := forced(scattered(rand.New(rand.NewPCG(3, 3)), 120, 60))
	best := Solve(counted(0), p)
	p.Start = best.Tour
	if got := Solve(counted(time.Nanosecond), p); got.Length != best.Length {
		t.Errorf("got length %d from a start of %d", got.Length, best.Length)
	}
}
