package exact

// Small problems are nearly always settled by cuts alone. These tests take the
// cuts or the simplex method away, so that the rest must carry the proof.

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gridlang/gridlang/runtime/nuts/internal/exact/cuts"
	"github.com/gridlang/gridlang/runtime/nuts/internal/simplex"
)

// searchBy is branch and cut with another way to explore a subproblem, and no help in finding tours.
func searchBy(p Problem, room int, process func(r *relaxation) []subproblem) Result {
	s := poorlyStarted(p)
	r := newRelaxation(s, cuts.NewPool(0))
	open := openList{subproblems: []subproblem{s.rootProblem(make([][]int32, p.N))}, maxBestFirst: room}
	for s.bound = 0; len(open.subproblems) > 0; s.bound = open.prune(s.length) {
		r.load(open.pop())
		open.push(process(r))
	}
	return s.result()
}

// cutLittle returns a way to explore that makes so many rounds of cuts, apart
// from those against whole solutions, and then splits.
func cutLittle(rounds int) func(r *relaxation) []subproblem {
	return func(r *relaxation) []subproblem {
		for round := 0; !r.pruned(); round++ {
			var found []*cuts.Cut
			if r.solve() == simplex.Optimal && (round < rounds || len(r.solution) == r.N) {
				r.updateIncumbent(r.greedyTour(r.solution))
				found = r.separate()
			}
			if !r.price() && len(found) == 0 && !r.pruned() {
				return r.branch()
			}
			r.addCuts(found)
		}
		return nil
	}
}

func TestSplittingLosesNoTour(t *testing.T) {
	forEachProblem(t, 40, 8, 12, func(t *testing.T, p Problem) {
		room := p.N % 2 * 100 // with no room the search goes depth first
		checkProven(t, p, searchBy(p, room, cutLittle(0)), subsetDP(p))
	})
}

func TestSplittingAgreesWithCutting(t *testing.T) {
	forEachProblem(t, 3, 20, 28, func(t *testing.T, p Problem) {
		checkProven(t, p, searchBy(p, 100, cutLittle(2)), byCuts(p).Length)
	})
}

func TestSearchEndsWithoutTheSimplexMethod(t *testing.T) {
	forEachProblem(t, 3, 4, 5, func(t *testing.T, p Problem) {
		checkProven(t, p, searchBy(p, 0, func(r *relaxation) []subproblem { return r.branchOnAnyEdge() }), subsetDP(p))
	})
}

func TestNoDualsGiveAFalseBound(t *testing.T) {
	forEachProblem(t, 20, 6, 11, func(t *testing.T, p Problem) {
		random, shortest := rand.New(rand.NewPCG(uint64(p.Dist[2]), 0)), subsetDP(p)
		s := poorlyStarted(p)
		r := newRelaxation(s, cuts.NewPool(0))
		r.load(s.rootProblem(make([][]int32, p.N)))
		s.length = 2*shortest + 2 // no tour is ruled out for being too long
		for r.solve(); ; r.solve() {
			found := r.separate()
			if !r.price() && len(found) == 0 {
				break
			}
			r.addCuts(found)
		}
		for _, noise := range []float64{0, 1e-12, 1e-6, 0.1, 10, 1e9, 1e13, 1e18, 1e300, math.Inf(1), math.NaN()} {
			r.solve()
			duals := r.program.Duals()
			for i := range duals {
				duals[i] += noise * (random.Float64() - 0.5)
			}
			if bound := r.exactBound(duals); -(-bound >> r.duals.shift) > int64(shortest) {
				t.Fatalf("noise of %v gave the bound %d/2^%d, over %d, for %+v", noise, bound, r.duals.shift, shortest, p)
			}
		}
	})
}

func TestReducedCostsAreAsDefined(t *testing.T) {
	p := scattered(rand.New(rand.NewPCG(5, 5)), 200, 100)
	s := poorlyStarted(p)
	r := newRelaxation(s, cuts.NewPool(0))
	r.load(s.rootProblem(s.nearNeighbours()))
	for range 12 {
		r.solve()
		r.addCuts(r.separate())
	}
	duals := make([]float64, p.N+len(r.sub.rows))
	for i := range duals {
		duals[i] = float64(i % 5)
	}
	r.setDuals(duals)
	for _, e := range r.sub.inactive {
		want := s.dist(e.u, e.v) - int(duals[e.u]+duals[e.v])
		for i, row := range r.sub.rows {
			want -= int(duals[p.N+i]) * row.cut.Coefficient(e.u, e.v)
		}
		if got := r.reducedCost(e); got != int64(want)<<r.duals.shift {
			t.Fatalf("the edge %v has the reduced cost %d/2^%d, want %d", e, got, r.duals.shift, want)
		}
	}
}

func TestSubproblemWithoutToursIsProvenEmpty(t *testing.T) {
	p := scattered(rand.New(rand.NewPCG(6, 6)), 30, 20)
	s := poorlyStarted(p)
	r := newRelaxation(s, cuts.NewPool(0))
	r.load(s.rootProblem(s.nearNeighbours()))
	s.length, r.sub.depth = math.MaxInt32, 1 // no bound from the lengths alone comes near
	// Node 0 cannot stand beside three others.
	for v := range int32(3) {
		r.addRow(row{cut: cuts.Subtour(p.N, []int32{0, v + 1}), kind: exactly, status: simplex.Basic()})
	}
	for r.solve(); r.price(); {
		r.solve()
	}
	if !r.pruned() {
		t.Errorf("got the bound %d", r.sub.bound)
	}
}
