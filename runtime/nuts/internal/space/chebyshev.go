package space

import (
	"math"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	// perQuadrant is how many neighbours a site gets in each of the four
	// quadrants round it. The nearest overall would all lie in its own cluster.
	perQuadrant = 3

	// sitesPerCharge is how many searches are made between looks at the meter.
	sitesPerCharge = 1024
)

// Chebyshev is the space of a board without walls, where a distance is a king's moves.
type Chebyshev struct{ tree kdTree }

// NewChebyshev returns the space of sites on distinct cells.
func NewChebyshev(sites []world.Cell) *Chebyshev { return &Chebyshev{newKDTree(pointsOf(sites))} }

// Points returns the sites' cells.
func (o *Chebyshev) Points() []Point { return o.tree.points }

// Oracle returns the space itself.
func (o *Chebyshev) Oracle(graph.Graph) Oracle { return o }

// Distance returns a king's moves between two sites.
func (o *Chebyshev) Distance(from, to, _ int32) int32 {
	return o.tree.points[from].Distance(o.tree.points[to])
}

// TakeWork returns 0: measuring is too quick to count.
func (*Chebyshev) TakeWork() int64 { return 0 }

// Neighbours joins each site to the nearest in each quadrant, and adds a spanning tree.
func (o *Chebyshev) Neighbours(m *meter.Meter) ([]graph.Edge, error) {
	return withMST(m, o, func() []graph.Edge { return o.nearest(m) })
}

func (o *Chebyshev) nearest(m *meter.Meter) []graph.Edge {
	const far = math.MaxInt16
	edges := make([]graph.Edge, 0, (4*perQuadrant+1)*len(o.tree.points))
	q := quadrantSearch{kdTree: o.tree}
	for v, p := range o.tree.points {
		for _, quadrant := range [...]box{
			{low: Point{p.Row, p.Col + 1}, high: Point{far, far}},
			{low: Point{p.Row + 1, 0}, high: Point{far, p.Col}},
			{low: Point{0, 0}, high: Point{p.Row, p.Col - 1}},
			{low: Point{0, p.Col}, high: Point{p.Row - 1, far}},
		} {
			q.from, q.quadrant, q.found = int32(v), quadrant, q.found[:0]
			q.search(1)
			edges = append(edges, q.found...)
		}
		if v%sitesPerCharge == 0 {
			if m.Charge(q.visits) != nil {
				return nil
			}
			q.visits = 0
		}
	}
	return edges
}

type quadrantSearch struct {
	kdTree
	from     int32
	quadrant box
	found    []graph.Edge
	visits   int64
}

func (q *quadrantSearch) search(i int) {
	b, p := &q.boxes[i], q.points[q.from]
	if b.high.Row < q.quadrant.low.Row || b.low.Row > q.quadrant.high.Row ||
		b.high.Col < q.quadrant.low.Col || b.low.Col > q.quadrant.high.Col ||
		len(q.found) == perQuadrant && b.distance(p) >= q.found[perQuadrant-1].Length {
		return
	}
	q.visits++
	if !b.isLeaf() {
		near, far := q.halves(i, p)
		q.search(near)
		q.search(far)
		return
	}
	for _, v := range b.sites {
		if q.quadrant.distance(q.points[v]) == 0 {
			q.found = keepShortest(q.found, graph.Edge{A: q.from, B: v, Length: p.Distance(q.points[v])}, perQuadrant)
		}
	}
}
