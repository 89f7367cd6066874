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
	"math"
	"slices"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
)

const (
	// one is 1 in the fixed-point numbers of the ascent. Floats would round
	// differently from one processor to the next.
	one = 1 << 12

	// The stride, as a part of a node's reach, shrinks from first to last.
	firstStride, lastStride = one / 6, one / 500

	// reachArcs is how many of a node's shortest edges make up its reach.
	reachArcs = 5
)

// Ascent is a search for a lower bound on the tours of a space.
type Ascent struct {
	Bound     int             // the best proven so far
	Penalties graph.Penalties // those that gave Bound
	Edges     []graph.Edge    // the sparse graph, with the edges that it proved to lack

	space   space.Space
	free    []graph.Edge // the forced edge, which costs nothing
	spanner graph.Spanner

	penalties graph.Penalties
	excess    []int64 // by how much a node's degree in the tree exceeds 2
	drift     []int64 // a running mean of the excess, which damps zigzags
	reach     []int64 // how far off a node's neighbours are, in units of weight
}

// NewAscent starts from the space's Neighbours, with the bound that needs no
// penalties. If forced, a tour goes from node 1 to node 0 for nothing.
func NewAscent(s space.Space, neighbours []graph.Edge, forced bool) *Ascent {
	n := len(s.Points())
	a := &Ascent{
		Penalties: make(graph.Penalties, n), Edges: slices.Clone(neighbours), space: s,
		penalties: make(graph.Penalties, n), excess: make([]int64, n), drift: make([]int64, n),
	}
	if forced {
		a.free = []graph.Edge{{A: 0, B: 1}}
		a.Edges = append(a.Edges, a.free...)
	}
	a.Bound = a.weigh(a.spanner.Tree(a.Edges, a.penalties))
	return a
}

// Climb takes so many steps, and proves a bound after each of so many rounds.
// It stops early if the meter says so, or if the bound comes up to enough.
func (a *Ascent) Climb(m *meter.Meter, steps, rounds, enough int) {
	a.reach = reaches(graph.New(len(a.penalties), a.Edges))
	for step := 0; step < steps && a.Bound < enough; step++ {
		a.weigh(a.spanner.Tree(a.Edges, a.penalties))
		left := int64(steps-step) * one / int64(steps)
		a.move(lastStride + firstStride*left*left*left/(one*one*one))
		if !m.Spend(a.StepCost()) {
			return
		}
		if (step+1)*rounds/steps > step*rounds/steps {
			a.prove(m)
		}
	}
}

// StepCost returns the work of one step.
func (a *Ascent) StepCost() int64 { return int64(len(a.Edges)) }

func reaches(g graph.Graph) []int64 {
	reach := make([]int64, g.Len())
	for v := range reach {
		arcs := g.Arcs(int32(v))
		slices.SortFunc(arcs, func(a, b graph.Arc) int { return int(a.Length - b.Length) })
		arcs = arcs[:min(len(arcs), reachArcs)]
		for _, arc := range arcs {
			reach[v] += int64(arc.Length) * graph.Scale / int64(len(arcs))
		}
	}
	return reach
}

func (a *Ascent) move(stride int64) {
	for v, excess := range a.excess {
		a.drift[v] = (a.drift[v] + min(excess, 4)*one) / 2
		penalty := a.penalties[v] + a.drift[v]*a.reach[v]/one*stride/one
		a.penalties[v] = max(-graph.MaxPenalty, min(penalty, graph.MaxPenalty))
	}
}

// prove weighs the lightest tree over all pairs of sites, and returns it.
func (a *Ascent) prove(m *meter.Meter) []graph.Edge {
	skeleton := a.space.Skeleton(m, a.penalties)
	if skeleton == nil {
		return nil
	}
	tree := slices.Clone(a.spanner.Tree(skeleton, a.penalties))
	bound := a.weigh(a.spanner.Tree(slices.Concat(tree, a.free), a.penalties))
	if a.free != nil {
		// Without its forced edge a tour is a spanning tree as it stands.
		bound = max(bound, roundUp(a.net(tree)+a.penalties.Weight(a.free[0])))
	}
	if bound >= a.Bound {
		a.Bound = bound
		copy(a.Penalties, a.penalties)
	}
	a.Edges = graph.Distinct(len(a.penalties), append(a.Edges, tree...))
	m.Spend(a.StepCost())
	return tree
}

// weigh returns the bound that a lightest tree gives, and records the nodes'
// excess degrees in it.
func (a *Ascent) weigh(tree []graph.Edge) int {
	for v := range a.excess {
		a.excess[v] = -2
	}
	heaviest, most := tree[0], int64(math.MinInt64)
	for _, e := range tree {
		if w := a.penalties.Weight(e); w > most {
			heaviest, most = e, w
		}
		a.excess[e.A]++
		a.excess[e.B]++
	}
	a.excess[heaviest.A]++
	a.excess[heaviest.B]++
	return roundUp(a.net(tree) + most)
}

// net returns a tree's weight less the penalties that every tour pays.
func (a *Ascent) net(tree []graph.Edge) (weight int64) {
	for _, e := range tree {
		weight += a.penalties.Weight(e)
	}
	for _, penalty := range a.penalties {
		weight -= 2 * penalty
	}
	return weight
}

func roundUp(weight int64) int { return int((weight + graph.Scale - 1) / graph.Scale) }
