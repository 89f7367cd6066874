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

// unlimited is the limit that makes a ruler measure any distance.
const unlimited = math.MaxInt32

// A ring is a tour, kept as an array that wraps round.
type ring struct {
	stops  []stop
	place  []int32 // of each node among the stops
	length int
	spare  []stop
}

// A stop is a node with the length of the edge to the next stop.
type stop struct{ node, onward int32 }

// newRing measures a tour. It returns nil if there is no order, if the tour is
// longer than the limit, or if it gives up because of the meter's error.
func newRing(m *meter.Meter, order []int32, ruler space.Ruler, forced bool, limit int) *ring {
	if order == nil {
		return nil
	}
	r := &ring{stops: make([]stop, len(order)), place: make([]int32, len(order))}
	for i, v := range order {
		next := order[(i+1)%len(order)]
		r.stops[i], r.place[v] = stop{v, fixed}, int32(i)
		if !forced || v+next != 1 {
			r.stops[i].onward = ruler.Distance(v, next, unlimited)
			r.length += int(r.stops[i].onward)
		}
		if m.Charge(1+ruler.TakeWork()) != nil || r.length > limit {
			return nil
		}
	}
	return r
}

func (r *ring) copyFrom(other *ring) {
	r.stops = append(r.stops[:0], other.stops...)
	r.place = append(r.place[:0], other.place...)
	r.length = other.length
}

func (r *ring) after(place int32) int32 {
	if int(place) == len(r.stops)-1 {
		return 0
	}
	return place + 1
}

func (r *ring) before(place int32) int32 {
	if place == 0 {
		return int32(len(r.stops) - 1)
	}
	return place - 1
}

// edges lists the tour's edges but for the fixed one.
func (r *ring) edges() []graph.Edge {
	edges := make([]graph.Edge, 0, len(r.stops))
	for place, s := range r.stops {
		if s.onward != fixed {
			edges = append(edges, graph.Edge{A: s.node, B: r.stops[r.after(int32(place))].node, Length: s.onward})
		}
	}
	return edges
}

// order lists the nodes from node 0, in the direction that puts node 1 last if
// the two are neighbours.
func (r *ring) order() []int {
	order := make([]int, len(r.stops))
	for i, place := 0, r.place[0]; i < len(order); i, place = i+1, r.after(place) {
		order[i] = int(r.stops[place].node)
	}
	if order[1] == 1 {
		slices.Reverse(order[1:])
	}
	return order
}

// whole returns the ring as a draft of one piece, in d's memory.
func (r *ring) whole(d draft) draft {
	last := int32(len(r.stops) - 1)
	closing := joint{length: r.stops[last].onward}
	return append(d[:0], piece{first: 0, last: last, in: closing, out: closing})
}

// adopt makes the ring the tour that a draft describes, which is shorter by
// gain. The longest piece stays where it is. It returns how many stops moved.
func (r *ring) adopt(d draft, gain int) (moved int) {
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
	r.layOut(d, longest, func(p piece, to int32) {
		if p.staysAt(to) {
			return
		}
		if p.first <= p.last {
			r.spare = append(r.spare, r.stops[p.first:p.last+1]...)
			return
		}
		for i := p.first; i > p.last; i-- {
			r.spare = append(r.spare, stop{r.stops[i].node, r.stops[i-1].onward})
		}
		r.spare = append(r.spare, r.stops[p.last])
	})
	r.layOut(d, longest, func(p piece, to int32) {
		if p.staysAt(to) {
			r.stops[p.last].onward = p.out.length
			return
		}
		stops := r.spare[moved : moved+int(p.size())]
		stops[len(stops)-1].onward = p.out.length
		moved += len(stops)
		fitted := r.write(stops, to)
		r.write(stops[fitted:], 0)
	})
	return moved
}

// layOut visits the pieces from d[start] round, each with the place it will start at.
func (r *ring) layOut(d draft, start int, visit func(p piece, to int32)) {
	to := d[start].first
	for i := range d {
		p := d[(start+i)%len(d)]
		visit(p, to)
		to = (to + p.size()) % int32(len(r.stops))
	}
}

// write stores as many stops as fit before the array's end, and returns how many.
func (r *ring) write(stops []stop, to int32) int {
	fitted := copy(r.stops[to:], stops)
	place := r.place
	for i, s := range stops[:fitted] {
		place[s.node] = to + int32(i)
	}
	return fitted
}
