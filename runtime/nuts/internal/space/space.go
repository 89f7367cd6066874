// Package space answers questions about the distances between the sites of a
// tour. There are three kinds of space: Chebyshev for a board without walls, Matrix
// for sites so few that all their distances can be listed, and Walled for many
// sites among walls.
package space

import (
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/nuts/internal/parallel"
	"github.com/gridlang/gridlang/runtime/world"
)

// Space is a set of sites, numbered from 0, with distances between them.
type Space interface {
	// Points places the sites so that no two are nearer in the space than their points.
	Points() []Point

	// Neighbours returns distinct edges between near sites. They hold a
	// spanning tree as short as any that can be made from all the pairs of sites.
	Neighbours(m *meter.Meter) ([]graph.Edge, error)

	// MSTEdges returns edges that hold a spanning tree as light, under the
	// penalties, as any that can be made from all the pairs of sites. It
	// returns nil if it gives up because of the meter's error.
	MSTEdges(m *meter.Meter, p graph.Penalties) []graph.Edge

	// MSTCost returns about how much work MSTEdges takes.
	MSTCost() int64

	// Oracle returns a distance oracle for one goroutine. It is given the graph of Neighbours.
	Oracle(neighbours graph.Graph) Oracle
}

// Oracle answers questions about distances, one at a time.
type Oracle interface {
	// Distance returns the length of a way between two sites. If that is limit
	// or more, it may return any number that is too.
	Distance(from, to, limit int32) int32

	// TakeWork returns the units of work done since it was last called.
	TakeWork() int64
}

// Point is a cell in little memory.
type Point struct{ Row, Col int16 }

// Distance returns a king's moves from p to q.
func (p Point) Distance(q Point) int32 {
	rows, cols := int32(p.Row-q.Row), int32(p.Col-q.Col)
	return max(rows, -rows, cols, -cols)
}

func pointsOf(sites []world.Cell) []Point {
	points := make([]Point, len(sites))
	for v, c := range sites {
		points[v] = Point{int16(c.Row), int16(c.Col)}
	}
	return points
}

// withMST returns the edges that near finds, together with those of a minimum
// spanning tree, which makes the graph connected.
func withMST(m *meter.Meter, s Space, near func() []graph.Edge) ([]graph.Edge, error) {
	var edges, mst []graph.Edge
	n := len(s.Points())
	parallel.Both(m, func() { edges = near() }, func() { mst = s.MSTEdges(m, make(graph.Penalties, n)) })
	if err := m.Charge(int64(len(edges))); err != nil {
		return nil, err
	}
	return graph.Distinct(n, append(edges, mst...)), m.Err()
}
