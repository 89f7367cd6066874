package tour

// A draft is a tour, or a path through all the nodes, told as a short list of
// pieces of a ring. Reversing half of a tour of 100,000 nodes then moves a few
// pieces and no nodes, and a failed idea is dropped at no cost. Nearly all
// ideas fail, so the ring itself seldom changes.
type draft []piece

// A piece runs over the ring's places from first to last, upward or downward,
// and never round the array's end.
type piece struct {
	first, last int32
	in, out     joint
}

// A joint is the edge between two pieces.
type joint struct {
	length int32
	fresh  bool // it was added by the move under way, which may not remove it
}

func (p *piece) size() int32 { return max(p.last-p.first, p.first-p.last) + 1 }

func (p *piece) holds(place int32) bool {
	return int64(place-p.first)*int64(place-p.last) <= 0
}

func (p *piece) staysAt(place int32) bool { return p.first == place && p.first <= p.last }

func (p *piece) reversed() piece { return piece{p.last, p.first, p.out, p.in} }

func (d draft) reverse() {
	for i, j := 0, len(d)-1; i <= j; i, j = i+1, j-1 {
		d[i], d[j] = d[j].reversed(), d[i].reversed()
	}
}

// find returns the index of the piece that holds a place.
func (d draft) find(place int32) int {
	i := len(d) - 1
	for !d[i].holds(place) {
		i--
	}
	return i
}

// join puts an edge before piece i.
func (d draft) join(i int, j joint) {
	d[i].in = j
	if i == 0 {
		i = len(d)
	}
	d[i-1].out = j
}

// cutBefore makes a piece start at a node, and returns that piece's index.
func (d *draft) cutBefore(r *ring, node int32) int {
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
	cut := joint{length: r.stops[min(place, before)].onward}
	*d = append(*d, piece{})
	copy((*d)[i+2:], (*d)[i+1:])
	(*d)[i], (*d)[i+1] = piece{p.first, before, p.in, cut}, piece{place, p.last, cut, p.out}
	return i + 1
}

// tidied returns the draft with no joint fresh, and with pieces made one again
// where they follow each other as in the ring.
func (d draft) tidied() draft {
	kept := d[:0]
	for _, p := range d {
		p.in.fresh, p.out.fresh = false, false
		if n := len(kept) - 1; n >= 0 && (kept[n].last-p.first == 1 || p.first-kept[n].last == 1) {
			kept[n].last, kept[n].out = p.last, p.out
		} else {
			kept = append(kept, p)
		}
	}
	return kept
}

// isWhole reports whether a tidied draft is the ring as it stands.
func (d draft) isWhole(r *ring) bool {
	return len(d) == 1 || len(d) == 2 && (r.after(d[0].last) == d[1].first || r.after(d[1].first) == d[0].last)
}

// A spot is where a node stands in a draft.
type spot struct {
	rank       int64 // grows along the draft
	prev, next link
}

// A link leads from a node to one beside it.
type link struct {
	node int32
	joint
}

// locate fills in the spot of a node.
func (d draft) locate(r *ring, node int32, s *spot) {
	place := r.place[node]
	i := d.find(place)
	p := &d[i]
	step := (p.last-p.first)>>31 | 1 // -1 downward, else 1
	s.rank = int64(i)<<32 + int64((place-p.first)*step)
	if place != p.first {
		s.prev = link{r.stops[place-step].node, joint{length: r.stops[min(place, place-step)].onward}}
	} else {
		s.prev = link{r.stops[d[(i+len(d)-1)%len(d)].last].node, p.in}
	}
	if place != p.last {
		s.next = link{r.stops[place+step].node, joint{length: r.stops[min(place, place+step)].onward}}
	} else {
		s.next = link{r.stops[d[(i+1)%len(d)].first].node, p.out}
	}
}
