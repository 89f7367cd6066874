package space

import "github.com/gridlang/gridlang/runtime/nuts/internal/graph"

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
	rows, cols := make([]int64, len(points)), make([]int64, len(points))
	for v, p := range points {
		rows[v], cols[v] = int64(p.Row), int64(p.Col)
	}
	t.build(1, graph.ArgSort(rows), graph.ArgSort(cols), make([]int32, len(points)))
	return t
}

// build makes box i of some sites, which it is given in two orders.
func (t kdTree) build(i int, byRow, byCol, scratch []int32) {
	n, b := len(byRow), &t.boxes[i]
	*b = box{
		low:   Point{t.points[byRow[0]].Row, t.points[byCol[0]].Col},
		high:  Point{t.points[byRow[n-1]].Row, t.points[byCol[n-1]].Col},
		sites: byRow,
	}
	if b.isLeaf() {
		return
	}
	if b.high.Row-b.low.Row > b.high.Col-b.low.Col {
		split(byCol, byRow[n/2], scratch, func(v int32) int16 { return t.points[v].Row })
	} else {
		split(byRow, byCol[n/2], scratch, func(v int32) int16 { return t.points[v].Col })
	}
	t.build(2*i, byRow[:n/2], byCol[:n/2], scratch)
	t.build(2*i+1, byRow[n/2:], byCol[n/2:], scratch)
}

// split moves to the front the sites that rank before the median along an axis,
// and keeps the order within each half.
func split(sites []int32, median int32, scratch []int32, along func(int32) int16) {
	low, high, middle := sites[:0], scratch[:0], along(median)
	for _, v := range sites {
		if at := along(v); at < middle || at == middle && v < median {
			low = append(low, v)
		} else {
			high = append(high, v)
		}
	}
	copy(sites[len(low):], high)
}

// halves returns the halves of box i, the one nearer to p first.
func (t kdTree) halves(i int, p Point) (near, far int) {
	if t.boxes[2*i+1].distance(p) < t.boxes[2*i].distance(p) {
		return 2*i + 1, 2 * i
	}
	return 2 * i, 2*i + 1
}
