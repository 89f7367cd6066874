package space

import (
	"math"
	"slices"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// matrixNeighbours is how many of its nearest sites each site is joined to.
const matrixNeighbours = 10

// Matrix is a space that lists the distance of every pair.
type Matrix struct {
	N    int
	Dist []int32 // N*N, row by row, symmetric
}

// Points puts all the sites on one point, since a matrix knows no geometry.
func (t Matrix) Points() []Point { return make([]Point, t.N) }

// Neighbours joins each site to its nearest, and adds a spanning tree.
func (t Matrix) Neighbours(m *meter.Meter) ([]graph.Edge, error) {
	return withMST(m, t, func() []graph.Edge { return t.nearest(m) })
}

func (t Matrix) nearest(m *meter.Meter) []graph.Edge {
	edges := make([]graph.Edge, 0, (matrixNeighbours+1)*t.N)
	nearest := make([]graph.Edge, 0, matrixNeighbours+1)
	for a := range t.N {
		nearest = nearest[:0]
		// Starting after a shares out the ties among the sites.
		for i := a + 1; i < a+t.N; i++ {
			b := i % t.N
			nearest = keepShortest(nearest, graph.Edge{A: int32(a), B: int32(b), Length: t.Dist[a*t.N+b]}, matrixNeighbours)
		}
		edges = append(edges, nearest...)
		if m.Charge(int64(t.N/4)) != nil {
			return nil
		}
	}
	return edges
}

// keepShortest adds an edge to a sorted list of at most k edges.
func keepShortest(list []graph.Edge, e graph.Edge, k int) []graph.Edge {
	i := len(list)
	for i > 0 && list[i-1].Length > e.Length {
		i--
	}
	if i == k {
		return list
	}
	return slices.Insert(list[:min(len(list), k-1)], i, e)
}

// MSTEdges returns the lightest spanning tree, by Prim's method.
func (t Matrix) MSTEdges(m *meter.Meter, p graph.Penalties) []graph.Edge {
	// Each site outside the tree has an edge here, its lightest into the tree.
	edges, weights := make([]graph.Edge, t.N-1), make([]int64, t.N-1)
	for i := range edges {
		edges[i].B, weights[i] = int32(i+1), math.MaxInt64
	}
	newest := int32(0)
	for done := range edges {
		row, lightest := t.Dist[int(newest)*t.N:], done
		for i := done; i < len(edges); i++ {
			e := graph.Edge{A: newest, B: edges[i].B, Length: row[edges[i].B]}
			if w := p.Weight(e); w < weights[i] {
				edges[i], weights[i] = e, w
			}
			if weights[i] < weights[lightest] {
				lightest = i
			}
		}
		edges[done], edges[lightest], weights[lightest] = edges[lightest], edges[done], weights[done]
		newest = edges[done].B
	}
	if m.Charge(t.MSTCost()) != nil {
		return nil
	}
	return edges
}

// MSTCost returns the work of MSTEdges.
func (t Matrix) MSTCost() int64 { return int64(t.N * t.N / 16) }

// Oracle returns the matrix itself.
func (t Matrix) Oracle(graph.Graph) Oracle { return &t }

// Distance looks a distance up.
func (t Matrix) Distance(from, to, _ int32) int32 { return t.Dist[int(from)*t.N+int(to)] }

// TakeWork returns 0: looking up is too quick to count.
func (Matrix) TakeWork() int64 { return 0 }
