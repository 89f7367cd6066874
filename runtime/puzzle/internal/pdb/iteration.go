package pdb

// One iteration of iterative deepening, shared among the cores.
//
// The first levels are searched breadth first, until there are enough nodes to
// deal out in order. A solution under an earlier node beats one under a later,
// so the answer is the one that a single core would find.

import (
	"math"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	maxWorkers        = 16
	maxTranspositions = 1 << 22 // boards remembered, by all workers together
	minParallel       = 20_000  // the fewest moves to try that are worth a second core
	triesPerCall      = 8192    // between calls to the meter
)

// An iteration looks for a solution of one length.
type iteration struct {
	*heuristic
	meter    *meter.Meter
	report   func()
	length   int
	expected int64 // a guess at the number of moves to try

	tried   atomic.Int64
	stopped atomic.Bool
	winner  atomic.Int64 // the first of the dealt nodes known to lead to a solution

	guard sync.Mutex
	moves []world.Dir // the solution under winner
}

// run looks for a solution of the iteration's length.
func (it *iteration) run(pool *[maxWorkers]*worker) (moves []world.Dir, finished bool) {
	workers, enough := 1, batchSize
	if it.expected >= minParallel && !it.meter.Counted() {
		workers = min(runtime.GOMAXPROCS(0), maxWorkers, int(it.expected/minParallel)+1)
		enough = int(min(it.expected/256+batchSize, 1<<14))
	}
	var ready [maxWorkers]bool
	join := func(i int) *worker {
		if !ready[i] {
			pool[i], ready[i] = it.prepare(pool[i], workers), true
		}
		return pool[i]
	}
	first := join(0)
	top := it.breadthFirst(first, enough)
	depth := len(top) - 1

	it.winner.Store(math.MaxInt64)
	parallelFor(workers, len(top[depth]), max(enough/(16*workers), 1), func(i, from, to int) bool {
		w := join(i)
		w.levels[depth] = append(w.levels[depth][:0], top[depth][from:to]...)
		if it.depthFirst(w, depth, int64(from)) {
			it.offer(slices.Concat(top[:depth], w.levels[depth:it.length+1]), int64(from))
		}
		return it.charge(w, int64(to))
	})
	// A stop may have cut short a node that comes before the winner.
	return it.moves, !it.stopped.Load()
}

// prepare readies a worker, or a new one if it is nil.
func (it *iteration) prepare(w *worker, workers int) *worker {
	if w == nil {
		w = new(worker)
	}
	w.heuristic, w.tried = *it.heuristic, 0
	for len(w.levels) <= it.length {
		w.levels = append(w.levels, nil)
	}
	size := 1 << (bits.Len64(uint64(min(it.expected/16+2048, maxTranspositions)/int64(workers)|256)) - 1)
	w.transpositions = slices.Grow(w.transpositions[:0], size)[:size]
	clear(w.transpositions)
	return w
}

// breadthFirst searches breadth first until a level has enough nodes, and returns the levels.
func (it *iteration) breadthFirst(w *worker, enough int) [][]node {
	root := it.root
	for which, estimate := range it.estimates {
		root.slack |= (alive + uint16(it.length-estimate)/2) << (8 * which)
	}
	w.levels[0] = append(w.levels[0][:0], root)
	depth := 0
	for ; depth < it.length && len(w.levels[depth]) < enough; depth++ {
		count := len(w.levels[depth])
		w.levels[depth+1] = w.levels[depth+1][:0]
		for from := 0; from < count; from += batchSize {
			w.expand(depth, from, it.length-depth)
		}
	}
	it.charge(w, 0)
	top := slices.Clone(w.levels[:depth+1])
	top[depth] = slices.Clone(top[depth])
	return top
}

// depthFirst searches under the worker's nodes at a depth, which stem from the dealt
// node numbered place. It reports whether it has reached the goal.
func (it *iteration) depthFirst(w *worker, depth int, place int64) bool {
	count := len(w.levels[depth])
	if depth == it.length {
		return count > 0
	}
	for from := 0; from < count; from += batchSize {
		if w.tried >= triesPerCall && !it.charge(w, place) || !it.wanted(place) {
			return false
		}
		w.levels[depth+1] = w.levels[depth+1][:0]
		w.expand(depth, from, it.length-depth)
		if it.depthFirst(w, depth+1, place) {
			return true
		}
	}
	return false
}

// wanted reports whether a solution under a dealt node would still be of use.
func (it *iteration) wanted(place int64) bool { return place < it.winner.Load() && !it.stopped.Load() }

// charge spends a unit for each of a worker's tries, and reports whether a dealt node still needs searching.
func (it *iteration) charge(w *worker, place int64) bool {
	it.tried.Add(w.tried)
	if !it.meter.Spend(w.tried) && it.wanted(place) {
		it.stopped.Store(true)
	}
	w.tried = 0
	it.report()
	return it.wanted(place)
}

// offer takes the solution that ends at the last level's first node, unless an earlier one is known.
func (it *iteration) offer(levels [][]node, place int64) {
	it.guard.Lock()
	defer it.guard.Unlock()
	if place > it.winner.Load() {
		return
	}
	it.winner.Store(place)
	it.moves = make([]world.Dir, it.length)
	for depth, i := it.length, uint16(0); depth > 0; depth-- {
		it.moves[depth-1], i = levels[depth][i].last.dir(), levels[depth][i].parent
	}
}
