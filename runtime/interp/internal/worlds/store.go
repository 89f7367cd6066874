package worlds

import (
	"bytes"
	"encoding/binary"
	"math"

	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/plain"
)

// boardID is a board's number in a boardStore. The start is 0.
type boardID = uint32

// boardStore is the set of the boards that a search has met. It keeps a board
// as the few bytes by which that differs from the start, in memory that the
// garbage collector need not look through, and makes it anew when it is asked for.
type boardStore struct {
	account *value.Account
	start   *plainBoard

	// slots is a hash table with linear probing. A slot is 0, or the upper half
	// of a board's hash over its number plus 1, so that growing it reads no board.
	slots  []uint64
	nodes  pages[node]
	diffs  [][]byte // pages of diffs, each after its length
	states pages[*state]
	whole  pages[*declaredBoard] // the boards that are too far from the start for a diff
	moves  pages[value.Value]

	latest      *plainBoard // the board that was last asked for
	latestState uint32      // its place in states

	diff  []byte
	edits []plain.Edit

	used, reserved int64 // in bytes
	// isFull is set once the limit on memory is near. The store still takes a few more boards.
	isFull bool
}

// node is one board of a store.
type node struct {
	parent boardID
	move   uint32 // which move led here from the parent
	diff   uint32 // where its diff starts, or keptWhole
	extra  uint32 // its place in states or, if it is kept whole, in whole
}

const (
	nodeBytes = 16
	diffPage  = 1 << 16
	keptWhole = math.MaxUint32
	// A store is full well before its numbers would overflow.
	maxBoards, maxDiffPages = 1 << 30, 60_000
)

// newBoardStore returns a store that holds the start.
func newBoardStore(a *value.Account, start *declaredBoard) *boardStore {
	base := start.plainBoard
	base.cells = start.cells.Merged()
	s := &boardStore{account: a, start: &base, latest: &base, slots: make([]uint64, 64), diffs: make([][]byte, 1)}
	s.states.add(start.state)
	s.add(start)
	return s
}

func (s *boardStore) count() boardID { return s.nodes.count }

// grow counts memory that the search has taken.
func (s *boardStore) grow(bytes int64) {
	if s.used += bytes; s.used > s.reserved {
		s.reserve(s.used - s.reserved + s.used/32 + 4096)
	}
}

func (s *boardStore) reserve(bytes int64) {
	if s.isFull = s.isFull || !s.account.Reserve(bytes); !s.isFull {
		s.reserved += bytes
	}
}

// release gives the store's memory back to the account.
func (s *boardStore) release() { s.account.Release(s.reserved) }

// add returns a board's number, and whether the store has only just taken it in.
func (s *boardStore) add(b *declaredBoard) (id boardID, isNew bool) {
	hash := b.Hash()
	tag := (hash ^ hash<<32) &^ math.MaxUint32
	mask := uint32(len(s.slots) - 1)
	at := uint32(tag>>32) & mask
	slot := s.slots[at] // which seldom lies in the cache, and comes while the diff is made
	hasDiff := b.shape == s.start.shape || *b.shape == *s.start.shape
	if hasDiff {
		s.diff, hasDiff = b.cells.AppendDiff(s.diff[:0], &s.start.cells)
	}
	for ; slot != 0; slot = s.slots[at] {
		if id = boardID(slot) - 1; slot&^math.MaxUint32 == tag && s.holds(s.nodes.at(id), b, hasDiff) {
			return id, false
		}
		at = (at + 1) & mask
	}
	id = s.nodes.add(s.newNode(b, hasDiff))
	s.slots[at] = tag | uint64(id+1)
	if int(id) >= len(s.slots)/4*3 {
		s.growSlots()
	}
	return id, true
}

// holds reports whether a node is the board, whose diff, if it has one, has just been made.
func (s *boardStore) holds(n *node, b *declaredBoard, hasDiff bool) bool {
	if n.diff == keptWhole {
		return !hasDiff && b.equal(&(*s.whole.at(n.extra)).plainBoard)
	}
	return hasDiff && bytes.Equal(s.diffAt(n.diff), s.diff) && b.state.equal(*s.states.at(n.extra))
}

func (s *boardStore) newNode(b *declaredBoard, hasDiff bool) node {
	if b.state != s.latest.state {
		s.grow(b.state.size())
	}
	if !hasDiff {
		s.grow(nodeBytes + 2*boardSize + b.cells.OwnBytes() + b.cells.TreeBytesBeyond(&s.latest.cells))
		return node{diff: keptWhole, extra: s.whole.add(b)}
	}
	n := node{extra: s.latestState}
	if b.state != *s.states.at(n.extra) {
		n.extra = s.states.add(b.state)
		s.grow(8)
	}
	last := len(s.diffs) - 1
	if len(s.diffs[last])+binary.MaxVarintLen32+len(s.diff) > diffPage {
		s.diffs, last = append(s.diffs, make([]byte, 0, diffPage)), last+1
	}
	start := len(s.diffs[last])
	n.diff = uint32(last)*diffPage + uint32(start)
	s.diffs[last] = append(binary.AppendUvarint(s.diffs[last], uint64(len(s.diff))), s.diff...)
	s.grow(int64(nodeBytes + len(s.diffs[last]) - start))
	s.isFull = s.isFull || last >= maxDiffPages || s.nodes.count >= maxBoards
	return n
}

func (s *boardStore) diffAt(place uint32) []byte {
	rest := s.diffs[place/diffPage][place%diffPage:]
	length, size := binary.Uvarint(rest)
	return rest[size:][:length]
}

// growSlots doubles the table. If the store is full, it waits until the table has almost no slot left.
func (s *boardStore) growSlots() {
	const slotBytes = 8
	if int(s.count()) == len(s.slots)/4*3+1 {
		s.grow(2 * slotBytes * int64(len(s.slots))) // the old table is still there while the new one is filled
	}
	if s.isFull && int(s.count()) < len(s.slots)-2 {
		return
	}
	old := s.slots
	s.slots = value.Table(2 * len(old))
	mask := uint32(len(s.slots) - 1)
	for _, slot := range old {
		if slot != 0 {
			at := uint32(slot>>32) & mask
			for s.slots[at] != 0 {
				at = (at + 1) & mask
			}
			s.slots[at] = slot
		}
	}
	s.used -= slotBytes * int64(len(old))
}

// board returns the board of a number.
func (s *boardStore) board(id boardID) (*declaredBoard, error) {
	n := s.nodes.at(id)
	if n.diff == keptWhole {
		b := *s.whole.at(n.extra)
		s.latest = &b.plainBoard
		return b, nil
	}
	s.edits = plain.AppendEdits(s.edits[:0], s.diffAt(n.diff))
	b := new(declaredBoard)
	b.shape, b.share, b.cells, b.state = s.start.shape, s.start.share, s.start.cells.With(s.edits), *s.states.at(n.extra)
	s.latest, s.latestState = &b.plainBoard, n.extra
	return b, s.account.Work(4 + int64(len(s.edits)/2))
}

// keepMove stores a move, and returns its place in moves.
func (s *boardStore) keepMove(move value.Value) int {
	s.grow(keyBytes(move))
	return int(s.moves.add(move))
}

// pages is a list that grows without copying what it holds, once it has a full page.
type pages[T any] struct {
	pages [][]T
	count uint32
}

const pageLength = 1 << 12

// add appends an item, and returns its place. It may move the items of the first page.
func (p *pages[T]) add(item T) uint32 {
	if p.count%pageLength == 0 {
		p.pages = append(p.pages, make([]T, 0, min(p.count+16, pageLength)))
	}
	page := &p.pages[p.count/pageLength]
	*page = append(*page, item)
	p.count++
	return p.count - 1
}

func (p *pages[T]) at(place uint32) *T { return &p.pages[place/pageLength][place%pageLength] }
