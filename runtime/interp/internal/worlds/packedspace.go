package worlds

import (
	"cmp"
	"errors"
	"math"

	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/worlds/packed"
)

// packedBoards is the part of a space that serves its memo. A search starts without one. Once it has run for a while its
// boards are packed, and they are unpacked again if one comes that does not fit, or the memo is no use. They keep their numbers.
type packedBoards struct {
	keys             search.Keys
	width            int // of a cell in the next memo's keys
	hereKey, nextKey search.Key

	expanded, nextReview int
	firstStep            int64 // the work done before the search

	// The moves of some boards from firstPlanned on have been looked up ahead.
	firstPlanned, lastTaken search.ID
	planStarts              []int // in planned, for each of those boards and then for the end
	planned                 []plannedMove
	plannedKeys             []search.Key
	plannedHashes           []uint64
}

// plannedMove is a move's leaf, and the place among the planned keys of the one that it leads to, or -1.
type plannedMove struct {
	leaf uint32
	next int32
}

// review decides whether the boards are to be packed from now on.
func (s *space) review() error {
	const boardsBetweenReviews, fewWords = 256, 4
	s.nextReview = s.expanded + min(s.expanded, boardsBetweenReviews)
	if s.memo == nil {
		if s.run.Steps()-s.firstStep >= memoAfter {
			s.pack()
		}
		return nil
	}
	// Where few of many cells change, the store would hold more boards before memory ran out.
	isWasteful := s.keys.Words() > max(fewWords, s.memo.packing.Changes(&s.hereKey)/2) && s.keys.Bytes() > s.run.MemoryLimit()/3
	if isWasteful || s.memo.isUseless() {
		s.memo.misfit = nil
		return s.unpack()
	}
	return nil
}

// pack gives the space a memo, if all its boards fit one, and there is room to hold them twice meanwhile.
func (s *space) pack() {
	for err := packed.ErrNarrow; errors.Is(err, packed.ErrNarrow) && s.memory.Used < s.run.MemoryLimit()/4; s.width++ {
		m := newMemo(&s.rules, s.memory, &s.base, s.width)
		if m == nil {
			break
		}
		err = nil
		for id := search.ID(0); id < s.boards.index.Len() && err == nil; id++ {
			b, _ := s.boards.board(id)
			if err = cmp.Or(m.pack(&s.nextKey, &b.plainBoard, &s.base, new(search.Key)), s.run.Context().Err()); err == nil {
				s.keys.Widen(s.memory, m.packing.Words())
				s.keys.Add(s.memory, &s.nextKey, s.keys.Hash(&s.nextKey))
			}
		}
		if err == nil {
			s.memory.Grow(-s.boards.bytes - s.boards.index.Bytes())
			s.boards, s.memo, s.width = nil, m, s.width+1
			return
		}
		s.dropKeys(m)
	}
	s.nextReview = math.MaxInt
}

// unpack moves the boards back into a store. If the memo's only fault was too few bits for a cell, another will follow.
func (s *space) unpack() error {
	boards := newBoardStore(s.memory, &s.base)
	for key := range s.keys.Drain(s.memory) {
		if err := s.run.Context().Err(); err != nil {
			return err
		}
		boards.add(s.memo.boardAt(&place{key: key}))
	}
	if s.nextReview = math.MaxInt; errors.Is(s.memo.misfit, packed.ErrNarrow) {
		s.nextReview = s.expanded
	}
	s.dropKeys(s.memo)
	s.boards, s.memo = boards, nil
	return nil
}

func (s *space) dropKeys(m *memo) {
	s.memory.Grow(-m.bytes - s.keys.Bytes())
	s.keys, s.hereKey, s.nextKey, s.planStarts, s.plannedKeys = search.Keys{}, search.Key{}, search.Key{}, nil, nil
}

// plan returns what the memo knows of each move that is offered on the board that is being expanded.
//
// Most of a search's time would go in waiting for memory, as it looks each new board up. So where
// boards are expanded in the order of their numbers, it works out those of many at once, and fetches them together.
func (s *space) plan(id search.ID) []plannedMove {
	if s.memo == nil {
		return nil
	}
	inOrder := id == s.lastTaken+1 && s.alike == nil
	if s.lastTaken = id; id < s.firstPlanned || int(id-s.firstPlanned)+1 >= len(s.planStarts) {
		s.planFrom(id, inOrder && len(s.planStarts) > 0)
	}
	return s.planned[s.planStarts[id-s.firstPlanned]:]
}

func (s *space) planFrom(first search.ID, inOrder bool) {
	const mostKeys, mostBoards = 96, 64
	m, moves, boards := s.memo, s.offered, 1
	if inOrder { // twice as many as the last time, so that little is lost where the order breaks off
		boards = min(2*(len(s.planStarts)-1), mostBoards, int(s.keys.Len()-first))
	}
	s.firstPlanned, s.planStarts, s.planned = first, append(s.planStarts[:0], 0), s.planned[:0]
	keys, hashes, key := s.plannedKeys, s.plannedHashes[:0], &s.nextKey
	for id := first; id < first+search.ID(boards) && len(hashes) < mostKeys; id++ {
		s.keys.Load(id, key)
		if m.trees[moveRule].Look(key); id > first && s.has(movesRule) {
			m.trees[movesRule].Look(key)
			leaf := m.trees[movesRule].Find(0)
			if leaf <= opaqueLeaf {
				break
			}
			moves = m.itemsOf(&m.leaves[leaf])
		}
		for _, move := range moves {
			p := plannedMove{m.trees[moveRule].Find(uint32(move)), -1}
			if leaf := &m.leaves[p.leaf]; p.leaf > opaqueLeaf && leaf.answer >= 0 {
				if p.next = int32(len(hashes)); len(hashes) == len(keys) {
					keys = append(keys, search.Key{})
				}
				hashes = append(hashes, s.keys.Hash(m.flip(leaf, key, &keys[p.next])))
			}
			s.planned = append(s.planned, p)
		}
		s.planStarts = append(s.planStarts, len(s.planned))
	}
	s.plannedKeys, s.plannedHashes = keys, hashes
	s.keys.Touch(hashes)
}
