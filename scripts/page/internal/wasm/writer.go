package wasm

import (
	"maps"
	"math"
	"slices"
)

// region is one segment, or some among which control can go round.
type region struct {
	head     *segment // where it is entered as a rule
	segments map[*segment]bool
	isLoop   bool
}

// label is an open block, whose end leads to a region, or the open loop of one.
type label struct {
	*region
	isLoop bool
}

// writer lays a function's segments out anew.
//
// Regions that follow each other stand in nested blocks, so a br reaches any later one.
// A region with a cycle is a loop; without the jumps to its head, its body falls into
// regions again. A loop that is entered elsewhere too, as when a goroutine resumes in it,
// starts with a table. Local 0 then holds the address wanted, and is 0 for the head.
type writer struct {
	out    []byte
	table  []*segment
	labels []label // the innermost last
}

func (w *writer) function(f *function) {
	w.table = f.table
	whole := &region{head: f.segments[0], segments: map[*segment]bool{}, isLoop: true}
	for _, s := range f.segments {
		whole.segments[s] = true
	}
	w.copy(f.head)
	w.body(whole)
	w.copy(f.tail)
}

func (w *writer) copy(code []instruction) {
	for _, in := range code {
		w.out = append(w.out, in.bytes...)
	}
}

// body writes what stands between a region's loop and its end.
func (w *writer) body(loop *region) {
	w.labels = append(w.labels, label{loop, true})
	parts := loop.parts()
	for _, part := range slices.Backward(parts[1:]) {
		w.out, w.labels = append(w.out, opBlock, noResult), append(w.labels, label{part, false})
	}
	w.dispatch(loop)
	for i, part := range parts {
		if i > 0 {
			w.out, w.labels = append(w.out, opEnd), w.labels[:len(w.labels)-1]
		}
		if part.isLoop {
			w.out = append(w.out, opLoop, noResult)
			w.body(part)
			w.out = append(w.out, opEnd)
		} else {
			w.segment(part.head)
		}
	}
	w.labels = w.labels[:len(w.labels)-1]
}

// dispatch writes a loop's table, if it needs one. Any address that cannot be meant traps.
func (w *writer) dispatch(loop *region) {
	const trap, head, first = 0, 1, 2 // the labels within the if
	ways := map[*segment]int{loop.head: head}
	for s := range loop.segments {
		if s != loop.head && (s.isResumed || loop.isEnteredAt(s)) {
			ways[s] = first + w.depthOf(s)
		}
	}
	if len(ways) == 1 {
		return
	}
	least, most := len(w.table), 0
	for address, s := range w.table {
		if ways[s] != trap {
			least, most = min(least, address), address
		}
	}
	w.out = append(w.out, opLocalGet, 0, opIf, noResult, opBlock, noResult, opLocalGet, 0)
	w.out = appendNumber(append(appendConstant(w.out, least), opI32Sub, opBrTable), most+1-least)
	for _, s := range w.table[least : most+1] {
		w.out = appendNumber(w.out, ways[s])
	}
	// Go's own table ends on its default, which stands for all addresses from there on.
	otherwise := trap
	if most == len(w.table)-1 {
		otherwise = ways[w.table[most]]
	}
	w.out = append(appendNumber(w.out, otherwise), opEnd, opUnreachable, opEnd)
}

// depthOf returns how many labels lie within the one that leads to a segment.
func (w *writer) depthOf(s *segment) int {
	for i, l := range slices.Backward(w.labels) {
		if l.head == s || !l.isLoop && l.segments[s] {
			return len(w.labels) - 1 - i
		}
	}
	panic("a jump leads backwards to no loop")
}

func (w *writer) segment(s *segment) {
	for i, step := range s.steps {
		switch {
		case step.target != nil:
			w.jump(step, i == len(s.steps)-1)
		case step.beyond > 0:
			w.out = appendNumber(append(w.out, step.op), step.depth+len(w.labels)-1+step.beyond)
		default:
			w.out = append(w.out, step.bytes...)
		}
	}
}

func (w *writer) jump(jump step, isLast bool) {
	depth := w.depthOf(jump.target)
	to := w.labels[len(w.labels)-1-depth]
	if to.region.isLoop {
		address := jump.target.address
		if jump.target == to.head {
			address = 0
		}
		w.out = append(appendConstant(w.out, address), opLocalSet, 0)
	}
	if runsOn := isLast && depth == 0 && !to.isLoop; !runsOn {
		w.out = appendNumber(append(w.out, opBr), jump.depth+depth)
	}
}

// isEnteredAt reports whether a jump from outside the region leads to one of its segments.
func (r *region) isEnteredAt(s *segment) bool {
	return slices.ContainsFunc(s.previous, func(from *segment) bool { return !r.segments[from] })
}

// parts returns the strongly connected components that a loop has without the jumps to its head,
// by Tarjan's algorithm. The head is the first, and no jump leads to an earlier one.
func (r *region) parts() (parts []*region) {
	const placed = math.MaxInt
	var stack []*segment
	low := map[*segment]int{}
	var visit func(*segment)
	visit = func(s *segment) {
		place := len(stack)
		stack, low[s] = append(stack, s), place
		for _, next := range s.next {
			if next == r.head || !r.segments[next] {
				continue
			}
			if _, seen := low[next]; !seen {
				visit(next)
			}
			low[s] = min(low[s], low[next])
		}
		if low[s] < place {
			return
		}
		parts = append(parts, regionOf(stack[place:], s != r.head && slices.Contains(s.next, s)))
		for _, member := range stack[place:] {
			low[member] = placed
		}
		stack = stack[:place]
	}
	// From the last segment to the first, so that code without cycles keeps its order.
	for _, s := range slices.Backward(slices.SortedFunc(maps.Keys(r.segments), byNumber)) {
		if _, seen := low[s]; !seen && s != r.head {
			visit(s)
		}
	}
	visit(r.head)
	slices.Reverse(parts)
	return parts
}

func byNumber(a, b *segment) int { return a.number - b.number }

func regionOf(members []*segment, jumpsToItself bool) *region {
	members = slices.SortedFunc(slices.Values(members), byNumber)
	r := &region{segments: map[*segment]bool{}, isLoop: jumpsToItself || len(members) > 1}
	for _, s := range members {
		r.segments[s] = true
	}
	r.head = members[max(0, slices.IndexFunc(members, r.isEnteredAt))]
	return r
}
