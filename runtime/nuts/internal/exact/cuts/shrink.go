package cuts

// This file is heuristic separation by shrinking. The support graph has the edges
// that the solution uses, weighted by x. Paths of whole edges are contracted
// first; then, again and again, the two supernodes whose union has the least cut
// value δ.
//
// A supernode with δ below 2 gives a violated subtour cut. Two neighbouring
// supernodes which, like their union, have δ little above 2 make a domino with
// little slack, from which dominoparity.go builds cuts.

import (
	"math"
	"math/bits"

	"github.com/gridlang/gridlang/runtime/nuts/internal/graph"
)

// A mergeForest records contractions, so that a union is named in constant time
// and listed only when it is needed. Names below items are the items themselves;
// any other is the union of two earlier names.
type mergeForest struct {
	items  int32
	unions [][2]int32
}

func (f *mergeForest) reset(items int) { f.items, f.unions = int32(items), f.unions[:0] }

func (f *mergeForest) join(a, b int32) int32 {
	f.unions = append(f.unions, [2]int32{a, b})
	return f.items + int32(len(f.unions)) - 1
}

// leaves appends the items of a union to a list.
func (f *mergeForest) leaves(list []int32, name int32) []int32 {
	for name >= f.items {
		parts := f.unions[name-f.items]
		list, name = f.leaves(list, parts[1]), parts[0]
	}
	return append(list, name)
}

// A supernode is a set of nodes that have been contracted into one.
type supernode struct {
	members  int32 // its name in the forest of nodes
	size     int32
	key      uint64
	cutValue float64 // δ
}

// A superedge is all the edges between two supernodes, with the sum of their x.
type superedge struct {
	a, b  int32
	edges int32 // their name in the forest of edges
	x     float64
	noise float64
}

// A supportGraph is the solution's edges, with some sets of nodes contracted.
type supportGraph struct {
	sets  []supernode
	links []superedge
}

// maxSlack is the most that a piece of a parity cut may take from its violation of 1.
const maxSlack = 0.7

// domino is a possible tooth.
type domino struct {
	first, second int32 // the halves' names in the forest of nodes
	edges         int32
	size          int32
	slack         float64 // δ(T) + x(A:B) - 3
}

// shrink merges the paths of whole edges, which loses no violated subtour cut.
// It reports whether the solution is connected, and if not notes its parts.
func (f *Separator) shrink() (connected bool) {
	f.edges.reset(len(f.solution))
	if f.contractAbove(0); len(f.shrunk.sets) > 1 {
		for _, s := range f.shrunk.sets {
			f.recordSet(s)
		}
		return false
	}
	f.contractAbove(1 - tolerance)
	for v, s := range f.shrunk.sets {
		f.recordSet(s)
		f.relink(&f.shrunk, int32(v), int32(v))
	}
	for _, l := range f.shrunk.links {
		f.recordDomino(&f.shrunk, l)
	}
	return true
}

// shrinkFurther goes on contracting two supernodes if each has a δ of 2 and the
// weight between them is 1. They are then like the ends of a whole edge.
func (f *Separator) shrinkFurther() {
	g := &f.shrunk
	for before := 0; before != len(g.links); {
		before = len(g.links)
		for i := 0; i < len(g.links) && len(g.links) > 1; i++ {
			if l := g.links[i]; l.x > 1-tolerance && max(g.sets[l.a].cutValue, g.sets[l.b].cutValue) < 2+tolerance {
				f.contract(g, l.a, l.b, l.x)
			}
		}
	}
}

// contractAbove builds the shrunk graph, in which every edge whose x exceeds least
// is contracted.
func (f *Separator) contractAbove(least float64) {
	f.nodes.reset(f.n)
	parts := graph.NewUnionFind(f.n)
	for _, e := range f.solution {
		if e.X > least {
			parts.Union(e.U, e.V)
		}
	}
	g, setOf := &f.shrunk, resize(f.second, f.n)
	g.sets, g.links = g.sets[:0], g.links[:0]
	for v := range int32(f.n) {
		single := supernode{members: v, size: 1, key: f.keys[v]}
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
			g.links = append(g.links, superedge{a: a, b: b, edges: int32(i), x: e.X})
			g.sets[a].cutValue += e.X
			g.sets[b].cutValue += e.X
		}
	}
	f.second = setOf
	f.work += 30 * f.n
}

func (f *Separator) union(a, b supernode, between float64) supernode {
	return supernode{f.nodes.join(a.members, b.members), a.size + b.size, a.key + b.key, a.cutValue + b.cutValue - (between + between)}
}

// relink moves the edges of supernode b to a, dropping loops and merging parallel
// edges. It returns the indexes of a's edges.
func (f *Separator) relink(g *supportGraph, a, b int32) []int32 {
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

// contract merges supernode b into a, given the weight between them, and records
// the new set and its dominoes.
func (f *Separator) contract(g *supportGraph, a, b int32, between float64) {
	g.sets[a] = f.union(g.sets[a], g.sets[b], between)
	f.recordSet(g.sets[a])
	for _, i := range f.relink(g, a, b) {
		f.recordDomino(g, g.links[i])
	}
}

// recordSet keeps a set if it is one of those sought.
func (f *Separator) recordSet(s supernode) {
	if f.low < s.cutValue && s.cutValue < f.high && int(s.size) < f.n && f.isNewSet(s.key) {
		f.sets = append(f.sets, s)
	}
}

// recordDomino notes the domino of a link's two sets, if its slack is small enough.
func (f *Separator) recordDomino(g *supportGraph, l superedge) {
	a, b := &g.sets[l.a], &g.sets[l.b]
	slack := a.cutValue + b.cutValue - l.x - 3
	// A single edge is a domino anyway, and with no more slack.
	if slack > maxSlack || l.edges < f.edges.items || int(a.size+b.size) == f.n {
		return
	}
	if f.isNew(min(a.key, b.key) ^ bits.RotateLeft64(max(a.key, b.key), 1)) {
		f.dominoes = append(f.dominoes, domino{a.members, b.members, l.edges, a.size + b.size, max(slack, 0)})
	}
}

func (f *Separator) beginContracting() *supportGraph {
	g := &f.contracting
	g.sets, g.links = append(g.sets[:0], f.shrunk.sets...), append(g.links[:0], f.shrunk.links...)
	return g
}

// contractGreedily contracts the whole graph a number of times. Random noise on
// the edges makes each run after the first take another course.
func (f *Separator) contractGreedily(runs int) {
	for run := range runs {
		g := f.beginContracting()
		for i := range g.links {
			g.links[i].noise = f.uniform(float64(min(run, 1)))
		}
		f.contractAll(g)
	}
}

// contractAll contracts the pair with the least cut value until two supernodes are
// left.
func (f *Separator) contractAll(g *supportGraph) {
	for len(g.links) > 1 {
		best, least := 0, math.Inf(1)
		for i := range g.links {
			l := &g.links[i]
			if cutValue := g.sets[l.a].cutValue + g.sets[l.b].cutValue - (l.x + l.x) + l.noise; cutValue < least {
				best, least = i, cutValue
			}
		}
		f.work += 3 * len(g.links)
		l := g.links[best]
		f.contract(g, l.a, l.b, l.x)
	}
}
