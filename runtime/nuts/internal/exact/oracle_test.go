package exact

import "math"

// subsetDP returns the length of the shortest tour. It finds the shortest path
// from node 0 over each set of the other nodes to each of that set's members.
func subsetDP(p Problem) int {
	n := p.N
	paths := make([]int, n<<n)
	// onTo is the shortest path over a set, which never has node 0, and then to end.
	onTo := func(set, end int) int {
		if set == 0 {
			return int(p.Dist[end])
		}
		shortest := math.MaxInt
		for v := 1; v < n; v++ {
			if set>>v&1 == 1 {
				shortest = min(shortest, paths[set*n+v]+int(p.Dist[v*n+end]))
			}
		}
		return shortest
	}
	all := 1<<n - 2
	for set := 2; set <= all; set += 2 {
		for v := 1; v < n; v++ {
			if set>>v&1 == 1 {
				paths[set*n+v] = onTo(set&^(1<<v), v)
			}
		}
	}
	if p.Forced {
		return paths[all*n+1]
	}
	return onTo(all, 0)
}
