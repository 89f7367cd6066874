package exact

// This file is branch and cut. A subproblem's linear program is solved, and cuts
// that its solution breaks are added, until its bound reaches the best tour or
// stops rising. In that case it is split in two. The subproblems with the lowest
// bound come next, so that bound holds for the whole problem.
//
// Two workers take a subproblem each, and share what they found only when both
// are done. So the course of the search does not depend on which is faster.

import (
	"math"

	"github.com/gridlang/gridlang/runtime/nuts/internal/cores"
	"github.com/gridlang/gridlang/runtime/nuts/internal/exact/cuts"
	"github.com/gridlang/gridlang/runtime/nuts/internal/simplex"
)

const (
	// agendaNodes bounds the nodes of all waiting subproblems together, and so their memory.
	agendaNodes = 200_000

	roundsPerPricing = 5

	// Cutting stops after so many rounds in which the cost has gone less than
	// leastProgress of the way to its goal. Cuts for the whole problem serve all its parts.
	rootPatience   = 10
	branchPatience = 3
	leastProgress  = 0.05
)

// branchAndCut searches until the best tour is proven or the meter stops it.
func (s *search) branchAndCut() {
	near := s.nearNeighbours()
	s.polish(s.tour, near, 0, 0)
	pool := new(cuts.Pool)
	first, second := newRelaxation(s, pool), newRelaxation(s.helper(), pool)
	open := agenda{waiting: []subproblem{s.wholeProblem(near)}, room: agendaNodes / s.N}
	for s.bound = open.prune(s.length); len(open.waiting) > 0 && !s.stopped; s.bound = open.prune(s.length) {
		if len(open.waiting) == 1 {
			open.waiting = first.explore(open.take())
		} else {
			open.add(exploreBoth(first, second, open.take(), open.take()))
			pool.Keep(second.binding)
		}
		pool.Keep(first.binding)
	}
}

// exploreBoth works on two subproblems at once, and returns what is left of them.
func exploreBoth(first, second *relaxation, a, b subproblem) []subproblem {
	var leftOfA, leftOfB []subproblem
	second.learnFrom(first.search)
	cores.Both(first.meter, func() { leftOfA = first.explore(a) }, func() { leftOfB = second.explore(b) })
	first.learnFrom(second.search)
	return append(leftOfB, leftOfA...)
}

// explore works on a subproblem, and returns what is left of it.
func (r *relaxation) explore(sub subproblem) []subproblem {
	r.load(sub)
	r.tighten()
	r.noteBindingCuts()
	switch {
	case r.settled():
		return nil
	case r.stopped:
		return []subproblem{r.save()}
	default:
		return r.split()
	}
}

// settled reports whether the subproblem is known to hold no better tour.
func (r *relaxation) settled() bool { return r.sub.bound >= r.length }

// tighten raises the subproblem's bound for as long as that is worth while.
func (r *relaxation) tighten() {
	progress := progress{mark: math.Inf(-1), patience: branchPatience}
	if r.sub.depth == 0 {
		progress.patience = rootPatience
	}
	for round := 1; !r.settled() && !r.stopped; round++ {
		var found []*cuts.Cut
		pricingDue := round%roundsPerPricing == 0
		if r.solve() == simplex.Optimal {
			whole := len(r.solution) == r.N
			if whole || pricingDue && r.sub.depth == 0 {
				r.followSolution(0)
			}
			if !r.looksSettled() && (progress.goesOn(r.program.Objective(), r.cutoff()) || whole) {
				found = r.findCuts()
			}
			if !r.looksSettled() && len(found) == 0 {
				r.followSolution(r.N / (2 + 2*r.sub.depth*r.sub.depth))
			}
		}
		if len(found) == 0 || pricingDue || r.stopped {
			if r.price() {
				progress.mark = math.Inf(-1)
			} else if len(found) == 0 {
				return
			}
		}
		r.addCuts(found)
	}
}

// progress watches a cost that should be rising.
type progress struct {
	mark     float64 // the cost when it last rose by much
	rounds   int     // since then
	patience int
}

// goesOn counts a round, and reports whether the cost has lately come much closer to its goal.
func (p *progress) goesOn(cost, goal float64) bool {
	p.rounds++
	if cost-p.mark > leastProgress*(goal-cost) {
		p.mark, p.rounds = cost, 0
	}
	return p.rounds < p.patience
}
