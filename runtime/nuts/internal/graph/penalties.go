package graph

import "slices"

// Scale is how many units of weight make one unit of length. Weights are whole
// numbers, so no bound is ever spoilt by rounding.
const Scale = 256

// Penalties gives each node a surcharge, in units of weight, on all its edges.
// A tour has two edges at every node, so penalties change all tours alike, but
// they change which trees and which edges look cheap.
type Penalties []int64

// MaxPenalty is the largest size of a penalty at which no sum or key can overflow.
const MaxPenalty = 1 << 36

// Weight returns an edge's length with the penalties of its ends.
func (p Penalties) Weight(e Edge) int64 { return int64(e.Length)*Scale + p[e.A] + p[e.B] }

// Sorted returns the edges from the lightest to the heaviest.
func (p Penalties) Sorted(edges []Edge) []Edge {
	weights := make([]int64, len(edges))
	for i, e := range edges {
		weights[i] = p.Weight(e)
	}
	sorted := make([]Edge, len(edges))
	for rank, i := range ArgSort(weights) {
		sorted[rank] = edges[i]
	}
	return sorted
}

// ArgSort returns the indexes of some values from the least value to the
// greatest, and of equal values in order. It is a radix sort, since the
// standard sort of a million edges would hold up a search that is told to stop.
func ArgSort(values []int64) []int32 {
	const digitBits = 8
	order, spare := make([]int32, len(values)), make([]int32, len(values))
	for i := range order {
		order[i] = int32(i)
	}
	least := slices.Min(values)
	for shift, spread := 0, slices.Max(values)-least; spread>>shift > 0; shift += digitBits {
		var starts [1<<digitBits + 1]int32
		for _, value := range values {
			starts[int(uint8((value-least)>>shift))+1]++
		}
		for digit := range 1 << digitBits {
			starts[digit+1] += starts[digit]
		}
		for _, i := range order {
			start := &starts[uint8((values[i]-least)>>shift)]
			spare[*start] = i
			*start++
		}
		order, spare = spare, order
	}
	return order
}
