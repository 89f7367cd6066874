package ntuple

// This file is the beam search: breadth first, but of the boards at each depth
// only those of the lowest value are kept.

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

// batch is how many states a beam handles between two calls of its spend function.
const batch = 1024

// A state is a board in the beam.
type state struct {
	trail
	value      int32 // relative to the start's
	manhattan  int16
	blank      uint8
	legalMoves uint8
}

// A child is a move from a state.
type child struct {
	value  int32
	origin int32 // the state's index times 4, plus the direction
}

// Beam is a search in progress. Children stay in the order of their parents, so
// neighbours in the beam are close kin.
type Beam struct {
	evaluator  *evaluator
	legalMoves []uint8 // by cell
	maxMoves   int
	depth      int
	solution   []world.Dir

	states, nextStates []state
	boards, nextBoards packed // those of the states, end to end
	children           []child
	history            history
	seen               []uint32 // hashes of boards met; old ones are overwritten
}

// NewBeam begins the search for a solution of at most maxMoves, with room for a
// width. The position is not solved, and Fits.
func NewBeam(m *Model, p position.Position, maxMoves, width int) *Beam {
	words := packedWords(len(p.Homes))
	b := &Beam{
		evaluator: newEvaluator(m, p), legalMoves: p.LegalMoves(), maxMoves: maxMoves,
		states: make([]state, 1, width), nextStates: make([]state, 0, width),
		boards: make(packed, width*words), nextBoards: make(packed, width*words),
		children: make([]child, 0, 3*width),
		seen:     make([]uint32, 1<<bits.Len(uint(2*width+4096))),
	}
	b.states[0] = state{manhattan: int16(p.Manhattan()), blank: uint8(p.Blank), legalMoves: b.legalMoves[p.Blank]}
	copy(b.boards, pack(p))
	return b
}

// Solution returns the moves found, or nil.
func (b *Beam) Solution() []world.Dir { return b.solution }

// Len returns the number of boards in the beam.
func (b *Beam) Len() int { return len(b.states) }

// Value returns the value of one of them, less that of the start.
func (b *Beam) Value(i int) int32 { return b.states[i].value }

// Position returns one of them.
func (b *Beam) Position(i int) position.Position {
	g := b.evaluator.grid
	p := position.Position{Rows: g.rows, Cols: g.cols, Homes: make([]uint16, len(g.cells)), Blank: int(b.states[i].blank)}
	for cell := range p.Homes {
		p.Homes[cell] = uint16(b.board(b.boards, i).home(uint8(cell)))
	}
	return p
}

func (b *Beam) board(boards packed, i int) packed {
	words := len(b.evaluator.board)
	return boards[i*words:][:words]
}

// Step goes one move deeper, and keeps at most width boards. Now and then it tells
// spend how many more states it has expanded. It reports false when the search is
// over: it has a solution, none is short enough, or spend has returned false.
func (b *Beam) Step(width int, spend func(states int) bool) bool {
	b.children = b.children[:0]
	for first := 0; first < len(b.states); first += batch {
		end := min(first+batch, len(b.states))
		b.expand(first, end)
		if !spend(end-first) || b.solution != nil {
			return false
		}
	}
	b.keepBest(width)
	b.nextStates = b.nextStates[:0]
	for children := range slices.Chunk(b.children, 16*batch) {
		if !spend(0) {
			return false
		}
		b.advance(children)
	}
	b.states, b.nextStates, b.boards, b.nextBoards = b.nextStates, b.states, b.nextBoards, b.boards
	if b.depth++; b.depth%chunkMoves == 0 {
		b.history.endChunk(b.states)
	}
	return len(b.states) > 0
}

// expand lists the moves of some states that can still lead to the goal in time.
func (b *Beam) expand(first, end int) {
	e, children := b.evaluator, b.children
	for i := first; i < end; i++ {
		s, board := &b.states[i], b.board(b.boards, i)
		e.take(board, s.blank)
		for moves := s.legalMoves; moves != 0; moves &= moves - 1 {
			d := position.FirstDir(moves)
			manhattan := b.manhattanAfter(s, board, d)
			if b.depth+1+int(manhattan) > b.maxMoves {
				continue
			}
			if manhattan == 0 {
				b.solution = append(b.history.path(s.trail, b.depth), d)
				return
			}
			children = append(children, child{s.value + e.change(d), int32(4*i) + int32(d)})
		}
	}
	b.children = children
}

func (b *Beam) manhattanAfter(s *state, board packed, d world.Dir) int16 {
	e := b.evaluator
	cell := s.blank + e.steps[d%4]
	home := board.home(cell)
	return s.manhattan + int16(e.placement(s.blank, home).distance) - int16(e.placement(cell, home).distance)
}

// keepBest drops all but width of the children. It counts them into buckets by
// value, which is quicker than sorting and nearly as exact.
func (b *Beam) keepBest(width int) {
	if len(b.children) <= width {
		return
	}
	low, high := int32(math.MaxInt32), int32(math.MinInt32)
	for _, c := range b.children {
		low, high = min(low, c.value), max(high, c.value)
	}
	const bucketBits = 9
	var counts [1 << bucketBits]int32
	shift := max(bits.Len32(uint32(high-low))-bucketBits, 0) % 32
	for _, c := range b.children {
		counts[(c.value-low)>>shift]++
	}
	last, room := int32(0), int32(width)
	for ; counts[last] < room; last++ {
		room -= counts[last]
	}
	kept := 0
	for _, c := range b.children {
		bucket := (c.value - low) >> shift
		if bucket == last && room > 0 {
			room, bucket = room-1, bucket-1
		}
		b.children[kept] = c
		kept += int(uint32(bucket-last) >> 31)
	}
	b.children = b.children[:kept]
}

// advance adds children to the next states, but for those whose boards were met before.
func (b *Beam) advance(children []child) {
	next := b.nextStates
	for _, c := range children {
		s, d := &b.states[c.origin/4], world.Dir(c.origin)%4
		parent, board := b.board(b.boards, int(c.origin/4)), b.board(b.nextBoards, len(next))
		blank := s.blank + b.evaluator.steps[d]
		copy(board, parent)
		board.swap(s.blank, blank)
		if b.isNew(board) {
			next = append(next, state{
				trail: s.then(d), value: c.value, manhattan: b.manhattanAfter(s, parent, d),
				blank: blank, legalMoves: position.WithoutReverse(b.legalMoves[blank], d),
			})
		}
	}
	b.nextStates = next
}

// isNew notes a board, and reports whether it is not remembered from before.
func (b *Beam) isNew(board packed) bool {
	var hash uint64
	for _, word := range board {
		hash = (hash ^ hash>>32 ^ word) * 0x9e3779b97f4a7c15
	}
	hash = (hash ^ hash>>32) * 0x9e3779b97f4a7c15
	slot := &b.seen[uint32(hash>>32)&uint32(len(b.seen)-1)]
	known := *slot == uint32(hash)
	*slot = uint32(hash)
	return !known
}
