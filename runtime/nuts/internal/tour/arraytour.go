package tour

import (
	"math"
	"slices"

	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
	"github.com/gridlang/gridlang/runtime/nuts/internal/space"
)

// fixed stands for the length of the edge that a tour must keep. Removing it
// would lose more than any move can gain, so no move needs to know of it.
const fixed = -1 << 30

// unlimited is the limit that makes a distance oracle measure any distance.
const unlimited = math.MaxInt32

// An arrayTour is a tour in the array representation: the nodes in order, wrapping
// round, and the place of each.
type arrayTour struct {
	entries []entry
	place   []int32 // of each node among the entries
	length  int
	spare   []entry
}

// An entry is a node with the length of the edge to the next node.
type entry struct{ node, nextLength int32 }

// newArrayTour measures a tour. It returns nil if there is no order, if the tour is
// longer than the limit, or if it gives up because of the meter's error.
func newArrayTour(m *meter.Meter, order []int32, oracle space.Oracle, forced bool, limit int) *arrayTour {
	if order == nil {
		return nil
	}
	r := &arrayTour{entries: make([]entry, len(order)), place: make([]int32, len(order))}
	for i, v := range order {
		next := order[(i+1)%len(order)]
		r.entries[i], r.place[v] = entry{v, fixed}, int32(i)
		if !forced || v+next != 1 {
			r.entries[i].nextLength = oracle.Distance(v, next, unlimited)
			r.length += int(r.entries[i].nextLength)
		}
		if m.Charge(1+oracle.TakeWork()) != nil || r.length > limit {
			return nil
		}
	}
	return r
}

func (r *arrayTour) copyFrom(other *arrayTour) {
	r.entries = append(r.entries[:0], other.entries...)
	r.place = append(r.place[:0], other.place...)
	r.length = other.length
}

func (r *arrayTour) after(place int32) int32 {
	if int(place) == len(r.entries)-1 {
		return 0
	}
	return place + 1
}

func (r *arrayTour) before(place int32) int32 {
	if place == 0 {
		return int32(len(r.entries) - 1)
	}
	return place - 1
}

// edges lists the tour's edges but for the fixed one.
func (r *arrayTour) edges() []graph.Edge {
	edges := make([]graph.Edge, 0, len(r.entries))
	for place, s := range r.entries {
		if s.nextLength != fixed {
			edges = append(edges, graph.Edge{A: s.node, B: r.entries[r.after(int32(place))].node, Length: s.nextLength})
		}
	}
	return edges
}

// order lists the nodes from node 0, in the direction that puts node 1 last if
// the two are neighbours.
func (r *arrayTour) order() []int {
	order := make([]int, len(r.entries))
	for i, place := 0, r.place[0]; i < len(order); i, place = i+1, r.after(place) {
		order[i] = int(r.entries[place].node)
	}
	if order[1] == 1 {
		slices.Reverse(order[1:])
	}
	return order
}

// whole returns the array tour as a segment list of one segment, in d's memory.
func (r *arrayTour) whole(d segmentList) segmentList {
	last := int32(len(r.entries) - 1)
	closing := junction{length: r.entries[last].nextLength}
	return append(d[:0], segment{first: 0, last: last, in: closing, out: closing})
}

// apply rewrites the array to be the tour that a segment list describes, which is
// shorter by gain. The longest segment stays where it is. It returns how many
// entries moved.
func (r *arrayTour) apply(d segmentList, gain int) (moved int) {
	r.length -= gain
	longest := 0
	for i := range d {
		if d[i].size() > d[longest].size() {
			longest = i
		}
	}
	if d[longest].first > d[longest].last {
		d.reverse()
		longest = len(d) - 1 - longest
	}
	// Read all that moves before writing any of it.
	r.spare = r.spare[:0]
	r.layOut(d, longest, func(p segment, to int32) {
		if p.staysAt(to) {
			return
		}
		if p.first <= p.last {
			r.spare = append(r.spare, r.entries[p.first:p.last+1]...)
			return
		}
		for i := p.first; i > p.last; i-- {
			r.spare = append(r.spare, entry{r.entries[i].node, r.entries[i-1].nextLength})
		}
		r.spare = append(r.spare, r.entries[p.last])
	})
	r.layOut(d, longest, func(p segment, to int32) {
		if p.staysAt(to) {
			r.entries[p.last].nextLength = p.out.length
			return
		}
		entries := r.spare[moved : moved+int(p.size())]
		entries[len(entries)-1].nextLength = p.out.length
		moved += len(entries)
		fitted := r.write(entries, to)
		r.write(entries[fitted:], 0)
	})
	return moved
}

// layOut visits the segments from d[start] round, each with the place it will start at.
func (r *arrayTour) layOut(d segmentList, start int, visit func(p segment, to int32)) {
	to := d[start].first
	for i := range d {
		p := d[(start+i)%len(d)]
		visit(p, to)
		to = (to + p.size()) % int32(len(r.entries))
	}
}

// write stores as many entries as fit before the array's end, and returns how many.
func (r *arrayTour) write(entries []entry, to int32) int {
	fitted := copy(r.entries[to:], entries)
	place := r.place
	for i, s := range entries[:fitted] {
		place[s.node] = to + int32(i)
	}
	return fitted
}
