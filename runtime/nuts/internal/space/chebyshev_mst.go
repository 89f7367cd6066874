package space

import (
	"math"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// This file finds the lightest spanning tree over all pairs of points without
// trying all pairs. It is Borůvka's method: each component of the growing forest
// takes its lightest edge to another component. The k-d tree finds that edge. It
// skips a box that lies wholly in the asking component, or that is too far away even
// if its least penalty stood on its nearest cell.

// mixed stands for the component of a box whose sites lie in several.
const mixed = -1

type boruvka struct {
	kdTree
	penalties    graph.Penalties
	minPenalty   []int64 // by box
	boxComponent []int32
	component    []int32 // by site
	lightest     []graph.Edge
	weight       []int64 // of lightest; both are by component
	visits       int64
}

// MSTEdges returns the lightest spanning tree.
func (o *Chebyshev) MSTEdges(m *meter.Meter, p graph.Penalties) []graph.Edge {
	n, boxes := len(p), len(o.tree.boxes)
	f := boruvka{
		kdTree: o.tree, penalties: p, minPenalty: make([]int64, boxes), boxComponent: make([]int32, boxes),
		component: make([]int32, n), lightest: make([]graph.Edge, n), weight: make([]int64, n),
	}
	sets := graph.NewUnionFind(n)
	tree := make([]graph.Edge, 0, n)
	for len(tree) < n-1 {
		for v := range int32(n) {
			f.component[v], f.weight[v] = sets.Find(v), math.MaxInt64
		}
		f.summarize(1)
		for v := range int32(n) {
			f.search(1, v)
			if v%sitesPerCharge == 0 {
				if m.Charge(f.visits) != nil {
					return nil
				}
				f.visits = 0
			}
		}
		// Edges that would close a cycle all weigh the same, so any may be left out.
		for v, e := range f.lightest {
			if f.component[v] == int32(v) && sets.Union(e.A, e.B) {
				tree = append(tree, e)
			}
		}
	}
	return tree
}

// MSTCost returns the work of MSTEdges on evenly spread points.
func (o *Chebyshev) MSTCost() int64 { return 100 * int64(len(o.tree.points)) }

// summarize works out, for box i and all inside it, the least penalty and the
// component that all its sites share, if any.
func (f *boruvka) summarize(i int) {
	b := &f.boxes[i]
	least, component := int64(math.MaxInt64), f.component[b.sites[0]]
	include := func(penalty int64, itsComponent int32) {
		if least = min(least, penalty); itsComponent != component {
			component = mixed
		}
	}
	if b.isLeaf() {
		for _, v := range b.sites {
			include(f.penalties[v], f.component[v])
		}
	} else {
		for half := 2 * i; half <= 2*i+1; half++ {
			f.summarize(half)
			include(f.minPenalty[half], f.boxComponent[half])
		}
	}
	f.minPenalty[i], f.boxComponent[i] = least, component
}

// search looks in box i for a lighter edge out of the component that site a is in.
func (f *boruvka) search(i int, a int32) {
	b, p, component := &f.boxes[i], f.points[a], f.component[a]
	if f.boxComponent[i] == component || int64(b.distance(p))*graph.Scale+f.penalties[a]+f.minPenalty[i] >= f.weight[component] {
		return
	}
	f.visits++
	if !b.isLeaf() {
		near, far := f.halves(i, p)
		f.search(near, a)
		f.search(far, a)
		return
	}
	for _, v := range b.sites {
		e := graph.Edge{A: a, B: v, Length: p.Distance(f.points[v])}
		if w := f.penalties.Weight(e); w < f.weight[component] && f.component[v] != component {
			f.lightest[component], f.weight[component] = e, w
		}
	}
}
