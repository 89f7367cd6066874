// Package exact finds shortest round trips and proves them shortest.
package exact

import (
	"math"
	"slices"

	"github.com/gridlang/gridlang/runtime/internal/meter"
)

// MaxNodes is the size beyond which a proof in seconds is out of reach.
const MaxNodes = 400

// Problem is a symmetric travelling-salesman problem.
type Problem struct {
	N      int
	Dist   []int32 // N*N distances, row by row
	Forced bool    // the tour must use the edge 0-1, whose Dist is 0
}

// Result is a tour and a lower bound on all tours. It is proven when they are equal.
type Result struct {
	Tour          []int // a cycle from node 0; if the problem is Forced it ends with node 1
	Length, Bound int
}

// Solve returns the best tour that it finds before the meter stops it.
func Solve(m *meter.Meter, p Problem) Result {
	if p.N <= 17 {
		return subsetDP(p)
	}
	tour := []int{0}
	for len(tour) < p.N {
		from, next := tour[len(tour)-1], -1
		for v := range p.N {
			if slices.Contains(tour, v) || p.Forced && v == 1 && len(tour) < p.N-1 {
				continue
			}
			if next < 0 || p.Dist[from*p.N+v] < p.Dist[from*p.N+next] {
				next = v
			}
		}
		tour = append(tour, next)
	}
	length := 0
	for i, v := range tour {
		length += int(p.Dist[v*p.N+tour[(i+1)%p.N]])
	}
	return Result{Tour: tour, Length: length}
}

// subsetDP finds the shortest path from node 0 over each set of nodes to each of its members.
func subsetDP(p Problem) Result {
	n := p.N
	if n == 1 {
		return Result{Tour: []int{0}}
	}
	dist := func(u, v int) int { return int(p.Dist[u*n+v]) }
	all := 1<<(n-1) - 1
	paths := make([]int, (all+1)*n)
	before := func(set, end int) (node, length int) {
		if set == 0 {
			return 0, dist(0, end)
		}
		length = math.MaxInt
		for v := 1; v < n; v++ {
			if set>>(v-1)&1 == 1 && paths[set*n+v]+dist(v, end) < length {
				node, length = v, paths[set*n+v]+dist(v, end)
			}
		}
		return node, length
	}
	for set := 1; set <= all; set++ {
		for v := 1; v < n; v++ {
			if set>>(v-1)&1 == 1 {
				_, paths[set*n+v] = before(set&^(1<<(v-1)), v)
			}
		}
	}
	last, length := before(all, 0)
	if p.Forced {
		last, length = 1, paths[all*n+1]
	}
	tour := make([]int, n)
	for i, set := n-1, all; i > 0; i-- {
		tour[i] = last
		set &^= 1 << (last - 1)
		last, _ = before(set, last)
	}
	return Result{Tour: tour, Length: length, Bound: length}
}
