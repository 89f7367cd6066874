package cuts

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	tolerance      = 1e-6
	leastViolation = 0.02 // a cut broken by less is not worth a row

	// The merging runs and the eliminations of one attempt.
	mergingRuns  = 4
	eliminations = 3

	// With more subtour cuts than this, parity cuts can wait.
	fewSubtours = 3
)

// Finder searches for cuts. It keeps its memory from one search to the next, and
// gives the same cuts whenever it is asked the same questions in the same order.
type Finder struct {
	n        int
	solution []Edge
	random   rand.PCG
	keys     []uint64 // a random number for each node; a set is known by their sum
	allKeys  uint64
	seen     map[uint64]struct{} // the keys of what this search has met

	nodes, edges    forest
	shrunk, merging network
	linkTo          []int32 // zero between uses
	low, high       float64 // the sets sought are left between so many times
	sets            []set
	dominoes        []domino
	parity          parity
	first, second   []int32 // scratch lists
	work            int
}

// NewFinder returns a finder for problems of n nodes.
func NewFinder(n int) *Finder {
	f := &Finder{n: n, keys: make([]uint64, n), linkTo: make([]int32, n), seen: map[uint64]struct{}{}}
	f.random.Seed(1, 2)
	for v := range f.keys {
		f.keys[v] = f.random.Uint64()
		f.allKeys += f.keys[v]
	}
	return f
}

// begin starts a search for sets that a solution leaves between low and high
// times, and reports whether the solution is connected.
func (f *Finder) begin(solution []Edge, low, high float64) bool {
	f.solution, f.low, f.high = solution, low, high
	f.sets, f.dominoes = f.sets[:0], f.dominoes[:0]
	clear(f.seen)
	return f.shrink()
}

// Find returns cuts that a solution breaks. The solution lists the edges that it
// uses, which must add up to 2 at every node. If it clearly breaks any subtour
// cut, one is among them; of parity cuts, more attempts find more.
func (f *Finder) Find(solution []Edge, attempts int) []*Cut {
	if !f.begin(solution, math.Inf(-1), 2-leastViolation) {
		return f.subtourCuts()
	}
	f.mergeGreedily(mergingRuns * attempts)
	if len(f.sets) == 0 {
		f.mergeExactly()
	}
	if len(f.sets) > fewSubtours {
		return f.subtourCuts()
	}
	return append(f.subtourCuts(), f.parityCuts(eliminations*attempts)...)
}

// subtourCuts returns the cuts of the sets that are left least.
func (f *Finder) subtourCuts() []*Cut {
	slices.SortStableFunc(f.sets, func(a, b set) int { return cmp.Compare(a.leaving, b.leaving) })
	var found []*Cut
	for _, s := range f.sets[:min(len(f.sets), 10+f.n/4)] {
		f.first = f.nodes.leaves(f.first[:0], s.members)
		found = append(found, Subtour(f.n, f.first))
		f.work += 2 * f.n
	}
	return found
}

// UndecidedSets returns sets that a solution leaves more than twice but less than
// four times. The ends of each edge that is partly used are one.
func (f *Finder) UndecidedSets(solution []Edge) [][]int32 {
	if f.begin(solution, 2+leastViolation, 4-leastViolation) {
		f.mergeGreedily(mergingRuns)
	}
	var found [][]int32
	for _, s := range f.sets {
		found = append(found, f.nodes.leaves(nil, s.members))
	}
	for _, e := range solution {
		if e.X < 1-tolerance && f.isNewSet(f.keys[e.U]+f.keys[e.V]) {
			found = append(found, []int32{e.U, e.V})
		}
	}
	return found
}

// Work returns a count of the steps taken since it was last called.
func (f *Finder) Work() int {
	work := f.work
	f.work = 0
	return work
}

// uniform returns a random number from 0 up to most.
func (f *Finder) uniform(most float64) float64 {
	return float64(float64(f.random.Uint64()>>11) * (most / (1 << 53)))
}

// isNew reports whether this is the first time that the search meets a key.
func (f *Finder) isNew(key uint64) bool {
	before := len(f.seen)
	f.seen[key] = struct{}{}
	f.work += 20
	return len(f.seen) > before
}

// isNewSet is isNew for a set, which is as good as the rest of the nodes.
func (f *Finder) isNewSet(key uint64) bool { return f.isNew(min(key, f.allKeys-key)) }

// resize returns a slice of n zero values, in the memory of s if that suffices.
func resize[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
