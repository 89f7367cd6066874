package simplex

// This file looks ahead for strong branching: it tightens one bound, makes a few
// pivots, and goes back. Going back is cheap as long as those pivots have only
// appended updates to the factors.

// shortLookAhead is how many pivots are made before factoring anew is worth the dearer way back.
const shortLookAhead = 40

// StrongBranch returns a lower bound on the cost, at most the cutoff, were a basic row
// given other bounds. It makes at most so many pivots, and leaves the program as it was.
func (p *Program) StrongBranch(row int, low, high, cutoff float64, pivots int) float64 {
	p.load()
	return p.solver.strongBranch(len(p.columns)+row, low, high, cutoff, pivots)
}

func (s *solver) strongBranch(j int, low, high, cutoff float64, pivots int) float64 {
	if len(s.basis.etaPivots) > 0 {
		s.refactor()
	}
	s.saved.copyFrom(&s.vertex)
	low, s.low[j] = s.low[j], low
	high, s.high[j] = s.high[j], high
	status, stable := Unfinished, true
	refactored := false
	for made := 0; made < pivots && status == Unfinished && stable; made++ {
		if made >= shortLookAhead && s.basis.needsRefactoring() {
			s.refactor()
			refactored = true
		}
		status, stable = s.step(cutoff)
	}
	bound := min(s.objective, cutoff)
	if status == Cutoff {
		bound = cutoff
	}
	s.low[j], s.high[j] = low, high
	s.ray, s.rayGain = 0, 0
	s.copyFrom(&s.saved)
	if refactored {
		s.refactor()
	} else {
		s.basis.dropEtas()
	}
	s.work += 2 * len(s.value)
	return bound
}
