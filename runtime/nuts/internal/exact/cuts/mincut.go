package cuts

// This file is the Stoer-Wagner algorithm for a global minimum cut. A subtour cut
// is violated exactly when some cut of the support graph weighs less than 2, so
// unlike the greedy contraction in shrink.go it misses none.
//
// Each phase puts the supernodes in maximum adjacency order: the next is always
// the one joined most heavily to all before it. Stoer and Wagner showed that the
// lightest cut between the last two is then the one round the last alone. That cut
// has been recorded already, when its supernode was made. Any lighter cut keeps
// the two together, so they can be contracted, and the next phase begun on a
// smaller graph.

// adjacencyOrder is the working memory for one maximum adjacency ordering.
type adjacencyOrder struct {
	links        [][]superedge // for each supernode, its edges, turned so that it is their end a
	connectivity []float64     // the weight between each supernode and the ordered ones; -1 once it is ordered
	frontier     []int32       // the neighbours of the ordered supernodes that are not ordered yet
}

// stoerWagner contracts the shrunk graph phase by phase. Every supernode that is
// made is recorded if its cut is violated, and a minimum cut is among them.
func (f *Separator) stoerWagner() {
	g := f.beginContracting()
	o := adjacencyOrder{links: make([][]superedge, len(g.sets)), connectivity: make([]float64, len(g.sets))}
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
		f.contract(g, previous, last, between)
	}
}

// begin starts an ordering of a connected graph from any one of its supernodes.
func (o *adjacencyOrder) begin(g *supportGraph) {
	for i := range o.links {
		o.links[i] = o.links[i][:0]
	}
	for _, l := range g.links {
		o.links[l.a] = append(o.links[l.a], l)
		l.a, l.b = l.b, l.a
		o.links[l.a] = append(o.links[l.a], l)
	}
	clear(o.connectivity)
	o.frontier = append(o.frontier[:0], g.links[0].a)
}

// next appends the most heavily connected supernode of the frontier to the order,
// and returns it.
func (o *adjacencyOrder) next() int32 {
	best, last := 0, len(o.frontier)-1
	for i, v := range o.frontier {
		if o.connectivity[v] > o.connectivity[o.frontier[best]] {
			best = i
		}
	}
	chosen := o.frontier[best]
	o.frontier[best], o.frontier = o.frontier[last], o.frontier[:last]
	o.connectivity[chosen] = -1
	for _, l := range o.links[chosen] {
		if o.connectivity[l.b] == 0 {
			o.frontier = append(o.frontier, l.b)
		}
		if o.connectivity[l.b] >= 0 {
			o.connectivity[l.b] += l.x
		}
	}
	return chosen
}
