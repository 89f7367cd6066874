// Package cells stores a board's cells as an immutable vector of bytes.
//
// The vector is a shallow tree. Changing one byte copies one leaf and the path
// to it and shares the rest, so a loop of small changes to a large board is
// cheap. Every node carries the hash of what is under it, and a stretch of
// zeros takes no node at all.
package cells

import (
	"bytes"
	"hash/maphash"
	"iter"
	"math/bits"
)

// The codes that mean the same in every world, so that boards which hold only
// walls are stored, and hashed, alike.
const (
	Empty byte = iota
	Wall
)

const (
	leafBits   = 8
	branchBits = 4
	leafSize   = 1 << leafBits
	branching  = 1 << branchBits
)

var (
	hashSeed = maphash.MakeSeed()
	zeros    [leafSize]byte
)

// Vector is an immutable sequence of bytes. The zero value has length 0.
type Vector struct {
	root   *node
	length int
}

// A node is a leaf or a branch. A nil node stands for zeros, and no node holds
// only zeros, so equal vectors have trees of the same shape.
type node struct {
	hash     uint64
	data     []byte
	children *[branching]*node
}

// Zeros returns a vector of n zeros.
func Zeros(n int) Vector { return Vector{length: n} }

// From returns a vector of data, which the caller may go on to change.
func From(data []byte) Vector {
	v := Vector{length: len(data)}
	v.root = build(data, 0, v.rootBits())
	return v
}

// rootBits is the base-2 logarithm of the number of bytes that the root spans.
func (v Vector) rootBits() int {
	if v.length <= leafSize {
		return leafBits
	}
	levels := (bits.Len(uint(v.length-1)) - leafBits + branchBits - 1) / branchBits
	return leafBits + levels*branchBits
}

func build(data []byte, start, spanBits int) *node {
	if start >= len(data) {
		return nil
	}
	if spanBits == leafBits {
		part := data[start:min(start+leafSize, len(data))]
		if isZero(part) {
			return nil
		}
		return newLeaf(bytes.Clone(part), start)
	}
	var children [branching]*node
	spanBits -= branchBits
	for i := range children {
		children[i] = build(data, start+i<<spanBits, spanBits)
	}
	return newBranch(children)
}

func isZero(data []byte) bool { return bytes.Equal(data, zeros[:len(data)]) }

func newLeaf(data []byte, start int) *node {
	// An odd factor ties the hash to the leaf's place.
	return &node{hash: maphash.Bytes(hashSeed, data) * uint64(2*start+1), data: data}
}

func newBranch(children [branching]*node) *node {
	if children == [branching]*node{} {
		return nil
	}
	kept := children
	branch := &node{children: &kept}
	for _, child := range children {
		if child != nil {
			branch.hash += child.hash
		}
	}
	return branch
}

// Len returns the number of bytes.
func (v Vector) Len() int { return v.length }

// At returns byte i, which must exist.
func (v Vector) At(i int) byte {
	n := v.root
	for shift := v.rootBits(); n != nil && shift > leafBits; {
		shift -= branchBits
		n = n.children[i>>shift%branching]
	}
	if n == nil {
		return 0
	}
	return n.data[i%leafSize]
}

// With returns a vector like v in which byte i is b.
func (v Vector) With(i int, b byte) Vector {
	v.root = v.with(v.root, v.rootBits(), i, b)
	return v
}

func (v Vector) with(n *node, spanBits, i int, b byte) *node {
	if spanBits == leafBits {
		start := i &^ (leafSize - 1)
		data := make([]byte, min(leafSize, v.length-start))
		if n != nil {
			copy(data, n.data)
		}
		data[i-start] = b
		if b == 0 && isZero(data) {
			return nil
		}
		return newLeaf(data, start)
	}
	var children [branching]*node
	if n != nil {
		children = *n.children
	}
	spanBits -= branchBits
	child := &children[i>>spanBits%branching]
	*child = v.with(*child, spanBits, i, b)
	return newBranch(children)
}

// Chunks yields, in order, stretches of the vector with the index at which each
// starts. What lies between them is zero. The stretches must not be changed.
func (v Vector) Chunks() iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) { v.root.walk(0, v.rootBits(), yield) }
}

func (n *node) walk(start, spanBits int, yield func(int, []byte) bool) bool {
	switch {
	case n == nil:
		return true
	case n.children == nil:
		return yield(start, n.data)
	}
	spanBits -= branchBits
	for i, child := range n.children {
		if !child.walk(start+i<<spanBits, spanBits, yield) {
			return false
		}
	}
	return true
}

// NonZero yields every byte that is not zero, with its index, in order.
func (v Vector) NonZero() iter.Seq2[int, byte] {
	return func(yield func(int, byte) bool) {
		for start, chunk := range v.Chunks() {
			for i, b := range chunk {
				if b != 0 && !yield(start+i, b) {
					return
				}
			}
		}
	}
}

// Bytes returns a copy of the whole vector.
func (v Vector) Bytes() []byte {
	data := make([]byte, v.length)
	for start, chunk := range v.Chunks() {
		copy(data[start:], chunk)
	}
	return data
}

// Hash returns a number that is the same for equal vectors, within one process.
func (v Vector) Hash() uint64 {
	if v.root == nil {
		return 0
	}
	return v.root.hash
}

// Equal reports whether two vectors hold the same bytes. It skips what they share.
func (v Vector) Equal(w Vector) bool { return v.length == w.length && v.root.equal(w.root) }

func (n *node) equal(m *node) bool {
	switch {
	case n == m:
		return true
	case n == nil || m == nil || n.hash != m.hash:
		return false
	case n.children == nil:
		return bytes.Equal(n.data, m.data)
	}
	for i, child := range n.children {
		if !child.equal(m.children[i]) {
			return false
		}
	}
	return true
}
