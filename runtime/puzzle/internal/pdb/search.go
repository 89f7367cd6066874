package pdb

// Expanding boards, a batch at a time.
//
// Whether a move stays within the bound is as good as the toss of a coin, and a
// look-up may have to wait for memory. So no step here branches on the answer.
// Each runs down a list of moves, writes every one out, and advances its place
// only past those that it keeps. The processor can then overlap many look-ups.
//
// Every list keeps its moves in order, so the solution found is the first in the
// order U, D, L, R, whatever the tables and however the work is shared.

import (
	"math/bits"
	"slices"
)

const (
	batchSize = 128
	maxTrials = 4 * batchSize
)

// A node is a board that the search has reached.
type node struct {
	board   uint64 // four bits a cell
	entries [partitionCount * maxPatterns]entry
	// slack has a byte for each partition: how many more moves may lead away from the
	// goal by its reckoning, plus alive.
	slack  uint16
	parent uint16 // its place in the level before
	last   move   // the move that led here
}

// alive is the bit that a byte of slack loses when it goes below zero.
const alive = 1 << 7

// A batch is the nodes that are expanded together.
type batch [batchSize]node

// A trial is a move that has not been ruled out yet. From the lowest bits up it
// holds the tile that slides, the move, its node's place in the batch, and the slack.
type trial uint64

const (
	moveShift   = 4
	parentShift = 10
	slackShift  = 32
)

func (t trial) tile() uint   { return uint(t) % MaxCells }
func (t trial) move() uint   { return uint(t) >> moveShift % moveCount }
func (t trial) parent() uint { return uint(t) >> parentShift % batchSize }

// number tells a trial from the others of its batch, by its node and direction.
func (t trial) number() uint { return uint(t) >> (parentShift - 2) % maxTrials }

// A worker searches on one core.
type worker struct {
	heuristic
	trials  [maxTrials]trial
	entries [partitionCount][maxTrials]entry // by trial number: the moved tile's pattern after the move
	scratch [maxTrials]uint64                // by place in the list of trials: from one step to the next

	levels         [][]node // by depth: the nodes in hand
	transpositions []uint64 // hashes of boards met, each with the moves that were left
	tried          int64    // trials not yet paid for
}

// expand takes a batch from a level, and appends to the next level those of its
// children that may lie on a solution with so many moves left.
func (w *worker) expand(depth, from, movesLeft int) {
	level := slices.Grow(w.levels[depth], batchSize)
	w.levels[depth] = level
	nodes := (*batch)(level[from : from+batchSize])
	count := w.list(nodes, uint(min(len(level)-from, batchSize)))
	w.tried += int64(count)
	for which := range uint(partitionCount) {
		w.locate(nodes, count, which)
		w.fetch(count, which)
		count = w.prune(count, which)
	}
	count = w.dropDuplicates(nodes, count, uint64(movesLeft))
	w.levels[depth+1] = w.appendNodes(w.levels[depth+1], nodes, count, from)
}

// list makes a trial of each move from the first nodes, and returns their count.
func (w *worker) list(nodes *batch, size uint) (count uint) {
	for i := range size {
		n := &nodes[i%batchSize]
		next, common := &w.successors[n.last], trial(n.slack)<<slackShift|trial(i)<<parentShift
		out := w.trials[count:][:4]
		out[0], out[1], out[2], out[3] = common|next.moves[0], common|next.moves[1], common|next.moves[2], common|next.moves[3]
		count += next.count
	}
	for i, t := range w.trials[:count] {
		w.trials[i] = t | trial(nodes[t.parent()].board>>(4*w.target[t.move()]%64)%MaxCells)
	}
	return count
}

// locate makes each trial's move in one partition, and notes the bit of the table to read.
func (w *worker) locate(nodes *batch, count, which uint) {
	lookups, entries := &w.lookups[which], &w.entries[which]
	for i, t := range w.trials[:count] {
		l := lookups[t.tile()]
		slide, s := &l.slides[t.move()], l.space
		e := nodes[t.parent()].entries[l.slot] ^ slide.cells
		set := s.setIndex(e.tiles())
		// These are ranks in the forms that space.cells gives. They are read after the
		// move, so the blank is on from, whose rank counts the tile itself if it went back.
		from, to := uint(s.cells[set][slide.from%MaxCells]), uint(s.cells[set][slide.to%MaxCells])
		order := l.after[(from%8-uint(slide.back)+to)*l.perSet+e.order()]
		entries[t.number()] = e.withOrder(order)
		w.scratch[i] = uint64((uint(s.first[set])+from/8)*l.perSet + uint(order))
	}
}

// fetch reads the bits. It does nothing else, so that many reads are under way at once.
func (w *worker) fetch(count, which uint) {
	lookups := &w.lookups[which]
	for i, t := range w.trials[:count] {
		bit := w.scratch[i]
		w.scratch[i] = lookups[t.tile()].bits[bit/64] >> (bit % 64)
	}
}

// prune keeps the trials that stay within the bound by one partition, and returns their count.
func (w *worker) prune(count, which uint) (kept uint) {
	entries, shift := &w.entries[which], (slackShift+8*which)%64
	for i, t := range w.trials[:count] {
		e := entries[t.number()]
		away := farther(e.distance(), uint32(w.scratch[i]))
		entries[t.number()] = e + entry(2*away-1)<<distanceShift
		t -= trial(away) << shift
		w.trials[kept%maxTrials] = t
		kept += uint(t>>shift) / alive % 2
	}
	return kept
}

// dropDuplicates is the transposition table. It keeps the trials whose boards have
// not been met with as many moves left, and notes those boards. It may forget a
// board, but never mistakes one for another: the hash is a bijection, and the byte
// that an entry leaves out is known from its place in the table.
func (w *worker) dropDuplicates(nodes *batch, count uint, movesLeft uint64) (kept uint) {
	transpositions, shift := w.transpositions, uint(bits.LeadingZeros64(uint64(len(w.transpositions)-1)))%64
	for i, t := range w.trials[:count] {
		hash := w.boardAfter(nodes, t) * 0x9E3779B97F4A7C15
		place, mark := &transpositions[hash>>shift], hash<<8|movesLeft
		w.scratch[i], *place = *place-mark, mark
	}
	for i, t := range w.trials[:count] {
		w.trials[kept%maxTrials] = t
		// For the same board, scratch is how many more moves it had left before, which
		// is at most 255-movesLeft. Anything else borrows.
		_, isNew := bits.Sub64(255-movesLeft, w.scratch[i], 0)
		kept += uint(isNew)
	}
	return kept
}

// boardAfter returns a trial's board, with the tile and the blank exchanged.
func (h *heuristic) boardAfter(nodes *batch, t trial) uint64 {
	return nodes[t.parent()].board ^ (uint64(t.tile())^h.blankHome)*h.swap[t.move()]
}

// appendNodes makes nodes of the trials. The batch starts at place from of its level.
func (w *worker) appendNodes(level []node, nodes *batch, count uint, from int) []node {
	before := len(level)
	level = slices.Grow(level, int(count))[:before+int(count)]
	children := level[before:]
	for i, t := range w.trials[:len(children)] {
		n := &children[i]
		*n = nodes[t.parent()]
		n.board = w.boardAfter(nodes, t)
		n.slack, n.parent, n.last = uint16(t>>slackShift), uint16(uint(from)+t.parent()), move(t.move())
		n.entries[w.lookups[0][t.tile()].slot] = w.entries[0][t.number()]
		n.entries[w.lookups[1][t.tile()].slot] = w.entries[1][t.number()]
	}
	return level
}
