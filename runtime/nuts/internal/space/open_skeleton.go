package space

import (
	"math"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// This file finds the lightest spanning tree over all pairs of points without
// trying all pairs. It is Borůvka's method: each part of the growing forest
// takes its lightest edge to another part. The k-d tree finds that edge. It
// skips a box that lies wholly in the asking part, or that is too far away even
// if its least penalty stood on its nearest cell.

// mixed stands for the part of a box whose sites lie in several.
const mixed = -1

type forest struct {
	kdTree
	penalties    graph.Penalties
	leastPenalty []int64 // by box
	boxPart      []int32
	part         []int32 // by site
	lightest     []graph.Edge
	weight       []int64 // of lightest; both are by part
	visits       int64
}

// Skeleton returns the lightest spanning tree.
func (o *Open) Skeleton(m *meter.Meter, p graph.Penalties) []graph.Edge {
	n, boxes := len(p), len(o.tree.boxes)
	f := forest{
		kdTree: o.tree, penalties: p, leastPenalty: make([]int64, boxes), boxPart: make([]int32, boxes),
		part: make([]int32, n), lightest: make([]graph.Edge, n), weight: make([]int64, n),
	}
	sets := graph.NewSets(n)
	tree := make([]graph.Edge, 0, n)
	for len(tree) < n-1 {
		for v := range int32(n) {
			f.part[v], f.weight[v] = sets.Find(v), math.MaxInt64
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
			if f.part[v] == int32(v) && sets.Merge(e.A, e.B) {
				tree = append(tree, e)
			}
		}
	}
	return tree
}

// SkeletonCost returns the work of Skeleton on evenly spread points.
func (o *Open) SkeletonCost() int64 { return 100 * int64(len(o.tree.points)) }

func (f *forest) summarize(i int) {
	b := &f.boxes[i]
	least, part := int64(math.MaxInt64), f.part[b.sites[0]]
	include := func(penalty int64, itsPart int32) {
		if least = min(least, penalty); itsPart != part {
			part = mixed
		}
	}
	if b.isLeaf() {
		for _, v := range b.sites {
			include(f.penalties[v], f.part[v])
		}
	} else {
		for half := 2 * i; half <= 2*i+1; half++ {
			f.summarize(half)
			include(f.leastPenalty[half], f.boxPart[half])
		}
	}
	f.leastPenalty[i], f.boxPart[i] = least, part
}

// search looks in box i for a lighter edge out of the part that site a is in.
func (f *forest) search(i int, a int32) {
	b, p, part := &f.boxes[i], f.points[a], f.part[a]
	if f.boxPart[i] == part || int64(b.distance(p))*graph.Scale+f.penalties[a]+f.leastPenalty[i] >= f.weight[part] {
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
		if w := f.penalties.Weight(e); w < f.weight[part] && f.part[v] != part {
			f.lightest[part], f.weight[part] = e, w
		}
	}
}
