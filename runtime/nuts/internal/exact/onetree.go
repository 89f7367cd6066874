package exact

// This file is depth-first branch and bound with the Held-Karp 1-tree bound, which
// solves a small problem before a linear program could be set up. It extends a
// path by every next node in turn, and prunes as soon as the rest of the tour
// cannot be short enough.
//
// The rest is a path through the remaining nodes, with an edge at either end. A
// path is a tree, so the rest is no shorter than a minimum spanning tree of those
// nodes plus the two shortest such edges: a 1-tree. Now add to each edge a penalty
// for each of its ends. Every path pays each penalty twice, but a tree pays more
// where it branches, so raising the penalties there and lowering them at its
// leaves lifts the bound. All of this is done in integers, and so is exact.

import (
	"math"
	"math/bits"
)

const (
	// maxOneTreeNodes is the most nodes that the search has room for.
	maxOneTreeNodes = 1 << nodeBits
	nodeBits        = 5
	nodeMask        = maxOneTreeNodes - 1

	// penaltyShift is the number of binary places in a penalty. Lengths are kept with
	// nodeBits more low bits, which hold a node's number, so that one min finds both
	// the shortest edge and its node.
	penaltyShift = 8
	treeShift    = penaltyShift + nodeBits
)

const (
	rootSteps   = 20 // the trees tried for the penalties of the whole problem
	branchSteps = 3  // and for each branch, which inherits its penalties

	// maxPenalty keeps all sums far from overflow.
	maxPenalty = 1 << 50
)

type penalties [maxOneTreeNodes]int64

type oneTreeSearch struct {
	*search
	path      [maxOneTreeNodes]int32
	last      int32 // where the path must end
	treesLeft int
}

// oneTree is the shortest 1-tree under some penalties.
type oneTree struct {
	bound        int64                 // its length, less twice the penalties
	leaving      int64                 // the penalised length of its edge from the end of the path so far
	excessDegree [maxOneTreeNodes]int8 // each node's edges, less 2
}

// branchAndBound searches with at most so many trees, and reports whether that proved the best tour.
func (s *search) branchAndBound(trees int) bool {
	t := oneTreeSearch{search: s, treesLeft: trees}
	left := uint32(1<<s.N - 2)
	if s.Forced {
		t.last, t.path[s.N-1] = 1, 1
		left &^= 1 << 1
	}
	t.extend(1, 0, left, penalties{})
	if t.treesLeft > 0 {
		s.bound = s.length
	}
	return t.treesLeft > 0
}

// extend tries the ways to go on from a path with so many stops and such a length.
func (t *oneTreeSearch) extend(stops, length int, left uint32, penalty penalties) {
	if left == 0 {
		t.updateIncumbent(t.path[:t.N])
		return
	}
	from := t.path[stops-1]
	steps := branchSteps
	if stops == 1 {
		steps = rootSteps
	}
	best := t.ascend(from, length, left, &penalty, steps)
	for untried := left; untried != 0 && t.treesLeft > 0; {
		next, step := t.nearest(from, untried, &penalty)
		if best.bound-best.leaving+step > t.maxRemaining(length) {
			return
		}
		untried &^= 1 << next
		t.path[stops] = next
		t.extend(stops+1, length+t.dist(from, next), left&^(1<<next), penalty)
	}
}

// maxRemaining is the longest that the rest of a better tour can be.
func (t *oneTreeSearch) maxRemaining(length int) int64 { return int64(t.length-1-length) << treeShift }

// ascend takes a few subgradient steps from the penalties in best, where it leaves
// the best ones. It returns their 1-tree.
func (t *oneTreeSearch) ascend(from int32, length int, left uint32, best *penalties, steps int) oneTree {
	penalty, highest := *best, oneTree{bound: math.MinInt64}
	var direction [maxOneTreeNodes]int64
	stepScale := int64(12)
	for range steps {
		now := t.minOneTree(from, left, &penalty)
		if now.bound > highest.bound {
			highest, *best = now, penalty
		} else {
			stepScale -= stepScale / 4
		}
		if now.bound > t.maxRemaining(length) || now.excessDegree == [maxOneTreeNodes]int8{} {
			break
		}
		// Keeping some of the last direction damps the zigzag.
		norm := int64(16 * 16)
		for v, excessDegree := range now.excessDegree[:t.N] {
			direction[v] = 16*int64(excessDegree) + direction[v]/2
			norm += direction[v] * direction[v]
		}
		step := (t.maxRemaining(length) + 1<<treeShift - now.bound) * stepScale / norm &^ nodeMask
		for v, h := range direction[:t.N] {
			penalty[v] = min(max(penalty[v]+step*h, -maxPenalty), maxPenalty)
		}
	}
	return highest
}

// nearest returns the node of a set with the shortest penalised edge from a node, and that length.
func (t *oneTreeSearch) nearest(from int32, set uint32, penalty *penalties) (node int32, length int64) {
	row, best := t.Dist[int(from)*t.N:], int64(math.MaxInt64)
	for ; set != 0; set &= set - 1 {
		v := bits.TrailingZeros32(set) & nodeMask
		best = min(best, int64(row[v])<<treeShift+penalty[v]+int64(v))
	}
	return int32(best & nodeMask), best &^ nodeMask
}

// minOneTree returns the minimum 1-tree of the remaining nodes, by Prim's
// algorithm.
func (t *oneTreeSearch) minOneTree(from int32, left uint32, penalty *penalties) (result oneTree) {
	var outside [maxOneTreeNodes]uint8     // the nodes not yet in the tree
	var nearestEdge [maxOneTreeNodes]int64 // for each of those, its shortest edge to the tree and the node at the other end
	count := 0
	for set := left; set != 0; set &= set - 1 {
		v := bits.TrailingZeros32(set)
		outside[count], nearestEdge[count], result.excessDegree[v] = uint8(v), math.MaxInt64, -2
		result.bound -= 2 * penalty[v]
		count++
	}
	count--
	for newest := outside[count]; count > 0; {
		best := relaxEdges(nearestEdge[:count], outside[:count], t.Dist[int(newest)*t.N:], penalty, penalty[newest]+int64(newest))
		i := best & nodeMask
		newest = outside[i]
		result.bound += best - i
		result.excessDegree[newest]++
		result.excessDegree[nearestEdge[i]&nodeMask]++
		count--
		outside[i], nearestEdge[i] = outside[count], nearestEdge[count]
	}
	first, leaving := t.nearest(from, left, penalty)
	// A round trip comes back by another edge. One that comes back from first need
	// not be counted, since its reverse is tried before any other.
	if left != 1<<first && from == t.last {
		left &^= 1 << first
	}
	final, arriving := t.nearest(t.last, left, penalty)
	result.excessDegree[first]++
	result.excessDegree[final]++
	result.bound, result.leaving = result.bound+leaving+arriving, leaving
	t.treesLeft--
	t.steps += 2 * t.N * bits.OnesCount32(left)
	return result
}

// relaxEdges is the inner loop of Prim's algorithm. It lowers the nearest edge of
// each node outside the tree by a row of distances, each with base added, and
// returns the least, with its index in the node's bits. Inlined, its min would
// become a branch that the processor cannot predict.
//
//go:noinline
func relaxEdges(nearestEdge []int64, outside []uint8, row []int32, penalty *penalties, base int64) int64 {
	best := int64(math.MaxInt64)
	for i, v := range outside[:len(nearestEdge)] {
		edge := min(nearestEdge[i], int64(row[v])<<treeShift+penalty[v&nodeMask]+base)
		nearestEdge[i] = edge
		best = min(best, edge&^nodeMask+int64(i))
	}
	return best
}
