package space

import (
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/nuts/internal/terrain"
)

const (
	// roadsPerSite is how many of its nearest sites each site is joined to.
	roadsPerSite = 12

	// A site looks for them in at most minTiles, and a tile for each cell of its
	// share of the board. Else every lonely site would flood the whole board.
	minTiles = 16
)

// Roads is the space of many sites among walls. It knows the ways between near
// sites, and measures from one site to a far one by way of those between. That
// may overstate a distance, which can make a tour longer but no bound untrue.
type Roads struct {
	chart   *terrain.Chart
	regions *terrain.Regions
	points  []Point
}

// NewRoads returns the space of a chart's sites, which must all be connected.
func NewRoads(chart *terrain.Chart) *Roads {
	return &Roads{chart, terrain.NewRegions(chart), pointsOf(chart.Sites())}
}

// Points returns the sites' cells.
func (r *Roads) Points() []Point { return r.points }

// Neighbours joins each site to its nearest, and to those whose regions touch its own.
func (r *Roads) Neighbours(m *meter.Meter) ([]graph.Edge, error) {
	return withSkeleton(m, r, func() []graph.Edge {
		n := len(r.points)
		flood, maxTiles := terrain.NewFlood(r.chart), minTiles+int(r.chart.Area())/n
		edges := make([]graph.Edge, 0, roadsPerSite*n)
		for v := range int32(n) {
			var err error
			if edges, err = flood.AppendNearest(edges, v, roadsPerSite, maxTiles, m.Charge); err != nil {
				return nil
			}
		}
		return edges
	})
}

// Skeleton returns the edges between sites whose regions touch.
func (r *Roads) Skeleton(m *meter.Meter, p graph.Penalties) []graph.Edge {
	edges, err := r.regions.Borders(p, m.Charge)
	if err != nil {
		return nil
	}
	return edges
}

// SkeletonCost returns the work of Skeleton.
func (r *Roads) SkeletonCost() int64 { return r.chart.Area() * terrain.UnitsPerBorderCell }

// Ruler measures along the edges between neighbours.
func (*Roads) Ruler(neighbours graph.Graph) Ruler { return graph.NewExplorer(neighbours) }
