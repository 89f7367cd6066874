package exact

// This file is strong branching on sets of nodes. A tour crosses the boundary of a
// set either twice or at least four times, so these two cases cover all tours. If
// the relaxation's solution crosses it about three times, that solution is ruled
// out of both children. Several such sets are tried for a few dual simplex pivots
// each, and the one with the largest product of the two rises in the objective is
// taken.

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlang/gridlang/runtime/nuts/internal/exact/cuts"
	"github.com/gridlang/gridlang/runtime/nuts/internal/simplex"
)

const (
	minFraction = 1e-4 // how far from 2 and from 4 the solution must leave a set
	minRise     = 1e-6 // keeps one side's rise in a score when the other has none
)

// branch returns subproblems that together hold all of this one's tours, the more promising last.
func (r *relaxation) branch() []subproblem {
	r.sub.depth++
	r.purgeCuts(0)
	first, trials := len(r.sub.rows), r.trials
	for _, set := range r.branchingCandidates(trials[0].sets) {
		r.addRow(row{cut: cuts.Subtour(r.N, set), status: simplex.Basic()})
	}
	if r.solve() != simplex.Optimal {
		return r.branchOnAnyEdge()
	}
	splits := r.fractionalRows(first)
	for _, trial := range trials {
		splits = r.rankSplits(splits[:min(len(splits), trial.sets)], trial.pivots)
	}
	if r.stopped {
		return []subproblem{r.save()}
	}
	if len(splits) == 0 {
		return r.branchOnAnyEdge()
	}
	best, down, up := splits[0], r.save(), r.save()
	down.rows[best.row].kind, up.rows[best.row].kind = exactly, exceeding
	if best.up < best.down {
		return []subproblem{down, up}
	}
	return []subproblem{up, down}
}

// A split is a way to branch: on the subtour cut in one of the subproblem's rows.
type split struct {
	row      int
	down, up float64 // the objective if its set is crossed twice, and if more often
	score    float64
}

// fractionalRows returns a split for each row, from the first on, that rules the
// solution out of both children.
func (r *relaxation) fractionalRows(first int) (splits []split) {
	for i := first; i < len(r.sub.rows); i++ {
		least := float64(r.sub.rows[i].cut.RHS)
		if sum := r.program.RowActivity(r.N + i); sum >= least+minFraction && sum <= least+2-minFraction {
			splits = append(splits, split{row: i})
		}
	}
	return splits
}

// rankSplits tries each split for so many pivots a side, and sorts them, the best first.
func (r *relaxation) rankSplits(splits []split, pivots int) []split {
	base, cutoff := r.program.Objective(), r.cutoff()
	for i := 0; i < len(splits) && r.spend(r.program.Work()); i++ {
		s := &splits[i]
		least := float64(r.sub.rows[s.row].cut.RHS)
		s.down = r.program.StrongBranch(r.N+s.row, least, least, cutoff, pivots)
		s.up = r.program.StrongBranch(r.N+s.row, least+2, math.Inf(1), cutoff, pivots)
		s.score = max(s.down-base, minRise) * max(s.up-base, minRise)
	}
	slices.SortStableFunc(splits, func(a, b split) int { return cmp.Compare(b.score, a.score) })
	return splits
}

// branchingCandidates returns at most so many sets that the solution leaves nearly three times.
// It prefers large ones with long edges out, where the choice matters most.
func (r *relaxation) branchingCandidates(most int) [][]int32 {
	type rated struct {
		set   []int32
		score float64
	}
	var sets []rated
	inside := make([]bool, r.N)
	for _, set := range r.separator.BranchingSets(r.solution) {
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
	r.steps += r.separator.Work() + 3*len(sets)*len(r.solution)
	slices.SortStableFunc(sets, func(a, b rated) int { return cmp.Compare(b.score, a.score) })
	best := make([][]int32, min(len(sets), most))
	for i := range best {
		best[i] = sets[i].set
	}
	return best
}

// branchOnAnyEdge is the last resort when the simplex method has failed, neither
// proving the bound nor leaving a fractional set. Fixing one more edge in or out
// makes sure that the search still ends.
func (r *relaxation) branchOnAnyEdge() []subproblem {
	if last := len(r.sub.inactive) - 1; last >= 0 {
		r.addColumn(column{edge: r.sub.inactive[last], high: 1})
		r.sub.inactive = r.sub.inactive[:last]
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
	r.updateIncumbent(r.greedyTour(only))
	return nil
}
