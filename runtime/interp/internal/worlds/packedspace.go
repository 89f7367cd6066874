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
	plans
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
				s.addKey(m, &s.nextKey)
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
	s.memo.job.interrupt()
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
	s.keys, s.hereKey, s.nextKey, s.plans = search.Keys{}, search.Key{}, search.Key{}, plans{}
}

// addKey returns the number of a packed board, and whether it is new.
func (s *space) addKey(m *memo, key *search.Key) (search.ID, bool) {
	words := key[:m.packing.Words()]
	if len(words) > s.keys.Words() {
		s.keys.Widen(s.memory, len(words))
		s.forgetPlans()
	}
	return s.keys.Add(s.memory, words, search.Hash(words))
}
