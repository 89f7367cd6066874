// Package bound proves that no tour is shorter than some length.
//
// Take the lightest spanning tree, and cut it in two at its heaviest edge. A
// tour crosses that cut by an edge at least as heavy, and without that edge it
// is a spanning tree itself. So a tour weighs at least the tree with its
// heaviest edge counted twice.
//
// That holds under any penalties on the nodes, and Held and Karp's ascent looks
// for good ones: it charges more where the tree branches and less at its
// leaves, so that the tree grows ever more like a tour. The ascent works on a
// sparse graph for speed. Only trees over all pairs of sites count as proof.
package bound

import (
	"cmp"
	"slices"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
)

const (
	// one is 1 in the fixed-point numbers of the ascent. Floats would round
	// differently from one processor to the next.
	one = 1 << 12

	// The stride shrinks from the first step to the last.
	firstStride, lastStride = one / 6, one / 500
)

// Ascent is a search for a lower bound on the tours of a space.
type Ascent struct {
	Bound     int             // the best proven so far
	Penalties graph.Penalties // the best that the ascent has found
	Edges     []graph.Edge    // the sparse graph, with the edges that it proved to lack

	space    space.Space
	free     []graph.Edge // the forced edge, which costs nothing
	shortest []graph.Edge // the spanning tree without penalties
	spanner  graph.Spanner
	height   int             // the bound that Penalties gave
	current  graph.Penalties // where the ascent stands
}

// NewAscent starts from the space's Neighbours, with the bound that needs no
// penalties. If forced, a tour goes from node 1 to node 0 for nothing.
func NewAscent(s space.Space, neighbours []graph.Edge, forced bool) *Ascent {
	n := len(s.Points())
	a := &Ascent{Penalties: make(graph.Penalties, n), space: s, current: make(graph.Penalties, n)}
	if forced {
		a.free = []graph.Edge{{A: 0, B: 1}}
	}
	a.Edges = slices.Concat(neighbours, a.free)
	relaxed := a.relaxedTour(a.Edges)
	a.Bound, a.shortest = a.weigh(relaxed), slices.Clone(relaxed[:n-1])
	return a
}

// Climb takes so many steps, and proves a bound after each of so many rounds.
// It stops early if the meter says so, or if the bound comes up to the length
// of the best tour, which may change meanwhile.
func (a *Ascent) Climb(m *meter.Meter, steps, rounds int, best func() int) {
	if !m.Spend(a.StepCost()) {
		return
	}
	clusters := newClusters(graph.New(len(a.current), a.Edges), a.shortest)
	insured := false
	for step := 0; step < steps && a.Bound < best() && m.Spend(a.StepCost()); step++ {
		left := int64(steps-step) * one / int64(steps)
		clusters.move(a.current, a.relaxedTour(a.Edges), lastStride+firstStride*left*left*left/(one*one*one))
		if (step+1)*rounds/steps > step*rounds/steps {
			a.endRound(m)
		} else if !insured && m.Used() > m.Allowed()/3*2 {
			// The time may run out before the round does.
			a.prove(m)
			insured = true
		}
	}
}

// StepCost returns the work of one step.
func (a *Ascent) StepCost() int64 { return int64(len(a.Edges)) }

// prove finds the lightest tree over all pairs of sites, and raises Bound by it.
// The tree is nil if it gives up because of the meter's error.
func (a *Ascent) prove(m *meter.Meter) (tree []graph.Edge, bound int) {
	skeleton := a.space.Skeleton(m, a.current)
	if skeleton == nil {
		return nil, 0
	}
	tree = slices.Clone(a.spanner.Tree(skeleton, a.current))
	withFree := slices.Concat(tree, a.free)
	bound = a.weigh(a.relaxedTour(withFree))
	if a.free != nil {
		// Without its forced edge a tour is a spanning tree as it stands.
		bound = max(bound, a.weigh(withFree))
	}
	a.Bound = max(a.Bound, bound)
	return tree, bound
}

// endRound proves a bound, learns from its tree, and returns that tree.
func (a *Ascent) endRound(m *meter.Meter) []graph.Edge {
	tree, bound := a.prove(m)
	if bound > a.height {
		a.height = bound
		copy(a.Penalties, a.current)
	}
	a.Admit(m, tree)
	return tree
}

// Admit adds edges to the sparse graph, unless the meter has stopped.
func (a *Ascent) Admit(m *meter.Meter, edges []graph.Edge) {
	if m.Spend(a.StepCost()) {
		a.Edges = graph.Distinct(len(a.current), append(a.Edges, edges...))
	}
}

// relaxedTour returns the lightest tree among some edges, with its heaviest edge twice.
func (a *Ascent) relaxedTour(edges []graph.Edge) []graph.Edge {
	tree := a.spanner.Tree(edges, a.current)
	return append(tree, slices.MaxFunc(tree, func(e, f graph.Edge) int {
		return cmp.Compare(a.current.Weight(e), a.current.Weight(f))
	}))
}

// weigh returns the weight of some edges, less the penalties that every tour
// pays, rounded up to a length.
func (a *Ascent) weigh(edges []graph.Edge) int {
	var weight int64
	for _, e := range edges {
		weight += a.current.Weight(e)
	}
	for _, penalty := range a.current {
		weight -= 2 * penalty
	}
	return int((weight + graph.Scale - 1) / graph.Scale)
}
