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

// A candidateList holds the neighbours that a move may join a node to, with the
// node's point and penalty. It fills one cache line.
type candidateList struct {
	candidates [MaxCandidates]graph.Arc // the likeliest first
	count      int32
	point      space.Point
	penalty    int64 // half of the ascent's, which steers the search best
}

// newCandidateLists picks each node's candidates from a connected graph. It returns
// nil if it gives up because of the meter's error.
func newCandidateLists(m *meter.Meter, points []space.Point, oracle space.Oracle, edges []graph.Edge, p graph.Penalties) []candidateList {
	type rated struct {
		graph.Arc
		alpha int64
	}
	nearness := bound.NewAlphaNearness(edges, p)
	if m.Charge(int64(len(edges))) != nil {
		return nil
	}
	g := graph.New(len(points), edges)
	lists := make([]candidateList, len(points))
	var arcs []rated
	for v := range int32(len(points)) {
		arcs = arcs[:0]
		for _, a := range g.Arcs(v) {
			arcs = append(arcs, rated{a, nearness.Alpha(graph.Edge{A: v, B: a.To, Length: a.Length})})
		}
		slices.SortStableFunc(arcs, func(a, b rated) int {
			return cmp.Or(cmp.Compare(a.alpha, b.alpha), cmp.Compare(a.Length, b.Length))
		})
		lists[v] = candidateList{count: int32(min(len(arcs), MaxCandidates)), point: points[v], penalty: p[v] / 2}
		for i := range lists[v].count {
			// The search needs one length for each pair, and so takes all from the distance oracle.
			to := arcs[i].To
			lists[v].candidates[i] = graph.Arc{To: to, Length: oracle.Distance(v, to, unlimited)}
		}
		if m.Charge(3*int64(len(arcs))+oracle.TakeWork()) != nil {
			return nil
		}
	}
	return lists
}
