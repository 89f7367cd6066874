package cuts

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	tolerance    = 1e-6
	minViolation = 0.02 // a cut broken by less is not worth a row

	branchingContractions = 4 // the runs that look for sets to branch on

	// With more subtour cuts than this, parity cuts can wait.
	fewSubtours = 3
)

// Effort says how hard a search for cuts tries.
type Effort struct {
	Contractions  int  // the runs of greedy contraction, which find subtours and dominoes
	Eliminations  int  // the tries at putting dominoes together
	ShrinkFurther bool // makes the runs quicker, and the teeth larger
}

// Times returns an effort of so many times the runs and tries.
func (e Effort) Times(n int) Effort {
	return Effort{n * e.Contractions, n * e.Eliminations, e.ShrinkFurther}
}

// Separator searches for cuts. It keeps its memory from one search to the next, and
// gives the same cuts whenever it is asked the same questions in the same order.
type Separator struct {
	n        int
	solution []Edge
	random   rand.PCG
	keys     []uint64 // a random number for each node; a set is known by their sum
	allKeys  uint64
	seen     map[uint64]struct{} // the keys of what this search has met

	nodes, edges        mergeForest
	shrunk, contracting supportGraph
	linkTo              []int32 // scratch for relink, by supernode; all zero between uses
	low, high           float64 // the range of cut values that is sought
	sets                []supernode
	dominoes            []domino
	parity              paritySystem
	first, second       []int32 // scratch lists
	work                int
}

// NewSeparator returns a separator for problems of n nodes.
func NewSeparator(n int) *Separator {
	f := &Separator{n: n, keys: make([]uint64, n), linkTo: make([]int32, n), seen: map[uint64]struct{}{}}
	f.random.Seed(1, 2)
	for v := range f.keys {
		f.keys[v] = f.random.Uint64()
		f.allKeys += f.keys[v]
	}
	return f
}

// begin starts a search for sets whose cut value δ lies between low and high, and
// reports whether the solution's support graph is connected.
func (f *Separator) begin(solution []Edge, low, high float64) bool {
	f.solution, f.low, f.high = solution, low, high
	f.sets, f.dominoes = f.sets[:0], f.dominoes[:0]
	clear(f.seen)
	return f.shrink()
}

// Separate returns cuts that a solution breaks. The solution lists the edges that it
// uses, which must add up to 2 at every node. If it clearly breaks any subtour
// cut, one is among them; of parity cuts, more effort finds more.
func (f *Separator) Separate(solution []Edge, effort Effort) []*Cut {
	if !f.begin(solution, math.Inf(-1), 2-minViolation) {
		return f.subtourCuts()
	}
	if effort.ShrinkFurther {
		f.shrinkFurther()
	}
	f.contractGreedily(effort.Contractions)
	if len(f.sets) == 0 {
		f.stoerWagner()
	}
	if len(f.sets) > fewSubtours {
		return f.subtourCuts()
	}
	return append(f.subtourCuts(), f.parityCuts(effort.Eliminations)...)
}

// subtourCuts returns the subtour cuts of the recorded sets, the most violated
// first.
func (f *Separator) subtourCuts() []*Cut {
	slices.SortStableFunc(f.sets, func(a, b supernode) int { return cmp.Compare(a.cutValue, b.cutValue) })
	var found []*Cut
	for _, s := range f.sets[:min(len(f.sets), 10+f.n/4)] {
		f.first = f.nodes.leaves(f.first[:0], s.members)
		found = append(found, Subtour(f.n, f.first))
		f.work += 2 * f.n
	}
	return found
}

// BranchingSets returns sets whose cut value lies strictly between 2 and 4. The
// two ends of each fractional edge are such a set.
func (f *Separator) BranchingSets(solution []Edge) [][]int32 {
	if f.begin(solution, 2+minViolation, 4-minViolation) {
		f.contractGreedily(branchingContractions)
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
func (f *Separator) Work() int {
	work := f.work
	f.work = 0
	return work
}

// uniform returns a random number from 0 up to most.
func (f *Separator) uniform(most float64) float64 {
	return float64(float64(f.random.Uint64()>>11) * (most / (1 << 53)))
}

// isNew reports whether this is the first time that the search meets a key.
func (f *Separator) isNew(key uint64) bool {
	before := len(f.seen)
	f.seen[key] = struct{}{}
	f.work += 20
	return len(f.seen) > before
}

// isNewSet is isNew for a set of nodes. A set and its complement have the same
// cut, and count as one.
func (f *Separator) isNewSet(key uint64) bool { return f.isNew(min(key, f.allKeys-key)) }

// resize returns a slice of n zero values, in the memory of s if that suffices.
func resize[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}
