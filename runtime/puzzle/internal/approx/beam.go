package approx

// This file is beam search: breadth first, but of the boards at each depth only a
// fixed number are kept. They are ranked by their disorder (disorder.go) plus the
// potential of the blank's cell (potential.go).

import (
	"math"
	"math/bits"

	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	// minGainPerMove is the least fall in disorder for each move that counts as
	// progress. Below it, solving a line tile by tile does better.
	minGainPerMove = 20

	// The potential is relaxed again after one move for every cellsPerRelaxation cells
	// of the board.
	cellsPerRelaxation = 24

	unitsPerState = 7 // of work, at each depth
)

// A state is a board in the beam.
type state struct {
	hash       uint64
	recent     uint64     // the last moves, two bits each
	history    *pathChunk // the moves up to the last multiple of chunkMoves
	disorder   int32
	board      int32 // where its offsets start in the beam's boards
	blank      uint16
	legalMoves uint8
}

// A pathChunk holds chunkMoves moves of a path, two bits each, and links to the
// chunk before. States share their common past, and that of the states which are
// dropped is freed.
type pathChunk struct {
	moves uint64
	older *pathChunk
}

const chunkMoves = 32

// path returns the moves that led to a state at a depth.
func (s state) path(depth int) []world.Dir {
	moves := make([]world.Dir, depth)
	for word, older := s.recent, s.history; depth > 0; depth, word = depth-1, word>>2 {
		if depth%chunkMoves == 0 {
			word, older = older.moves, older.older
		}
		moves[depth-1] = world.Dir(word % 4)
	}
	return moves
}

// A child is a move from a state.
type child struct {
	hash   uint64
	rank   int32 // the disorder after the move, plus the potential of the blank's cell
	origin int32 // the state's place in the beam times 4, plus the direction
}

type beam struct {
	potential
	width        int
	spend        func(units int) bool // pays for work, and reports whether to go on
	states, next []state
	children     []child
	childCounts  []uint8 // by state: how many of its children are kept
	boards       []offset
	unused       []int32  // boards that no state has
	seen         []uint64 // hashes of boards met; old ones are overwritten
}

// search returns moves that lower a position's disorder, for as long as it falls
// by minGainPerMove a move. It reports false if it was told to stop before that.
func (b *beam) search(p position.Position) ([]world.Dir, bool) {
	work := b.begin(p)
	best, bestDepth := b.states[0], 0
	maxStalled := 10 + 2*(p.Rows+p.Cols) // moves to go on for without progress
	for depth := 1; depth <= bestDepth+maxStalled && best.disorder > 0; depth++ {
		b.keepBest(b.expand())
		if len(b.children) == 0 {
			break
		}
		work += len(b.states) * unitsPerState
		top := b.advance(depth%chunkMoves == 0)
		if top.disorder == 0 || int(best.disorder-top.disorder) > minGainPerMove*(depth-bestDepth) {
			best, bestDepth = top, depth
		}
		b.penalise(int(top.blank), top.disorder)
		if depth%(1+b.size/cellsPerRelaxation) == 0 {
			b.relax(b.board(top), 2)
			work += b.size
		}
		if work >= 4096 {
			if !b.spend(work) {
				return best.path(bestDepth), false
			}
			work = 0
		}
	}
	return best.path(bestDepth), b.spend(work)
}

func (b *beam) board(s state) []offset { return b.boards[s.board:][:b.size] }

// begin makes a position the beam's only state, and returns the units of work that it took.
func (b *beam) begin(p position.Position) int {
	b.potential = newPotential(newLayout(p))
	if len(b.boards) < b.width*b.size {
		b.boards = make([]offset, b.width*b.size)
		b.childCounts = make([]uint8, b.width)
		b.seen = make([]uint64, 1<<bits.Len(uint(4*b.width+256)))
	}
	clear(b.seen)
	b.unused = b.unused[:0]
	for i := b.width - 1; i > 0; i-- {
		b.unused = append(b.unused, int32(i*b.size))
	}
	blank := b.number(p.Cell(p.Blank))
	first := state{hash: 1, blank: uint16(blank), legalMoves: b.legalMoves[blank]}
	first.disorder = b.fill(b.board(first), p)
	b.states = append(b.states[:0], first)
	b.relax(b.board(first), p.Rows+p.Cols)
	return b.size * (4 + (p.Rows+p.Cols)/4)
}

// expand lists the moves that lead to new boards, and returns the range of their ranks.
func (b *beam) expand() (low, high int32) {
	low, high = math.MaxInt32, math.MinInt32
	children, l := b.children[:0], b.layout
	shift := uint(bits.LeadingZeros64(uint64(len(b.seen)-1))) % 64
	for i := range b.states {
		s := &b.states[i]
		board, blank := b.board(*s), int(s.blank)
		for legalMoves := s.legalMoves; legalMoves != 0; legalMoves &= legalMoves - 1 {
			d := position.FirstDir(legalMoves)
			tile := blank + l.steps[d]
			o := int(board[tile])
			hash := s.hash - uint64(o)*l.keys[tile] + uint64(o+l.shifts[d])*l.keys[blank]
			if b.seen[hash>>shift] == hash {
				continue
			}
			b.seen[hash>>shift] = hash
			rank := s.disorder + l.change(board, blank, d) + b.heights[tile]
			low, high = min(low, rank), max(high, rank)
			children = append(children, child{hash, rank, int32(4*i) + int32(d)})
		}
	}
	b.children = children
	return low, high
}

// keepBest drops all but the beam's width of the children. It counts them into
// buckets by rank, which is quicker than sorting and nearly as exact.
func (b *beam) keepBest(low, high int32) {
	if len(b.children) <= b.width {
		return
	}
	var counts [256]int32
	shift := max(bits.Len32(uint32(high-low))-8, 0) % 32
	for _, c := range b.children {
		counts[uint8((c.rank-low)>>shift)]++
	}
	last, room := int32(0), int32(b.width)
	for ; counts[last] < room; last++ {
		room -= counts[last]
	}
	kept := 0
	for _, c := range b.children {
		bucket := (c.rank - low) >> shift
		if bucket == last && room > 0 {
			room, bucket = room-1, bucket-1
		}
		b.children[kept] = c
		kept += int(uint32(bucket-last) >> 31)
	}
	b.children = b.children[:kept]
}

// advance makes the children the beam's states, and returns the least
// disordered. A state's last child takes over its board, and the others copy it.
func (b *beam) advance(endChunk bool) state {
	childCounts := b.childCounts[:len(b.states)]
	for _, c := range b.children {
		childCounts[c.origin/4]++
	}
	for i, count := range childCounts {
		if count == 0 {
			b.unused = append(b.unused, b.states[i].board)
		}
	}
	next, top := b.next[:0], 0
	for i, c := range b.children {
		next = append(next, b.states[c.origin/4])
		s := &next[i]
		if childCounts[c.origin/4]--; childCounts[c.origin/4] > 0 {
			parent := b.board(*s)
			s.board, b.unused = b.unused[len(b.unused)-1], b.unused[:len(b.unused)-1]
			copy(b.board(*s), parent)
		}
		b.move(s, c)
		if endChunk {
			s.history = &pathChunk{s.recent, s.history}
		}
		if s.disorder < next[top].disorder {
			top = i
		}
	}
	b.states, b.next = next, b.states
	return next[top]
}

func (b *beam) move(s *state, c child) {
	board, d := b.boards[s.board:], world.Dir(c.origin)%4
	tile := int(s.blank) + b.steps[d]
	board[s.blank], board[tile] = board[tile]+offset(b.shifts[d]), 0
	s.hash, s.disorder, s.recent = c.hash, c.rank-b.heights[tile], s.recent<<2|uint64(d)
	s.blank, s.legalMoves = uint16(tile), position.WithoutReverse(b.legalMoves[tile], d)
}
