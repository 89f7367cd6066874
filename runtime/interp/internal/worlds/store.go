package worlds

import (
	"bytes"
	"encoding/binary"
	"math"

	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
)

// boardStore is the set of the boards that a search has met. It keeps a board
// as the few bytes by which that differs from the start, in memory that the
// garbage collector need not look through, and makes it anew when it is asked for.
type boardStore struct {
	memory *search.Memory
	bytes  int64 // that it has counted, apart from its index
	start  *plainBoard

	index  search.Index
	nodes  search.Pages[node]
	diffs  [][]byte                     // pages of diffs, each after its length; the first is the empty one, for all its boards
	states search.Pages[state]          // the first stands for none
	whole  search.Pages[*declaredBoard] // the boards that are too far from the start for a diff

	latest      *plainBoard // the board that was last asked for
	latestState uint32      // the place in states of the last one that had a diff

	diff  []byte
	edits []plain.Edit
}

// node is one board of a store.
type node struct {
	diff  uint32 // where its diff starts, or keptWhole
	extra uint32 // its place in states or, if it is kept whole, in whole
}

const (
	nodeBytes = 8
	diffPage  = 1 << 16
	keptWhole = math.MaxUint32
	// Memory counts as full well before the places of the diffs would overflow.
	maxDiffPages = 60_000
)

// newBoardStore returns an empty store of boards that are like the start.
func newBoardStore(memory *search.Memory, start *plainBoard) *boardStore {
	s := &boardStore{memory: memory, start: start, latest: start, diffs: [][]byte{{0}}}
	s.states.Add(state{})
	return s
}

func (s *boardStore) grow(bytes int64) {
	s.bytes += bytes
	s.memory.Grow(bytes)
}

// add returns a board's number, and whether the store has only just taken it in.
func (s *boardStore) add(b *declaredBoard) (id search.ID, isNew bool) {
	hash := b.Hash()
	s.index.Touch(hash)
	hasDiff := b.shape == s.start.shape || *b.shape == *s.start.shape
	if hasDiff {
		s.diff, hasDiff = b.cells.AppendDiff(s.diff[:0], &s.start.cells)
	}
	if id, isNew = s.index.Add(s.memory, hash, func(id search.ID) bool { return s.holds(s.nodes.At(id), b, hasDiff) }); isNew {
		s.nodes.Add(s.newNode(b, hasDiff))
	}
	return id, isNew
}

// holds reports whether a node is the board, whose diff, if it has one, has just been made.
func (s *boardStore) holds(n *node, b *declaredBoard, hasDiff bool) bool {
	if n.diff == keptWhole {
		return !hasDiff && b.equal(&(*s.whole.At(n.extra)).plainBoard)
	}
	return hasDiff && bytes.Equal(s.diffAt(n.diff), s.diff) && b.state.equal(s.stateAt(n.extra))
}

func (s *boardStore) stateAt(place uint32) *state {
	if place == 0 {
		return nil
	}
	return s.states.At(place)
}

func (s *boardStore) newNode(b *declaredBoard, hasDiff bool) node {
	if !hasDiff {
		if b.state != s.latest.state {
			s.grow(b.state.size())
		}
		s.grow(nodeBytes + 2*boardSize + b.cells.OwnBytes() + b.cells.TreeBytesBeyond(&s.latest.cells))
		return node{diff: keptWhole, extra: s.whole.Add(b)}
	}
	var n node
	if b.state == s.stateAt(s.latestState) {
		n.extra = s.latestState
	} else if b.state != nil {
		n.extra = s.states.Add(*b.state)
		s.grow(b.state.size())
	}
	if s.grow(nodeBytes); len(s.diff) == 0 {
		return n
	}
	last := len(s.diffs) - 1
	if len(s.diffs[last])+binary.MaxVarintLen32+len(s.diff) > diffPage {
		s.diffs, last = append(s.diffs, make([]byte, 0, diffPage)), last+1
	}
	start := len(s.diffs[last])
	n.diff = uint32(last)*diffPage + uint32(start)
	s.diffs[last] = append(binary.AppendUvarint(s.diffs[last], uint64(len(s.diff))), s.diff...)
	s.grow(int64(len(s.diffs[last]) - start))
	s.memory.Full = s.memory.Full || last >= maxDiffPages
	return n
}

func (s *boardStore) diffAt(place uint32) []byte {
	rest := s.diffs[place/diffPage][place%diffPage:]
	length, size := binary.Uvarint(rest)
	return rest[size:][:length]
}

// board returns the board of a number, and the work that making it anew counts as.
func (s *boardStore) board(id search.ID) (_ *declaredBoard, work int64) {
	n := s.nodes.At(id)
	if n.diff == keptWhole {
		b := *s.whole.At(n.extra)
		s.latest = &b.plainBoard
		return b, 0
	}
	s.edits = plain.AppendEdits(s.edits[:0], s.diffAt(n.diff))
	b := s.start.edited(s.edits, s.stateAt(n.extra))
	s.latest, s.latestState = &b.plainBoard, n.extra
	return b, remakingWork(len(s.edits))
}

// edited returns a declared board with edits and a state, without paying for it.
func (b *plainBoard) edited(edits []plain.Edit, s *state) *declaredBoard {
	next := new(declaredBoard)
	if next.shape, next.share, next.state = b.shape, b.share, s; len(edits) > 0 {
		next.cells.Become(&b.cells, edits)
	} else {
		next.cells = b.cells
	}
	return next
}

// remakingWork returns what a search pays to take up a board that differs from the start in so many cells.
func remakingWork(cells int) int64 { return 4 + int64(cells/2) }
