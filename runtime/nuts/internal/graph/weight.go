package graph

import "slices"

// Scale is how many units of weight make one unit of length. Weights are whole
// numbers, so no bound is ever spoilt by rounding.
const Scale = 256

// Penalties gives each node a surcharge, in units of weight, on all its edges.
// A tour has two edges at every node, so penalties change all tours alike, but
// they change which trees and which edges look cheap.
type Penalties []int64

// MaxPenalty is the largest size of a penalty at which keys cannot overflow.
const MaxPenalty = 1 << 36

// Weight returns an edge's length with the penalties of its ends.
func (p Penalties) Weight(e Edge) int64 { return int64(e.Length)*Scale + p[e.A] + p[e.B] }

// indexBits is the room for an edge's index in its key.
const indexBits = 24

// key packs an edge's weight and index into a number that orders the edges
// without ties.
func (p Penalties) key(e Edge, index int) int64 { return p.Weight(e)<<indexBits | int64(index) }

func indexOf(key int64) int64 { return key & (1<<indexBits - 1) }

// Sorted returns the edges from the lightest to the heaviest.
func (p Penalties) Sorted(edges []Edge) []Edge {
	keys := make([]int64, len(edges))
	for i, e := range edges {
		keys[i] = p.key(e, i)
	}
	slices.Sort(keys)
	sorted := make([]Edge, len(edges))
	for i, key := range keys {
		sorted[i] = edges[indexOf(key)]
	}
	return sorted
}

// Ranked returns the nodes from the least penalty to the greatest.
func (p Penalties) Ranked() []int32 {
	keys := make([]int64, len(p))
	for v, penalty := range p {
		keys[v] = penalty<<indexBits | int64(v)
	}
	slices.Sort(keys)
	nodes := make([]int32, len(p))
	for i, key := range keys {
		nodes[i] = int32(indexOf(key))
	}
	return nodes
}
