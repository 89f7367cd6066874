package worlds

import (
	"cmp"
	"errors"

	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
)

// space is the boards that a declared world's moves lead to from one board, as the search kernel sees them.
type space struct {
	rules
	start *declaredBoard
	goal  *declaredBoard // nil if the rule solved tells the goal
	// Whether the rules cost and estimate are called.
	priced, estimated bool

	memory *search.Memory
	base   plainBoard // the start, as the stores take it
	// The boards are in a store or, while there is a memo, packed.
	boards *boardStore
	memo   *memo
	packedBoards

	known   valueSet  // the moves, by the numbers that edges have
	offered []uint64  // the moves of the latest board
	listed  []uint64  // those that were last given as values, and not by a memo
	alike   *likeness // nil unless the rule canonical is called
}

// maxSearches is how deep searches may nest. The limit on memory would not end a
// runaway recursion of them: the innermost would only give up, and its caller try the next move.
const maxSearches = 100

// open readies the space for one search, after which it must be closed.
func (s *space) open() (*search.Search, error) {
	if s.run.Searches == maxSearches {
		return nil, fault.New("the recursion is too deep: searches may nest %d deep", maxSearches).
			WithHint("solve calls the world's rules, so a rule that solves a board of its own world starts itself again")
	}
	s.run.Searches++
	s.run.Searched++
	s.memory = newMemory(&s.run.Account)
	s.base = s.start.plainBoard
	s.base.cells = s.start.cells.Merged()
	s.boards = newBoardStore(s.memory, &s.base)
	s.boards.add(s.start)
	s.width, s.firstStep = s.kind.firstWidth(), s.run.Steps()
	s.offer(s.kind.declaration.moves)
	if s.has(canonicalRule) && s.goal == nil {
		s.alike = new(likeness)
	}
	return &search.Search{Space: s, Memory: s.memory}, nil
}

func (s *space) close() {
	if s.memo != nil {
		s.memo.job.interrupt()
	}
	s.run.Searches--
	s.run.Release(s.memory.Reserved)
	s.boards, s.memo, s.packedBoards, s.known, s.alike = nil, nil, packedBoards{}, valueSet{}, nil
}

func newMemory(a *value.Account) *search.Memory {
	return &search.Memory{Reserve: a.Reserve, Table: value.Table}
}

// Start implements search.Space.
func (s *space) Start() (search.Edge, error) {
	e := search.Edge{New: true}
	err := s.arrive(&e, &place{board: s.start})
	return e, err
}

// Expand implements search.Space.
func (s *space) Expand(from search.ID, edges []search.Edge, untilGoal bool) ([]search.Edge, error) {
	if s.expanded++; s.expanded > s.nextReview {
		if err := s.review(); err != nil {
			return edges, err
		}
	}
	if from = s.stored(from); s.alike != nil {
		s.alike.reached = s.alike.reached[:0]
	}
	here, work := s.take(from)
	runs, err := s.offerAt(from, &here, work)
	if err != nil {
		return edges, err
	}
	for i, plan := int32(0), s.plan; int(i) < len(s.offered); i++ {
		var to search.ID
		next, isNew := place{}, false
		if len(runs) > 0 && runs[0].first == i && s.plan == plan && s.memo.paysFor(moveRule, int64(runs[0].last+1-i), runs[0].work) {
			run := &runs[0]
			if runs, i = runs[1:], run.last; run.key < 0 {
				continue
			}
			next = place{key: &s.nextKey, isMade: true}
			if to, isNew = s.keys.Add(s.memory, plan.key(run.key), plan.hashes[run.key]); isNew {
				s.keys.Load(to, next.key)
			}
		} else if next, to, isNew, err = s.move(&here, uint32(s.offered[i])); err != nil {
			break
		} else if next == (place{}) {
			continue
		}
		edges = append(edges, search.Edge{})
		e := &edges[len(edges)-1] // filled in place, since copying fields that were just written stalls the processor
		if e.To, e.Move, e.Cost, e.New = to, uint32(s.offered[i]), 1, isNew; s.priced {
			e.Cost, err = s.number(costRule, &here, e.Move)
		}
		if err == nil && (isNew || s.alike != nil) {
			err = s.arrive(e, &next)
		}
		if e.Goal && untilGoal || err != nil {
			break
		}
	}
	return edges, err
}

// take returns the place of a board of the store, and the work that making it anew counts as. Its key lasts until the next take.
func (s *space) take(id search.ID) (p place, work int64) {
	if s.memo == nil {
		p.board, work = s.boards.board(id)
		return p, work
	}
	s.keys.Load(id, &s.hereKey)
	return place{key: &s.hereKey}, remakingWork(s.memo.packing.Changes(&s.hereKey))
}

// move returns the place that a move leads to, or none, with its number in the store.
func (s *space) move(here *place, move uint32) (next place, id search.ID, isNew bool, err error) {
	if s.memo == nil {
		next.board, err = s.rules.move(here.board, s.known.at(move))
	} else {
		next, err = s.memo.after(moveRule, here, move, s.known.at(move), &s.nextKey)
	}
	switch {
	case next.key != nil:
		id, isNew = s.addKey(s.memo, next.key)
	case next.board != nil:
		if s.memo != nil {
			if err := s.unpack(); err != nil {
				return place{}, 0, false, err
			}
		}
		id, isNew = s.boards.add(next.board)
	}
	return next, id, isNew, err
}

// number returns what the rule solved, cost or estimate gives at a place. Only cost takes the move.
func (s *space) number(r rule, p *place, move uint32) (int64, error) {
	moveValue := value.Unset()
	if r == costRule {
		moveValue = s.known.at(move)
	}
	if s.memo == nil {
		return s.rules.number(r, p.board, moveValue)
	}
	return s.memo.number(r, p, move, moveValue)
}

func (s *space) keptBoard(id search.ID) (value.Value, error) {
	if id == 0 {
		return value.Of(s.start), nil
	}
	b, err := s.paidBoard(id)
	return value.Of(b), cmp.Or(err, s.run.Alloc(boardSize+b.cells.OwnBytes()+b.cells.TreeBytesBeyond(&s.start.cells)))
}

func (s *space) board(id search.ID) *declaredBoard {
	p, _ := s.take(s.stored(id))
	return s.memo.boardAt(&p)
}

// paidBoard returns the board of a state, and pays for making it anew.
func (s *space) paidBoard(id search.ID) (*declaredBoard, error) {
	p, work := s.take(s.stored(id))
	return s.memo.boardAt(&p), s.run.Work(work)
}

// offerAt pays for taking up a board, and offers its moves. It returns those that have been planned.
func (s *space) offerAt(id search.ID, p *place, work int64) (_ []moveRun, err error) {
	if err = s.run.Work(work); err != nil {
		return nil, err
	}
	planned := uint32(unknownLeaf)
	if s.memo != nil {
		planned = s.plannedMoves(id)
	}
	if s.memo.pays(movesRule, planned) {
		s.offered = s.memo.leaves[planned].itemsIn(s.memo.items)
	} else if s.has(movesRule) {
		err = s.askMoves(p)
	}
	if err == nil {
		err = s.run.Work(2 * int64(len(s.offered)))
	}
	if s.memo == nil || err != nil {
		return nil, err
	}
	return s.plannedRuns(id), nil
}

// askMoves offers the moves that the rule moves gives at a place.
func (s *space) askMoves(p *place) error {
	var l lesson
	b := p.board
	if s.memo != nil {
		if known := s.memo.recall(movesRule, 0, p); known != nil {
			s.offered = known.itemsIn(s.memo.items)
			return nil
		}
		l, b = s.memo.beginCall(movesRule, 0, p)
	}
	moves, err := s.moves(b)
	if s.memo != nil {
		s.memo.endCall(&l)
	}
	if s.offer(moves); l.log != nil && err == nil {
		s.memo.learn(&l, int64(len(moves)), s.offered)
	}
	return err
}

func (s *space) offer(moves []value.Value) {
	s.listed = s.listed[:0]
	for _, move := range moves {
		id, _ := s.known.add(s.memory, move, unpaidHash(move), identical)
		s.listed = append(s.listed, uint64(id))
	}
	s.offered = s.listed
}

// arrive completes an edge that leads to a place in the store.
func (s *space) arrive(e *search.Edge, p *place) (err error) {
	if s.alike != nil {
		err = s.classify(e, p)
	}
	if !e.New || err != nil {
		return err
	}
	if s.goal != nil {
		e.Goal = s.memo.boardAt(p).equal(&s.goal.plainBoard)
	} else {
		var solved int64
		solved, err = s.number(solvedRule, p, 0)
		e.Goal = solved != 0
	}
	if s.estimated && err == nil {
		e.Estimate, err = s.number(estimateRule, p, 0)
	}
	return err
}

// explainSearch words an error of the search kernel's own, and returns any other as it is.
func explainSearch(err error) error {
	if errors.Is(err, search.ErrTooCostly) {
		return fault.New("the costs of the moves add up to more than 2 ** 61").WithHint("where a move must not be made, let move give none")
	}
	return err
}
