package worlds

import (
	"math"
	"time"

	"github.com/gridlang/gridlang/internal/msg"
	"github.com/gridlang/gridlang/runtime/internal/meter"
	"github.com/gridlang/gridlang/runtime/internal/search"
	"github.com/gridlang/gridlang/runtime/interp/internal/fault"
	"github.com/gridlang/gridlang/runtime/interp/internal/run"
	"github.com/gridlang/gridlang/runtime/interp/internal/value"
	"github.com/gridlang/gridlang/runtime/world"
)

// searchResult is what a solution of a declared world has beyond its moves.
type searchResult struct {
	hasCosts  bool // the world has the rule cost
	estimated bool // its proof rests on the rule estimate
	cost      int64
	visited   int64
	walk      []world.Cell // the cells that Larry passes, if each board on the way has just one of him
}

var searchFields = fieldTable[*Solution]{
	{name: "cost", get: func(s *Solution, _ *value.Account) (value.Value, error) { return s.ifFound(s.Cost()) }},
	{name: "visited", get: func(s *Solution, _ *value.Account) (value.Value, error) { return value.Int(s.visited), nil }},
}

// solver is one search for a way to solve a declared board.
type solver struct {
	space
	*search.Search
	timer *timer
}

func (b *declaredBoard) solve(r *run.Run, goal Board, effort world.Effort) (*Solution, error) {
	rs, err := rulesFor(r, b, moveRule, "solve")
	if err != nil {
		return nil, err
	}
	s := &solver{space: space{rules: rs, start: b, priced: rs.has(costRule), estimated: rs.has(estimateRule) && goal == nil}}
	if goal != nil {
		if s.goal, _ = goal.(*declaredBoard); goal.World() != b.kind {
			return nil, fault.New("the goal must be %s too, but it is %s", describe(b), describe(goal)).Hinting(earlierDeclarationHint(goal, b.kind))
		}
	} else if !rs.has(solvedRule) {
		return nil, b.kind.missing(solvedRule, "solve without to GOAL")
	}
	s.timer = startTimer(r, effort)
	return s.solve()
}

func (s *solver) solve() (answer *Solution, err error) {
	if s.Search, err = s.open(); err != nil {
		return nil, err
	}
	defer s.close()
	s.GoOn = func() bool { return s.timer.allows(s.Search) }
	if s.priced || s.estimated {
		err = s.CheapestFirst()
	} else {
		err = s.BreadthFirst()
	}
	if err != nil {
		return nil, explainSearch(err)
	}
	return s.answer()
}

// answer returns what the search, which is over, has found.
func (s *solver) answer() (_ *Solution, err error) {
	answer := &Solution{extra: searchFields, moves: Moves{values: []value.Value{}}, bound: s.Bound}
	answer.hasCosts, answer.estimated, answer.visited = s.has(costRule), s.estimated, s.Visited
	switch s.End {
	case search.Found:
		answer.optimal, answer.cost = true, s.Bound
		err = s.takeWay(answer)
	case search.Exhausted:
		answer.outcome, answer.reason = Impossible, s.whyNoWay()
	case search.OutOfMemory:
		answer.outcome, answer.reason = GaveUp, msg.Plural(s.Visited, "memory ran out after %d board", "memory ran out after %d boards", s.Visited)
	case search.Stopped:
		answer.outcome, answer.reason = GaveUp, msg.Plural(s.Visited, "the time of %g s ran out after %d board", "the time of %g s ran out after %d boards",
			s.timer.Allowed().Round(time.Millisecond).Seconds(), s.Visited)
	}
	if s.Flaw != nil {
		if answer.optimal, answer.bound = false, 0; answer.outcome == Found {
			answer.reason = s.describeFlaw()
		}
	}
	return answer, err
}

// takeWay gives an answer the moves that were found, and Larry's walk along them.
func (s *solver) takeWay(answer *Solution) error {
	for _, step := range s.Way {
		answer.moves.values = append(answer.moves.values, s.known.at(step.Move))
	}
	var walk []world.Cell
	for _, step := range append([]search.Step{{}}, s.Way...) {
		b, err := s.paidBoard(step.To)
		index, ok := b.larry()
		if !ok || err != nil {
			return err
		}
		if cell := b.cell(index); len(walk) == 0 || cell != walk[len(walk)-1] {
			walk = append(walk, cell)
		}
	}
	if len(walk) > 1 {
		answer.walk = walk
	}
	return nil
}

func (s *solver) whyNoWay() msg.Message {
	switch {
	case !s.Moved:
		return msg.New("no move is possible on this board")
	case s.Visited == 1:
		return msg.New("no move changes this board")
	case s.goal != nil:
		return msg.New("none of the %d boards in reach is the goal", s.Visited)
	}
	return msg.New("none of the %d boards in reach is solved", s.Visited)
}

func (s *solver) describeFlaw() msg.Message {
	const boardInReason = 400
	flaw := s.Flaw
	from, _ := s.boards.board(flaw.From)
	to, _ := s.boards.board(flaw.To)
	if flaw.Goal {
		return msg.New("the estimate is %d, and not 0, on the solved board %s", flaw.Estimate, to.Inline(boardInReason))
	}
	return msg.New("the estimate falls from %d to %d on the move %s, which costs %d, from %s to %s",
		flaw.FromEstimate, flaw.Estimate, moveText(s.known.at(flaw.Move)), flaw.Cost, from.Inline(boardInReason), to.Inline(boardInReason))
}

// timer tells a search when its time is up: by the clock or, where work is counted, by the work of the rules.
type timer struct {
	*meter.Meter
	run       *run.Run
	counted   bool
	firstStep int64 // the work done before the search
	nextLook  int64 // the work at which to look at the time again
	looks     int
}

func startTimer(r *run.Run, effort world.Effort) *timer {
	counted := effort.Budget != nil
	effort.Budget = nil // the rules pay as they run
	return &timer{Meter: meter.Start(r.Context(), effort), run: r, counted: counted, firstStep: r.Steps()}
}

// allows reports whether a search may go on, and now and then tells how it stands.
func (t *timer) allows(s *search.Search) bool {
	const stepsBetweenLooks, looksBetweenReports = 8192, 16
	steps := t.run.Steps()
	if steps < t.nextLook {
		return true
	}
	if t.nextLook = steps + stepsBetweenLooks; s.Visited == 0 {
		return true // even no time at all is enough to look one move ahead
	}
	if t.looks++; t.looks%looksBetweenReports == 1 {
		t.Report(msg.Plural(s.Visited, "searching, %d board so far", "searching, %d boards so far", s.Visited), 0, int(min(s.Bound, math.MaxInt32)))
	}
	if t.counted {
		return steps-t.firstStep < t.allowedSteps()
	}
	return t.Used() < t.Allowed()
}

func (t *timer) allowedSteps() int64 {
	return int64(t.Allowed() / (time.Second / meter.UnitsPerSecond))
}
