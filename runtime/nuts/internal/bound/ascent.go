// Package bound computes the Held-Karp lower bound on the length of a tour.
//
// Take a minimum spanning tree, and cut it in two at its heaviest edge. A tour
// crosses that cut by an edge at least as heavy, and without that edge it is a
// spanning tree itself. So a tour weighs at least as much as the tree with its
// heaviest edge counted twice, which serves here as the 1-tree.
//
// Adding a penalty to all the edges at a node adds twice that to every tour, so
// the bound holds under any penalties (Lagrange multipliers). A subgradient ascent
// looks for good ones: it raises them where the tree branches and lowers them at
// its leaves, so that the tree grows ever more like a tour. For speed the ascent
// works on a sparse graph, whose tree may be too heavy. Only trees over all pairs
// of sites count as proof.
package bound

import (
	"cmp"
	"slices"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
)

const (
	// fixedOne is 1 in the fixed-point numbers of the ascent. Floats would round
	// differently from one processor to the next.
	fixedOne = 1 << 12

	// The step size shrinks from the first step to the last.
	firstStepSize, lastStepSize = fixedOne / 6, fixedOne / 500
)

// Ascent is a search for a lower bound on the tours of a space.
type Ascent struct {
	Bound     int             // the best proven so far
	Penalties graph.Penalties // the best that the ascent has found
	Edges     []graph.Edge    // the sparse graph, with the edges that it proved to lack

	space          space.Space
	forcedEdge     []graph.Edge // the forced edge, which costs nothing
	plainMST       []graph.Edge // the spanning tree without penalties
	mst            graph.Boruvka
	penalisedBound int             // the bound that Penalties gave
	current        graph.Penalties // where the ascent stands
}

// NewAscent starts from the space's Neighbours, with the bound that needs no
// penalties. If forced, a tour goes from node 1 to node 0 for nothing.
func NewAscent(s space.Space, neighbours []graph.Edge, forced bool) *Ascent {
	n := len(s.Points())
	a := &Ascent{Penalties: make(graph.Penalties, n), space: s, current: make(graph.Penalties, n)}
	if forced {
		a.forcedEdge = []graph.Edge{{A: 0, B: 1}}
	}
	a.Edges = slices.Concat(neighbours, a.forcedEdge)
	tree := a.oneTree(a.Edges)
	a.Bound, a.plainMST = a.lengthBound(tree), slices.Clone(tree[:n-1])
	return a
}

// Run takes a number of subgradient steps, divided into rounds, and proves a bound
// at the end of each round. It stops early if the meter says so, or if the bound
// comes up to the length of the best tour, which may change meanwhile.
func (a *Ascent) Run(m *meter.Meter, steps, rounds int, best func() int) {
	if !m.Spend(a.StepCost()) {
		return
	}
	clusters := newClusters(graph.New(len(a.current), a.Edges), a.plainMST)
	provedEarly := false
	for step := 0; step < steps && a.Bound < best() && m.Spend(a.StepCost()); step++ {
		left := int64(steps-step) * fixedOne / int64(steps)
		clusters.subgradientStep(a.current, a.oneTree(a.Edges), lastStepSize+firstStepSize*left*left*left/(fixedOne*fixedOne*fixedOne))
		if (step+1)*rounds/steps > step*rounds/steps {
			a.endRound(m)
		} else if !provedEarly && m.Used() > m.Allowed()/3*2 {
			// The time may run out before the round does.
			a.prove(m)
			provedEarly = true
		}
	}
}

// StepCost returns the work of one step.
func (a *Ascent) StepCost() int64 { return int64(len(a.Edges)) }

// prove finds the lightest tree over all pairs of sites, and raises Bound by it.
// The tree is nil if it gives up because of the meter's error.
func (a *Ascent) prove(m *meter.Meter) (tree []graph.Edge, bound int) {
	candidates := a.space.MSTEdges(m, a.current)
	if candidates == nil {
		return nil, 0
	}
	tree = slices.Clone(a.mst.MST(candidates, a.current))
	withForced := slices.Concat(tree, a.forcedEdge)
	bound = a.lengthBound(a.oneTree(withForced))
	if a.forcedEdge != nil {
		// Without its forced edge a tour is a spanning tree as it stands.
		bound = max(bound, a.lengthBound(withForced))
	}
	a.Bound = max(a.Bound, bound)
	return tree, bound
}

// endRound proves a bound and keeps the penalties if they are the best so far. It
// adds the true tree's edges to the sparse graph, and returns that tree.
func (a *Ascent) endRound(m *meter.Meter) []graph.Edge {
	tree, bound := a.prove(m)
	if bound > a.penalisedBound {
		a.penalisedBound = bound
		copy(a.Penalties, a.current)
	}
	a.AddEdges(m, tree)
	return tree
}

// AddEdges adds edges to the sparse graph, unless the meter has stopped.
func (a *Ascent) AddEdges(m *meter.Meter, edges []graph.Edge) {
	if m.Spend(a.StepCost()) {
		a.Edges = graph.Distinct(len(a.current), append(a.Edges, edges...))
	}
}

// oneTree returns the lightest tree among some edges, with its heaviest edge twice.
func (a *Ascent) oneTree(edges []graph.Edge) []graph.Edge {
	tree := a.mst.MST(edges, a.current)
	return append(tree, slices.MaxFunc(tree, func(e, f graph.Edge) int {
		return cmp.Compare(a.current.Weight(e), a.current.Weight(f))
	}))
}

// lengthBound returns the weight of some edges, less the penalties that every tour
// pays, rounded up to a length.
func (a *Ascent) lengthBound(edges []graph.Edge) int {
	var weight int64
	for _, e := range edges {
		weight += a.current.Weight(e)
	}
	for _, penalty := range a.current {
		weight -= 2 * penalty
	}
	return int((weight + graph.Scale - 1) / graph.Scale)
}
