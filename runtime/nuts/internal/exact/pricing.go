package exact

// This file turns the simplex method's floating-point results into proof, by weak
// duality. Give each row any dual value at all. A tour's length is then the sum of
// its rows times their duals, plus the reduced costs of its edges; an edge's
// reduced cost is its length less the duals of the rows that it counts in. At
// worst the rows are at their bounds, and the tour has all the edges of negative
// reduced cost. That is a lower bound whatever the duals, so they are rounded to
// fixed point and the sum is done exactly in integers, over the inactive edges
// too. Poor duals can only make it weaker.
//
// The same sum shows which edges no better tour can use or do without
// (reduced-cost fixing), and which inactive edges should enter the program
// (pricing). An infeasible program has duals that make the bound as large as one
// likes, so it needs no proof of another kind.

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/gridlang/gridlang/runtime/nuts/internal/exact/cuts"
)

// fixedDuals are duals in fixed point: whole multiples of 2^-shift.
type fixedDuals struct {
	shift   int
	rowSum  int64   // the priced sum of the rows' bounds
	node    []int64 // what an edge pays for ending here, if no cut touches both its ends
	cuts    []pricedCut
	words   int
	touched []uint64 // for each node, a bit for each of cuts that touches it
	reduced []int64  // for the columns, then the inactive edges
}

type pricedCut struct {
	*cuts.Cut
	dual int64
}

const (
	// fixedPointBits bounds the sum of all prices times their largest multipliers.
	fixedPointBits = 58

	// inactiveAlwaysPriced is so few edges that a last bound is worth their time, even once the meter says stop.
	inactiveAlwaysPriced = 25_000
)

// chooseShift returns as many binary places as are safe from overflow, or a
// negative number if the duals are out of all proportion.
func (r *relaxation) chooseShift(duals []float64) int {
	const largestMultiplier = 512 // no row has a larger coefficient, share or bound
	size := float64(math.MaxInt32) + float64(r.length)
	for _, y := range duals {
		size += float64(largestMultiplier * math.Abs(y))
	}
	if !(size < 1<<fixedPointBits) {
		return -1
	}
	return fixedPointBits - bits.Len64(uint64(size))
}

// setDuals rounds the duals to fixed point, and prepares what reducedCost needs.
func (r *relaxation) setDuals(duals []float64) {
	p := &r.duals
	if p.shift = r.chooseShift(duals); p.shift < 0 {
		p.shift, duals = 0, make([]float64, len(duals))
	}
	fixed := func(y float64) int64 { return int64(math.Round(y * float64(int64(1)<<p.shift))) }
	p.rowSum, p.node, p.cuts = 0, p.node[:0], p.cuts[:0]
	for _, y := range duals[:r.N] {
		p.node = append(p.node, fixed(y))
		p.rowSum += 2 * fixed(y)
	}
	for i, row := range r.sub.rows {
		// A negative price needs a bound from above.
		if dual := fixed(duals[r.N+i]); dual > 0 || dual < 0 && row.kind == exactly {
			p.cuts = append(p.cuts, pricedCut{row.cut, dual})
			p.rowSum += dual * int64(row.low())
		}
	}
	p.words = (len(p.cuts) + 63) / 64
	p.touched = append(p.touched[:0], make([]uint64, r.N*p.words)...)
	for i, cut := range p.cuts {
		for v := range int32(r.N) {
			if cut.Touches(v) {
				p.touched[int(v)*p.words+i/64] |= 1 << (i % 64)
				p.node[v] += cut.dual * int64(cut.OuterCoefficient(v))
			}
		}
	}
	r.steps += 2 * r.N * len(p.cuts)
}

// reducedCost returns an edge's exact reduced cost in fixed point. Only the cuts
// that touch both its ends need a look.
func (r *relaxation) reducedCost(e edge) int64 {
	p := &r.duals
	cost := int64(r.dist(e.u, e.v))<<p.shift - p.node[e.u] - p.node[e.v]
	for word := range p.words {
		for both := p.touched[int(e.u)*p.words+word] & p.touched[int(e.v)*p.words+word]; both != 0; both &= both - 1 {
			cut := p.cuts[64*word+bits.TrailingZeros64(both)]
			cost += cut.dual * int64(cut.OuterCoefficient(e.u)+cut.OuterCoefficient(e.v)-cut.Coefficient(e.u, e.v))
			r.steps += 8
		}
	}
	r.steps += 6
	return cost
}

// exactBound returns a bound in fixed point from any duals, and notes the
// reduced costs. If the meter stops it, the bound is negative.
func (r *relaxation) exactBound(duals []float64) int64 {
	const useless = -1 << (fixedPointBits + 3) // staying within this keeps the sum from overflowing
	r.setDuals(duals)
	p := &r.duals
	bound := p.rowSum
	p.reduced = p.reduced[:0]
	for _, c := range r.sub.columns {
		cost := r.reducedCost(c.edge)
		p.reduced = append(p.reduced, cost)
		bound = min(bound+max(cost, 0)*int64(c.low), -useless)
	}
	for j, c := range r.sub.columns {
		bound = max(bound+min(p.reduced[j], 0)*int64(c.high), useless)
	}
	for _, e := range r.sub.inactive {
		if len(r.sub.inactive) > inactiveAlwaysPriced && !r.spend(0) {
			return useless
		}
		cost := r.reducedCost(e)
		p.reduced = append(p.reduced, cost)
		bound = max(bound+min(cost, 0), useless)
	}
	return bound
}

// price raises the subproblem's bound, rules out edges, and moves into the
// program those that it lacks most. It reports whether there were any.
func (r *relaxation) price() bool {
	bound, shift := r.exactBound(r.program.Duals()), r.duals.shift
	r.sub.bound = max(r.sub.bound, int(-(-bound >> shift)))
	if r.sub.depth == 0 {
		r.bound = r.sub.bound
	}
	if r.pruned() || r.stopped {
		return false
	}
	gap := int64(r.length-1)<<shift - bound
	inactiveCosts := r.duals.reduced[len(r.sub.columns):]
	r.fixColumns(gap)
	return r.priceInactive(inactiveCosts, gap)
}

// fixColumns is reduced-cost fixing: it fixes each column whose change would cost
// more than the gap between the bound and the incumbent.
func (r *relaxation) fixColumns(gap int64) {
	r.keep = r.keep[:0]
	kept := r.sub.columns[:0]
	for j, c := range r.sub.columns {
		if cost := r.duals.reduced[j]; c.low != c.high && max(cost, -cost) > gap {
			if cost > 0 {
				c.high = 0
			} else {
				c.low = 1
			}
			r.program.SetBounds(j, float64(c.low), float64(c.high))
		}
		keep := c.high > 0 || r.program.ColumnStatus(j).IsBasic()
		if r.keep = append(r.keep, keep); keep {
			kept = append(kept, c)
		}
	}
	if len(kept) < len(r.sub.columns) {
		r.sub.columns = kept
		r.program.KeepColumns(r.keep)
	}
}

// priceInactive moves the inactive edges of most negative reduced cost into the
// program, at most two at a node, and drops for good those whose cost exceeds the
// gap. It reports whether any entered.
func (r *relaxation) priceInactive(costs []int64, gap int64) bool {
	// Perturbations in the costs and rounding make reduced costs this far below zero by themselves.
	noise := -int64(2*maxPerturbation*float64(int64(1)<<r.duals.shift)) - 1
	var entering []int
	left := 0
	for i, cost := range costs {
		if cost <= gap {
			left++
		}
		if cost < noise {
			entering = append(entering, i)
		}
	}
	if len(entering) == 0 && left == len(costs) {
		return false
	}
	slices.SortFunc(entering, func(a, b int) int { return cmp.Or(cmp.Compare(costs[a], costs[b]), cmp.Compare(a, b)) })
	added := make([]int8, r.N)
	for _, i := range entering {
		if e := r.sub.inactive[i]; added[e.u] < 2 && added[e.v] < 2 {
			added[e.u]++
			added[e.v]++
			r.addColumn(column{edge: e, high: 1})
			costs[i] = math.MaxInt64
		}
	}
	inactive := make([]edge, 0, left)
	for i, e := range r.sub.inactive {
		if costs[i] <= gap {
			inactive = append(inactive, e)
		}
	}
	r.sub.inactive = inactive
	return len(entering) > 0
}
