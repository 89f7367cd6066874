package tour

import (
	"math"

	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// This file is the Lin-Kernighan local search, with 3-opt steps. Remove one edge
// of the tour, which leaves a path from an anchor to a free end. Then take steps:
// each adds two edges and removes two, so that a path remains, with another free
// end. Go on while more has been removed than added (the gain criterion). As soon
// as an edge from the free end back to the anchor costs less than that gain, the
// tour has become shorter.

// maxSteps is how many steps one move may take.
const maxSteps = 25

// A step joins the free end to node a and frees a's neighbour b; then joins b
// to node c and frees c's neighbour d, which is the new free end.
type step struct {
	shape      shape
	a, b, c, d int32
	toA, toC   int32 // the lengths of the new edges
	gain       int64 // of the whole move up to here
}

// A shape says in which order a step's nodes lie on the path, from the anchor
// to the free end.
type shape uint8

const (
	shapeAB   shape = iota // half a step, which ends at b: a 2-opt move
	shapeABDC              // two reversals, the second inside the first
	shapeCDAB              // two reversals, the second round the first
	shapeBACD              // two stretches, each reversed in its place
	shapeBADC              // two stretches that change places
)

// improveFrom looks for a shorter tour without an edge at the anchor. If it
// finds one, that becomes the worker's segment list, and it returns the gain.
func (w *worker) improveFrom(anchor int32) int {
	var s location
	w.current.locate(w.tour, anchor, &s)
	for side, freeEnd := range [...]link{s.prev, s.next} {
		if freeEnd.length == fixed {
			continue
		}
		if side == 0 {
			w.open(anchor)
		} else {
			w.open(freeEnd.node)
			w.path.reverse()
		}
		if gain := w.chain(anchor, freeEnd.node, int64(freeEnd.length)); gain > 0 {
			return gain
		}
	}
	return 0
}

// open sets the worker's path to its current tour less the edge that leads to a
// node.
func (w *worker) open(node int32) {
	w.spare = append(w.spare[:0], w.current...)
	i := w.spare.cutBefore(w.tour, node)
	w.path = append(append(w.path[:0], w.spare[i:]...), w.spare[:i]...)
	w.path.join(0, junction{tabu: true})
}

// chain takes steps until one closes a shorter tour or none is left.
func (w *worker) chain(anchor, freeEnd int32, gain int64) int {
	w.touched = append(w.touched[:0], anchor, freeEnd)
	for range maxSteps {
		s, closing, found := w.bestStep(anchor, freeEnd, gain)
		if !found {
			break
		}
		w.take(&s)
		w.touched = append(w.touched, s.a, s.b, s.c, s.d)
		freeEnd, gain = s.d, s.gain
		if closing != none {
			w.path.join(0, junction{length: closing})
			w.current, w.path = w.path.coalesced(), w.current
			w.activate(w.touched...)
			return int(gain) - int(closing)
		}
	}
	return 0
}

// bestStep returns the first step after which an edge back to the anchor gives
// a shorter tour, and that edge's length. Failing that it returns the step with
// the most gain, and none. Gains are judged with the nodes' penalties.
func (w *worker) bestStep(anchor, freeEnd int32, gain int64) (best step, closing int32, found bool) {
	lists, path, r := w.lists, w.path, w.tour
	home := &lists[anchor]
	most := int64(math.MinInt64)
	var a, c location
	for _, toA := range lists[freeEnd].candidates[:lists[freeEnd].count] {
		gainA := gain - int64(toA.Length)
		if gainA*graph.Scale+home.penalty <= lists[toA.To].penalty || toA.To == anchor {
			continue
		}
		w.lookups++
		if path.locate(r, toA.To, &a); a.next.node == freeEnd {
			continue
		}
		for side, b := range [...]link{a.next, a.prev} {
			if b.tabu {
				continue
			}
			gainB, atB := gainA+int64(b.length), &lists[b.node]
			if side == 0 && int64(home.point.Distance(atB.point)) < gainB {
				if closing := w.oracle.Distance(anchor, b.node, int32(gainB)); int64(closing) < gainB {
					return step{shapeAB, toA.To, b.node, b.node, b.node, toA.Length, 0, gainB}, closing, true
				}
			}
			for _, toC := range atB.candidates[:atB.count] {
				gainC := gainB - int64(toC.Length)
				if gainC*graph.Scale+home.penalty <= lists[toC.To].penalty || toC.To == toA.To {
					continue
				}
				w.lookups++
				path.locate(r, toC.To, &c)
				var ends [2]link
				var shapes [2]shape
				count := 1
				switch {
				case side == 0 && c.rank > a.rank:
					ends[0], shapes[0] = c.prev, shapeABDC
				case side == 0:
					ends[0], shapes[0] = c.next, shapeCDAB
				case c.rank > a.rank:
					ends, shapes, count = [2]link{c.next, c.prev}, [2]shape{shapeBACD, shapeBADC}, 2
				default:
					continue
				}
				for i, d := range ends[:count] {
					if d.tabu || d.node == b.node {
						continue
					}
					gainD, atD := gainC+int64(d.length), &lists[d.node]
					if int64(home.point.Distance(atD.point)) < gainD {
						if closing := w.oracle.Distance(anchor, d.node, int32(gainD)); int64(closing) < gainD {
							return step{shapes[i], toA.To, b.node, toC.To, d.node, toA.Length, toC.Length, gainD}, closing, true
						}
					}
					if worth := gainD*graph.Scale + atD.penalty; worth > most && d.length != fixed {
						most, found = worth, true
						best = step{shapes[i], toA.To, b.node, toC.To, d.node, toA.Length, toC.Length, gainD}
					}
				}
			}
		}
	}
	return best, none, found
}

// take rearranges the path by a step.
func (w *worker) take(s *step) {
	toA, toC := junction{s.toA, true}, junction{s.toC, true}
	switch s.shape {
	case shapeAB:
		w.reverseFrom(s.b, toA)
	case shapeABDC, shapeCDAB:
		w.reverseFrom(s.b, toA)
		w.reverseFrom(s.d, toC)
	case shapeBACD:
		i, j := w.path.cutBefore(w.tour, s.a), w.path.cutBefore(w.tour, s.d)
		w.path[i:j].reverse()
		w.path[j:].reverse()
		w.path.join(i, toC)
		w.path.join(j, toA)
	case shapeBADC:
		i, j := w.path.cutBefore(w.tour, s.a), w.path.cutBefore(w.tour, s.c)
		w.path[i:j].reverse()
		w.path[j:].reverse()
		w.path[i:].reverse()
		w.path.join(i, toC)
		w.path.join(i+len(w.path)-j, toA)
	}
	w.path.join(0, junction{tabu: true})
}

// reverseFrom reverses the path from a node to its end, and joins it on again.
func (w *worker) reverseFrom(node int32, j junction) {
	i := w.path.cutBefore(w.tour, node)
	w.path[i:].reverse()
	w.path.join(i, j)
}
