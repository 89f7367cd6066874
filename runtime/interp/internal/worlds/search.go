package worlds

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/internal/text"
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/world"
)

// searchResult is what a solution of a declared world has beyond its moves.
type searchResult struct {
	hasCosts  bool // the world has the rule cost
	estimated bool // the search was led by the rule estimate
	cost      int64
	visited   int64
	walk      []world.Cell // the cells that Larry passes, if each board on the way has just one of him
}

var searchFields = fieldTable[*Solution]{
	{name: "cost", get: func(s *Solution, _ *value.Account) (value.Value, error) { return s.ifFound(s.Cost()) }},
	{name: "visited", get: func(s *Solution, _ *value.Account) (value.Value, error) { return value.Int(s.visited), nil }},
}

// search is one run of the solver for declared worlds. It numbers the boards in
// the order in which it meets them, and tries the moves in the world's order, so
// the same board always gives the same answer.
type search struct {
	rules
	goal   *declaredBoard // nil if the rule solved tells the goal
	seen   *boardStore
	answer *Solution

	clock     *meter.Meter
	counted   bool  // time is measured in work
	firstStep int64 // the work done before the search
	nextLook  int64 // the work at which to look at the time again

	anyMove bool   // some move was possible
	flaw    string // how the estimate was seen to break its rule
}

// maxSearches is how deep searches may nest. The limit on memory would not end a
// runaway recursion of them: the innermost would only give up, and its caller try the next move.
const maxSearches = 100

func (b *declaredBoard) solve(r *run.Run, goal Board, effort world.Effort) (*Solution, error) {
	rs, err := rulesFor(r, b, moveRule, "solve")
	if err != nil {
		return nil, err
	}
	if r.Searches == maxSearches {
		return nil, fault.Hinted("solve calls the world's rules, so a rule that solves a board of its own world starts itself again",
			"the recursion is too deep: searches may nest %d deep", maxSearches)
	}
	r.Searches++
	defer func() { r.Searches-- }()
	s := &search{rules: rs, counted: effort.Budget != nil, firstStep: r.Steps()}
	if goal != nil {
		if s.goal, _ = goal.(*declaredBoard); goal.World() != b.kind {
			return nil, fault.Hinted(earlierDeclarationHint(goal, b.kind).String(), "the goal must be %s too, but it is %s", describe(b), describe(goal))
		}
	} else if !rs.has(solvedRule) {
		return nil, b.kind.missing(solvedRule, "solve without to GOAL")
	}
	s.answer = &Solution{extra: searchFields, moves: Moves{values: []value.Value{}}}
	s.answer.hasCosts, s.answer.estimated = rs.has(costRule), rs.has(estimateRule) && goal == nil
	effort.Budget = nil // the rules pay as they run
	s.clock = meter.Start(r.Context(), effort)
	s.seen = newBoardStore(&r.Account, b)
	defer s.seen.release()
	if s.answer.hasCosts || s.answer.estimated {
		err = s.cheapestFirst(b)
	} else {
		err = s.breadthFirst(b)
	}
	if s.flaw != "" {
		s.answer.optimal, s.answer.bound = false, 0
		if s.answer.outcome == Found {
			s.answer.reason = s.flaw
		}
	}
	if err != nil {
		return nil, err
	}
	return s.answer, nil
}

func (s *search) isGoal(b *declaredBoard) (bool, error) {
	if s.goal != nil {
		return b.equal(&s.goal.plainBoard), nil
	}
	return s.solved(b)
}

// breadthFirst searches where every move costs 1. The boards are expanded in
// the order of their numbers, so the store is also the queue.
func (s *search) breadthFirst(start *declaredBoard) error {
	if isGoal, err := s.isGoal(start); isGoal || err != nil {
		return cmp.Or(err, s.found(0, 0))
	}
	s.answer.bound = 1
	for id, layerEnd := boardID(0), s.seen.count(); id < s.seen.count(); id++ {
		if id == layerEnd {
			s.answer.bound, layerEnd = s.answer.bound+1, s.seen.count()
		}
		b, moves, err := s.expand(id)
		if b == nil {
			return err
		}
		for i, move := range moves {
			next, err := s.move(b, move)
			if next == nil {
				if err != nil {
					return err
				}
				continue
			}
			s.anyMove = true
			nextID, isNew := s.seen.add(next)
			if !isNew {
				continue
			}
			s.link(nextID, id, i, move)
			if isGoal, err := s.isGoal(next); isGoal || err != nil {
				return cmp.Or(err, s.found(nextID, s.answer.bound))
			}
		}
	}
	s.exhausted()
	return nil
}

// label is what cheapestFirst knows of a board.
type label struct {
	cost, estimate   int64
	isGoal, expanded bool
}

// cheapestFirst is A*, which without an estimate is Dijkstra's algorithm. It
// checks the estimate on every move that it tries, since its proof rests on that.
func (s *search) cheapestFirst(start *declaredBoard) error {
	var labels pages[label]
	var open frontier
	first, err := s.newLabel(start)
	if err != nil {
		return err
	}
	labels.add(first)
	for open.push(candidate{total: first.estimate}); len(open) > 0; {
		best := open.pop()
		here := labels.at(best.id)
		if here.expanded {
			continue // it was reached more cheaply after this candidate was queued
		}
		if here.isGoal {
			return s.found(best.id, here.cost)
		}
		here.expanded, s.answer.bound = true, max(s.answer.bound, best.total)
		from := *here
		b, moves, err := s.expand(best.id)
		if b == nil {
			return err
		}
		for i, move := range moves {
			next, err := s.move(b, move)
			if next == nil {
				if err != nil {
					return err
				}
				continue
			}
			s.anyMove = true
			price, err := s.cost(b, move)
			if err != nil {
				return err
			}
			cost, err := addCost(from.cost, price)
			if err != nil {
				return err
			}
			id, isNew := s.seen.add(next)
			if isNew {
				fresh, err := s.newLabel(next)
				if err != nil {
					return err
				}
				labels.add(fresh)
				s.seen.grow(labelBytes)
			}
			there := labels.at(id)
			if s.flaw == "" && from.estimate-there.estimate > price {
				s.flaw = fmt.Sprintf("the estimate falls from %d to %d on the move %s, which costs %d, from %s to %s",
					from.estimate, there.estimate, moveText(move), price, b.Inline(boardInReason), next.Inline(boardInReason))
			}
			if isNew || cost < there.cost && !there.expanded {
				there.cost = cost
				s.link(id, best.id, i, move)
				room := cap(open)
				open.push(candidate{total: cost + there.estimate, estimate: there.estimate, id: id})
				s.seen.grow(int64(cap(open)-room) * candidateBytes)
			}
		}
	}
	s.exhausted()
	return nil
}

const (
	labelBytes, candidateBytes = 24, 24
	// boardInReason is how long a board may be that a solution's reason spells out.
	boardInReason = 400
)

// newLabel returns the label of a board that has just been met, without its cost.
func (s *search) newLabel(b *declaredBoard) (l label, err error) {
	if l.isGoal, err = s.isGoal(b); err != nil || !s.answer.estimated {
		return l, err
	}
	if l.estimate, err = s.estimate(b); err == nil && l.isGoal && l.estimate != 0 && s.flaw == "" {
		s.flaw = fmt.Sprintf("the estimate is %d, and not 0, on the solved board %s", l.estimate, b.Inline(boardInReason))
	}
	return l, err
}

// expand returns a board and the moves to try on it. The board is nil if the
// search must end: with the error, or because it has given up.
func (s *search) expand(id boardID) (*declaredBoard, []value.Value, error) {
	if s.seen.isFull {
		s.giveUp("memory ran out")
		return nil, nil, nil
	}
	if !s.hasTime() {
		s.giveUp(fmt.Sprintf("the time of %g s ran out", s.clock.Allowed().Round(time.Millisecond).Seconds()))
		return nil, nil, nil
	}
	s.answer.visited++
	b, err := s.seen.board(id)
	if err != nil {
		return nil, nil, err
	}
	moves, err := s.moves(b)
	if err = cmp.Or(err, s.run.Work(2*int64(len(moves)))); err != nil {
		return nil, nil, err
	}
	return b, moves, nil
}

// hasTime reports whether the search may go on, and now and then tells how it stands.
func (s *search) hasTime() bool {
	const stepsBetweenLooks = 8192
	steps := s.run.Steps()
	if steps < s.nextLook {
		return true
	}
	s.nextLook = steps + stepsBetweenLooks
	if s.answer.visited == 0 {
		return true // even no time at all is enough to look one move ahead
	}
	s.clock.Report(msg.Plural(s.answer.visited, "searching, %d board so far", "searching, %d boards so far", s.answer.visited), 0, int(min(s.answer.bound, math.MaxInt32)))
	if s.counted {
		return steps-s.firstStep < int64(s.clock.Allowed()/(time.Second/meter.UnitsPerSecond))
	}
	return s.clock.Used() < s.clock.Allowed()
}

// link notes the last move of the best way to a board. It is the index-th of those that were tried on the parent.
func (s *search) link(id, parent boardID, index int, move value.Value) {
	if s.has(movesRule) {
		index = s.seen.keepMove(move)
	}
	n := s.seen.nodes.at(id)
	n.parent, n.move = parent, uint32(index)
}

// found ends the search with the way to a board.
func (s *search) found(id boardID, cost int64) error {
	moves, way := []value.Value{}, []boardID{id}
	for id != 0 {
		n := s.seen.nodes.at(id)
		if s.has(movesRule) {
			moves = append(moves, *s.seen.moves.at(n.move))
		} else {
			moves = append(moves, s.kind.declaration.moves[n.move])
		}
		id, way = n.parent, append(way, n.parent)
	}
	slices.Reverse(moves)
	s.answer.moves, s.answer.optimal, s.answer.cost, s.answer.bound = Moves{values: moves}, true, cost, cost

	var walk []world.Cell
	for _, id := range slices.Backward(way) {
		b, err := s.seen.board(id)
		if err != nil {
			return err
		}
		index, ok := b.larry()
		if !ok {
			return nil
		}
		if cell := b.cell(index); len(walk) == 0 || cell != walk[len(walk)-1] {
			walk = append(walk, cell)
		}
	}
	if len(walk) > 1 {
		s.answer.walk = walk
	}
	return nil
}

func (s *search) giveUp(why string) {
	s.answer.outcome, s.answer.reason = GaveUp, why+" after "+text.Count(s.answer.visited, "board")
}

// exhausted ends a search that has seen every board in reach.
func (s *search) exhausted() {
	s.answer.outcome = Impossible
	wanted := "solved"
	if s.goal != nil {
		wanted = "the goal"
	}
	switch {
	case !s.anyMove:
		s.answer.reason = "no move is possible on this board"
	case s.answer.visited == 1:
		s.answer.reason = "no move changes this board"
	default:
		s.answer.reason = fmt.Sprintf("none of the %d boards in reach is %s", s.answer.visited, wanted)
	}
}
