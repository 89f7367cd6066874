package tour

// A segmentList is a tour, or a path through all the nodes, given as a short list
// of segments of an arrayTour. It holds tentative moves: reversing half of a tour
// of 100,000 nodes moves a few segments and no nodes, and a move that gains
// nothing is dropped at no cost. Nearly all moves gain nothing, so the array
// itself seldom changes.
type segmentList []segment

// A segment runs over the array tour's places from first to last, upward or downward,
// and never round the array's end.
type segment struct {
	first, last int32
	in, out     junction
}

// A junction is the edge between two segments.
type junction struct {
	length int32
	tabu   bool // it was added by the move under way, which may not remove it
}

func (p *segment) size() int32 { return max(p.last-p.first, p.first-p.last) + 1 }

func (p *segment) holds(place int32) bool {
	return int64(place-p.first)*int64(place-p.last) <= 0
}

func (p *segment) staysAt(place int32) bool { return p.first == place && p.first <= p.last }

func (p *segment) reversed() segment { return segment{p.last, p.first, p.out, p.in} }

func (d segmentList) reverse() {
	for i, j := 0, len(d)-1; i <= j; i, j = i+1, j-1 {
		d[i], d[j] = d[j].reversed(), d[i].reversed()
	}
}

// find returns the index of the segment that holds a place.
func (d segmentList) find(place int32) int {
	i := len(d) - 1
	for !d[i].holds(place) {
		i--
	}
	return i
}

// join puts an edge before segment i.
func (d segmentList) join(i int, j junction) {
	d[i].in = j
	if i == 0 {
		i = len(d)
	}
	d[i-1].out = j
}

// cutBefore makes a segment start at a node, and returns that segment's index.
func (d *segmentList) cutBefore(r *arrayTour, node int32) int {
	place := r.place[node]
	i := d.find(place)
	p := (*d)[i]
	if p.first == place {
		return i
	}
	before := place - 1
	if p.first > p.last {
		before = place + 1
	}
	cut := junction{length: r.entries[min(place, before)].nextLength}
	*d = append(*d, segment{})
	copy((*d)[i+2:], (*d)[i+1:])
	(*d)[i], (*d)[i+1] = segment{p.first, before, p.in, cut}, segment{place, p.last, cut, p.out}
	return i + 1
}

// coalesced returns the segment list with no junction tabu, and with segments made
// one again where they follow each other as in the array tour.
func (d segmentList) coalesced() segmentList {
	kept := d[:0]
	for _, p := range d {
		p.in.tabu, p.out.tabu = false, false
		if n := len(kept) - 1; n >= 0 && (kept[n].last-p.first == 1 || p.first-kept[n].last == 1) {
			kept[n].last, kept[n].out = p.last, p.out
		} else {
			kept = append(kept, p)
		}
	}
	return kept
}

// isWhole reports whether a coalesced segment list is the array tour as it stands.
func (d segmentList) isWhole(r *arrayTour) bool {
	return len(d) == 1 || len(d) == 2 && (r.after(d[0].last) == d[1].first || r.after(d[1].first) == d[0].last)
}

// A location is where a node stands in a segment list.
type location struct {
	rank       int64 // grows along the segment list
	prev, next link
}

// A link leads from a node to one beside it.
type link struct {
	node int32
	junction
}

// locate fills in the location of a node.
func (d segmentList) locate(r *arrayTour, node int32, s *location) {
	place := r.place[node]
	i := d.find(place)
	p := &d[i]
	step := (p.last-p.first)>>31 | 1 // -1 downward, else 1
	s.rank = int64(i)<<32 + int64((place-p.first)*step)
	if place != p.first {
		s.prev = link{r.entries[place-step].node, junction{length: r.entries[min(place, place-step)].nextLength}}
	} else {
		s.prev = link{r.entries[d[(i+len(d)-1)%len(d)].last].node, p.in}
	}
	if place != p.last {
		s.next = link{r.entries[place+step].node, junction{length: r.entries[min(place, place+step)].nextLength}}
	} else {
		s.next = link{r.entries[d[(i+1)%len(d)].first].node, p.out}
	}
}
