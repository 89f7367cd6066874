package graph

import (
	"math"
	"slices"
)

// This file finds minimum spanning trees by Borůvka's method. The lightest edge
// at any node belongs to the tree. So take it for every node, shrink what is
// now joined to single nodes, and repeat: each round at least halves the graph.

// Boruvka finds minimum spanning trees, and keeps its memory from one to the next.
type Boruvka struct {
	links    []link
	lightest []int64
	sets     UnionFind
	tree     []Edge
}

// A link is an edge between two shrunken nodes.
type link struct {
	a, b int32
	key  int64
}

// indexBits is the room for an edge's index in its key.
const indexBits = 24

// key packs an edge's weight and index into a number that orders the edges
// without ties.
func (p Penalties) key(e Edge, index int) int64 { return p.Weight(e)<<indexBits | int64(index) }

func indexOf(key int64) int64 { return key & (1<<indexBits - 1) }

// MST returns a spanning tree of least weight among the edges, which must
// connect all the nodes. It is valid until the next call.
func (s *Boruvka) MST(edges []Edge, p Penalties) []Edge {
	n := len(p)
	if len(s.sets) != n {
		s.sets, s.lightest, s.tree = make(UnionFind, n), make([]int64, n), make([]Edge, 0, n)
	}
	s.links = slices.Grow(s.links[:0], len(edges))
	links := s.links[:len(edges)]
	for i, e := range edges {
		links[i] = link{e.A, e.B, p.key(e, i)}
	}
	s.tree = s.tree[:0]
	for len(links) > 0 {
		sets := s.sets[:n]
		sets.reset()
		for _, key := range s.lightestLinks(links, n) {
			l := links[indexOf(key)]
			if sets.Union(l.a, l.b) {
				s.tree = append(s.tree, edges[indexOf(l.key)])
			}
		}
		links, n = contract(links, sets)
	}
	return s.tree
}

// lightestLinks returns for each node a key that holds the index of its lightest link.
func (s *Boruvka) lightestLinks(links []link, n int) []int64 {
	lightest := s.lightest[:n]
	for v := range lightest {
		lightest[v] = math.MaxInt64
	}
	for i, l := range links {
		key := l.key - indexOf(l.key) + int64(i)
		lightest[l.a] = min(lightest[l.a], key)
		lightest[l.b] = min(lightest[l.b], key)
	}
	return lightest
}

// contract numbers the sets from 0, and returns the links between them and their count.
func contract(links []link, sets UnionFind) ([]link, int) {
	n := 0
	for v, parent := range sets {
		if int(parent) == v {
			sets[v] = int32(n)
			n++
		} else {
			sets[v] = sets[parent] // a parent comes before its children
		}
	}
	kept := 0
	for _, l := range links {
		a, b := sets[l.a], sets[l.b]
		links[kept] = link{a, b, l.key}
		if a != b {
			kept++
		}
	}
	return links[:kept], n
}
