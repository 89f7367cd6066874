package worlds

import (
	"runtime"
	"slices"
	"sync/atomic"

	"github.com/gridlang/gridlang/runtime/internal/search"
)

// plans is the part of a space that looks moves up in the memo before their boards are expanded.
//
// A search would spend most of its time waiting for memory, as it looks each new board up. With a plan it fetches
// many at once. And a plan needs no machine, so the next one is made on another core while the search follows this one.
// What a plan lacks is looked up when it is needed, at the same cost, so no result depends on how far one has got.
type plans struct {
	plan, next *plan     // the one in use, and the one after it, which is the job's alone while that is busy
	lastTaken  search.ID // tells whether boards are expanded in the order of their numbers, as a plan assumes
}

// plan is what a memo knows of the moves of some boards whose numbers follow each other.
type plan struct {
	first   search.ID
	boards  []plannedBoard
	runs    []moveRun
	words   int         // of each key
	keys    []uint64    // of the boards that the runs lead to
	hashes  []uint64    // of those keys
	here    *search.Key // of the board that is being planned
	fetched int         // how many of the hashes have been touched
}

// plannedBoard is one board's part of a plan.
type plannedBoard struct {
	moves      uint32 // the leaf of the rule moves, if that is known
	start, end int32  // of its runs
	keys       int32  // how many keys the plan has up to there
}

// moveRun is some moves that are offered one after another, and of which the memo knows that all but the last give none.
type moveRun struct {
	first, last int32
	work        int64
	key         int32 // the place among the keys of the board that the last leads to, or -1 for none
}

func (p *plan) end() search.ID { return p.first + search.ID(len(p.boards)) }

func (p *plan) holds(id search.ID) bool { return p.first <= id && id < p.end() }

func (p *plan) key(place int32) []uint64 { return p.keys[int(place)*p.words:][:p.words] }

func (p *plan) reset(first search.ID, words int) {
	*p = plan{first: first, words: words, here: p.here, boards: p.boards[:0], runs: p.runs[:0], keys: p.keys[:0], hashes: p.hashes[:0]}
}

// forgetPlans is called when the keys change their form.
func (s *space) forgetPlans() {
	s.plan, s.next = &plan{here: new(search.Key)}, &plan{here: new(search.Key)}
}

// plannedMoves returns the leaf of the rule moves for a board, if a plan has it. It goes on to the
// next plan where that has the board. Unless the plan in use has it, the job is idle afterwards.
func (s *space) plannedMoves(id search.ID) uint32 {
	if !s.plan.holds(id) {
		if s.memo.job.wait(); !s.next.holds(id) {
			return unknownLeaf
		}
		s.plan, s.next = s.next, s.plan
		s.next.reset(s.plan.end(), s.keys.Words())
	}
	return s.plan.boards[id-s.plan.first].moves
}

// plannedRuns returns what the memo knows of the moves that are offered on a board, and has their boards fetched.
// It must follow plannedMoves for the same board, since it may use the trees and both plans.
func (s *space) plannedRuns(id search.ID) []moveRun {
	const fewKeys = 96
	p, inOrder := s.plan, id == s.lastTaken+1 && s.alike == nil
	if s.lastTaken = id; !p.holds(id) {
		boards := 1
		if inOrder { // twice as many as the last time, so that little is lost where the order breaks off
			boards = min(max(2*len(p.boards), 1), fewBoards)
		}
		p.reset(id, s.keys.Words())
		p.extend(planner{memo: s.memo, keys: &s.keys, end: id + search.ID(boards), moves: s.offered})
		s.next.reset(p.end(), s.keys.Words())
	}
	// Each gap in a plan stops the other core, so that is not woken until there has been none for a while.
	if s.memo.calm++; !inOrder {
		s.memo.calm = 0
	} else if s.memo.calm > fewBoards && len(p.boards) >= fewBoards && !s.memo.job.isBusy {
		s.planNext()
	}
	board := &p.boards[id-p.first]
	if int(board.keys) > p.fetched {
		end := min(int(board.keys)+fewKeys, len(p.hashes))
		s.keys.Touch(p.hashes[p.fetched:end])
		p.fetched = end
	}
	return p.runs[board.start:board.end]
}

// Tests change these.
var (
	// fewBoards is the most that the search plans for itself, and the least that another core is woken for.
	fewBoards = 64
	hasCores  = runtime.GOMAXPROCS(0) > 1
)

// planNext has another core work on the plan that follows the one in use, if enough boards are waiting.
func (s *space) planNext() {
	next, boards := s.next, search.ID(len(s.plan.boards))
	if !hasCores || s.keys.Len() < next.first+boards {
		return
	}
	keys := s.keys // a copy, whose keys the search leaves as they are while it adds more
	by := planner{memo: s.memo, keys: &keys, end: next.first + 2*boards, stop: &s.memo.job.stop}
	if !s.has(movesRule) {
		by.moves = s.offered
	}
	s.memo.job.start(func() { next.extend(by) })
}

// planner is what a plan is made from.
type planner struct {
	memo  *memo
	keys  *search.Keys
	end   search.ID    // the first board that is not to be planned
	moves []uint64     // of the first board, if they are known
	stop  *atomic.Bool // nil if the search plans for itself, and so has the first board's moves
}

// extend plans the boards that follow those which the plan has.
func (p *plan) extend(by planner) {
	const mostRuns, boardsBetweenLooks = 8192, 16
	// The search writes to its memo and its plan all the time, so this works on copies, which share no cache line with those.
	trees, leaves, items, hasMoves := by.memo.trees, by.memo.leaves, by.memo.items, by.memo.has(movesRule)
	q, first, moves, here := *p, p.end(), by.moves, p.here
	for id := first; id < min(by.end, by.keys.Len()) && len(q.runs) < mostRuns; id++ {
		if by.stop != nil && id%boardsBetweenLooks == 0 && by.stop.Load() {
			break
		}
		start, movesLeaf := len(q.runs), uint32(unknownLeaf)
		if by.keys.Load(id, here); hasMoves && (id > first || by.stop != nil) {
			trees[movesRule].Look(here)
			if movesLeaf = trees[movesRule].Find(0); movesLeaf <= opaqueLeaf {
				break
			}
			moves = leaves[movesLeaf].itemsIn(items)
		}
		trees[moveRule].Look(here)
		var run *moveRun // the one that the next move may join
		for i, move := range moves {
			id := trees[moveRule].Find(uint32(move))
			if id <= opaqueLeaf {
				run = nil
				continue
			}
			if run == nil {
				q.runs = append(q.runs, moveRun{})
				run = &q.runs[len(q.runs)-1]
				run.first, run.key = int32(i), -1
			}
			l := &leaves[id]
			if run.last, run.work = int32(i), run.work+l.work; l.answer < 0 {
				continue
			}
			run.key, q.keys = int32(len(q.hashes)), slices.Grow(q.keys, q.words)[:len(q.keys)+q.words]
			key := q.key(run.key)
			flip(key, here[:], l.itemsIn(items))
			q.hashes, run = append(q.hashes, search.Hash(key)), nil
		}
		q.boards = append(q.boards, plannedBoard{})
		board := &q.boards[len(q.boards)-1]
		board.moves, board.start, board.end, board.keys = movesLeaf, int32(start), int32(len(q.runs)), int32(len(q.hashes))
	}
	*p = q
}
