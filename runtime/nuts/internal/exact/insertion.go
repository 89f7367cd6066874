package exact

// This file makes a first tour by farthest insertion. The node farthest from the
// tour so far is put in wherever it adds least. That draws the outline first and
// the details last, and comes within about a tenth of the best.

import (
	"math"
	"slices"
)

func (s *search) farthestInsertion() []int32 {
	tour := make([]int32, 1, s.N)
	gap := slices.Clone(s.Dist[:s.N]) // from each node to the tour; -1 once it is in
	gap[0] = -1
	if s.Forced && s.N > 1 {
		gap[1] = math.MaxInt32
	}
	for len(tour) < s.N {
		far := int32(slices.Index(gap, slices.Max(gap)))
		place, least := 0, math.MaxInt
		from := tour[len(tour)-1]
		for i, to := range tour {
			// The forced edge stays between the last node and the first.
			if extra := s.dist(far, from) + s.dist(far, to) - s.dist(from, to); extra < least && (i > 0 || !s.Forced) {
				place, least = i, extra
			}
			from = to
		}
		if place == 0 {
			place = len(tour)
		}
		tour = slices.Insert(tour, place, far)
		for v, d := range s.Dist[int(far)*s.N:][:s.N] {
			gap[v] = min(gap[v], d)
		}
		gap[far] = -1
	}
	s.steps += 6 * s.N * s.N
	return tour
}
