package tour

import (
	"math/bits"
	"slices"
)

// This file gets a tour out of a local optimum. A kick cuts four edges near one
// another and joins the stretches A B C D as A D C B: the double bridge, which
// no one Lin-Kernighan move can make. The search then mends the damage, and the
// result is kept unless it is longer. Keeping equal results matters, since a
// king's distances tie so often that most ways down lead across level ground.

const (
	// maxStretch is the most nodes between two cuts that follow each other along the tour.
	maxStretch = 50

	// strollSteps is how far a random walk goes between two cuts that are near on the board.
	strollSteps = 20

	// looksPerKick is what making a kick costs.
	looksPerKick = 16

	// heatScale is how many units of heat make one move.
	heatScale = 256

	// maxMending is the most work spent on one kick, so that a search can stop soon.
	maxMending = 250_000
)

// tryKick kicks the tour and mends it. At a heat above 0 a longer result is kept
// too, with a chance that halves for each heat lost.
func (w *worker) tryKick(heat int) {
	w.kicks++
	w.looks += looksPerKick
	cuts, ok := w.pickCuts()
	if !ok {
		return
	}
	limit := w.work() + maxMending
	gain, ok := w.doubleBridge(cuts, limit)
	if !ok {
		return
	}
	for len(w.queue) > 0 {
		if v := w.nextAwake(); !w.draft.isWhole(w.ring) && w.work() < limit {
			gain += w.improveFrom(v)
		}
	}
	slack := heat * bits.TrailingZeros64(w.random.Uint64()) / heatScale
	if gain >= -slack && !w.draft.isWhole(w.ring) {
		w.commit(gain)
	}
}

// pickCuts returns four places in rising order, after which the ring may be cut.
func (w *worker) pickCuts() (cuts [4]int32, ok bool) {
	r, n := w.ring, int32(len(w.ring.stops))
	cuts[0] = w.random.Int32N(n)
	for i := 1; i < len(cuts); i++ {
		if w.kicks%2 == 0 {
			cuts[i] = (cuts[i-1] + 1 + w.random.Int32N(min(maxStretch, n/3))) % n
		} else {
			cuts[i] = r.place[w.stroll(r.stops[cuts[i-1]].node)]
		}
	}
	slices.Sort(cuts[:])
	for i, place := range cuts {
		if i > 0 && place == cuts[i-1] || r.stops[place].onward == fixed {
			return cuts, false
		}
	}
	return cuts, true
}

func (w *worker) stroll(node int32) int32 {
	for range strollSteps {
		g := &w.guides[node]
		node = g.candidates[w.random.Int32N(g.count)].To
	}
	return node
}

// doubleBridge makes the draft the kicked ring, and returns the gain. It gives
// up if measuring the new edges takes the work past a limit.
func (w *worker) doubleBridge(cuts [4]int32, limit int64) (gain int, ok bool) {
	r := w.ring
	var before, after [4]int32
	for i, place := range cuts {
		before[i], after[i] = r.stops[place].node, r.stops[r.after(place)].node
		gain += int(r.stops[place].onward)
	}
	w.draft = r.whole(w.draft)
	w.open(after[3])
	b, c, d := w.path.cutBefore(r, after[0]), w.path.cutBefore(r, after[1]), w.path.cutBefore(r, after[2])
	w.draft = append(w.draft[:0], w.path[:b]...)
	for _, stretch := range [...]draft{w.path[d:], w.path[c:d], w.path[b:c]} {
		w.draft = append(w.draft, stretch...)
	}
	// The stretch that ends at cut i is now followed by the one that began at cut i+2.
	end := len(w.draft)
	for i, follower := range [...]int{b, 0, b + end - c, b + end - d} {
		length := w.ruler.Distance(before[i], after[(i+2)%4], unlimited)
		if w.work() >= limit {
			return 0, false
		}
		w.draft.join(follower, joint{length: length})
		gain -= int(length)
	}
	w.wake(before[:]...)
	w.wake(after[:]...)
	return gain, true
}

// kickFor kicks until it has done a quota of work, and returns the work done.
func (w *worker) kickFor(quota int64, heat int) (work int64) {
	for work < quota {
		w.tryKick(heat)
		work += w.takeWork()
	}
	return work
}
