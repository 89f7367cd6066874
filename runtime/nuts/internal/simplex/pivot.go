package simplex

// This file is the dual simplex method. The reduced costs always say that no
// nonbasic variable gains by leaving its bound, so the objective is a lower
// bound, but basic variables may lie outside theirs. A pivot sends one of those
// to the bound that it broke, and makes basic the variable that can take up the
// difference most cheaply. The objective rises until nothing is out of bounds.

import "math"

const (
	primalTolerance = 1e-7 // how far a value may lie outside its bounds
	dualTolerance   = 1e-9 // how far a reduced cost may have the wrong sign
	minWeight       = 1e-4
)

// run pivots, and factors the basis anew when that is due.
func (s *solver) run(cutoff float64, pivots int) Status {
	s.ray, s.rayGain = 0, 0
	for range pivots {
		status, stable := s.step(cutoff)
		if status != Unfinished {
			return status
		}
		if !stable || s.basis.needsRefactoring() {
			s.refactor()
		}
	}
	return Unfinished
}

// step makes a pivot, unless the work is done or the factors prove numerically unstable.
func (s *solver) step(cutoff float64) (status Status, stable bool) {
	if s.objective >= cutoff {
		return Cutoff, true
	}
	place, infeasibility := s.chooseLeaving()
	if place < 0 {
		return Optimal, true
	}
	s.computeTableauRow(place)
	entering, shortfall := s.ratioTest(infeasibility)
	if entering < 0 {
		s.followRay(infeasibility, shortfall, cutoff)
		return Cutoff, true
	}
	s.solveForPivot(entering)
	// The pivot has now been computed twice, by row and by column.
	if pivot := s.solved[place].entering; !(math.Abs(pivot-s.tableauRow[entering]) <= 1e-6*math.Abs(pivot)) {
		return Unfinished, false
	}
	s.flipBounds()
	s.updateBasis(place, entering, infeasibility > 0)
	return Unfinished, true
}

// chooseLeaving is dual steepest-edge pricing. It returns the place of the basic
// variable that is farthest out of bounds relative to its weight, and by how much;
// or -1 if none is.
func (s *solver) chooseLeaving() (place int, infeasibility float64) {
	place = -1
	best := 0.0
	for i, j := range s.head {
		value := s.value[j]
		over := value - s.high[j]
		if over <= primalTolerance {
			if over = value - s.low[j]; over >= -primalTolerance {
				continue
			}
		}
		if score := over * over / s.weight[j]; score > best {
			place, infeasibility, best = i, over, score
		}
	}
	s.work += 3 * len(s.head)
	return place, infeasibility
}

// computeTableauRow computes the leaving variable's row of the inverse basis, and
// from that its row of the tableau.
func (s *solver) computeTableauRow(place int) {
	s.basis.inverseRow(s.inverseRow, place)
	clear(s.tableauRow)
	s.inverseEntries = appendNonzero(s.inverseEntries[:0], s.inverseRow)
	for _, e := range s.inverseEntries {
		addMultiple(s.tableauRow, e.Value, s.rows[e.Index])
		s.tableauRow[s.columns+int(e.Index)] = -e.Value
		s.work += len(s.rows[e.Index])
	}
}

// candidate is a variable that could enter the basis.
type candidate struct {
	variable int32
	rate     float64 // how fast it brings the leaving variable to its bound
	ratio    float64 // the dual step at which its reduced cost reaches zero
}

func (s *solver) collectCandidates(infeasibility float64) []candidate {
	sign := math.Copysign(1, infeasibility)
	candidates := s.candidates[:0]
	direction, reduced := s.direction[:len(s.tableauRow)], s.reduced[:len(s.tableauRow)]
	for j, entry := range s.tableauRow {
		if rate := sign * entry * direction[j]; rate > minPivot {
			candidates = append(candidates, candidate{int32(j), rate, reduced[j] * direction[j] / rate})
		}
	}
	s.candidates = candidates
	s.work += 3*len(s.tableauRow) + 6*len(candidates)
	return candidates
}

// ratioTest chooses the entering variable, by the bound-flipping ratio test with
// Harris's tolerance. Of the candidates that tie for the smallest ratio it takes
// the largest pivot, for stability. But if they cannot remove the infeasibility
// even at their other bounds, it notes them in flips and looks further. If all
// together cannot, the program is infeasible: it returns -1 and the infeasibility
// that remains.
func (s *solver) ratioTest(infeasibility float64) (entering int, shortfall float64) {
	s.flips = s.flips[:0]
	shortfall = math.Abs(infeasibility)
	for candidates := s.collectCandidates(infeasibility); len(candidates) > 0; {
		limit := math.Inf(1)
		for _, c := range candidates {
			if c.ratio < limit {
				limit = min(limit, c.ratio+dualTolerance/c.rate)
			}
		}
		flipped, later, best := len(s.flips), candidates[:0], candidate{}
		for _, c := range candidates {
			if c.ratio > limit {
				later = append(later, c)
				continue
			}
			s.flips = append(s.flips, c.variable)
			shortfall -= float64(c.rate * (s.high[c.variable] - s.low[c.variable]))
			if c.rate > best.rate {
				best = c
			}
		}
		if shortfall <= primalTolerance {
			s.flips = s.flips[:flipped]
			return int(best.variable), 0
		}
		candidates = later
	}
	return -1, shortfall
}

// followRay notes how far the duals must move to pass the cutoff, now that
// nothing stops them: beyond the last ratio the objective rises at the shortfall.
func (s *solver) followRay(infeasibility, shortfall, cutoff float64) {
	step := 0.0
	for _, j := range s.flips {
		step = max(step, math.Abs(s.reduced[j]/s.tableauRow[j]))
	}
	s.rayGain = cutoff - s.objective + 1
	s.ray = math.Copysign(step+s.rayGain/shortfall, infeasibility)
}

// solveForPivot works out how the entering variable and the flips move the basic
// variables, and what Forrest and Goldfarb's recurrence needs for their weights.
func (s *solver) solveForPivot(entering int) {
	for i, value := range s.inverseRow {
		s.solved[i] = bundle{weights: value}
	}
	s.addColumn(bundle{entering: 1}, entering)
	for _, j := range s.flips {
		s.addColumn(bundle{values: s.direction[j] * (s.high[j] - s.low[j])}, int(j))
	}
	s.basis.ftran(s.solved)
	s.work += 4 * len(s.solved)
}

// flipBounds moves the variables that the ratio test passed over to their other bounds.
func (s *solver) flipBounds() {
	if len(s.flips) == 0 {
		return
	}
	for _, j := range s.flips {
		before := s.value[j]
		s.setNonbasic(int(j), s.direction[j] > 0)
		s.objective += float64((s.value[j] - before) * s.reduced[j])
	}
	for place, j := range s.head {
		s.value[j] -= s.solved[place].values
	}
	s.work += 2 * len(s.head)
}

// updateBasis makes the entering variable basic in place of the leaving one.
func (s *solver) updateBasis(place, entering int, toHigh bool) {
	leaving, pivot := int(s.head[place]), s.solved[place].entering
	before := s.value[leaving]
	s.setNonbasic(leaving, toHigh)
	move := (before - s.value[leaving]) / pivot
	s.value[entering] += move
	s.objective += float64(move * s.reduced[entering])
	s.updateReducedCosts(entering, leaving)

	weight := dot(s.inverseRow, s.inverseEntries)
	perPivot := 1 / pivot
	others := s.basis.update(place, s.solved)
	for _, e := range others {
		j, share := s.head[e.Index], float64(e.Value*perPivot)
		s.value[j] -= float64(move * e.Value)
		updated := s.weight[j] + float64(share*(float64(share*weight)-float64(2*s.solved[e.Index].weights)))
		if !(updated > minWeight) {
			updated = minWeight
		}
		s.weight[j] = updated
	}
	s.weight[entering] = max(weight*perPivot*perPivot, minWeight)
	s.head[place], s.direction[entering] = int32(entering), 0
	s.basic[entering], s.basic[leaving] = true, false
	s.work += 3*len(s.head) + 5*len(others)
}

// updateReducedCosts takes the dual step that brings the entering variable's
// reduced cost to zero.
func (s *solver) updateReducedCosts(entering, leaving int) {
	// A reduced cost just on the wrong side of zero must not make the objective fall.
	if s.reduced[entering]*s.direction[entering] < 0 {
		s.cost[entering] -= s.reduced[entering]
		s.reduced[entering] = 0
	}
	step := s.reduced[entering] / s.tableauRow[entering]
	reduced := s.reduced[:len(s.tableauRow)]
	for j, entry := range s.tableauRow {
		reduced[j] -= float64(step * entry)
	}
	reduced[entering], reduced[leaving] = 0, -step
	s.work += len(reduced)
}
