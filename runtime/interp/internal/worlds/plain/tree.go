package plain

import (
	"math/bits"
	"slices"
	"sync/atomic"
)

const (
	leafBits   = 7
	branchBits = 4
	leafSize   = 1 << leafBits
	branching  = 1 << branchBits

	// The memory of a node apart from its cells or children, and of a branch with its children.
	nodeBytes   = 96
	branchBytes = nodeBytes + 8*branching
)

// tree is a persistent vector: a change copies the leaves that it touches and the paths to them.
type tree struct {
	root      *node
	length    int
	spanBits  int   // the base-2 logarithm of how many cells the root spans
	allocated int64 // all the memory that was taken on the way to this tree
	rare      atomic.Pointer[rareCells]
}

// node is a branch, which has children, or a leaf, which has codes.
type node struct {
	present  codeSet           // the codes that occur in or below it
	children *[branching]*node // nil past the end of the vector
	codes    []byte
	wide     []int64 // as long as codes, if any of them is wide
	bytes    int64   // the memory of the node and all below it
}

func newLeaf(codes []byte, wide []int64) *node {
	n := &node{codes: codes}
	for _, code := range codes {
		n.present.add(code)
	}
	if n.present.has(wideChar) || n.present.has(wideInt) {
		n.wide = wide
	}
	n.bytes = int64(nodeBytes + len(codes) + 8*len(n.wide))
	return n
}

func newBranch(children [branching]*node) *node {
	n := &node{children: &children, bytes: branchBytes}
	for i, child := range children {
		if child != nil && (i == 0 || child != children[i-1]) {
			n.present.addAll(&child.present)
			n.bytes += child.bytes
		}
	}
	return n
}

// build returns a tree whose leaves come from leaf. If the cells are uniform, whole stretches share one node.
func build(length int, uniform bool, leaf func(start, end int) *node) *tree {
	var grow func(start, spanBits int) *node
	grow = func(start, spanBits int) *node {
		if spanBits == leafBits {
			return leaf(start, min(start+leafSize, length))
		}
		var children [branching]*node
		span := 1 << (spanBits - branchBits)
		for i := 0; i < branching && start < length; i, start = i+1, start+span {
			if uniform && i > 0 && start+span <= length {
				children[i] = children[0]
			} else {
				children[i] = grow(start, spanBits-branchBits)
			}
		}
		return newBranch(children)
	}
	above := max(bits.Len(uint(length-1))-leafBits, 0)
	t := &tree{length: length, spanBits: leafBits + (above+branchBits-1)/branchBits*branchBits}
	t.root = grow(0, t.spanBits)
	t.allocated = t.root.bytes
	return t
}

func newTree(codes []byte, wide []int64) *tree {
	return build(len(codes), false, func(start, end int) *node {
		if wide == nil {
			return newLeaf(slices.Clone(codes[start:end]), nil)
		}
		return newLeaf(slices.Clone(codes[start:end]), slices.Clone(wide[start:end]))
	})
}

func filledTree(length int, c Cell) *tree {
	return build(length, true, func(start, end int) *node {
		return newLeaf(slices.Repeat([]byte{c.code}, end-start), slices.Repeat([]int64{c.wide}, end-start))
	})
}

func (t *tree) at(index int) Cell {
	n := t.root
	for shift := t.spanBits; n.children != nil; {
		shift -= branchBits
		n = n.children[index>>(shift&31)&(branching-1)]
	}
	return n.cell(index & (leafSize - 1))
}

// cell returns one of a leaf's cells.
func (n *node) cell(i int) Cell {
	if n.wide == nil {
		return Cell{code: n.codes[i]}
	}
	return Cell{n.codes[i], n.wide[i]}
}

// with returns the tree after edits that are in the order of their indexes.
func (t *tree) with(edits []Edit) *tree {
	if len(edits) == 0 {
		return t
	}
	next := &tree{length: t.length, spanBits: t.spanBits, allocated: t.allocated}
	next.root = t.root.with(t.spanBits, edits, &next.allocated)
	return next
}

func (n *node) with(spanBits int, edits []Edit, allocated *int64) *node {
	if n.children == nil {
		codes, wide := slices.Clone(n.codes), slices.Clone(n.wide)
		for _, e := range edits {
			if e.Cell.isWide() && wide == nil {
				wide = make([]int64, len(codes))
			}
			if codes[e.Index&(leafSize-1)] = e.Cell.code; wide != nil {
				wide[e.Index&(leafSize-1)] = e.Cell.wide
			}
		}
		leaf := newLeaf(codes, wide)
		*allocated += leaf.bytes
		return leaf
	}
	children, shift := *n.children, spanBits-branchBits
	for len(edits) > 0 {
		part, count := edits[0].Index>>shift, 1
		for count < len(edits) && edits[count].Index>>shift == part {
			count++
		}
		child := &children[part&(branching-1)]
		*child, edits = (*child).with(shift, edits[:count], allocated), edits[count:]
	}
	*allocated += branchBytes
	return newBranch(children)
}

func (n *node) each(visit func(Cell)) {
	for i := range n.codes {
		visit(n.cell(i))
	}
	for i := 0; n.children != nil && i < branching && n.children[i] != nil; i++ {
		n.children[i].each(visit)
	}
}
