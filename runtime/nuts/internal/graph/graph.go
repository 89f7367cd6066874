// Package graph holds sparse graphs and the textbook algorithms on them that
// the tours and the bounds are built from.
package graph

import "slices"

// Edge joins two nodes.
type Edge struct{ A, B, Length int32 }

// Arc is an edge as one of its ends sees it.
type Arc struct{ To, Length int32 }

// Graph is an adjacency list in compressed sparse row form.
type Graph struct {
	first []int32
	arcs  []Arc
}

// New returns the graph of n nodes with the given edges. Each node's arcs are
// in the order of the edges.
func New(n int, edges []Edge) Graph {
	g := Graph{first: make([]int32, n+1), arcs: make([]Arc, 2*len(edges))}
	for _, e := range edges {
		g.first[e.A]++
		g.first[e.B]++
	}
	for v := range n {
		g.first[v+1] += g.first[v]
	}
	for _, e := range slices.Backward(edges) {
		g.first[e.A]--
		g.first[e.B]--
		g.arcs[g.first[e.A]] = Arc{e.B, e.Length}
		g.arcs[g.first[e.B]] = Arc{e.A, e.Length}
	}
	return g
}

// Len returns the number of nodes.
func (g Graph) Len() int { return len(g.first) - 1 }

// Arcs returns the arcs that leave a node.
func (g Graph) Arcs(v int32) []Arc { return g.arcs[g.first[v]:g.first[v+1]] }

// Distinct returns the shortest of the edges between each pair of n nodes, in
// the order of their lower ends.
func Distinct(n int, edges []Edge) []Edge {
	starts := make([]int32, n+1)
	for _, e := range edges {
		starts[min(e.A, e.B)+1]++
	}
	for v := range n {
		starts[v+1] += starts[v]
	}
	sorted := make([]Edge, len(edges))
	for _, e := range edges {
		e.A, e.B = min(e.A, e.B), max(e.A, e.B)
		sorted[starts[e.A]] = e
		starts[e.A]++
	}
	kept, latest := sorted[:0], make([]int32, n) // the last edge kept to each higher end
	for _, e := range sorted {
		if twin := &sorted[latest[e.B]]; len(kept) > 0 && twin.A == e.A && twin.B == e.B {
			twin.Length = min(twin.Length, e.Length)
		} else {
			kept, latest[e.B] = append(kept, e), int32(len(kept))
		}
	}
	return kept
}

// UnionFind is a disjoint-set forest with path halving. The root of a set is its
// lowest node, which callers rely on.
type UnionFind []int32

// NewUnionFind returns n sets of one node each.
func NewUnionFind(n int) UnionFind {
	s := make(UnionFind, n)
	s.reset()
	return s
}

func (s UnionFind) reset() {
	for v := range s {
		s[v] = int32(v)
	}
}

// Find returns the node that stands for v's set.
func (s UnionFind) Find(v int32) int32 {
	for s[v] != v {
		s[v] = s[s[v]]
		v = s[v]
	}
	return v
}

// Union joins the sets of two nodes, and reports whether they were apart.
func (s UnionFind) Union(a, b int32) bool {
	a, b = s.Find(a), s.Find(b)
	s[max(a, b)] = min(a, b)
	return a != b
}
