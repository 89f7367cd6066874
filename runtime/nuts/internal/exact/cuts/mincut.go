package cuts

// This file is Stoer and Wagner's minimum cut, which misses no violated subtour
// cut. Order the sets so that each is the one most tightly linked to all before
// it. Then no cut between the last two is smaller than the last set's own, so
// those two can be merged, and the order made again.

// ordering is the memory for putting the sets in order.
type ordering struct {
	links    [][]link  // for each set, its links with itself as a
	attached []float64 // how tightly each set is linked to those in order; -1 once it is in order
	frontier []int32   // the sets that are attached but not in order
}

func (f *Finder) mergeExactly() {
	g := f.beginMerging()
	o := ordering{links: make([][]link, len(g.sets)), attached: make([]float64, len(g.sets))}
	for len(g.links) > 1 {
		o.begin(g)
		var previous, last int32
		for len(o.frontier) > 0 {
			previous, last = last, o.next()
			f.work += 40 + 2*len(o.frontier)
		}
		between := 0.0
		for _, l := range o.links[last] {
			if l.b == previous {
				between = l.x
			}
		}
		f.merge(g, previous, last, between)
	}
}

func (o *ordering) begin(g *network) {
	for i := range o.links {
		o.links[i] = o.links[i][:0]
	}
	for _, l := range g.links {
		o.links[l.a] = append(o.links[l.a], l)
		l.a, l.b = l.b, l.a
		o.links[l.a] = append(o.links[l.a], l)
	}
	clear(o.attached)
	o.frontier = append(o.frontier[:0], g.links[0].a)
}

// next puts the most tightly attached set in order, and returns it.
func (o *ordering) next() int32 {
	best, last := 0, len(o.frontier)-1
	for i, v := range o.frontier {
		if o.attached[v] > o.attached[o.frontier[best]] {
			best = i
		}
	}
	chosen := o.frontier[best]
	o.frontier[best], o.frontier = o.frontier[last], o.frontier[:last]
	o.attached[chosen] = -1
	for _, l := range o.links[chosen] {
		if o.attached[l.b] == 0 {
			o.frontier = append(o.frontier, l.b)
		}
		if o.attached[l.b] >= 0 {
			o.attached[l.b] += l.x
		}
	}
	return chosen
}
