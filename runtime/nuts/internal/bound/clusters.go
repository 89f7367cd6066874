package bound

import (
	"slices"

	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// This file moves the penalties. A node with too many edges in the tree is
// charged more, and one with too few is charged less. The same goes for whole
// clusters of nodes: a remote cluster that hangs by one edge needs all its
// penalties lowered by the width of the gap round it, and its nodes, each moving
// by itself, would take thousands of steps to get there.

const (
	// reachArcs is how many of a node's shortest edges set the size of its steps.
	reachArcs = 5

	// maxExcess keeps one crowded step from throwing a cluster far off.
	maxExcess = 4
)

// clusters lists the single nodes, and then every set that Kruskal's method
// forms, in the order in which it does.
type clusters []cluster

type cluster struct {
	parent int32
	reach  int64 // the size of its steps, in units of weight
	excess int64 // by how much its nodes' degrees in the tree exceed 2, in all
	drift  int64 // a running mean of the excess, which damps zigzags
	shift  int64 // its own step and those of the clusters round it
}

// newClusters is given a graph and its shortest spanning tree.
func newClusters(g graph.Graph, tree []graph.Edge) clusters {
	n := g.Len()
	cs := make(clusters, n, 2*n-1)
	sets, largest := graph.NewSets(n), make([]int32, n)
	for v := range largest {
		largest[v] = int32(v)
	}
	for _, e := range make(graph.Penalties, n).Sorted(tree) {
		// A cluster reaches across the gap round it: from the length at which it
		// forms to the one at which it joins another, there and back.
		level, joined := 2*int64(e.Length)*graph.Scale, int32(len(cs))
		for _, v := range [...]int32{e.A, e.B} {
			c := &cs[largest[sets.Find(v)]]
			c.parent, c.reach = joined, c.reach+level
		}
		sets.Merge(e.A, e.B)
		largest[sets.Find(e.A)] = joined
		cs = append(cs, cluster{reach: -level})
	}
	for v := range n {
		cs[v].reach = nodeReach(g.Arcs(int32(v)))
	}
	return cs
}

func nodeReach(arcs []graph.Arc) (reach int64) {
	slices.SortFunc(arcs, func(a, b graph.Arc) int { return int(a.Length - b.Length) })
	arcs = arcs[:min(len(arcs), reachArcs)]
	for _, arc := range arcs {
		reach += int64(arc.Length) * graph.Scale
	}
	return reach / int64(len(arcs))
}

// move changes the penalties by the degrees that the nodes have among some
// edges. The stride is a fixed-point part of each cluster's reach.
func (cs clusters) move(p graph.Penalties, edges []graph.Edge, stride int64) {
	for i := range cs {
		cs[i].excess = 0
	}
	for v := range p {
		cs[v].excess = -2
	}
	for _, e := range edges {
		cs[e.A].excess++
		cs[e.B].excess++
	}
	parts := cs[:len(cs)-1] // all but the whole
	for i := range parts {
		cs[cs[i].parent].excess += cs[i].excess
	}
	for i := len(parts) - 1; i >= 0; i-- {
		c := &cs[i]
		c.drift = (c.drift + max(-maxExcess, min(c.excess, maxExcess))*one) / 2
		c.shift = cs[c.parent].shift + c.drift*c.reach/one
	}
	for v := range p {
		p[v] = max(-graph.MaxPenalty, min(p[v]+cs[v].shift*stride/one, graph.MaxPenalty))
	}
}
