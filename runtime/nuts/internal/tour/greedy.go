package tour

import (
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// This file builds a first tour. It takes the edges of a sparse graph, the
// shortest first, each unless it would give a node three edges or close a cycle.
// That leaves paths, which it strings together by going from the end of one to
// the nearest end of another.

const none = -1

// greedy returns an order of all the nodes of a connected graph, or nil if it
// gives up because of the meter's error.
func greedy(m *meter.Meter, g graph.Graph, edges []graph.Edge, forced bool) []int32 {
	if m.Charge(4*int64(len(edges))) != nil {
		return nil
	}
	links := greedyPaths(g.Len(), make(graph.Penalties, g.Len()).Sorted(edges), forced)
	visited := make([]bool, g.Len())
	order := make([]int32, 0, g.Len())
	dijkstra := graph.NewDijkstra(g)
	for at := int32(0); len(order) < g.Len(); {
		dijkstra.Start(at)
		for visited[at] || links[at][1] != none {
			at, _ = dijkstra.Next()
		}
		for next := at; next != none; {
			at, visited[next] = next, true
			order = append(order, at)
			if next = links[at][0]; next != none && visited[next] {
				next = links[at][1]
			}
		}
		if m.Charge(dijkstra.TakeWork()) != nil {
			return nil
		}
	}
	return order
}

// greedyPaths returns each node's neighbours on its path, with none last.
func greedyPaths(n int, sorted []graph.Edge, forced bool) [][2]int32 {
	links := make([][2]int32, n)
	for v := range links {
		links[v] = [2]int32{none, none}
	}
	paths := graph.NewUnionFind(n)
	take := func(a, b int32) {
		if links[a][1] == none && links[b][1] == none && paths.Union(a, b) {
			links[a], links[b] = [2]int32{b, links[a][0]}, [2]int32{a, links[b][0]}
		}
	}
	if forced {
		take(0, 1)
	}
	for _, e := range sorted {
		take(e.A, e.B)
	}
	return links
}
