package route

// Beam search: breadth first, but of the boards at each depth only a fixed
// number, the least disordered, are kept.

import (
	"math"
	"math/bits"

	"github.com/gridlang/gridlang/runtime/puzzle/internal/position"
	"github.com/gridlang/gridlang/runtime/world"
)

const (
	// fairRate is the least fall in disorder for each move that counts as
	// headway. Below it, solving a line tile by tile does better.
	fairRate = 20

	// The blank's ground is levelled anew after one move for so many cells.
	cellsPerLevelling = 24

	unitsPerState = 7 // of work, at each depth
)

// A state is a board in the beam.
type state struct {
	hash     uint64
	recent   uint64 // the last moves, two bits each
	trail    *trail // the moves up to the last multiple of trailMoves
	disorder int32
	board    int32 // where its offsets start in the beam's boards
	blank    uint16
	exits    uint8
}

// A trail is a path, newest moves first. States share their common past, and
// that of the states which are dropped is freed.
type trail struct {
	moves uint64
	older *trail
}

const trailMoves = 32

// path returns the moves that led to a state at a depth.
func (s state) path(depth int) []world.Dir {
	moves := make([]world.Dir, depth)
	for word, older := s.recent, s.trail; depth > 0; depth, word = depth-1, word>>2 {
		if depth%trailMoves == 0 {
			word, older = older.moves, older.older
		}
		moves[depth-1] = world.Dir(word % 4)
	}
	return moves
}

// A child is a move from a state.
type child struct {
	hash   uint64
	rank   int32 // the disorder after the move, plus the height of the blank's cell
	origin int32 // the state's place in the beam times 4, plus the direction
}

type beam struct {
	slope
	width        int
	spend        func(units int) bool // pays for work, and reports whether to go on
	states, next []state
	children     []child
	heirs        []uint8 // by state: how many of its children are kept
	boards       []offset
	unused       []int32  // boards that no state has
	seen         []uint64 // hashes of boards met; old ones are overwritten
}

// descend returns moves that lower a position's disorder, as far as that can be
// done at a fair rate. It reports false if it was told to stop before that.
func (b *beam) descend(p position.Position) ([]world.Dir, bool) {
	work := b.begin(p)
	best, bestDepth := b.states[0], 0
	patience := 10 + 2*(p.Rows+p.Cols) // moves to go on for without headway
	for depth := 1; depth <= bestDepth+patience && best.disorder > 0; depth++ {
		b.keepBest(b.expand())
		if len(b.children) == 0 {
			break
		}
		work += len(b.states) * unitsPerState
		top := b.advance(depth%trailMoves == 0)
		if top.disorder == 0 || int(best.disorder-top.disorder) > fairRate*(depth-bestDepth) {
			best, bestDepth = top, depth
		}
		b.tread(int(top.blank), top.disorder)
		if depth%(1+b.size/cellsPerLevelling) == 0 {
			b.level(b.board(top), 2)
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
	b.slope = newSlope(newLayout(p))
	if len(b.boards) < b.width*b.size {
		b.boards = make([]offset, b.width*b.size)
		b.heirs = make([]uint8, b.width)
		b.seen = make([]uint64, 1<<bits.Len(uint(4*b.width+256)))
	}
	clear(b.seen)
	b.unused = b.unused[:0]
	for i := b.width - 1; i > 0; i-- {
		b.unused = append(b.unused, int32(i*b.size))
	}
	blank := b.number(p.Cell(p.Blank))
	first := state{hash: 1, blank: uint16(blank), exits: b.exits[blank]}
	first.disorder = b.fill(b.board(first), p)
	b.states = append(b.states[:0], first)
	b.level(b.board(first), p.Rows+p.Cols)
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
		for exits := s.exits; exits != 0; exits &= exits - 1 {
			d := position.FirstDir(exits)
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
func (b *beam) advance(markTrail bool) state {
	heirs := b.heirs[:len(b.states)]
	for _, c := range b.children {
		heirs[c.origin/4]++
	}
	for i, count := range heirs {
		if count == 0 {
			b.unused = append(b.unused, b.states[i].board)
		}
	}
	next, top := b.next[:0], 0
	for i, c := range b.children {
		next = append(next, b.states[c.origin/4])
		s := &next[i]
		if heirs[c.origin/4]--; heirs[c.origin/4] > 0 {
			parent := b.board(*s)
			s.board, b.unused = b.unused[len(b.unused)-1], b.unused[:len(b.unused)-1]
			copy(b.board(*s), parent)
		}
		b.move(s, c)
		if markTrail {
			s.trail = &trail{s.recent, s.trail}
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
	s.blank, s.exits = uint16(tile), position.Onward(b.exits[tile], d)
}
