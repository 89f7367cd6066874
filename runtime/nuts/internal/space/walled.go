package space

import (
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/nuts/internal/terrain"
)

const (
	// neighboursPerSite is how many of its nearest sites each site is joined to.
	neighboursPerSite = 12

	// A site looks for them in at most minTiles, and a tile for each cell of its
	// share of the board. Else every lonely site would search the whole board.
	minTiles = 16
)

// Walled is the space of many sites among walls. It knows the ways between near
// sites, and measures from one site to a far one by way of those between. That
// may overstate a distance, which can make a tour longer but no bound untrue.
type Walled struct {
	bitboard *terrain.Bitboard
	voronoi  *terrain.Voronoi
	points   []Point
}

// NewWalled returns the space of a bitboard's sites, which must all be connected.
func NewWalled(bitboard *terrain.Bitboard) *Walled {
	return &Walled{bitboard, terrain.NewVoronoi(bitboard), pointsOf(bitboard.Sites())}
}

// Points returns the sites' cells.
func (r *Walled) Points() []Point { return r.points }

// Neighbours joins each site to its nearest, and to those whose Voronoi regions touch its own.
func (r *Walled) Neighbours(m *meter.Meter) ([]graph.Edge, error) {
	return withMST(m, r, func() []graph.Edge {
		n := len(r.points)
		bfs, maxTiles := terrain.NewBFS(r.bitboard), minTiles+int(r.bitboard.Area())/n
		edges := make([]graph.Edge, 0, neighboursPerSite*n)
		for v := range int32(n) {
			var err error
			if edges, err = bfs.AppendNearest(edges, v, neighboursPerSite, maxTiles, m.Charge); err != nil {
				return nil
			}
		}
		return edges
	})
}

// MSTEdges returns the edges between sites whose Voronoi regions touch.
func (r *Walled) MSTEdges(m *meter.Meter, p graph.Penalties) []graph.Edge {
	edges, err := r.voronoi.BoundaryEdges(p, m.Charge)
	if err != nil {
		return nil
	}
	return edges
}

// MSTCost returns the work of MSTEdges.
func (r *Walled) MSTCost() int64 { return r.bitboard.Area() * terrain.UnitsPerVoronoiCell }

// Oracle measures along the edges between neighbours.
func (*Walled) Oracle(neighbours graph.Graph) Oracle { return graph.NewDijkstra(neighbours) }
