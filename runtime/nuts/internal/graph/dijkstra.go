package graph

import "math"

// This file is Dijkstra's algorithm in a form that can be paused: it settles the
// nodes in order of their distance, and goes only as far as it is asked to.

// unitsPerVisit is the work of meeting one node.
const unitsPerVisit = 6

const unseen = math.MaxInt32

// Dijkstra finds shortest paths from one node at a time.
type Dijkstra struct {
	graph    Graph
	distance []int32
	seen     []int32
	heap     []int64 // distance<<32 | node; the standard heap would box each entry
	visits   int64
}

// NewDijkstra returns a search of a graph.
func NewDijkstra(g Graph) *Dijkstra {
	x := &Dijkstra{graph: g, distance: make([]int32, g.Len())}
	for v := range x.distance {
		x.distance[v] = unseen
	}
	return x
}

// Start begins anew from a node.
func (x *Dijkstra) Start(from int32) {
	for _, v := range x.seen {
		x.distance[v] = unseen
	}
	x.seen, x.heap = x.seen[:0], x.heap[:0]
	x.push(from, 0)
}

// Next returns the nearest node that it has not yet returned, or false if there is none.
func (x *Dijkstra) Next() (int32, bool) {
	for len(x.heap) > 0 {
		v, distance := x.pop()
		if distance != x.distance[v] {
			continue
		}
		x.visits++
		for _, a := range x.graph.Arcs(v) {
			if distance+a.Length < x.distance[a.To] {
				x.push(a.To, distance+a.Length)
			}
		}
		return v, true
	}
	return 0, false
}

// Distance returns the distance between two nodes, or some number of at least
// limit if it is that far. Calls that share their first node share their work.
func (x *Dijkstra) Distance(from, to, limit int32) int32 {
	if len(x.seen) == 0 || x.seen[0] != from {
		x.Start(from)
	}
	for len(x.heap) > 0 && int32(x.heap[0]>>32)+1 < min(limit, x.distance[to]) {
		x.Next()
	}
	return x.distance[to]
}

// TakeWork returns the units of work done since it was last called.
func (x *Dijkstra) TakeWork() int64 {
	work := x.visits * unitsPerVisit
	x.visits = 0
	return work
}

func (x *Dijkstra) push(v, distance int32) {
	if x.distance[v] == unseen {
		x.seen = append(x.seen, v)
	}
	x.distance[v] = distance
	entry := int64(distance)<<32 | int64(v)
	i := len(x.heap)
	x.heap = append(x.heap, entry)
	for ; i > 0 && x.heap[(i-1)/2] > entry; i = (i - 1) / 2 {
		x.heap[i] = x.heap[(i-1)/2]
	}
	x.heap[i] = entry
}

func (x *Dijkstra) pop() (v, distance int32) {
	heap := x.heap
	n := len(heap) - 1
	top, last := heap[0], heap[n]
	i := 0
	for child := 1; child < n; child = 2*i + 1 {
		if heap[child+1] < heap[child] {
			child++
		}
		if heap[child] >= last {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], x.heap = last, heap[:n]
	return int32(top), int32(top >> 32)
}
