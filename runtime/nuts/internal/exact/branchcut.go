package exact

// This file is the main loop of branch and cut. A subproblem's linear relaxation
// is solved, and cuts that its solution violates are added, until its bound
// reaches the length of the incumbent (the best tour so far) or stops rising. In
// the first case the subproblem is pruned; in the second it is branched into two.
// The subproblem with the lowest bound comes next, and that bound holds for the
// whole problem.
//
// Two workers take a subproblem each, and share what they found only when both are
// done. So the course of the search does not depend on which is faster.

import (
	"math"

	"github.com/gridlang/gridlang/runtime/nuts/internal/exact/cuts"
	"github.com/gridlang/gridlang/runtime/nuts/internal/parallel"
	"github.com/gridlang/gridlang/runtime/nuts/internal/simplex"
)

const (
	// maxOpenNodes limits the memory of the open list: its subproblems times the nodes
	// of the problem.
	maxOpenNodes = 200_000

	roundsPerPricing = 5

	// minProgress is the part of its way to the cutoff that the objective must go to count as rising.
	minProgress = 0.05
)

// branchAndCut searches until the best tour is proven or the meter stops it.
func (s *search) branchAndCut() {
	near := s.nearNeighbours()
	s.improveTour(s.tour, near, 0, 0)
	pool := cuts.NewPool(s.poolSize)
	first, second := newRelaxation(s, pool), newRelaxation(s.fork(), pool)
	open := openList{subproblems: []subproblem{s.rootProblem(near)}, maxBestFirst: maxOpenNodes / s.N}
	for s.bound = open.prune(s.length); len(open.subproblems) > 0 && !s.stopped; s.bound = open.prune(s.length) {
		if len(open.subproblems) == 1 {
			open.subproblems = first.process(open.pop())
		} else {
			open.push(processBoth(first, second, open.pop(), open.pop()))
			pool.Add(second.binding)
		}
		pool.Add(first.binding)
	}
}

// processBoth works on two subproblems at once, and returns what is left of them.
func processBoth(first, second *relaxation, a, b subproblem) []subproblem {
	var leftOfA, leftOfB []subproblem
	second.mergeFrom(first.search)
	parallel.Both(first.meter, func() { leftOfA = first.process(a) }, func() { leftOfB = second.process(b) })
	first.mergeFrom(second.search)
	return append(leftOfB, leftOfA...)
}

// process raises a subproblem's bound, and returns what goes back on the open
// list: nothing if it is pruned, itself if the meter stopped, or else its
// children.
func (r *relaxation) process(sub subproblem) []subproblem {
	r.load(sub)
	r.cutAndPrice()
	r.noteBindingCuts()
	switch {
	case r.pruned():
		return nil
	case r.stopped:
		return []subproblem{r.save()}
	default:
		return r.branch()
	}
}

// pruned reports whether the subproblem is known to hold no better tour.
func (r *relaxation) pruned() bool { return r.sub.bound >= r.length }

// cutAndPrice alternates between solving the relaxation, adding violated cuts and
// pricing in missing edges, until the subproblem is pruned or the bound tails off.
func (r *relaxation) cutAndPrice() {
	tailing := tailingOff{lastRise: math.Inf(-1)}
	for round := 1; !r.pruned() && !r.stopped; round++ {
		var found []*cuts.Cut
		pricingDue := round%roundsPerPricing == 0
		if r.solve() == simplex.Optimal {
			whole := len(r.solution) == r.N
			if whole || pricingDue && r.sub.depth == 0 {
				r.roundSolution(0)
			}
			if !r.looksPruned() && (tailing.stalledRounds(r.program.Objective(), r.cutoff()) < r.patience() || whole) {
				found = r.separate()
			}
			if !r.looksPruned() && len(found) == 0 {
				r.roundSolution(r.N / (2 + 2*r.sub.depth*r.sub.depth))
			}
		}
		if len(found) == 0 || pricingDue || r.stopped {
			if r.price() {
				tailing.lastRise = math.Inf(-1)
			} else if len(found) == 0 {
				return
			}
		} else if len(r.sub.inactive) < r.fewInactive*r.N {
			r.price()
		}
		r.addCuts(found)
	}
}

// patience returns after how many stalled rounds the cutting ends.
func (r *relaxation) patience() int {
	if r.sub.depth == 0 {
		return r.rootStalledRounds
	}
	return r.branchStalledRounds
}

// tailingOff detects when further rounds of cuts no longer raise the objective by
// much.
type tailingOff struct {
	lastRise float64 // the cost when it last rose by much
	rounds   int     // since then
}

// stalledRounds counts a round, and returns how many have passed since the cost
// last came much closer to its goal.
func (p *tailingOff) stalledRounds(cost, goal float64) int {
	p.rounds++
	if cost-p.lastRise > minProgress*(goal-cost) {
		p.lastRise, p.rounds = cost, 0
	}
	return p.rounds
}
