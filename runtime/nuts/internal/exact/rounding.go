package exact

// This file is the primal heuristic, which rounds the relaxation's solution to a
// tour. That solution is nearly a tour, so its edges are taken greedily, the most
// used first, and the paths that they form are joined up. A local search then
// improves the result, with the edges of least reduced cost as its candidates.

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlang/gridlang/runtime/nuts/internal/exact/cuts"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/nuts/internal/tour"
)

// kicksPerSearch bounds the time between two looks at the meter.
const kicksPerSearch = 200

// roundSolution offers a tour made from the last solution, improved with so many kicks.
func (r *relaxation) roundSolution(kicks int) {
	start := r.greedyTour(r.solution)
	if r.updateIncumbent(start); r.lengthOf(start) > r.target() {
		r.improveTour(start, r.candidates(), kicks, r.target())
	}
}

// target is a length that no tour of the subproblem is likely to beat.
func (r *relaxation) target() int { return int(math.Ceil(r.program.Objective() - 0.01)) }

// improveTour offers what the local search makes of a tour.
func (s *search) improveTour(start []int32, candidates [][]int32, kicks, target int) {
	job := tour.Job{N: s.N, Dist: s.Dist, Forced: s.Forced, Candidates: candidates, Start: start, Target: target}
	for {
		s.localSearches++
		job.Kicks, job.Seed = min(kicks, kicksPerSearch), s.localSearches
		improved, length, work := tour.Improve(job)
		job.Start = narrowed(improved)
		s.updateIncumbent(job.Start)
		if kicks -= job.Kicks; !s.spend(int(work)*stepsPerUnit) || kicks == 0 || length <= target {
			return
		}
	}
}

func narrowed(from []int) []int32 {
	to := make([]int32, len(from))
	for i, v := range from {
		to[i] = int32(v)
	}
	return to
}

// candidates lists each node's neighbours in the program, the most used and then the cheapest first.
func (r *relaxation) candidates() [][]int32 {
	type ranked struct {
		edge
		rank float64
	}
	edges := make([]ranked, len(r.sub.columns))
	for j, c := range r.sub.columns {
		edges[j] = ranked{c.edge, max(r.program.ReducedCost(j), 0) - r.program.Value(j)}
	}
	slices.SortStableFunc(edges, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
	const most = tour.MaxCandidates
	lists, memory := make([][]int32, r.N), make([]int32, most*r.N)
	for v := range lists {
		lists[v] = memory[most*v:][:0:most]
	}
	for _, e := range edges {
		for _, end := range [2]edge{e.edge, {e.v, e.u}} {
			if len(lists[end.u]) < most {
				lists[end.u] = append(lists[end.u], end.v)
			}
		}
	}
	r.steps += 200 * len(edges)
	return lists
}

// greedyTour returns a tour with as many of a solution's edges as fit, the most used first.
func (s *search) greedyTour(solution []cuts.Edge) []int32 {
	neighbours := s.greedyPaths(solution)
	var ends []int32
	for v, n := range neighbours {
		if n.count < 2 {
			ends = append(ends, int32(v))
		}
	}
	order := make([]int32, 0, s.N)
	for at := ends[0]; ; {
		first := at
		order = append(order, at)
		for from := int32(-1); neighbours[at].count == 2 || at == first && neighbours[at].count == 1; {
			from, at = at, neighbours[at].other(from)
			order = append(order, at)
		}
		if ends = slices.DeleteFunc(ends, func(v int32) bool { return v == first || v == at }); len(ends) == 0 {
			return order
		}
		s.steps += 10 * len(ends)
		at = slices.MinFunc(ends, func(a, b int32) int { return s.dist(at, a) - s.dist(at, b) })
	}
}

// adjacency holds the nodes next to one on its path.
type adjacency struct {
	nodes [2]int32
	count int
}

func (b *adjacency) add(v int32) { b.nodes[b.count], b.count = v, b.count+1 }

func (b *adjacency) other(v int32) int32 {
	if b.nodes[0] == v {
		return b.nodes[1]
	}
	return b.nodes[0]
}

func (s *search) greedyPaths(solution []cuts.Edge) []adjacency {
	neighbours, paths := make([]adjacency, s.N), graph.NewUnionFind(s.N)
	take := func(u, v int32) {
		if neighbours[u].count < 2 && neighbours[v].count < 2 && paths.Union(u, v) {
			neighbours[u].add(v)
			neighbours[v].add(u)
		}
	}
	if s.Forced {
		take(0, 1)
	}
	solution = slices.Clone(solution)
	slices.SortStableFunc(solution, func(a, b cuts.Edge) int { return cmp.Compare(b.X, a.X) })
	for _, e := range solution {
		take(e.U, e.V)
	}
	s.steps += 150 * len(solution)
	return neighbours
}
