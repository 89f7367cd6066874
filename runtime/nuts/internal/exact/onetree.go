package exact

// This file is branch and bound on 1-trees, which settles a small problem before
// a linear program could be set up. It tries every next stop in turn, and drops a
// start of a tour as soon as the rest cannot be short enough.
//
// The rest is a path through the nodes that are left, with an edge at either end.
// A path is a tree, so it is no shorter than the shortest tree on those nodes with
// the two shortest such edges. Held and Karp sharpen that: let each node charge a
// toll on its edges. Every path pays each toll twice, but a tree pays more where it
// forks, so raising the tolls there and lowering them at its leaves lifts the
// bound. All of this is done in integers, and so is exact.

import (
	"math"
	"math/bits"
)

const (
	// treeNodes is the most nodes that the search has room for.
	treeNodes = 1 << nodeBits
	nodeBits  = 5
	nodeMask  = treeNodes - 1

	// tollShift is the number of binary places in a toll. Lengths are kept with
	// nodeBits more, all zero, where a node can ride along through a comparison.
	tollShift = 8
	treeShift = tollShift + nodeBits
)

const (
	rootSteps   = 20 // the trees tried for the tolls of the whole problem
	branchSteps = 3  // and for each branch, which inherits its tolls

	// mostToll keeps all sums far from overflow.
	mostToll = 1 << 50
)

type tolls [treeNodes]int64

type treeSearch struct {
	*search
	path      [treeNodes]int32
	last      int32 // where the path must end
	treesLeft int
}

// tree is the shortest 1-tree under some tolls.
type tree struct {
	bound   int64           // its length, less twice the tolls
	leaving int64           // the tolled length of its edge from the end of the path so far
	forks   [treeNodes]int8 // each node's edges, less 2
}

// branchOnTrees searches with at most so many trees, and reports whether that proved the best tour.
func (s *search) branchOnTrees(trees int) bool {
	t := treeSearch{search: s, treesLeft: trees}
	left := uint32(1<<s.N - 2)
	if s.Forced {
		t.last, t.path[s.N-1] = 1, 1
		left &^= 1 << 1
	}
	t.extend(1, 0, left, tolls{})
	if t.treesLeft > 0 {
		s.bound = s.length
	}
	return t.treesLeft > 0
}

// extend tries the ways to go on from a path with so many stops and such a length.
func (t *treeSearch) extend(stops, length int, left uint32, toll tolls) {
	if left == 0 {
		t.offer(t.path[:t.N])
		return
	}
	from := t.path[stops-1]
	steps := branchSteps
	if stops == 1 {
		steps = rootSteps
	}
	best := t.raiseTolls(from, length, left, &toll, steps)
	for untried := left; untried != 0 && t.treesLeft > 0; {
		next, step := t.nearest(from, untried, &toll)
		if best.bound-best.leaving+step > t.room(length) {
			return
		}
		untried &^= 1 << next
		t.path[stops] = next
		t.extend(stops+1, length+t.dist(from, next), left&^(1<<next), toll)
	}
}

// room is the longest that the rest of a better tour can be.
func (t *treeSearch) room(length int) int64 { return int64(t.length-1-length) << treeShift }

// raiseTolls improves the tolls for some steps, and returns the best tree.
func (t *treeSearch) raiseTolls(from int32, length int, left uint32, best *tolls, steps int) tree {
	toll, highest := *best, tree{bound: math.MinInt64}
	var heading [treeNodes]int64
	pace := int64(12)
	for range steps {
		now := t.shortestTree(from, left, &toll)
		if now.bound > highest.bound {
			highest, *best = now, toll
		} else {
			pace -= pace / 4
		}
		if now.bound > t.room(length) || now.forks == [treeNodes]int8{} {
			break
		}
		// Keeping some of the last heading damps the zigzag.
		norm := int64(16 * 16)
		for v, forks := range now.forks[:t.N] {
			heading[v] = 16*int64(forks) + heading[v]/2
			norm += heading[v] * heading[v]
		}
		step := (t.room(length) + 1<<treeShift - now.bound) * pace / norm &^ nodeMask
		for v, h := range heading[:t.N] {
			toll[v] = min(max(toll[v]+step*h, -mostToll), mostToll)
		}
	}
	return highest
}

// nearest returns the node of a set with the shortest tolled edge from a node, and that length.
func (t *treeSearch) nearest(from int32, set uint32, toll *tolls) (node int32, length int64) {
	row, best := t.Dist[int(from)*t.N:], int64(math.MaxInt64)
	for ; set != 0; set &= set - 1 {
		v := bits.TrailingZeros32(set) & nodeMask
		best = min(best, int64(row[v])<<treeShift+toll[v]+int64(v))
	}
	return int32(best & nodeMask), best &^ nodeMask
}

// shortestTree is Prim's method: the tree grows by the node that is nearest to it.
func (t *treeSearch) shortestTree(from int32, left uint32, toll *tolls) (result tree) {
	var outside [treeNodes]uint8 // the nodes not yet in the tree
	var reach [treeNodes]int64   // for each of those, its shortest edge to the tree and the node at the other end
	count := 0
	for set := left; set != 0; set &= set - 1 {
		v := bits.TrailingZeros32(set)
		outside[count], reach[count], result.forks[v] = uint8(v), math.MaxInt64, -2
		result.bound -= 2 * toll[v]
		count++
	}
	count--
	for newest := outside[count]; count > 0; {
		best := approach(reach[:count], outside[:count], t.Dist[int(newest)*t.N:], toll, toll[newest]+int64(newest))
		i := best & nodeMask
		newest = outside[i]
		result.bound += best - i
		result.forks[newest]++
		result.forks[reach[i]&nodeMask]++
		count--
		outside[i], reach[i] = outside[count], reach[count]
	}
	first, leaving := t.nearest(from, left, toll)
	// A round trip comes back by another edge. One that comes back from first need
	// not be counted, since its reverse is tried before any other.
	if left != 1<<first && from == t.last {
		left &^= 1 << first
	}
	final, arriving := t.nearest(t.last, left, toll)
	result.forks[first]++
	result.forks[final]++
	result.bound, result.leaving = result.bound+leaving+arriving, leaving
	t.treesLeft--
	t.steps += 2 * t.N * bits.OnesCount32(left)
	return result
}

// approach shortens the reach of the nodes outside the tree by the edges in a row
// of distances, each with base added. It returns the least, with its index as the node.
// Inlined, its min would become a branch that the processor cannot foresee.
//
//go:noinline
func approach(reach []int64, outside []uint8, row []int32, toll *tolls, base int64) int64 {
	best := int64(math.MaxInt64)
	for i, v := range outside[:len(reach)] {
		edge := min(reach[i], int64(row[v])<<treeShift+toll[v&nodeMask]+base)
		reach[i] = edge
		best = min(best, edge&^nodeMask+int64(i))
	}
	return best
}
