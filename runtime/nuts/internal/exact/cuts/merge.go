package cuts

// This file looks for sets that the solution hardly leaves. It starts from single
// nodes and again and again merges the two sets whose union is left least. A
// union left less than twice gives a subtour cut; two neighbouring sets that,
// like their union, are left little more than twice make a promising domino.

import (
	"math"
	"math/bits"

	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// forest names the unions of items. Names below items are the items themselves.
type forest struct {
	items  int32
	unions [][2]int32
}

func (f *forest) reset(items int) { f.items, f.unions = int32(items), f.unions[:0] }

func (f *forest) join(a, b int32) int32 {
	f.unions = append(f.unions, [2]int32{a, b})
	return f.items + int32(len(f.unions)) - 1
}

// leaves appends the items of a union to a list.
func (f *forest) leaves(list []int32, name int32) []int32 {
	for name >= f.items {
		parts := f.unions[name-f.items]
		list, name = f.leaves(list, parts[1]), parts[0]
	}
	return append(list, name)
}

// set is a set of nodes.
type set struct {
	members int32 // its name in the forest of nodes
	size    int32
	key     uint64
	leaving float64 // δ
}

// link is all the edges between two sets.
type link struct {
	a, b  int32
	edges int32 // their name in the forest of edges
	x     float64
	noise float64
}

// network is the solution with some sets of nodes merged.
type network struct {
	sets  []set
	links []link
}

// mostSlack is the most that a piece of a parity cut may take from its violation of 1.
const mostSlack = 0.7

// domino is a possible tooth.
type domino struct {
	first, second int32 // the halves' names in the forest of nodes
	edges         int32
	size          int32
	slack         float64 // δ(T) + x(A:B) - 3
}

// shrink merges the paths of whole edges, which loses no violated subtour cut.
// It reports whether the solution is connected, and if not notes its parts.
func (f *Finder) shrink() (connected bool) {
	f.edges.reset(len(f.solution))
	if f.mergeWhere(0); len(f.shrunk.sets) > 1 {
		for _, s := range f.shrunk.sets {
			f.note(s)
		}
		return false
	}
	f.mergeWhere(1 - tolerance)
	for v, s := range f.shrunk.sets {
		f.note(s)
		f.relink(&f.shrunk, int32(v), int32(v))
	}
	for _, l := range f.shrunk.links {
		f.inspect(&f.shrunk, l)
	}
	return true
}

// mergeWhere makes shrunk the network in which the edges used more than least are merged.
func (f *Finder) mergeWhere(least float64) {
	f.nodes.reset(f.n)
	parts := graph.NewSets(f.n)
	for _, e := range f.solution {
		if e.X > least {
			parts.Merge(e.U, e.V)
		}
	}
	g, setOf := &f.shrunk, resize(f.second, f.n)
	g.sets, g.links = g.sets[:0], g.links[:0]
	for v := range int32(f.n) {
		single := set{members: v, size: 1, key: f.keys[v]}
		if r := parts.Find(v); r == v { // the lowest node of its part
			setOf[v] = int32(len(g.sets))
			g.sets = append(g.sets, single)
		} else {
			setOf[v] = setOf[r]
			g.sets[setOf[v]] = f.union(g.sets[setOf[v]], single, 0)
		}
	}
	for i, e := range f.solution {
		if a, b := setOf[e.U], setOf[e.V]; a != b {
			g.links = append(g.links, link{a: a, b: b, edges: int32(i), x: e.X})
			g.sets[a].leaving += e.X
			g.sets[b].leaving += e.X
		}
	}
	f.second = setOf
	f.work += 30 * f.n
}

func (f *Finder) union(a, b set, between float64) set {
	return set{f.nodes.join(a.members, b.members), a.size + b.size, a.key + b.key, a.leaving + b.leaving - (between + between)}
}

// relink gives the links of b to a, and leaves one link from a to each neighbour.
// It returns where those are.
func (f *Finder) relink(g *network, a, b int32) []int32 {
	links, places := g.links, f.second[:0]
	for i := 0; i < len(links); i++ {
		l := &links[i]
		if l.a != a && l.a != b {
			if l.b != a && l.b != b {
				continue
			}
			l.b = l.a
		}
		l.a = a
		if l.b != a && l.b != b {
			if f.linkTo[l.b] == 0 {
				f.linkTo[l.b] = int32(i) + 1
				places = append(places, int32(i))
				continue
			}
			twin := &links[f.linkTo[l.b]-1]
			twin.x, twin.edges = twin.x+l.x, f.edges.join(twin.edges, l.edges)
		}
		*l, links = links[len(links)-1], links[:len(links)-1]
		i--
	}
	for _, i := range places {
		f.linkTo[links[i].b] = 0
	}
	f.work += 2 * len(g.links)
	g.links, f.second = links, places
	return places
}

// merge makes a the union of the sets a and b, with so much between them, and inspects its links.
func (f *Finder) merge(g *network, a, b int32, between float64) {
	g.sets[a] = f.union(g.sets[a], g.sets[b], between)
	f.note(g.sets[a])
	for _, i := range f.relink(g, a, b) {
		f.inspect(g, g.links[i])
	}
}

// note keeps a set if it is one of those sought.
func (f *Finder) note(s set) {
	if f.low < s.leaving && s.leaving < f.high && int(s.size) < f.n && f.isNewSet(s.key) {
		f.sets = append(f.sets, s)
	}
}

// inspect notes the domino of a link's two sets, if its slack is small enough.
func (f *Finder) inspect(g *network, l link) {
	a, b := &g.sets[l.a], &g.sets[l.b]
	slack := a.leaving + b.leaving - l.x - 3
	// A single edge is a domino anyway, and with no more slack.
	if slack > mostSlack || l.edges < f.edges.items || int(a.size+b.size) == f.n {
		return
	}
	if f.isNew(min(a.key, b.key) ^ bits.RotateLeft64(max(a.key, b.key), 1)) {
		f.dominoes = append(f.dominoes, domino{a.members, b.members, l.edges, a.size + b.size, max(slack, 0)})
	}
}

func (f *Finder) beginMerging() *network {
	g := &f.merging
	g.sets, g.links = append(g.sets[:0], f.shrunk.sets...), append(g.links[:0], f.shrunk.links...)
	return g
}

// mergeGreedily merges all the sets, so many times. Noise makes each run after the first take another course.
func (f *Finder) mergeGreedily(runs int) {
	for run := range runs {
		g := f.beginMerging()
		for i := range g.links {
			g.links[i].noise = f.uniform(float64(min(run, 1)))
		}
		f.mergeAll(g)
	}
}

func (f *Finder) mergeAll(g *network) {
	for len(g.links) > 1 {
		best, least := 0, math.Inf(1)
		for i := range g.links {
			l := &g.links[i]
			if leaving := g.sets[l.a].leaving + g.sets[l.b].leaving - (l.x + l.x) + l.noise; leaving < least {
				best, least = i, leaving
			}
		}
		f.work += 3 * len(g.links)
		l := g.links[best]
		f.merge(g, l.a, l.b, l.x)
	}
}
