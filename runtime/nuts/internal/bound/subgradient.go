package bound

import (
	"slices"

	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// This file is the subgradient step. The subgradient of the bound at a node is its
// degree in the 1-tree less 2, so a node with too many edges gets a higher
// penalty, and one with too few a lower.
//
// The same step is also taken for whole clusters of nodes, those of single-linkage
// clustering. A remote cluster that hangs by one edge needs all its penalties
// lowered by the width of the gap round it, and its nodes, each moving by itself,
// would take thousands of steps to get there.

const (
	// stepScaleArcs is how many of a node's shortest edges set the size of its steps.
	stepScaleArcs = 5

	// maxSubgradient keeps one crowded step from throwing a cluster far off.
	maxSubgradient = 4
)

// clusters lists the single nodes, and then every set that Kruskal's method
// forms, in the order in which it does.
type clusters []cluster

type cluster struct {
	parent      int32
	stepScale   int64 // the size of its steps, in units of weight
	subgradient int64 // by how much its nodes' degrees in the tree exceed 2, in all
	momentum    int64 // a running mean of the subgradient, which damps zigzags
	shift       int64 // its own step and those of the clusters round it
}

// newClusters is given a graph and its shortest spanning tree.
func newClusters(g graph.Graph, tree []graph.Edge) clusters {
	n := g.Len()
	cs := make(clusters, n, 2*n-1)
	sets, largest := graph.NewUnionFind(n), make([]int32, n)
	for v := range largest {
		largest[v] = int32(v)
	}
	for _, e := range make(graph.Penalties, n).Sorted(tree) {
		// A cluster reaches across the gap round it: from the length at which it
		// forms to the one at which it joins another, there and back.
		level, joined := 2*int64(e.Length)*graph.Scale, int32(len(cs))
		for _, v := range [...]int32{e.A, e.B} {
			c := &cs[largest[sets.Find(v)]]
			c.parent, c.stepScale = joined, c.stepScale+level
		}
		sets.Union(e.A, e.B)
		largest[sets.Find(e.A)] = joined
		cs = append(cs, cluster{stepScale: -level})
	}
	for v := range n {
		cs[v].stepScale = nodeStepScale(g.Arcs(int32(v)))
	}
	return cs
}

func nodeStepScale(arcs []graph.Arc) (stepScale int64) {
	slices.SortFunc(arcs, func(a, b graph.Arc) int { return int(a.Length - b.Length) })
	arcs = arcs[:min(len(arcs), stepScaleArcs)]
	for _, arc := range arcs {
		stepScale += int64(arc.Length) * graph.Scale
	}
	return stepScale / int64(len(arcs))
}

// subgradientStep changes the penalties by the degrees that the nodes have in a
// 1-tree. The step size is a fixed-point fraction of each cluster's stepScale.
func (cs clusters) subgradientStep(p graph.Penalties, edges []graph.Edge, stepSize int64) {
	for i := range cs {
		cs[i].subgradient = 0
	}
	for v := range p {
		cs[v].subgradient = -2
	}
	for _, e := range edges {
		cs[e.A].subgradient++
		cs[e.B].subgradient++
	}
	parts := cs[:len(cs)-1] // all but the whole
	for i := range parts {
		cs[cs[i].parent].subgradient += cs[i].subgradient
	}
	for i := len(parts) - 1; i >= 0; i-- {
		c := &cs[i]
		c.momentum = (c.momentum + max(-maxSubgradient, min(c.subgradient, maxSubgradient))*fixedOne) / 2
		c.shift = cs[c.parent].shift + c.momentum*c.stepScale/fixedOne
	}
	for v := range p {
		p[v] = max(-graph.MaxPenalty, min(p[v]+cs[v].shift*stepSize/fixedOne, graph.MaxPenalty))
	}
}
