package bound

import (
	"math"

	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// This file measures Helsgaun's alpha-nearness: by how much the lightest
// spanning tree grows if it has to hold a given edge. That is the edge's weight
// less the heaviest on the tree's path between its ends. Edges of short tours
// are far more surely among a node's first few by alpha than by length.

// Nearness gives the alpha-nearness of edges.
type Nearness struct {
	penalties graph.Penalties

	// Kruskal's method hangs the smaller of two parts under the larger. The
	// heaviest edge between two nodes is the one at which their parts met.
	parent []int32
	metAt  []int64
}

// NewNearness prepares to measure within a connected graph.
func NewNearness(edges []graph.Edge, p graph.Penalties) Nearness {
	n := Nearness{p, make([]int32, len(p)), make([]int64, len(p))}
	size := make([]int32, len(p))
	for v := range p {
		n.metAt[v], size[v] = math.MaxInt64, 1
	}
	for _, e := range p.Sorted(new(graph.Spanner).Tree(edges, p)) {
		small, large := n.root(e.A), n.root(e.B)
		if size[small] > size[large] {
			small, large = large, small
		}
		n.parent[small], n.metAt[small] = large, p.Weight(e)
		size[large] += size[small]
	}
	return n
}

func (n Nearness) root(v int32) int32 {
	for n.metAt[v] != math.MaxInt64 {
		v = n.parent[v]
	}
	return v
}

// Alpha returns the alpha-nearness of an edge, in units of weight.
func (n Nearness) Alpha(e graph.Edge) int64 {
	var heaviest int64
	for a, b := e.A, e.B; a != b; a = n.parent[a] {
		if n.metAt[a] > n.metAt[b] {
			a, b = b, a
		}
		heaviest = n.metAt[a]
	}
	return n.penalties.Weight(e) - heaviest
}
