package tour

import (
	"cmp"
	"slices"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/bound"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
)

// MaxCandidates is how many new edges a move may try at a node.
const MaxCandidates = 6

// A guide is what the search knows of one node. It fills one cache line.
type guide struct {
	candidates [MaxCandidates]graph.Arc // the likeliest first
	count      int32
	point      space.Point
	penalty    int64 // half of the ascent's, which steers the search best
}

// newGuides picks each node's candidates from a connected graph. It returns
// nil if it gives up because of the meter's error.
func newGuides(m *meter.Meter, points []space.Point, ruler space.Ruler, edges []graph.Edge, p graph.Penalties) []guide {
	type rated struct {
		graph.Arc
		alpha int64
	}
	nearness := bound.NewNearness(edges, p)
	if m.Charge(int64(len(edges))) != nil {
		return nil
	}
	g := graph.New(len(points), edges)
	guides := make([]guide, len(points))
	var arcs []rated
	for v := range int32(len(points)) {
		arcs = arcs[:0]
		for _, a := range g.Arcs(v) {
			arcs = append(arcs, rated{a, nearness.Alpha(graph.Edge{A: v, B: a.To, Length: a.Length})})
		}
		slices.SortStableFunc(arcs, func(a, b rated) int {
			return cmp.Or(cmp.Compare(a.alpha, b.alpha), cmp.Compare(a.Length, b.Length))
		})
		guides[v] = guide{count: int32(min(len(arcs), MaxCandidates)), point: points[v], penalty: p[v] / 2}
		for i := range guides[v].count {
			// The search needs one length for each pair, and so takes all from the ruler.
			to := arcs[i].To
			guides[v].candidates[i] = graph.Arc{To: to, Length: ruler.Distance(v, to, unlimited)}
		}
		if m.Charge(3*int64(len(arcs))+ruler.TakeWork()) != nil {
			return nil
		}
	}
	return guides
}
