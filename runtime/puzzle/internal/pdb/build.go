package pdb

// Filling a table, by breadth-first search from the goal.
//
// The search takes all the orders of a placement at once, as a set of bits. The
// orders within d moves of the goal are those that a link joins to an order
// within d-1 moves at the next placement, so a step of the search is an OR of
// the neighbours' sets, each rearranged by its link's shift.

import (
	"runtime"
	"slices"
	"sync/atomic"
)

// A builder is a table that is being filled.
type builder struct {
	*table
	full    block   // a block with every order in it
	reached []block // by placement: the orders found so far
	dueAt   []int16 // by placement: the distance at which its neighbours can gain from it
	done    []bool  // by placement: whether it has every order
}

// buildTable returns the table for the pattern that is at home on a placement.
// It works in scratch, which it may replace by a larger one. It returns nil if
// proceed, which it calls often and from several goroutines, says to stop.
func buildTable(s *space, goal uint16, scratch *[]block, proceed func() bool) *table {
	n := len(s.placements)
	clear(*scratch)
	if len(*scratch) < n*s.blocks {
		*scratch = make([]block, n*s.blocks)
	}
	b := builder{
		table:   &table{space: s, goal: goal, bits: make([]uint64, 2*n*s.blocks)},
		reached: *scratch,
		dueAt:   make([]int16, n),
		done:    make([]bool, n),
	}
	for bit := range s.perBlock {
		b.full = b.full.or(single(bit))
	}
	var byParity [2][]uint16
	even := s.parity(s.placements[goal].tiles)
	for i, placement := range s.placements {
		odd := s.parity(placement.tiles) ^ even
		byParity[odd] = append(byParity[odd], uint16(i))
	}
	b.reached[int(goal)*s.blocks], b.dueAt[goal] = single(0), 1

	for distance := int16(1); slices.Contains(b.dueAt, distance); distance++ {
		if !b.expandLayer(byParity[distance%2], distance, proceed) {
			return nil
		}
	}
	return b.table
}

// expandLayer finds the entries at a distance. The placements that it writes are all
// of one parity and those that it reads of the other, so cores can share the work.
func (b *builder) expandLayer(placements []uint16, distance int16, proceed func() bool) bool {
	const chunk = 256
	var stopped atomic.Bool
	found := make([][]block, runtime.GOMAXPROCS(0))
	parallelFor(len(found), len(placements), chunk, func(worker, from, to int) bool {
		if found[worker] == nil {
			// The spare room keeps two workers' blocks out of one cache line.
			found[worker] = make([]block, b.blocks, b.blocks+8)
		}
		for _, placement := range placements[from:to] {
			if !b.done[placement] && b.gather(placement, distance, found[worker]) {
				b.record(int(placement), distance, found[worker])
			}
		}
		if !proceed() {
			stopped.Store(true)
		}
		return !stopped.Load()
	})
	return !stopped.Load()
}

// gather fills found with a placement's orders that lie within the distance. It
// reports false if there can be no new ones.
func (b *builder) gather(placement uint16, distance int16, found []block) bool {
	begun := false
	for _, l := range b.linksFrom(placement) {
		if b.dueAt[l.next] != distance {
			continue
		}
		if !begun {
			begun = true
			copy(found, b.reached[int(placement)*b.blocks:])
		}
		pull(found, b.reached[int(l.next)*b.blocks:], b.blockMoves[l.shift:][:b.blocks], b.full)
	}
	return begun
}

// pull adds to found the orders that a move takes into next.
func pull(found, next []block, moves []blockMove, full block) {
	for _, move := range moves {
		before, after := &found[move.before], next[move.after]
		if move.back != nil {
			if after == (block{}) || *before == full {
				continue
			}
			after = move.back.apply(after)
		}
		*before = before.or(after)
	}
}

// record enters the distance for those of the orders found that are new.
func (b *builder) record(placement int, distance int16, found []block) {
	reached, bits := b.reached[placement*b.blocks:][:len(found)], b.bits[2*placement*b.blocks:][:2*len(found)]
	bit := -uint64(distance >> 1 & 1)
	var gained, missing uint64
	for i, now := range found {
		low, high := now.low^reached[i].low, now.high^reached[i].high
		bits[2*i] |= low & bit
		bits[2*i+1] |= high & bit
		reached[i] = now
		gained |= low | high
		missing |= (now.low ^ b.full.low) | (now.high ^ b.full.high)
	}
	if gained != 0 {
		b.dueAt[placement] = distance + 1
	}
	b.done[placement] = missing == 0
}
