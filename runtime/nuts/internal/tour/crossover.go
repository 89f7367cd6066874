package tour

import (
	"slices"

	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// This file is generalised partition crossover (GPX). Two good tours share most of
// their edges, and the rest fall into separate components. One tour is better in
// some components and the other in others. Taking each from the tour that is
// better there, wherever that still leaves one cycle, gives a tour at least as
// short as the one that takes them.

const (
	// maxComponentEnds leaves out components so large that trying them would be slow.
	maxComponentEnds = 2000

	// A component that splits the tour is tried together with so many others that do.
	maxPartners = 8
)

// A component is a connected part of the difference between two tours, as a change to the first.
type component struct {
	ends []endpoint
	gain int
}

// crossover takes from another tour the components that make the array tour shorter. It
// returns the work done.
func (r *arrayTour) crossover(other *arrayTour) (work int64) {
	work = int64(len(r.entries))
	apply := func(p component) bool {
		d, ok := reconnect(r, p.ends)
		work += int64(len(p.ends) * (2 + len(p.ends)/128))
		if ok && p.gain > 0 {
			work += int64(r.apply(d, p.gain) / 16)
		}
		return ok
	}
	// Some components split the tour by themselves, but not in twos: a double bridge is such a pair.
	var splitting []component
	for _, p := range r.components(other) {
		if len(p.ends) > maxComponentEnds || apply(p) {
			continue
		}
		splitting = splitting[max(0, len(splitting)-maxPartners):]
		partner := slices.IndexFunc(splitting, func(q component) bool {
			return p.gain+q.gain > 0 && apply(component{slices.Concat(p.ends, q.ends), p.gain + q.gain})
		})
		if partner < 0 {
			splitting = append(splitting, p)
		} else {
			splitting = slices.Delete(splitting, partner, partner+1)
		}
	}
	return work
}

// components lists the changes that together turn the array tour into another.
func (r *arrayTour) components(other *arrayTour) []component {
	removed, added := r.edgesNotIn(other), other.edgesNotIn(r)
	sets := graph.NewUnionFind(len(r.entries))
	for _, e := range slices.Concat(removed, added) {
		sets.Union(e.A, e.B)
	}
	var components []component
	number := make([]int32, len(r.entries)) // of each set's component, from 1
	componentAt := func(v int32) *component {
		set := sets.Find(v)
		if number[set] == 0 {
			components = append(components, component{})
			number[set] = int32(len(components))
		}
		return &components[number[set]-1]
	}
	// A node gains as many edges as it loses, and any may stand in for any.
	lost := make([][2]int32, len(r.entries))
	for _, e := range removed {
		componentAt(e.A).gain += int(e.Length)
		lost[e.A], lost[e.B] = [2]int32{e.B, lost[e.A][0]}, [2]int32{e.A, lost[e.B][0]}
	}
	for _, e := range added {
		p := componentAt(e.A)
		p.gain -= int(e.Length)
		for _, v := range [...]int32{e.A, e.B} {
			p.ends = append(p.ends, endpoint{v, lost[v][0], e.Length})
			lost[v][0] = lost[v][1]
		}
	}
	return components
}

func (r *arrayTour) edgesNotIn(other *arrayTour) (edges []graph.Edge) {
	for place, s := range r.entries {
		next := r.entries[r.after(int32(place))].node
		if a, b := other.place[s.node], other.place[next]; other.after(a) != b && other.after(b) != a {
			edges = append(edges, graph.Edge{A: s.node, B: next, Length: s.nextLength})
		}
	}
	return edges
}
