package bound

import (
	"math"

	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// This file computes Helsgaun's alpha-nearness of an edge: by how much the minimum
// spanning tree grows if it is made to hold that edge. Adding the edge closes a
// cycle, whose heaviest other edge can then go, so alpha is the edge's weight less
// the heaviest on the tree's path between its ends. The edges of short tours are
// far more often among a node's first few by alpha than by length, which is why
// the local search takes its candidates from it.

// AlphaNearness gives the alpha-nearness of edges.
type AlphaNearness struct {
	penalties graph.Penalties

	// These hold the union-find forest of Kruskal's algorithm, by size and without
	// path compression. The heaviest edge on the tree's path between two nodes is the
	// one that merged their sets.
	parent      []int32
	mergeWeight []int64
}

// NewAlphaNearness prepares to measure within a connected graph.
func NewAlphaNearness(edges []graph.Edge, p graph.Penalties) AlphaNearness {
	n := AlphaNearness{p, make([]int32, len(p)), make([]int64, len(p))}
	size := make([]int32, len(p))
	for v := range p {
		n.mergeWeight[v], size[v] = math.MaxInt64, 1
	}
	for _, e := range p.Sorted(new(graph.Boruvka).MST(edges, p)) {
		small, large := n.root(e.A), n.root(e.B)
		if size[small] > size[large] {
			small, large = large, small
		}
		n.parent[small], n.mergeWeight[small] = large, p.Weight(e)
		size[large] += size[small]
	}
	return n
}

func (n AlphaNearness) root(v int32) int32 {
	for n.mergeWeight[v] != math.MaxInt64 {
		v = n.parent[v]
	}
	return v
}

// Alpha returns the alpha-nearness of an edge, in units of weight.
func (n AlphaNearness) Alpha(e graph.Edge) int64 {
	var heaviest int64
	for a, b := e.A, e.B; a != b; a = n.parent[a] {
		if n.mergeWeight[a] > n.mergeWeight[b] {
			a, b = b, a
		}
		heaviest = n.mergeWeight[a]
	}
	return n.penalties.Weight(e) - heaviest
}
