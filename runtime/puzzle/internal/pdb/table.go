package pdb

// A table is a pattern database: for each placement and order of a pattern, the
// fewest moves of the pattern's own tiles that bring them home.
//
// It keeps one bit for each. A move changes the distance by exactly one, and the
// two possible results differ in their second-lowest bit. So a search that knows
// the distance before a move needs only that bit to know the distance after it.
// That makes a table small enough for the processor's cache.

type table struct {
	*space
	goal uint16   // the placement at which order 0 is home
	bits []uint64 // the second-lowest bit of each distance
}

func (t *table) bit(placement, order uint16) uint32 {
	i := uint(placement)*uint(t.blocks)*blockBits + uint(order)
	return uint32(t.bits[i/64]>>(i%64)) & 1
}

// farther returns 1 if a move leads away from the goal and 0 if toward it, given
// the low bits of the distance before it and the table's bit after it.
func farther(distance, bit uint32) uint32 { return ((distance-1)>>1 ^ bit) & 1 }

// distance finds a whole distance, by walking downhill to the goal.
func (t *table) distance(placement, order uint16) int {
	odd := t.parity(t.placements[placement].tiles) ^ t.parity(t.placements[t.goal].tiles)
	lowBits := 2*t.bit(placement, order) + uint32(odd)
	steps := 0
	for ; placement != t.goal || order != 0; steps++ {
		for _, l := range t.linksFrom(placement) {
			if moved := t.moved(l.shift, order); farther(lowBits-uint32(steps), t.bit(l.next, moved)) == 0 {
				placement, order = l.next, moved
				break
			}
		}
	}
	return steps
}

// An entry tells how a pattern stands: from the lowest bits up, the cells of
// its tiles, their order, and the two lowest bits of its distance.
type entry uint32

const (
	orderShift    = 16
	distanceShift = 30
	orderMask     = 1<<distanceShift - 1<<orderShift
)

func newEntry(tiles cellSet, order uint16, distance int) entry {
	return entry(tiles) | entry(order)<<orderShift | entry(distance)<<distanceShift
}

func (e entry) tiles() cellSet   { return cellSet(e) }
func (e entry) order() uint      { return uint(e&orderMask) >> orderShift }
func (e entry) distance() uint32 { return uint32(e >> distanceShift) }

func (e entry) withOrder(order uint16) entry { return e&^orderMask | entry(order)<<orderShift }
