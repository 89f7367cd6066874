package tour

import "slices"

// This file lets two workers improve one tour. Each kicks a copy of its own for
// a short while, and one writes down its changes as edges removed and added.
// They are then replayed on the other's copy. A change is dropped if an edge
// that it removes is already gone, or if it would now split the tour in two.

// A changeLog lists changes to an array tour.
type changeLog struct {
	changes []change
	ends    []endpoint
}

// A change gains so much by joining pairs of ends: the next so many in the change log.
type change struct{ ends, gain int }

// An endpoint is a node that loses the edge to one neighbour, and gets a new one.
type endpoint struct{ node, lost, newLength int32 }

func (j *changeLog) record(r *arrayTour, d segmentList, gain int) {
	endAt := func(place int32, upper bool, length int32) endpoint {
		lost := r.before(place)
		if upper {
			lost = r.after(place)
		}
		return endpoint{r.entries[place].node, r.entries[lost].node, length}
	}
	for i, p := range d {
		next := d[(i+1)%len(d)]
		j.ends = append(j.ends,
			endAt(p.last, p.first <= p.last, p.out.length),
			endAt(next.first, next.first > next.last, p.out.length))
	}
	j.changes = append(j.changes, change{2 * len(d), gain})
}

// replay makes on an array tour those changes that still fit, and empties the
// change log. It returns how many entries moved.
func (j *changeLog) replay(r *arrayTour) (moved int) {
	ends := j.ends
	for _, c := range j.changes {
		if d, ok := reconnect(r, ends[:c.ends]); ok {
			moved += r.apply(d, c.gain)
		}
		ends = ends[c.ends:]
	}
	j.changes, j.ends = j.changes[:0], j.ends[:0]
	return moved
}

// reconnect returns the tour that joining the pairs of ends makes of an array tour, or
// false if they make none.
func reconnect(r *arrayTour, ends []endpoint) (segmentList, bool) {
	// Place p has the sides 2p and 2p+1, so the sides in order pair up into segments.
	sides := make([]int32, len(ends), len(ends)+2)
	for i, e := range ends {
		switch place := r.place[e.node]; e.lost {
		case r.entries[r.before(place)].node:
			sides[i] = 2 * place
		case r.entries[r.after(place)].node:
			sides[i] = 2*place + 1
		default:
			return nil, false
		}
	}
	if last := int32(len(r.entries) - 1); !slices.Contains(sides, 0) {
		closing := endpoint{newLength: r.entries[last].nextLength}
		sides, ends = append(sides, 0, 2*last+1), append(slices.Clip(ends), closing, closing)
	}
	sorted := slices.Clone(sides)
	slices.Sort(sorted)
	d := make(segmentList, 0, len(sides)/2)
	for in := slices.Index(sides, 0); len(d) == 0 || sides[in] != 0; {
		rank, _ := slices.BinarySearch(sorted, sides[in])
		out := slices.Index(sides, sorted[rank^1])
		d = append(d, segment{sides[in] / 2, sides[out] / 2, junction{length: ends[in].newLength}, junction{length: ends[out].newLength}})
		in = out ^ 1
	}
	return d, len(d) == len(sides)/2
}
