package exact

// This file splits a subproblem in two. A tour leaves a set of nodes either twice
// or at least four times, so a set that the solution leaves about three times rules
// that solution out of both parts. We try several such sets for a few pivots each,
// and take the one that raises both parts' costs most: strong branching.

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlang/gridlang/runtime/nuts/internal/exact/cuts"
	"github.com/gridlang/gridlang/runtime/nuts/internal/simplex"
)

const (
	setsTried      = 10
	pivotsPerProbe = 30
	leastFraction  = 1e-4 // how far from 2 and from 4 the solution must leave a set
	leastRise      = 1e-6 // keeps one side's rise in a score when the other has none
)

// split returns subproblems that together hold all of this one's tours, the more promising last.
func (r *relaxation) split() []subproblem {
	r.sub.depth++
	r.dropSlackRows(0)
	first := len(r.sub.rows)
	for _, set := range r.splittingSets() {
		r.addRow(row{cut: cuts.Subtour(r.N, set), standing: simplex.Basic()})
	}
	if r.solve() != simplex.Optimal {
		return r.splitBlindly()
	}
	base, cutoff := r.program.Objective(), r.cutoff()
	best, bestScore, beyondIsCheaper := -1, 0.0, false
	for i := first; i < len(r.sub.rows) && r.spend(r.program.Work()); i++ {
		least := float64(r.sub.rows[i].cut.Least)
		if sum := r.program.Sum(r.N + i); sum < least+leastFraction || sum > least+2-leastFraction {
			continue
		}
		down := r.program.Probe(r.N+i, least, least, cutoff, pivotsPerProbe)
		up := r.program.Probe(r.N+i, least+2, math.Inf(1), cutoff, pivotsPerProbe)
		if score := max(down-base, leastRise) * max(up-base, leastRise); score > bestScore {
			best, bestScore, beyondIsCheaper = i, score, up < down
		}
	}
	if best < 0 {
		return r.splitBlindly()
	}
	down, up := r.save(), r.save()
	down.rows[best].kind, up.rows[best].kind = exactly, beyond
	if beyondIsCheaper {
		return []subproblem{down, up}
	}
	return []subproblem{up, down}
}

// splittingSets returns a few sets that the solution leaves nearly three times.
// It prefers large ones with long edges out, where the choice matters most.
func (r *relaxation) splittingSets() [][]int32 {
	type rated struct {
		set   []int32
		merit float64
	}
	var sets []rated
	inside := make([]bool, r.N)
	for _, set := range r.finder.UndecidedSets(r.solution) {
		clear(inside)
		for _, v := range set {
			inside[v] = true
		}
		leaving, length := 0.0, 0.0
		for _, e := range r.solution {
			if inside[e.U] != inside[e.V] {
				leaving += e.X
				length += float64(e.X * float64(r.dist(e.U, e.V)))
			}
		}
		size := math.Sqrt(float64(min(len(set), r.N-len(set))))
		sets = append(sets, rated{set, size * length / leaving * (1 - math.Abs(leaving-3))})
	}
	r.steps += r.finder.Work() + 3*len(sets)*len(r.solution)
	slices.SortStableFunc(sets, func(a, b rated) int { return cmp.Compare(b.merit, a.merit) })
	best := make([][]int32, min(len(sets), setsTried))
	for i := range best {
		best[i] = sets[i].set
	}
	return best
}

// splitBlindly splits on any edge at all. The simplex method has then failed, for
// it has neither proven the bound nor left a fraction, but the search still ends.
func (r *relaxation) splitBlindly() []subproblem {
	if last := len(r.sub.idle) - 1; last >= 0 {
		r.addColumn(column{edge: r.sub.idle[last], high: 1})
		r.sub.idle = r.sub.idle[:last]
	}
	free := slices.IndexFunc(r.sub.columns, func(c column) bool { return c.low != c.high })
	if free >= 0 {
		down, up := r.save(), r.save()
		down.columns[free].high, up.columns[free].low = 0, 1
		return []subproblem{down, up}
	}
	var only []cuts.Edge
	for _, c := range r.sub.columns {
		if c.low == 1 {
			only = append(only, cuts.Edge{U: c.u, V: c.v, X: 1})
		}
	}
	r.offer(r.tourAlong(only))
	return nil
}
