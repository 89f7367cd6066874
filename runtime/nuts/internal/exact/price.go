package exact

// This file turns the simplex method's estimates into proof. Give each row any
// price at all. A tour's length is then the priced sum of its rows plus the reduced
// costs of its edges, an edge's reduced cost being its length less the prices of
// the rows that it counts in. Rows are at worst at their bounds, and a tour at
// worst has all the edges of negative reduced cost. That is a bound whatever the
// prices, so we round the program's duals to fixed point and do the sum in
// integers, over the idle edges too. Poor duals can only make it weaker.
//
// The same sum shows which edges no better tour can use, or do without, and which
// idle edges the program lacks. A program with no solution has duals that make
// the bound as large as one likes, so it needs no proof of another kind.

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/gridlang/gridlang/runtime/nuts/internal/exact/cuts"
)

// prices are duals in fixed point: whole multiples of 2^-shift.
type prices struct {
	shift   int
	rowSum  int64   // the priced sum of the rows' bounds
	node    []int64 // what an edge pays for ending here, if no cut touches both its ends
	cuts    []pricedCut
	words   int
	touched []uint64 // for each node, a bit for each of cuts that touches it
	reduced []int64  // for the columns, then the idle edges
}

type pricedCut struct {
	*cuts.Cut
	price int64
}

const (
	// fixedPointBits bounds the sum of all prices times their largest multipliers.
	fixedPointBits = 58

	// idleAlwaysPriced is so few edges that a last bound is worth their time, even once the meter says stop.
	idleAlwaysPriced = 25_000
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

func (r *relaxation) setPrices(duals []float64) {
	p := &r.prices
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
		if price := fixed(duals[r.N+i]); price > 0 || price < 0 && row.kind == exactly {
			p.cuts = append(p.cuts, pricedCut{row.cut, price})
			p.rowSum += price * int64(row.low())
		}
	}
	p.words = (len(p.cuts) + 63) / 64
	p.touched = append(p.touched[:0], make([]uint64, r.N*p.words)...)
	for i, cut := range p.cuts {
		for v := range int32(r.N) {
			if cut.Touches(v) {
				p.touched[int(v)*p.words+i/64] |= 1 << (i % 64)
				p.node[v] += cut.price * int64(cut.Share(v))
			}
		}
	}
	r.steps += 2 * r.N * len(p.cuts)
}

func (r *relaxation) reducedCost(e edge) int64 {
	p := &r.prices
	cost := int64(r.dist(e.u, e.v))<<p.shift - p.node[e.u] - p.node[e.v]
	for word := range p.words {
		for both := p.touched[int(e.u)*p.words+word] & p.touched[int(e.v)*p.words+word]; both != 0; both &= both - 1 {
			cut := p.cuts[64*word+bits.TrailingZeros64(both)]
			cost += cut.price * int64(cut.Share(e.u)+cut.Share(e.v)-cut.Coefficient(e.u, e.v))
			r.steps += 8
		}
	}
	r.steps += 6
	return cost
}

// provenBound returns a bound in fixed point from any duals, and notes the
// reduced costs. If the meter stops it, the bound is negative.
func (r *relaxation) provenBound(duals []float64) int64 {
	const useless = -1 << (fixedPointBits + 3) // staying within this keeps the sum from overflowing
	r.setPrices(duals)
	p := &r.prices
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
	for _, e := range r.sub.idle {
		if len(r.sub.idle) > idleAlwaysPriced && !r.spend(0) {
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
	bound, shift := r.provenBound(r.program.Duals()), r.prices.shift
	r.sub.bound = max(r.sub.bound, int(-(-bound >> shift)))
	if r.sub.depth == 0 {
		r.bound = r.sub.bound
	}
	if r.settled() || r.stopped {
		return false
	}
	room := int64(r.length-1)<<shift - bound
	idleCosts := r.prices.reduced[len(r.sub.columns):]
	r.fixColumns(room)
	return r.sortOutIdle(idleCosts, room)
}

// fixColumns fixes the columns whose change would cost a tour more than the room that is left.
func (r *relaxation) fixColumns(room int64) {
	r.keep = r.keep[:0]
	kept := r.sub.columns[:0]
	for j, c := range r.sub.columns {
		if cost := r.prices.reduced[j]; c.low != c.high && max(cost, -cost) > room {
			if cost > 0 {
				c.high = 0
			} else {
				c.low = 1
			}
			r.program.SetBounds(j, float64(c.low), float64(c.high))
		}
		keep := c.high > 0 || r.program.ColumnStanding(j).IsBasic()
		if r.keep = append(r.keep, keep); keep {
			kept = append(kept, c)
		}
	}
	if len(kept) < len(r.sub.columns) {
		r.sub.columns = kept
		r.program.KeepColumns(r.keep)
	}
}

func (r *relaxation) sortOutIdle(costs []int64, room int64) bool {
	// Trifles in the costs and rounding make reduced costs this far below zero by themselves.
	noise := -int64(2*trifle*float64(int64(1)<<r.prices.shift)) - 1
	var lacking []int
	left := 0
	for i, cost := range costs {
		if cost <= room {
			left++
		}
		if cost < noise {
			lacking = append(lacking, i)
		}
	}
	if len(lacking) == 0 && left == len(costs) {
		return false
	}
	slices.SortFunc(lacking, func(a, b int) int { return cmp.Or(cmp.Compare(costs[a], costs[b]), cmp.Compare(a, b)) })
	added := make([]int8, r.N)
	for _, i := range lacking {
		if e := r.sub.idle[i]; added[e.u] < 2 && added[e.v] < 2 {
			added[e.u]++
			added[e.v]++
			r.addColumn(column{edge: e, high: 1})
			costs[i] = math.MaxInt64
		}
	}
	idle := make([]edge, 0, left)
	for i, e := range r.sub.idle {
		if costs[i] <= room {
			idle = append(idle, e)
		}
	}
	r.sub.idle = idle
	return len(lacking) > 0
}
