// Package cuts separates cutting planes: inequalities that every tour obeys but a
// fractional solution of the linear relaxation violates.
//
// Write x(e) for how much of the edge e is used, and δ(S) for the sum of x over
// the edges that leave the set of nodes S. There are two kinds of cut.
//
// A subtour cut says that a tour enters and leaves every set: δ(S) ≥ 2.
//
// A parity cut, Letchford's domino-parity inequality, has a set called the handle
// and an odd number p of teeth. Each tooth T is a domino: it has two halves, and
// x(A:B) is the sum over the edges between them. Let F be the edges that lie in an
// odd number of the lists A:B and "leaving the handle". Then
//
//	Σ (δ(T) + x(A:B)) + x(F) ≥ 3p + 1.
//
// Each tooth gives (δ(A) + δ(B) + δ(T)) / 2, which is at least 3. The whole left
// side is even, since a tour leaves every set an even number of times, while 3p is
// odd. Blossoms and combs are the best known cases. Any handle and any dominoes
// will do, so rounding errors can make a cut useless but never false.
package cuts

import "math/bits"

// maxTeeth is as many as fit in a membership word.
const maxTeeth = 31

// A membership word says which sets of a cut hold a node: bit i is tooth i, bit
// 32+i is its second half, and bit 31 is the handle.
const (
	teethBits = 1<<maxTeeth - 1
	handleBit = 1 << maxTeeth
	halfShift = 32
)

// smallTooth is the size up to which a tooth has fewer edges within it than
// leaving it. Its δ(T) is then written as 2|T| less twice the edges within.
const smallTooth = 5

// Cut is an inequality: the sum of Coefficient over a tour's edges is at least
// RHS. Tours meet or exceed it in steps of two. It never changes once it is made.
type Cut struct {
	RHS        int
	membership []uint64
	small      uint64 // the small teeth
}

// Subtour returns the subtour cut for some, but not all, of n nodes.
func Subtour(n int, set []int32) *Cut {
	c := &Cut{RHS: 2, membership: make([]uint64, n)}
	for _, v := range set {
		c.membership[v] = 1
	}
	size := len(set)
	if 2*size > n {
		size = n - size
		c.invert(1)
	}
	c.noteSize(0, size)
	return c
}

// addTooth adds a domino with the two given halves to a parity cut.
func (c *Cut) addTooth(tooth int, first, second []int32) {
	for _, v := range first {
		c.membership[v] |= 1 << tooth
	}
	for _, v := range second {
		c.membership[v] |= 1<<tooth | 1<<(tooth+halfShift)
	}
	c.RHS += 3
	c.noteSize(tooth, len(first)+len(second))
}

func (c *Cut) noteSize(tooth, size int) {
	if size <= smallTooth {
		c.small |= 1 << tooth
		c.RHS -= 2 * size
	}
}

// invert replaces a set by the rest of the nodes, which the same edges leave.
func (c *Cut) invert(bit uint64) {
	for v := range c.membership {
		c.membership[v] ^= bit
	}
}

// Coefficient returns how often the edge u-v counts.
func (c *Cut) Coefficient(u, v int32) int {
	a, b := c.membership[u], c.membership[v]
	if a|b == 0 {
		return 0
	}
	between := bits.OnesCount64((a ^ b) >> halfShift & a & b)
	inF := (between + int((a^b)>>maxTeeth)) & 1
	return bits.OnesCount64((a^b)&teethBits&^c.small) - 2*bits.OnesCount64(a&b&c.small) + between + inF
}

// Touches reports whether a node is in one of the cut's sets.
func (c *Cut) Touches(v int32) bool { return c.membership[v] != 0 }

// OuterCoefficient returns the coefficient of the edges from v to nodes that the cut does not touch.
func (c *Cut) OuterCoefficient(v int32) int {
	return bits.OnesCount64(c.membership[v] & (teethBits | handleBit) &^ c.small)
}

// Edge is an edge and how much of it a solution uses.
type Edge struct {
	U, V int32
	X    float64
}

// violation returns how far a solution falls short of the cut.
func (c *Cut) violation(solution []Edge) float64 {
	short := float64(c.RHS)
	for _, e := range solution {
		if k := c.Coefficient(e.U, e.V); k != 0 {
			short -= float64(float64(k) * e.X)
		}
	}
	return short
}
