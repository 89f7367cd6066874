package tour

import (
	"math/bits"
	"slices"
)

// This file gets a tour out of a local optimum. A kick cuts four edges near one
// another and joins the stretches A B C D as A D C B: the double bridge, which
// no one Lin-Kernighan move can make. The search then repairs the damage, and the
// result is kept unless it is longer. Keeping equal results matters, since a
// king's distances tie so often that most ways down lead across level ground.

const (
	// maxStretch is the most nodes between two cuts that follow each other along the tour.
	maxStretch = 50

	// randomWalkSteps is how far a random walk goes between two cuts that are near on the board.
	randomWalkSteps = 20

	// lookupsPerKick is what making a kick costs.
	lookupsPerKick = 16

	// temperatureScale is how many units of temperature make one move.
	temperatureScale = 256

	// maxRepairWork is the most work spent on one kick, so that a search can stop soon.
	maxRepairWork = 250_000
)

// tryKick kicks the tour and repairs it by local search. At a temperature above 0
// a longer result may be kept too, as in simulated annealing: the chance halves
// each time the loss grows by the temperature.
func (w *worker) tryKick(temperature int) {
	w.kicks++
	w.lookups += lookupsPerKick
	cuts, ok := w.pickCuts()
	if !ok {
		return
	}
	limit := w.work() + maxRepairWork
	gain, ok := w.doubleBridge(cuts, limit)
	if !ok {
		return
	}
	for len(w.queue) > 0 {
		if v := w.nextActive(); !w.current.isWhole(w.tour) && w.work() < limit {
			gain += w.improveFrom(v)
		}
	}
	slack := temperature * bits.TrailingZeros64(w.random.Uint64()) / temperatureScale
	if gain >= -slack && !w.current.isWhole(w.tour) {
		w.commit(gain)
	}
}

// pickCuts returns four places in rising order, after which the array tour may be cut.
func (w *worker) pickCuts() (cuts [4]int32, ok bool) {
	r, n := w.tour, int32(len(w.tour.entries))
	cuts[0] = w.random.Int32N(n)
	for i := 1; i < len(cuts); i++ {
		if w.kicks%2 == 0 {
			cuts[i] = (cuts[i-1] + 1 + w.random.Int32N(min(maxStretch, n/3))) % n
		} else {
			cuts[i] = r.place[w.randomWalk(r.entries[cuts[i-1]].node)]
		}
	}
	slices.Sort(cuts[:])
	for i, place := range cuts {
		if i > 0 && place == cuts[i-1] || r.entries[place].nextLength == fixed {
			return cuts, false
		}
	}
	return cuts, true
}

func (w *worker) randomWalk(node int32) int32 {
	for range randomWalkSteps {
		g := &w.lists[node]
		node = g.candidates[w.random.Int32N(g.count)].To
	}
	return node
}

// doubleBridge makes the worker's current segment list the kicked tour, and
// returns the gain. It gives up if measuring the new edges takes the work past a
// limit.
func (w *worker) doubleBridge(cuts [4]int32, limit int64) (gain int, ok bool) {
	r := w.tour
	var before, after [4]int32
	for i, place := range cuts {
		before[i], after[i] = r.entries[place].node, r.entries[r.after(place)].node
		gain += int(r.entries[place].nextLength)
	}
	w.current = r.whole(w.current)
	w.open(after[3])
	b, c, d := w.path.cutBefore(r, after[0]), w.path.cutBefore(r, after[1]), w.path.cutBefore(r, after[2])
	w.current = append(w.current[:0], w.path[:b]...)
	for _, stretch := range [...]segmentList{w.path[d:], w.path[c:d], w.path[b:c]} {
		w.current = append(w.current, stretch...)
	}
	// The stretch that ends at cut i is now followed by the one that began at cut i+2.
	end := len(w.current)
	for i, follower := range [...]int{b, 0, b + end - c, b + end - d} {
		length := w.oracle.Distance(before[i], after[(i+2)%4], unlimited)
		if w.work() >= limit {
			return 0, false
		}
		w.current.join(follower, junction{length: length})
		gain -= int(length)
	}
	w.activate(before[:]...)
	w.activate(after[:]...)
	return gain, true
}

// kickFor kicks until it has done a quota of work, and returns the work done.
func (w *worker) kickFor(quota int64, temperature int) (work int64) {
	for work < quota {
		w.tryKick(temperature)
		work += w.takeWork()
	}
	return work
}
