package tour

import (
	"slices"

	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// This file is partition crossover. Two good tours share most of their edges,
// and the rest fall into separate patches. One tour is better in some patches
// and the other in others. Taking each patch from the tour that is better
// there, wherever that still leaves one cycle, gives a tour that beats both.

const (
	// maxPatchEnds leaves out patches so large that trying them would be slow.
	maxPatchEnds = 2000

	// A patch that splits the tour is tried together with so many others that do.
	maxPartners = 8
)

// A patch is a connected part of the difference between two tours, as a change to the first.
type patch struct {
	ends []end
	gain int
}

// absorb takes from another tour the patches that make the ring shorter. It
// returns the work done.
func (r *ring) absorb(other *ring) (work int64) {
	work = int64(len(r.stops))
	apply := func(p patch) bool {
		d, ok := redraft(r, p.ends)
		work += int64(len(p.ends) * (2 + len(p.ends)/128))
		if ok && p.gain > 0 {
			work += int64(r.adopt(d, p.gain) / 16)
		}
		return ok
	}
	// Some patches split the tour by themselves, but not in twos: a double bridge is such a pair.
	var splitting []patch
	for _, p := range r.patches(other) {
		if len(p.ends) > maxPatchEnds || apply(p) {
			continue
		}
		splitting = splitting[max(0, len(splitting)-maxPartners):]
		partner := slices.IndexFunc(splitting, func(q patch) bool {
			return p.gain+q.gain > 0 && apply(patch{slices.Concat(p.ends, q.ends), p.gain + q.gain})
		})
		if partner < 0 {
			splitting = append(splitting, p)
		} else {
			splitting = slices.Delete(splitting, partner, partner+1)
		}
	}
	return work
}

// patches lists the changes that together turn the ring into another.
func (r *ring) patches(other *ring) []patch {
	removed, added := r.edgesNotIn(other), other.edgesNotIn(r)
	sets := graph.NewSets(len(r.stops))
	for _, e := range slices.Concat(removed, added) {
		sets.Merge(e.A, e.B)
	}
	var patches []patch
	number := make([]int32, len(r.stops)) // of each set's patch, from 1
	patchAt := func(v int32) *patch {
		set := sets.Find(v)
		if number[set] == 0 {
			patches = append(patches, patch{})
			number[set] = int32(len(patches))
		}
		return &patches[number[set]-1]
	}
	// A node gains as many edges as it loses, and any may stand in for any.
	lost := make([][2]int32, len(r.stops))
	for _, e := range removed {
		patchAt(e.A).gain += int(e.Length)
		lost[e.A], lost[e.B] = [2]int32{e.B, lost[e.A][0]}, [2]int32{e.A, lost[e.B][0]}
	}
	for _, e := range added {
		p := patchAt(e.A)
		p.gain -= int(e.Length)
		for _, v := range [...]int32{e.A, e.B} {
			p.ends = append(p.ends, end{v, lost[v][0], e.Length})
			lost[v][0] = lost[v][1]
		}
	}
	return patches
}

func (r *ring) edgesNotIn(other *ring) (edges []graph.Edge) {
	for place, s := range r.stops {
		next := r.stops[r.after(int32(place))].node
		if a, b := other.place[s.node], other.place[next]; other.after(a) != b && other.after(b) != a {
			edges = append(edges, graph.Edge{A: s.node, B: next, Length: s.onward})
		}
	}
	return edges
}
