package space

import (
	"math"
	"slices"
)

// A k-d tree halves a set of points across its longer side, again and again. A
// search for near points skips every box that is too far away to matter.

const boxSize = 8

// A box is a node of the tree. The halves of box i are boxes 2i and 2i+1.
type box struct {
	low, high Point   // the corners
	sites     []int32 // all that lie inside
}

func (b *box) isLeaf() bool { return len(b.sites) <= boxSize }

// distance returns a king's moves from p to the nearest cell of the box.
func (b *box) distance(p Point) int32 {
	return max(0, int32(b.low.Row-p.Row), int32(p.Row-b.high.Row), int32(b.low.Col-p.Col), int32(p.Col-b.high.Col))
}

type kdTree struct {
	points []Point
	boxes  []box // the root is box 1
}

func newKDTree(points []Point) kdTree {
	leaves := 1
	for leaves*boxSize < len(points) {
		leaves *= 2
	}
	t := kdTree{points, make([]box, 2*leaves)}
	sites := make([]int32, len(points))
	for v := range sites {
		sites[v] = int32(v)
	}
	t.build(1, sites, make([]int64, len(points)))
	return t
}

func (t kdTree) build(i int, sites []int32, scratch []int64) {
	b := &t.boxes[i]
	*b = box{low: Point{math.MaxInt16, math.MaxInt16}, sites: sites}
	for _, v := range sites {
		p := t.points[v]
		b.low = Point{min(b.low.Row, p.Row), min(b.low.Col, p.Col)}
		b.high = Point{max(b.high.Row, p.Row), max(b.high.Col, p.Col)}
	}
	if b.isLeaf() {
		return
	}
	keys, tall := scratch[:len(sites)], b.high.Row-b.low.Row > b.high.Col-b.low.Col
	for j, v := range sites {
		along := t.points[v].Col
		if tall {
			along = t.points[v].Row
		}
		keys[j] = int64(along)<<32 | int64(v)
	}
	slices.Sort(keys)
	for j, key := range keys {
		sites[j] = int32(key)
	}
	t.build(2*i, sites[:len(sites)/2], scratch)
	t.build(2*i+1, sites[len(sites)/2:], scratch)
}

// halves returns the halves of box i, the one nearer to p first.
func (t kdTree) halves(i int, p Point) (near, far int) {
	if t.boxes[2*i+1].distance(p) < t.boxes[2*i].distance(p) {
		return 2*i + 1, 2 * i
	}
	return 2 * i, 2*i + 1
}
