package exact

import (
	"math/rand/v2"
	"slices"
)

type point struct{ row, col int }

// problemOf makes a problem of n nodes with the given distances.
func problemOf(n int, distance func(u, v int) int) Problem {
	p := Problem{N: n, Dist: make([]int32, n*n)}
	for u := range n {
		for v := range u {
			d := int32(distance(u, v))
			p.Dist[u*n+v], p.Dist[v*n+u] = d, d
		}
	}
	return p
}

// forced returns the problem of the path from node 0 to node 1.
func forced(p Problem) Problem {
	p.Dist, p.Forced = slices.Clone(p.Dist), true
	p.Dist[1], p.Dist[p.N] = 0, 0
	return p
}

func openField(points []point) Problem {
	return problemOf(len(points), func(u, v int) int {
		down, across := points[u].row-points[v].row, points[u].col-points[v].col
		return max(down, -down, across, -across)
	})
}

// lattice returns rows by cols points, so far apart in each direction.
func lattice(rows, cols, down, across int) []point {
	var points []point
	for i := range rows * cols {
		points = append(points, point{i / cols * down, i % cols * across})
	}
	return points
}

// someOf returns n of the points, in a random order.
func someOf(random *rand.Rand, n int, points []point) []point {
	random.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	return points[:n]
}

func scattered(random *rand.Rand, n, side int) Problem {
	return openField(someOf(random, n, lattice(side, side, 1, 1)))
}

// clusters scatters the points over a few small squares that lie far apart.
func clusters(random *rand.Rand, n, count, apart int) Problem {
	points := someOf(random, n, lattice(sideFor(n)+2, sideFor(n)+2, 1, 1))
	corners := someOf(random, count, lattice(3, 3, apart, apart))
	for i := range points {
		points[i].row += corners[i%count].row
		points[i].col += corners[i%count].col
	}
	return openField(points)
}

// sideFor returns the side of the smallest square that holds n points.
func sideFor(n int) int {
	side := 1
	for side*side < n {
		side++
	}
	return side
}

// maze joins n places by a random tree of corridors and a few more that make
// loops. A corridor is up to so long.
func maze(random *rand.Rand, n, loops, longest int) Problem {
	p := problemOf(n, func(int, int) int { return n * longest })
	dig := func(u, v int) {
		if length := int32(1 + random.IntN(longest)); u != v {
			p.Dist[u*n+v], p.Dist[v*n+u] = length, length
		}
	}
	for v := 1; v < n; v++ {
		dig(v, v-1-random.IntN(min(v, 4)))
	}
	for range loops {
		dig(random.IntN(n), random.IntN(n))
	}
	for via := range n {
		for i := range p.Dist {
			p.Dist[i] = min(p.Dist[i], p.Dist[i/n*n+via]+p.Dist[via*n+i%n])
		}
	}
	return p
}

// kind is a family of problems.
type kind struct {
	name string
	make func(random *rand.Rand, n int) Problem
}

func kinds() []kind {
	return []kind{
		{"scattered", func(r *rand.Rand, n int) Problem { return scattered(r, n, 5*sideFor(n)) }},
		{"dense", func(r *rand.Rand, n int) Problem { return scattered(r, n, sideFor(2*n)) }},
		{"line", func(r *rand.Rand, n int) Problem { return openField(someOf(r, n, lattice(1, 2*n, 1, 1))) }},
		{"three lines", func(r *rand.Rand, n int) Problem { return openField(someOf(r, n, lattice(3, n/3+1, 2+r.IntN(4), 1))) }},
		{"block", func(r *rand.Rand, n int) Problem { return scattered(r, n, sideFor(n)) }},
		{"lattice", func(r *rand.Rand, n int) Problem {
			return openField(someOf(r, n, lattice(sideFor(n), sideFor(n), 3, 2)))
		}},
		{"two clusters", func(r *rand.Rand, n int) Problem { return clusters(r, n, 2, 2000) }},
		{"five clusters", func(r *rand.Rand, n int) Problem { return clusters(r, n, 5, 30) }},
		{"maze", func(r *rand.Rand, n int) Problem { return maze(r, n, r.IntN(n), 4) }},
		{"huge maze", func(r *rand.Rand, n int) Problem { return maze(r, n, r.IntN(n), 32_000_000/n) }},
		{"huge and nearly equal", func(r *rand.Rand, n int) Problem {
			return problemOf(n, func(int, int) int { return 16_000_000 + r.IntN(4) })
		}},
		{"no metric", func(r *rand.Rand, n int) Problem { return problemOf(n, func(int, int) int { return r.IntN(30) }) }},
	}
}
